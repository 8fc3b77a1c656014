#include "core/lemonade/retro/retro_game.h"

namespace gridcade::lemonade {
namespace {

/// With more sales than this, each customer on screen stands for several.
constexpr int mostShown = 72;

Business stockedWith(int cups, const RetroOrder& order, const Survey& survey)
{
    const Drink drink{.price = order.price, .recipe = {.ice = 0}, .wanted = cups};
    Business business(mostCents, {.menu = {drink}});
    business.restock();
    if (business.cupsLeft() > 0)
        business.stock().mixPitcher(drink);
    while (business.cupsLeft() > cups)
        business.stock().pourCup(drink);
    for (int sign = 0; sign < order.signs; ++sign) {
        if (const auto tile = survey.bestSignTile(0, business.signs()))
            business.placeSign(*tile);
    }
    return business;
}

void archiveRetroOrder(JsonArchive& archive, RetroOrder& order)
{
    archive.number("glasses", order.glasses, 0, retroMostGlasses);
    archive.number("signs", order.signs, 0, retroMostSigns);
    archive.number("price", order.price, 0, retroHighestPrice);
}

} // namespace

void archiveOrders(JsonArchive& archive, std::string_view key, std::vector<RetroOrder>& orders)
{
    archive.list(key, orders, mostDays, archiveRetroOrder);
}

RetroGame::RetroGame(SharedAtlas atlas, std::uint64_t seed, int players, int lastDay)
    : m_atlas(std::move(atlas)), m_seed(seed), m_players(std::clamp(players, 1, retroMostPlayers)),
      m_lastDay(std::clamp(lastDay, 1, mostDays))
{
}

bool RetroGame::isRecorded() const
{
    // Somebody was in business on every day that was played.
    return std::ranges::any_of(
        m_players, [this](const Player& player) { return std::ssize(player.pastOrders) == m_dayNumber - 1; });
}

Result<void> RetroGame::setOrder(RetroOrder order)
{
    order = {std::clamp(order.glasses, 0, retroMostGlasses), std::clamp(order.signs, 0, retroMostSigns),
             std::clamp(order.price, 0, retroHighestPrice)};
    if (order.cost(glassCost()) > current().cash)
        return fail(Text::tr("You do not have enough money for that."));
    m_players[m_turn].order = order;
    return {};
}

std::optional<std::size_t> RetroGame::nextPlayerFrom(std::size_t first) const
{
    for (std::size_t player = first; player < m_players.size(); ++player) {
        if (!isOut(m_players[player]))
            return player;
    }
    return std::nullopt;
}

void RetroGame::moveOn()
{
    if (m_phase == Phase::Over)
        return;
    if (m_phase == Phase::Evening) {
        startMorning();
    } else if (const auto next = nextPlayerFrom(m_turn + 1)) {
        m_turn = *next;
    } else if (m_phase == Phase::Morning) {
        m_phase = Phase::Day;
        m_turn = nextPlayerFrom(0).value_or(m_turn);
    } else {
        m_phase = Phase::Evening;
    }
    if (m_phase == Phase::Day)
        startActedDay();
}

Result<void> RetroGame::finish()
{
    if (m_phase != Phase::Evening)
        return fail(Text::tr("A game can be ended only in the evening."));
    startMorning();
    m_phase = Phase::Over;
    return {};
}

bool RetroGame::canPlayOn() const
{
    return m_phase == Phase::Over && m_dayNumber <= mostDays && nextPlayerFrom(0);
}

Result<void> RetroGame::playOn()
{
    if (!canPlayOn())
        return fail(Text::tr("This game cannot be played on."));
    m_lastDay = mostDays;
    m_phase = Phase::Morning;
    return {};
}

void RetroGame::startMorning()
{
    const bool recordsOrders = isRecorded();
    for (Player& player : m_players) {
        if (recordsOrders && !isOut(player))
            player.pastOrders.push_back(player.order);
        player.cash += outcomeOf(player).profit();
    }
    ++m_dayNumber;
    m_actedDay.reset();
    // Yesterday's order stands, as far as the cash goes.
    for (Player& player : m_players) {
        RetroOrder& order = player.order;
        order.glasses = static_cast<int>(std::min<Cents>(order.glasses, player.cash / glassCost()));
        order.signs = static_cast<int>(
            std::min<Cents>(order.signs, (player.cash - order.glasses * glassCost()) / retroSignPrice));
    }
    const auto first = nextPlayerFrom(0);
    m_turn = first.value_or(m_turn);
    m_phase = first && m_dayNumber <= m_lastDay ? Phase::Morning : Phase::Over;
}

void RetroGame::startActedDay()
{
    constexpr int ticksPerCustomer = 16;
    constexpr int mostDisappointed = 8;
    const RetroWeather sky = weather();
    const RetroOutcome outcome = outcomeOf(current());
    const int buyers = std::min(outcome.sold, mostShown);
    const int customers = buyers + std::min(outcome.demand - outcome.sold, mostDisappointed);
    DayPlan plan{.weather = {sky.sky == RetroWeather::Sky::Hot ? 34 : 25, sky.hasStorm},
                 .service = {.servingTicks = 4, .mixingTicks = 1, .pleasesAll = true},
                 .dusk = std::max(12 * ticksPerSecond, customers * ticksPerCustomer),
                 .trafficSeed = sky.hasRoadWorks ? std::nullopt : std::optional(m_seed + m_dayNumber)};

    const Crowd crowd(m_atlas->districtsFor(0), m_atlas->scenario(), false, plan.weather);
    const Cell door = m_atlas->sites().front().door();
    const int others = sky.hasStorm ? 3 : 2 * std::min(sky.tenths, 10);
    for (int index = 0; index < customers + others; ++index) {
        const Random random(m_seed, {RetroStream, static_cast<std::uint64_t>(m_dayNumber), m_turn,
                                     static_cast<std::uint64_t>(index)});
        const bool isCustomer = index < customers;
        Arrival arrival = isCustomer ? crowd.visitor(door, std::nullopt, random) : crowd.townsperson(random);
        arrival.tick = isCustomer ? plan.dusk * index / customers : plan.dusk * (index - customers) / others;
        arrival.walker.wantsADrink = isCustomer;
        arrival.walker.canBeTempted = false;
        arrival.walker.mostPaid = highestPrice;
        arrival.walker.patience = duskTick;
        arrival.walker.speed += 12;
        plan.arrivals.push_back(arrival);
    }
    sortAndNumber(plan.arrivals);
    m_actedDay.emplace(m_atlas, stockedWith(buyers, current().order, m_atlas->survey(0, false)),
                       std::move(plan));
}

int RetroGame::soldSoFar() const
{
    const int sold = outcomeOf(current()).sold;
    return !m_actedDay || sold == 0 ? 0
                                    : sold * m_actedDay->business().books().sold / std::min(sold, mostShown);
}

int RetroGame::savedVersion() const
{
    const bool hasOrders = m_dayNumber > 1 && isRecorded();
    return hasOrders || m_lastDay < mostDays ? 2 : 1;
}

void RetroGame::archive(JsonArchive& archive)
{
    constexpr std::array<std::string_view, 4> phaseNames{"morning", "day", "evening", "over"};
    archive.seed("seed", m_seed);
    archive.number("day", m_dayNumber, 1, mostDays + 1);
    if (archive.has("lastDay", m_lastDay < mostDays))
        archive.number("lastDay", m_lastDay, 1, mostDays);
    archive.choice("phase", m_phase, phaseNames);
    archive.list("players", m_players, retroMostPlayers, [&](JsonArchive& item, Player& player) {
        item.number("cash", player.cash, 0, INT32_MAX);
        archiveRetroOrder(item, player.order);
        if (item.has("orders", !player.pastOrders.empty()))
            archiveOrders(item, "orders", player.pastOrders);
        item.require(std::ssize(player.pastOrders) < m_dayNumber,
                     Text::tr("a player has more orders than days have been played"));
        item.require(player.order.cost(glassCost()) <= player.cash,
                     Text::tr("a player has ordered more than they can pay for"));
    });
    archive.require(!m_players.empty(), Text::tr("the game has no players"));
    archive.number("turn", m_turn, 0, std::max<std::int64_t>(std::ssize(m_players) - 1, 0));
    if (archive.hasFailed() || m_phase == Phase::Morning || m_phase == Phase::Over)
        return;
    // Nobody can change a day that is only acted out, so its tick is enough.
    int tick = m_actedDay ? m_actedDay->ticks() : 0;
    archive.number("tick", tick, 0, INT32_MAX);
    if (archive.isReading())
        startActedDay();
    while (day()->ticks() < tick && !day()->isOver())
        day()->tick();
}

} // namespace gridcade::lemonade
