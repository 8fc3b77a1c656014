#pragma once

#include "app/ui/canvas/art.h"
#include "app/ui/canvas/board_painter.h"
#include "app/daleks/animation.h"
#include "app/daleks/markings.h"

namespace gridcade::app {

class DaleksPainter final : public BoardPainter {
public:
    explicit DaleksPainter(const Animation& animation) : m_animation(animation) {}

    const Markings& markings() const { return m_markings; }
    void setMarkings(Markings markings) { m_markings = std::move(markings); }

    /// For a board that does not fit the view, the pan that leaves no needless void beyond its edges.
    QPointF gapBeyondEdge(const Camera& camera) const;

    Camera::Limits limits() const override;
    void fit(Camera& camera) const override;
    void paint(QPainter& painter, const Camera& camera) override;
    QPixmap thumbnail(const editor::PaletteEntry& entry, int side) const override;
    void setGridShown(bool shown) override { m_gridShown = shown; }
    void paintOverview(QImage& picture, const Camera& camera) override;

private:
    QPixmap sprite(daleks::Square square, Cell cell, Cell doctor);
    void paintFloor(QPainter& painter, const Camera& camera, const Rect& area);
    void paintMotions(QPainter& painter, const Camera& camera, Cell doctor);
    void paintRings(QPainter& painter, const Camera& camera, Cell doctor) const;
    void paintWrecks(QPainter& painter, const Camera& camera);

    const Animation& m_animation;
    Markings m_markings;
    SpriteCache m_sprites;
    bool m_gridShown = false;
};

} // namespace gridcade::app
