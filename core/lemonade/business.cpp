#include "core/lemonade/business.h"

namespace gridcade::lemonade {

Pack packOf(Supply supply)
{
    constexpr std::array<Pack, 4> packs{{{5, 125}, {4, 40}, {2 * cupsPerPitcher, 48}, {cupsPerPitcher, 48}}};
    return packs[static_cast<std::size_t>(supply)];
}

Cents emergencyIcePrice()
{
    return 2 * packOf(Supply::Ice).price;
}

Cents costOfCup(const Recipe& recipe)
{
    const auto costOf = [](Supply supply, int units) {
        return packOf(supply).price * units / packOf(supply).units;
    };
    const Cents pitcher = packOf(Supply::Lemons).price + costOf(Supply::Sugar, recipe.sugar) +
                          costOf(Supply::Ice, recipe.ice * cupsPerPitcher) +
                          costOf(Supply::Cups, cupsPerPitcher);
    return (pitcher + cupsPerPitcher / 2) / cupsPerPitcher;
}

Business::Business(Cents startCash) : m_books{.openingCash = startCash}
{
    recordStanding();
}

void Business::recordStanding()
{
    m_history.push_back({.cash = cash()});
    std::ranges::transform(m_reputations, m_history.back().reputations.begin(), &Reputation::value);
}

void Business::setRecipe(const Recipe& recipe)
{
    m_recipe = {std::clamp(recipe.sugar, leastSugar, mostSugar), std::clamp(recipe.ice, 0, mostIce)};
}

int& Business::freshStock(Supply supply)
{
    return m_fresh[static_cast<std::size_t>(supply)];
}

int Business::stock(Supply supply) const
{
    return m_fresh[static_cast<std::size_t>(supply)] +
           (supply == Supply::Lemons ? m_olderLemons[0] + m_olderLemons[1] : 0);
}

int Business::cupsFrom(Supply supply) const
{
    switch (supply) {
    case Supply::Lemons: return m_pitcher + stock(supply) / packOf(supply).units * cupsPerPitcher;
    case Supply::Sugar: return m_pitcher + stock(supply) / m_recipe.sugar * cupsPerPitcher;
    case Supply::Ice: return m_recipe.ice == 0 ? INT32_MAX : stock(supply) / m_recipe.ice;
    case Supply::Cups: break;
    }
    return stock(supply);
}

int Business::cupsLeft() const
{
    return cupsFrom(std::ranges::min(allSupplies, {}, [this](Supply supply) { return cupsFrom(supply); }));
}

bool Business::isBankrupt() const
{
    // Even with this morning's shopping taken back and the plainest recipe.
    Business plain = *this;
    plain.setRecipe({.sugar = leastSugar, .ice = 0});
    Cents means = cash();
    for (const Supply supply : allSupplies) {
        while (plain.packsBoughtToday(supply) > 0 && plain.freshStock(supply) >= packOf(supply).units) {
            plain.returnPack(supply);
            means += packOf(supply).price;
        }
        means -= plain.cupsFrom(supply) == 0 ? packOf(supply).price : 0;
    }
    return means < 0;
}

Result<void> Business::buyPack(Supply supply, Cents price)
{
    if (price > cash())
        return fail(Text::tr("You do not have enough money for that."));
    m_books.costs += price;
    freshStock(supply) += packOf(supply).units;
    ++m_bought[static_cast<std::size_t>(supply)];
    return {};
}

void Business::returnPack(Supply supply)
{
    const Pack pack = packOf(supply);
    if (packsBoughtToday(supply) == 0 || freshStock(supply) < pack.units)
        return;
    m_books.costs -= pack.price;
    freshStock(supply) -= pack.units;
    --m_bought[static_cast<std::size_t>(supply)];
}

Result<void> Business::buyForPitcher()
{
    const int wanted = (cupsLeft() / cupsPerPitcher + 1) * cupsPerPitcher;
    Business trial = *this;
    for (const Supply supply : allSupplies) {
        while (trial.cupsFrom(supply) < wanted) {
            if (auto bought = trial.buyPack(supply); !bought)
                return bought;
        }
    }
    *this = trial;
    return {};
}

void Business::mixPitcher()
{
    int needed = packOf(Supply::Lemons).units;
    for (int* oldestFirst : {&m_olderLemons[1], &m_olderLemons.front(), &freshStock(Supply::Lemons)}) {
        const int taken = std::min(needed, *oldestFirst);
        *oldestFirst -= taken;
        needed -= taken;
    }
    freshStock(Supply::Sugar) -= m_recipe.sugar;
    m_sugarInPitcher = m_recipe.sugar;
    m_pitcher = cupsPerPitcher;
}

Recipe Business::pourCup()
{
    --m_pitcher;
    --freshStock(Supply::Cups);
    freshStock(Supply::Ice) -= m_recipe.ice;
    return {m_sugarInPitcher, m_recipe.ice};
}

void Business::closeDay()
{
    m_pitcher = 0;
    m_bought = {};
    m_books.iceMelted = std::exchange(freshStock(Supply::Ice), 0);
    m_books.lemonsSpoiled = m_olderLemons[1];
    m_olderLemons = {std::exchange(freshStock(Supply::Lemons), 0), m_olderLemons[0]};
    for (Reputation& standing : m_reputations)
        standing.settle();
    recordStanding();
}

void Business::startNextDay()
{
    ++m_day;
    m_books = {.openingCash = cash()};
}

} // namespace gridcade::lemonade
