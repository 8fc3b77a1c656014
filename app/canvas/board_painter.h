#pragma once

#include "app/canvas/camera.h"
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
};

} // namespace gridcade::app
