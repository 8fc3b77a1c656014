#include "core/lemonade/business/stock.h"

#include "core/lemonade/saving/ranges.h"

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

int Stock::amountOf(Supply supply) const
{
    return m_fresh[static_cast<std::size_t>(supply)] +
           (supply == Supply::Lemons ? m_olderLemons[0] + m_olderLemons[1] : 0);
}

int Stock::cupsFrom(Supply supply, const Recipe& recipe) const
{
    switch (supply) {
    case Supply::Lemons: return m_pitcher + amountOf(supply) / packOf(supply).units * cupsPerPitcher;
    case Supply::Sugar: return m_pitcher + amountOf(supply) / recipe.sugar * cupsPerPitcher;
    case Supply::Ice: return recipe.ice == 0 ? INT32_MAX : amountOf(supply) / recipe.ice;
    case Supply::Cups: break;
    }
    return amountOf(supply);
}

int Stock::cupsLeft(const Recipe& recipe) const
{
    int cups = INT32_MAX;
    for (const Supply supply : allSupplies)
        cups = std::min(cups, cupsFrom(supply, recipe));
    return cups;
}

void Stock::addPack(Supply supply)
{
    fresh(supply) += packOf(supply).units;
    ++m_packsBought[static_cast<std::size_t>(supply)];
}

bool Stock::canReturnPack(Supply supply) const
{
    const auto index = static_cast<std::size_t>(supply);
    return m_packsBought[index] > 0 && m_fresh[index] >= packOf(supply).units;
}

void Stock::returnPack(Supply supply)
{
    fresh(supply) -= packOf(supply).units;
    --m_packsBought[static_cast<std::size_t>(supply)];
}

void Stock::mixPitcher(const Recipe& recipe)
{
    int needed = packOf(Supply::Lemons).units;
    for (int* oldestFirst : {&m_olderLemons[1], &m_olderLemons.front(), &fresh(Supply::Lemons)}) {
        const int taken = std::min(needed, *oldestFirst);
        *oldestFirst -= taken;
        needed -= taken;
    }
    fresh(Supply::Sugar) -= recipe.sugar;
    m_sugarInPitcher = recipe.sugar;
    m_pitcher = cupsPerPitcher;
}

Recipe Stock::pourCup(const Recipe& recipe)
{
    --m_pitcher;
    --fresh(Supply::Cups);
    fresh(Supply::Ice) -= recipe.ice;
    return {m_sugarInPitcher, recipe.ice};
}

Stock::Waste Stock::passNight(bool isKeptCold)
{
    m_pitcher = 0;
    m_packsBought = {};
    if (isKeptCold)
        return {};
    const Waste waste{.lemons = m_olderLemons[1], .ice = std::exchange(fresh(Supply::Ice), 0)};
    m_olderLemons = {std::exchange(fresh(Supply::Lemons), 0), m_olderLemons[0]};
    return waste;
}

void Stock::archive(JsonArchive& archive)
{
    archive.numbers("fresh", m_fresh, 0, mostCounted);
    archive.numbers("packsBought", m_packsBought, 0, mostCounted);
    archive.numbers("olderLemons", m_olderLemons, 0, mostCounted);
    archive.number("pitcher", m_pitcher, 0, cupsPerPitcher);
    archive.number("sugarInPitcher", m_sugarInPitcher, 0, mostSugar);
}

} // namespace gridcade::lemonade
