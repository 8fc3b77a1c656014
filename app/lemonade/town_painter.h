#pragma once

#include "app/canvas/board_painter.h"
#include "app/lemonade/crowd_sprites.h"
#include "app/lemonade/effects.h"
#include "app/lemonade/ground_sprites.h"
#include "app/lemonade/object_sprites.h"

namespace gridcade::app {

/// Draws the tiles in view, and then all that stands on them from back to front.
class TownPainter final : public BoardPainter {
public:
    explicit TownPainter(const lemonade::Town& town) : m_town(&town) {}

    /// Each is drawn until the next call, and must live as long.
    void show(const lemonade::Town& town);
    /// `fraction` is how far the picture is between the day's last two ticks.
    void show(const lemonade::Day& day, double fraction);
    void setGridShown(bool shown) { m_gridShown = shown; }
    void setFootfallShown(bool shown) { m_footfallShown = shown; }
    /// The walker, by id, whose thoughts and route are shown.
    std::optional<int> followed() const { return m_followed; }
    void follow(std::optional<int> walker) { m_followed = walker; }
    Effects& effects() { return m_effects; }

    Camera::Limits limits() const override;
    void fit(Camera& camera) const override;
    void paint(QPainter& painter, const Camera& camera) override;
    QPixmap thumbnail(const editor::PaletteEntry& entry, int side) const override;
    Cell cellAt(const Camera& camera, QPointF viewPoint) const override;
    QPolygonF outline(const Camera& camera, Cell cell) const override;

private:
    struct Standing {
        double depth;
        QPoint topLeft;
        QPixmap sprite;
        double opacity = 1;
    };
    void paintTown(QPainter& painter, const Camera& camera);
    std::vector<Cell> cellsNear(const Camera& camera) const;
    void addCrowd(std::vector<Standing>& all, const Camera& camera);

    const lemonade::Town* m_town;
    const lemonade::Day* m_day = nullptr;
    double m_fraction = 0;
    bool m_gridShown = false;
    bool m_footfallShown = false;
    std::optional<int> m_followed;
    GroundSprites m_ground;
    ObjectSprites m_objects;
    CrowdSprites m_crowd;
    Effects m_effects;
};

} // namespace gridcade::app
