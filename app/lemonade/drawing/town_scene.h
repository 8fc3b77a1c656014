#pragma once

#include "app/lemonade/drawing/edge_marker.h"
#include "app/lemonade/drawing/effects.h"
#include "app/lemonade/drawing/town_painter.h"
#include "app/ui/canvas/canvas.h"

namespace gridcade::app {

class BubbleItem;
class MapLabel;
class NameTag;
class SignCursor;
class SignHints;
class SiteTag;
class StandBoardsItem;
class StandEffectsItem;
class WalkerCard;
class WalkerRoute;

/// All that a canvas shows of a town. The ground and the crowd are drawn by one TownPainter, for speed, and
/// everything that floats over them is an item of its own.
class TownScene : public QObject {
    Q_OBJECT
public:
    TownScene(const lemonade::Town& town, Canvas& canvas);

    TownPainter& painter() { return m_painter; }
    Effects& effects() { return m_effects; }
    void setReducedMotion(bool reduced);
    bool hasReducedMotion() const { return m_reducedMotion; }
    /// Returns whether a place, in tile widths, is far enough inside the view to need no marker.
    bool isInView(QPointF place) const;

    /// What is given to one of these three is drawn until the next such call, and must live as long.
    void showEdited(const lemonade::Town& town, editor::Layers hidden, const Grid<int>* traffic);
    void showTown(const lemonade::Town& town, const Dressing& dressing);
    void showDay(const lemonade::Day& day, const Dressing& dressing);
    /// Catches up with the day that is shown. `fraction` is how far the picture is between its last two
    /// ticks.
    void showFrame(double fraction);

    /// After showTown(), one of these three says what a morning's choices are made with.
    void showSiteTags(const lemonade::Game& game);
    void showSignCursor(const lemonade::Game& game, Cell tile);
    void hideMorningItems();

    /// Returns the id of the walker whose card and route are shown.
    std::optional<int> followed() const { return m_followed; }
    void follow(std::optional<int> walker);
    /// A click on a bubble follows its walker, unless the click is wanted for something else.
    void setBubblesTakeClicks(bool takes) { m_bubblesTakeClicks = takes; }
    /// Drops the bubbles and the followed walker. The day that was shown may already be gone.
    void forgetDay();
    /// The markers at the edge keep clear of whatever lies over the board, so call this when that changes.
    void placeMarkers();

Q_SIGNALS:
    void siteChosen(std::size_t site);
    /// The player has clicked a marker that points to this place.
    void placeChosen(QPointF place);

private:
    template <typename Item, typename... Arguments>
    Item* addItem(Arguments&&... arguments);
    void placeDayItems();
    void placeBubbles();
    void placeLabels();
    void addMarker();
    void nameBuildingAt(QPointF viewPoint);
    void setTown(const lemonade::Town& town, std::vector<Sight> sights);

    Canvas& m_canvas;
    TownPainter m_painter;
    Effects m_effects;
    const lemonade::Town* m_town;
    const lemonade::Day* m_day = nullptr;
    std::vector<Sight> m_sights;
    bool m_reducedMotion = false;
    bool m_bubblesTakeClicks = true;
    double m_fraction = 1;
    std::optional<int> m_followed;

    SignHints* m_signHints;
    SignCursor* m_signCursor;
    StandBoardsItem* m_boards;
    StandEffectsItem* m_standEffects;
    WalkerRoute* m_route;
    WalkerCard* m_card;
    NameTag* m_nameTag;
    /// These grow as needed, and the items that are not in use are hidden.
    std::vector<SiteTag*> m_siteTags;
    std::vector<BubbleItem*> m_bubbles;
    std::vector<MapLabel*> m_labels;
    std::vector<EdgeMarker*> m_markers;
};

} // namespace gridcade::app
