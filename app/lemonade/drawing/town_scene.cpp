#include "app/lemonade/drawing/town_scene.h"

#include "app/lemonade/drawing/day_items.h"
#include "app/lemonade/drawing/morning_items.h"

namespace gridcade::app {

using namespace lemonade;

template <typename Item, typename... Arguments>
Item* TownScene::addItem(Arguments&&... arguments)
{
    Item* item = m_canvas.addItem<Item>(std::forward<Arguments>(arguments)...);
    // The canvas lives longer than this, and must not be left with these items.
    item->setParent(this);
    return item;
}

TownScene::TownScene(const Town& town, Canvas& canvas)
    : m_canvas(canvas), m_painter(town), m_signHints(addItem<SignHints>()),
      m_signCursor(addItem<SignCursor>()), m_standEffects(addItem<StandEffectsItem>(m_effects)),
      m_route(addItem<WalkerRoute>()), m_card(addItem<WalkerCard>(canvas.font()))
{
    hideMorningItems();
    connect(m_standEffects, &StandEffectsItem::cameraMoved, this, &TownScene::placeBubbles);
}

void TownScene::setReducedMotion(bool reduced)
{
    m_painter.setReducedMotion(reduced);
    m_effects.setReducedMotion(reduced);
}

void TownScene::showEdited(const Town& town, editor::Layers hidden, const Grid<int>* traffic)
{
    m_painter.setFootfallShown(false);
    m_painter.showEdited(town, hidden, traffic);
    m_day = nullptr;
    hideMorningItems();
    placeDayItems();
}

void TownScene::showTown(const Town& town, const Dressing& dressing)
{
    m_painter.show(town, dressing);
    m_day = nullptr;
    placeDayItems();
}

void TownScene::showDay(const Day& day, const Dressing& dressing)
{
    m_painter.show(day, 1, dressing);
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
    m_standEffects->setDay(m_day, m_fraction);
    placeBubbles();
    const Walker* walker = m_day && m_followed ? m_day->walker(*m_followed) : nullptr;
    if (walker) {
        m_route->showWalker(*walker, *m_day, m_fraction);
        m_card->showWalker(*walker, *m_day, m_fraction);
    }
    m_route->setVisible(walker != nullptr);
    m_card->setVisible(walker != nullptr);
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
    }
}

} // namespace gridcade::app
