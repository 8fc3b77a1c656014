#pragma once

#include "app/lemonade/drawing/backdrop.h"
#include "app/lemonade/drawing/crowd_sprites.h"
#include "app/lemonade/drawing/dressing.h"
#include "app/lemonade/drawing/ground_sprites.h"
#include "app/lemonade/drawing/moving_things.h"
#include "app/lemonade/drawing/object_places.h"
#include "app/lemonade/drawing/object_sprites.h"
#include "app/lemonade/drawing/sky.h"
#include "app/lemonade/drawing/town_changes.h"
#include "app/ui/canvas/board_painter.h"
#include "editor/documents/piece.h"

namespace gridcade::app {

class GroundPainter;

/// Draws the tiles in view, and then all that stands on them from back to front. Past the town's edge
/// it draws the Surroundings, which the editor shows through a haze.
class TownPainter final : public BoardPainter {
public:
    explicit TownPainter(const lemonade::Town& town) : m_town(&town) {}

    /// What is given to one of these is drawn until the next such call, and must live as long.
    void show(const lemonade::Town& town, const Dressing& dressing = {});
    /// `fraction` is how far the picture is between the day's last two ticks.
    void show(const lemonade::Day& day, double fraction, const Dressing& dressing = {});
    void setFraction(double fraction) { m_fraction = fraction; }
    /// Shows a town that keeps changing a little. If there is `traffic`, it is shown like a day's footfall.
    void showEdited(const lemonade::Town& town, editor::Layers hidden, const Grid<int>* traffic);
    void setGridShown(bool shown) override;
    void setFootfallShown(bool shown);
    void setReducedMotion(bool reduced);

    const Dressing& dressing() const { return m_dressing; }
    /// Returns the tile of the player's stand, if the town has one.
    std::optional<Cell> stand() const;
    /// Returns the object that is drawn on top at a point of the view, or null.
    const AnchoredObject* objectAt(const Camera& camera, QPointF viewPoint);

    Camera::Limits limits() const override;
    void fit(Camera& camera) const override;
    void paint(QPainter& painter, const Camera& camera) override;
    QPixmap thumbnail(const editor::PaletteEntry& entry, int side) const override;
    Cell cellAt(const Camera& camera, QPointF viewPoint) const override;
    QPolygonF outline(const Camera& camera, Cell cell) const override;
    Cell topCellAt(const Camera& camera, QPointF viewPoint) override;
    void paintOverview(QImage& picture, const Camera& camera) override;
    /// Paints all of the town, as large as it fits.
    void paintWhole(QImage& picture);

private:
    Land land() const { return {*m_town, m_surroundings ? &*m_surroundings : nullptr}; }
    QRectF wholeTown() const;
    void setScale(const Camera& camera);
    QRect editedArea(const Camera& camera);
    QRectF updateSurroundings(std::span<const Cell> cells);
    std::vector<Standing> paintStill(QPainter& painter, const Camera& camera, const QRect& area);
    GroundPainter groundPainter(const Camera& camera);
    void addObjects(const Camera& camera, const QRect& area, std::span<const Cell> cells,
                    std::vector<Standing>& standing);
    void addObject(const Camera& camera, Cell anchor, const lemonade::TownObject& object,
                   std::vector<Standing>& standing);
    void addProp(const Camera& camera, const Prop& prop, std::vector<Standing>& standing);
    QRect followSeller(const Camera& camera);

    const lemonade::Town* m_town;
    const lemonade::Day* m_day = nullptr;
    Dressing m_dressing;
    double m_fraction = 0;
    double m_scale = 0;
    SellerPose m_seller = SellerPose::Serving;
    bool m_reducedMotion = false;
    bool m_gridShown = false;
    bool m_footfallShown = false;
    bool m_isEdited = false;
    editor::Layers m_hidden = 0;
    const Grid<int>* m_traffic = nullptr;
    /// They are worked out when they are first needed. A thumbnail has none.
    std::optional<Surroundings> m_surroundings;
    GroundSprites m_ground;
    ObjectSprites m_objects;
    CrowdSprites m_crowd;
    MovingThings m_moving{m_crowd, m_ground};
    Backdrop m_backdrop;
    TownChanges m_changes;
    Sky m_sky;
};

} // namespace gridcade::app
