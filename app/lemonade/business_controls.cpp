#include "app/lemonade/business_controls.h"

#include "app/lemonade/action_sounds.h"
#include "app/lemonade/calendar_words.h"
#include "app/lemonade/words.h"
#include "app/model/lemonade/steps.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

/// Up and down lead across a corner. Left and right zig-zag between two rows, so that every tile is reached.
Cell stepOfCursor(Cell from, BusinessControls::Direction direction)
{
    const bool isEvenRow = (from.x + from.y) % 2 == 0;
    switch (direction) {
    case BusinessControls::Direction::Up: return {-1, -1};
    case BusinessControls::Direction::Down: return {1, 1};
    case BusinessControls::Direction::Left: return isEvenRow ? Cell{0, 1} : Cell{-1, 0};
    case BusinessControls::Direction::Right: break;
    }
    return isEvenRow ? Cell{1, 0} : Cell{0, -1};
}

} // namespace

BusinessControls::BusinessControls(const ControlsContext& context) : PlayControls(context)
{
    connect(&scene(), &TownScene::siteChosen, this, [this](std::size_t site) {
        if (game().hasTaught(Lesson::Sites))
            performOn(MorningTab::Site, actionOn(Verb::Site, site));
    });
}

void BusinessControls::perform(const Result<lemonade::Action>& action)
{
    if (!action) {
        report(fail(action.error()));
        return;
    }
    const Sound sound = soundOf(*action, game().business());
    report(session().perform(*action), sound);
}

void BusinessControls::performOn(MorningTab tab, const Result<lemonade::Action>& action)
{
    // The menu stays in the panel while the notebook is open.
    if (tab != MorningTab::Stock || m_morningTab != MorningTab::Notebook)
        setMorningTab(tab);
    const int cupsBefore = game().business().cupsLeft();
    perform(action);
    if (!action || (action->verb != Verb::Sugar && action->verb != Verb::Ice))
        return;
    m_morning.restock();
    if (const int cups = game().business().cupsLeft(); session().isStandOpen() && cups < cupsBefore)
        canvas().say(
            tr("With that recipe, your stock makes %1 more cups instead of %2.").arg(cups).arg(cupsBefore));
}

void BusinessControls::changePrice(int steps)
{
    performOn(MorningTab::Stock, stepPrice(selectedDrink(), steps));
}

const Drink& BusinessControls::selectedDrink() const
{
    const Drink* drink = game().business().drink(m_selectedDrink);
    return drink ? *drink : game().business().menu().front();
}

void BusinessControls::selectDrink(Product product)
{
    if (std::exchange(m_selectedDrink, product) != product)
        Q_EMIT viewChanged();
}

void BusinessControls::selectNextDrink()
{
    const std::vector<Drink>& menu = game().business().menu();
    const auto next = std::ranges::find(menu, selectedDrink()) + 1;
    if (m_morningTab != MorningTab::Notebook && m_morningTab != MorningTab::Recipes)
        m_morningTab = MorningTab::Stock;
    m_selectedDrink = (next == menu.end() ? menu.front() : *next).product;
    m_signCursor.reset();
    Q_EMIT viewChanged();
}

void BusinessControls::retry(int morning)
{
    if (agreesTo(session().lossFromRetry(morning)))
        reportRefusal(session().perform({Verb::Retry, morning}));
}

void BusinessControls::setMorningTab(MorningTab tab)
{
    if (tab == m_morningTab)
        return;
    m_morningTab = tab;
    m_morning.noteSeen(tab);
    m_signCursor.reset();
    Q_EMIT viewChanged();
}

void BusinessControls::setEveningTab(EveningTab tab)
{
    if (tab == m_eveningTab)
        return;
    m_eveningTab = tab;
    Q_EMIT viewChanged();
}

void BusinessControls::toggleFootfall()
{
    m_showsFootfall = !m_showsFootfall;
    m_showsPaper = m_showsPaper && !m_showsFootfall;
    Q_EMIT viewChanged();
}

void BusinessControls::togglePaper()
{
    m_showsPaper = !m_showsPaper;
    Q_EMIT viewChanged();
}

bool BusinessControls::isSheetInView() const
{
    return session().canShop() ? m_morningTab == MorningTab::Notebook
                               : session().phase() == Phase::Evening && m_showsPaper;
}

bool BusinessControls::isFootfallInView() const
{
    return m_showsFootfall && session().phase() == Phase::Evening;
}

void BusinessControls::resetView()
{
    m_showsPaper = true;
    m_morningTab = MorningTab::Stock;
    m_signCursor.reset();
}

void BusinessControls::setPlacingSigns(bool placing)
{
    m_signCursor.reset();
    if (placing) {
        const Business& business = game().business();
        const auto best =
            game().survey(business.site()).bestSignTile(business.service().noticeSteps, business.signs());
        m_signCursor = best.value_or(game().atlas().sites()[business.site()].door());
        m_morningTab = MorningTab::Site;
        m_morning.noteSeen(m_morningTab);
        canvas().reveal(*m_signCursor);
        canvas().setFocus();
    }
    Q_EMIT viewChanged();
}

