#include "app/lemonade/morning_controls.h"

#include "app/lemonade/business_controls.h"
#include "app/lemonade/calendar_words.h"
#include "app/model/lemonade/steps.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

int cupsWantedBy(const Business& business)
{
    int cups = 0;
    for (const Drink& drink : business.menu())
        cups += drink.wanted;
    return cups;
}

} // namespace

const Game& MorningControls::game() const
{
    return m_controls.game();
}

void MorningControls::beginMorning()
{
    if (!m_controls.session().businessGame() || !m_controls.session().canShop())
        return;
    m_seenTabs.clear();
    if (game().business().day() == 1)
        m_declinedDays.clear();
    restock();
}

void MorningControls::restock()
{
    // With nothing wanted, this would only give back what was bought pack by pack.
    const int wanted = cupsWantedBy(game().business());
    if (wanted == 0 || !m_controls.session().canShop() || !m_controls.session().perform({Verb::Repeat}))
        return;
    if (const int stocked = cupsWantedBy(game().business()); stocked < wanted)
        m_canvas.say(tr("Your cash buys only %n cups.", "", stocked));
}

void MorningControls::changePitchers(int steps)
{
    m_controls.performOn(MorningTab::Stock, stepStock(game().business(), m_controls.selectedDrink(), steps));
}

void MorningControls::addDrink(Product product)
{
    constexpr int firstPitchers = 2;
    LemonadeSession& session = m_controls.session();
    const Drink replaced = m_controls.selectedDrink();
    const bool isFull = game().business().menu().size() >= specOf(game().business().stand()).drinks;
    if (isFull && game().business().menu().size() > 1)
        std::ignore = session.perform(actionOn(Verb::Drop, replaced.product));
    m_controls.performOn(MorningTab::Stock, actionOn(Verb::Add, product));
    if (!game().business().drink(product))
        return;
    m_controls.selectDrink(product);
    // A drink that is swapped in takes over the other's share of the stock, as far as the cash goes.
    int cups = std::max(firstPitchers * cupsPerPitcher, isFull ? replaced.wanted : 0);
    while (cups >= 0 && !session.perform(actionFor(product, Verb::Stock, cups)))
        cups -= cupsPerPitcher;
}

void MorningControls::dropDrink(Product product)
{
    m_controls.perform(actionOn(Verb::Drop, product));
    if (!game().business().drink(product))
        std::ignore = m_controls.session().perform({Verb::Repeat});
}

void MorningControls::answerOrder(int day, bool accepts)
{
    if (accepts)
        m_declinedDays.erase(day);
    else
        m_declinedDays.insert(day);
    m_controls.performOn(MorningTab::Calendar, lemonade::Action{accepts ? Verb::Accept : Verb::Decline, day});
}

void MorningControls::answerNextOrder(bool accepts)
{
    const std::vector<Order> orders = ordersToAnswer(game());
    const auto urgency = [&](const Order& order) {
        const bool isAccepted = game().business().orderOn(order.day) != nullptr;
        if (!isAccepted && !hasDeclined(order.day))
            return 2;
        return isAccepted == accepts ? 0 : 1;
    };
    if (!orders.empty())
        answerOrder(std::ranges::max(orders, {}, urgency).day, accepts);
}

bool MorningControls::isMarked(MorningTab tab) const
{
    return !m_seenTabs.contains(tab) && std::ranges::count(noveltiesOf(game()), tab, &Novelty::tab) > 0;
}

QString MorningControls::tip() const
{
    // The open notebook needs the whole board.
    if (m_controls.morningTab() == MorningTab::Notebook)
        return {};
    // Nothing else matters until there is something to sell.
    QString unseen = stockingTipFor(game());
    for (const Novelty& novelty : noveltiesOf(game())) {
        if (novelty.tab == m_controls.morningTab() && !novelty.tip.isEmpty())
            return novelty.tip;
        if (unseen.isEmpty() && !m_seenTabs.contains(novelty.tab))
            unseen = novelty.tip;
    }
    return unseen.isEmpty() ? routineTipFor(game()) : unseen;
}

} // namespace gridcade::app
