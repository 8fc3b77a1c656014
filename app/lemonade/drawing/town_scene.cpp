#include "app/lemonade/drawing/town_scene.h"

#include "app/lemonade/drawing/day_items.h"
#include "app/lemonade/drawing/map_label.h"
#include "app/lemonade/drawing/morning_items.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/drawing/sights.h"
#include "app/lemonade/people_words.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

/// Returns where the small widgets lie that are over the board, in device pixels.
std::vector<QRectF> notesOver(const Canvas& canvas)
{
    const double unit = canvas.camera().pixelRatio();
    std::vector<QRectF> boxes;
    for (const QWidget* widget : canvas.findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        const bool isSmall = widget->width() * widget->height() * 3 < canvas.width() * canvas.height();
        if (widget->isVisible() && isSmall)
            boxes.emplace_back(QPointF(widget->pos()) * unit, QSizeF(widget->size()) * unit);
    }
    return boxes;
}

} // namespace

template <typename Item, typename... Arguments>
Item* TownScene::addItem(Arguments&&... arguments)
{
    Item* item = m_canvas.addItem<Item>(std::forward<Arguments>(arguments)...);
    // The canvas lives longer than this, and must not be left with these items.
    item->setParent(this);
    return item;
}

TownScene::TownScene(const Town& town, Canvas& canvas)
    : m_canvas(canvas), m_painter(town), m_town(&town), m_signHints(addItem<SignHints>()),
      m_signCursor(addItem<SignCursor>()),
      m_boards(addItem<StandBoardsItem>(m_effects.boards(), m_painter.dressing())),
      m_standEffects(addItem<StandEffectsItem>(m_effects)), m_route(addItem<WalkerRoute>()),
      m_card(addItem<WalkerCard>(canvas.font())), m_nameTag(addItem<NameTag>())
{
    hideMorningItems();
    connect(m_standEffects, &StandEffectsItem::cameraMoved, this, &TownScene::placeBubbles);
    connect(&canvas, &Canvas::viewChanged, this, [this] {
        placeLabels();
        placeMarkers();
    });
    connect(&canvas, &Canvas::moved, this, &TownScene::nameBuildingAt);
    connect(&canvas, &Canvas::pointerLeft, this, [this] { m_nameTag->hide(); });
}

bool TownScene::isInView(QPointF place) const
{
    const Camera& camera = m_canvas.camera();
    // At the top, little shows of something whose foot is only just in view.
    const double headroom = std::min(camera.scale() / 4, 40 * camera.pixelRatio());
    return QRectF(camera.view()).adjusted(0, headroom, 0, 0).contains(camera.toView(place));
}

void TownScene::setTown(const Town& town, std::vector<Sight> sights)
{
    m_town = &town;
    m_sights = std::move(sights);
    m_nameTag->hide();
    placeLabels();
}

void TownScene::setReducedMotion(bool reduced)
{
    m_reducedMotion = reduced;
    m_painter.setReducedMotion(reduced);
    m_effects.setReducedMotion(reduced);
}

void TownScene::showEdited(const Town& town, editor::Layers hidden, const Grid<int>* traffic)
{
    m_painter.setFootfallShown(false);
    m_painter.showEdited(town, hidden, traffic);
    setTown(town, {});
    m_day = nullptr;
    hideMorningItems();
    placeDayItems();
}

void TownScene::showTown(const Town& town, const Dressing& dressing)
{
    m_painter.show(town, dressing);
    setTown(town, sightsOf(m_painter.stand(), dressing));
    m_day = nullptr;
    placeDayItems();
}

void TownScene::showDay(const Day& day, const Dressing& dressing)
{
    m_painter.show(day, 1, dressing);
    setTown(day.town(), sightsOf(m_painter.stand(), dressing));
    m_day = &day;
    hideMorningItems();
    showFrame(1);
}

void TownScene::showFrame(double fraction)
{
    m_fraction = fraction;
    m_painter.setFraction(fraction);
    placeDayItems();
}

void TownScene::hideMorningItems()
{
    for (SiteTag* tag : m_siteTags)
        tag->hide();
    m_signHints->hide();
    m_signCursor->hide();
}

void TownScene::showSiteTags(const Game& game)
{
    const std::size_t sites = game.atlas().sites().size();
    while (m_siteTags.size() < sites) {
        m_siteTags.push_back(addItem<SiteTag>(m_siteTags.size()));
        connect(m_siteTags.back(), &SiteTag::chosen, this, &TownScene::siteChosen);
    }
    for (std::size_t site = 0; site < m_siteTags.size(); ++site) {
        if (site < sites)
            m_siteTags[site]->showSiteIn(game);
        m_siteTags[site]->setVisible(site < sites);
    }
    m_signHints->hide();
    m_signCursor->hide();
    m_sights = sightsOfSites(game);
    placeMarkers();
}

void TownScene::showSignCursor(const Game& game, Cell tile)
{
    const Business& business = game.business();
    auto gains = game.survey(business.site()).signGains(business.service().noticeSteps, business.signs());
    m_signCursor->pointAt(tile, game, gains);
    m_signHints->setGains(std::move(gains));
    hideMorningItems();
    m_signHints->show();
    m_signCursor->show();
}

