#pragma once

#include "app/daleks/drawing/turn_effects.h"
#include "app/daleks/drawing/yard_art.h"
#include "app/ui/canvas/board_painter.h"

namespace gridcade::app {

/// Draws a board as its animation now stands. In play it can leave the pieces to items of the scene, which
/// draw themselves through it, so that both ways look the same.
class DaleksPainter final : public BoardPainter {
public:
    explicit DaleksPainter(const Animation& animation) : m_animation(animation) {}

    Camera::Limits limits() const override;
    void fit(Camera& camera) const override;
    void paint(QPainter& painter, const Camera& camera) override;
    QPixmap thumbnail(const editor::PaletteEntry& entry, int side) const override;
    void setGridShown(bool shown) override { m_gridShown = shown; }
    void paintOverview(QImage& picture, const Camera& camera) override;

    /// For a board that does not fit the view, returns the pan that leaves no needless void beyond its edges.
    QPointF gapBeyondEdge(const Camera& camera) const;

    void setLook(YardLook look) { m_look = look; }
    /// Makes the board take high contrast from the theme. A picture of a level keeps its usual colours.
    void followTheme() { m_followsTheme = true; }
    /// While this is set, paint() draws only the floor, Pip's light on it, and the walls and scrap at rest.
    void setSceneryOnly(bool sceneryOnly) { m_isSceneryOnly = sceneryOnly; }
    void paintPiece(QPainter& painter, const Camera& camera, daleks::Square piece, Cell cell);
    /// The motion belongs to the beat that is showing.
    void paintMotion(QPainter& painter, const Camera& camera, const daleks::Beat::Motion& motion);
    /// Draws what lies over the pieces.
    void paintEffects(QPainter& painter, const Camera& camera);
    /// Returns the middle of a piece that is on its way.
    QPointF centreOnWay(const Camera& camera, const daleks::Beat::Motion& motion) const;

private:
    QPixmap sprite(daleks::Square square, Cell cell);
    bool isBold() const;
    Cell gazeTarget() const;
    void prepare(QPainter& painter, const Camera& camera);
    void paintFloor(QPainter& painter, const Camera& camera, const Rect& area);
    void paintMovingPiece(QPainter& painter, const Camera& camera, const daleks::Beat::Motion& motion);
    void paintFloorPieces(QPainter& painter, const Camera& camera, const Rect& area);

    const Animation& m_animation;
    SpriteCache m_sprites;
    TurnEffects m_effects{m_animation};
    YardLook m_look = YardLook::Usual;
    bool m_followsTheme = false;
    bool m_gridShown = false;
    bool m_isSceneryOnly = false;
};

/// Walls and scrap are scenery. Pip and the robots are not.
bool isScenery(daleks::Square square);

} // namespace gridcade::app