void BusinessControls::setSignCursor(Cell tile)
{
    if (tile == m_signCursor || !game().atlas().town().contains(tile))
        return;
    m_signCursor = tile;
    scene().showSignCursor(game(), tile);
}

void BusinessControls::moveSignCursor(Direction direction)
{
    setSignCursor(*m_signCursor + stepOfCursor(*m_signCursor, direction));
    canvas().reveal(*m_signCursor);
}

void BusinessControls::toggleSignAtCursor()
{
    perform(toggleSign(game(), *m_signCursor));
}

bool BusinessControls::canDismiss() const
{
    return isPlacingSigns() || isSheetInView() || PlayControls::canDismiss();
}

void BusinessControls::dismiss()
{
    PlayControls::dismiss();
    m_showsPaper = false;
    if (m_morningTab == MorningTab::Notebook)
        m_morningTab = MorningTab::Stock;
    setPlacingSigns(false);
}

void BusinessControls::pressPointer(QPointF point)
{
    if (!isPlacingSigns()) {
        PlayControls::pressPointer(point);
        return;
    }
    movePointer(point);
    perform(toggleSign(game(), canvas().cellAt(point)));
}

void BusinessControls::movePointer(QPointF point)
{
    if (isPlacingSigns())
        setSignCursor(canvas().cellAt(point));
}

void BusinessControls::updateScene()
{
    scene().painter().setFootfallShown(isFootfallInView());
    showTownOrDay(dressingOf(game()));
    if (m_signCursor)
        scene().showSignCursor(game(), *m_signCursor);
    else if (session().canShop() && game().hasTaught(Lesson::Sites))
        scene().showSiteTags(game());
    else
        scene().hideMorningItems();
}

QString BusinessControls::tip() const
{
    if (session().canShop())
        return m_morning.tip();
    if (isFootfallInView() && !m_showsPaper)
        return tr("The larger and redder the dot, the more people walked there.");
    return {};
}

QString BusinessControls::offerHints() const
{
    if (!game().hasTaught(Lesson::Recipe))
        return priceHint();
    return joinHints({priceHint(),
                      commands().hint(tr("Sugar: %1 and %2"), {"lemonade.lessSugar", "lemonade.moreSugar"}),
                      commands().hint(tr("Ice: %1 and %2"), {"lemonade.lessIce", "lemonade.moreIce"})});
}

QString BusinessControls::morningHints() const
{
    const auto hintIf = [this](bool applies, const QString& pattern, const QStringList& ids) {
        return applies ? commands().hint(pattern, ids) : QString();
    };
    const bool hasList = m_morningTab != MorningTab::Stock && m_morningTab != MorningTab::Notebook;
    const bool hasOrders = m_morningTab == MorningTab::Calendar && !ordersToAnswer(game()).empty();
    return joinHints(
        {hintIf(hasOrders, tr("%1 accepts an order, and %2 declines it"),
                {"lemonade.acceptOrder", "lemonade.declineOrder"}),
         hintIf(hasList, tr("%1 goes to the buttons"), {"lemonade.enterList"}),
         hintIf(!hasList, tr("Cups: %1 and %2"), {"lemonade.buyPitcher", "lemonade.returnPitcher"}),
         hasList ? QString() : offerHints(),
         hintIf(!hasList && game().business().menu().size() > 1, tr("%1 selects a drink"),
                {"lemonade.nextDrink"}),
         hintIf(game().hasTaught(Lesson::Sites), tr("%1 changes the site"), {"lemonade.nextSite"}),
         hintIf(game().hasTaught(Lesson::Signs), tr("%1 places signs"), {"lemonade.placeSigns"})});
}

QString BusinessControls::keyHints() const
{
    const CommandRegistry& keys = commands();
    if (isPlacingSigns())
        return joinHints({tr("Click a tile to place a sign or take one up"),
                          keys.hint(tr("Or move with %1, %2, %3 and %4, and press %5"),
                                    {"lemonade.signUp", "lemonade.signDown", "lemonade.signLeft",
                                     "lemonade.signRight", "lemonade.toggleSign"}),
                          keys.hint(tr("%1 when done"), {"lemonade.dismiss"})});

    const QString goOn = keys.hint(tr("%1 goes on"), {"lemonade.moveOn"});
    const QString menu =
        keys.hint(tr("%1 for a new game, or to retry a morning or save"), {"lemonade.gameMenu"});
    switch (session().phase()) {
    case Phase::Morning: return morningHints();
    case Phase::Evening:
        return joinHints({goOn, keys.hint(tr("%1 puts the paper aside"), {"lemonade.showPaper"}),
                          keys.hint(tr("%1, %2 and %3 turn the pages"),
                                    {"lemonade.showBooks", "lemonade.showOpinions", "lemonade.showTrends"}),
                          menu});
    case Phase::Day:
    case Phase::Over: break;
    }
    return joinHints({goOn, menu});
}

} // namespace gridcade::app