void TownScene::follow(std::optional<int> walker)
{
    m_followed = walker;
    placeDayItems();
}

void TownScene::forgetDay()
{
    m_day = nullptr;
    m_effects.clear();
    follow(std::nullopt);
}

void TownScene::placeDayItems()
{
    m_boards->setDay(m_day);
    m_standEffects->setDay(m_day, m_fraction);
    placeBubbles();
    const Walker* walker = m_day && m_followed ? m_day->walker(*m_followed) : nullptr;
    if (walker) {
        m_route->showWalker(*walker, *m_day, m_fraction);
        m_card->showWalker(*walker, *m_day, m_fraction);
    }
    m_route->setVisible(walker != nullptr);
    placeMarkers();
    m_canvas.refresh();
}

void TownScene::placeBubbles()
{
    std::vector<Bubble> bubbles;
    if (m_day)
        bubbles = m_effects.bubbles(m_canvas.camera(), *m_day, m_fraction);
    while (m_bubbles.size() < bubbles.size()) {
        m_bubbles.push_back(addItem<BubbleItem>());
        connect(m_bubbles.back(), &BubbleItem::chosen, this, [this](int walker) { follow(walker); });
    }
    for (std::size_t index = 0; index < m_bubbles.size(); ++index) {
        if (index < bubbles.size())
            m_bubbles[index]->setBubble(std::move(bubbles[index]));
        m_bubbles[index]->setVisible(index < bubbles.size());
        m_bubbles[index]->setAcceptedMouseButtons(m_bubblesTakeClicks ? Qt::LeftButton : Qt::NoButton);
    }
}

void TownScene::placeLabels()
{
    std::vector<Lettering> wanted = letteringsInView(*m_town, m_canvas.camera());
    // An item keeps the label that it has, so that its picture need not be made again.
    std::vector<MapLabel*> spare;
    for (MapLabel* label : m_labels) {
        label->setVisible(std::erase(wanted, label->lettering()) > 0);
        if (!label->isVisible())
            spare.push_back(label);
    }
    for (const Lettering& lettering : wanted) {
        if (spare.empty())
            spare.push_back(m_labels.emplace_back(addItem<MapLabel>()));
        spare.back()->setLettering(lettering);
        spare.back()->show();
        spare.pop_back();
    }
}

void TownScene::placeMarkers()
{
    constexpr std::size_t mostMarkers = 8;
    const double unit = m_canvas.camera().pixelRatio();
    const QRectF room = m_canvas.freeView().adjusted(8 * unit, 8 * unit, -8 * unit, -8 * unit);
    std::vector<QRectF> taken = notesOver(m_canvas);
    for (const Sight& sight : m_sights) {
        if (!sight.site)
            continue;
        // A tag that is only just in view would say the same as its marker.
        SiteTag* tag = m_siteTags[*sight.site];
        tag->setOpacity(isInView(sight.place) ? 1 : 0);
        if (tag->isVisible() && isInView(sight.place))
            taken.push_back(tag->boundingRect());
    }
    std::size_t shown = 0;
    const auto mark = [&](const Sight& sight) {
        if (isInView(sight.place) || shown == mostMarkers)
            return;
        if (m_markers.size() == shown)
            addMarker();
        EdgeMarker* marker = m_markers[shown++];
        marker->pointTo(sight, room, taken);
        taken.push_back(marker->box());
    };
    for (const Sight& sight : m_sights)
        mark(sight);
    for (const Sight& sight : m_day ? sightsOfStreet(*m_day, m_fraction) : std::vector<Sight>())
        mark(sight);

    // The followed walker comes last, so that the other markers do not dodge as they walk.
    const Walker* walker = m_day && m_followed ? m_day->walker(*m_followed) : nullptr;
    const QPointF feet = walker ? projectMotion(walker->motion, m_fraction) : QPointF();
    if (walker)
        mark({feet, introduce(*walker, *m_day)});
    m_card->setVisible(walker && isInView(feet));
    for (std::size_t index = 0; index < m_markers.size(); ++index)
        m_markers[index]->setVisible(index < shown);
}

void TownScene::addMarker()
{
    EdgeMarker* marker = m_markers.emplace_back(addItem<EdgeMarker>());
    connect(marker, &EdgeMarker::chosen, this, [this, marker] {
        const Sight sight = marker->sight();
        Q_EMIT placeChosen(sight.place);
        if (sight.site && !sight.isOwn && !m_signCursor->isVisible())
            Q_EMIT siteChosen(*sight.site);
    });
}

void TownScene::nameBuildingAt(QPointF viewPoint)
{
    const AnchoredObject* found = m_painter.objectAt(m_canvas.camera(), viewPoint);
    const bool hasSiteTags = !m_siteTags.empty() && m_siteTags.front()->isVisible();
    if (!found || found->second.name.isEmpty() || (hasSiteTags && isSite(found->second.type))) {
        m_nameTag->hide();
        return;
    }
    const auto& [anchor, object] = *found;
    m_nameTag->showName(object.cellsFrom(anchor).bottomRight(), object.name);
}

} // namespace gridcade::app
