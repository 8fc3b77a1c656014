#pragma once

#include "app/ui/canvas/camera.h"
#include "editor/documents/patch.h"

#include <QPainter>

namespace gridcade::app {

/// Draws one game, in device pixels, for playing, editing and thumbnails alike.
class BoardPainter {
public:
    BoardPainter() = default;
    virtual ~BoardPainter() = default;
    Q_DISABLE_COPY_MOVE(BoardPainter)

    virtual Camera::Limits limits() const = 0;
    virtual void fit(Camera& camera) const = 0;
    /// Covers the whole view.
    virtual void paint(QPainter& painter, const Camera& camera) = 0;
    virtual QPixmap thumbnail(const editor::PaletteEntry& entry, int side) const = 0;

    /// Unless overridden, a cell is a square of one unit.
    virtual Cell cellAt(const Camera& camera, QPointF viewPoint) const;
    virtual QPolygonF outline(const Camera& camera, Cell cell) const;
    /// Returns the cell of what is drawn at a point, which differs from cellAt where things stand up.
    virtual Cell topCellAt(const Camera& camera, QPointF viewPoint) { return cellAt(camera, viewPoint); }

    /// The editor calls this. A painter may ignore it if its cells always have lines between them.
    virtual void setGridShown(bool /*shown*/) {}
    /// Paints the minimap, whose camera may be further out than limits() allow.
    virtual void paintOverview(QImage& picture, const Camera& camera);

protected:
    /// Gives each pixel the colour of its cell.
    void paintByCell(QImage& picture, const Camera& camera, const std::function<QRgb(Cell)>& colourOf) const;
};

} // namespace gridcade::app
