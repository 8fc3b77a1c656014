#include "core/lemonade/business.h"

namespace gridcade::lemonade {
namespace {

constexpr int icePerCup = 2;

} // namespace

Pack packOf(Supply supply)
{
    constexpr std::array<Pack, 4> packs{
        {{5, 125}, {4, 40}, {icePerCup * cupsPerPitcher, 48}, {cupsPerPitcher, 48}}};
    return packs[static_cast<std::size_t>(supply)];
}

Cents costOfCup()
{
    Cents pitcher = 0;
    for (const Supply supply : allSupplies)
        pitcher += packOf(supply).price;
    return (pitcher + cupsPerPitcher / 2) / cupsPerPitcher;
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
    if (supply == Supply::Lemons || supply == Supply::Sugar)
        return m_pitcher + stock(supply) / packOf(supply).units * cupsPerPitcher;
    return stock(supply) / (supply == Supply::Ice ? icePerCup : 1);
}

int Business::cupsLeft() const
{
    return cupsFrom(std::ranges::min(allSupplies, {}, [this](Supply supply) { return cupsFrom(supply); }));
}

bool Business::isBankrupt() const
{
    Cents costOfOpening = 0;
    for (const Supply supply : allSupplies)
        costOfOpening += cupsFrom(supply) == 0 ? packOf(supply).price : 0;
    return cash() < costOfOpening;
}

Result<void> Business::buyPack(Supply supply)
{
    const Pack pack = packOf(supply);
    if (pack.price > cash())
        return fail(Text::tr("You do not have enough money for that."));
    m_books.costs += pack.price;
    freshStock(supply) += pack.units;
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
        if (cupsFrom(supply) >= wanted)
            continue;
        if (auto bought = trial.buyPack(supply); !bought)
            return bought;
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
    freshStock(Supply::Sugar) -= packOf(Supply::Sugar).units;
    m_pitcher = cupsPerPitcher;
}

void Business::sellCup(Cents price)
{
    --m_pitcher;
    --freshStock(Supply::Cups);
    freshStock(Supply::Ice) -= icePerCup;
    m_books.revenue += price;
    ++m_books.sold;
}

void Business::closeDay()
{
    m_pitcher = 0;
    m_bought = {};
    m_books.iceMelted = std::exchange(freshStock(Supply::Ice), 0);
    m_books.lemonsSpoiled = m_olderLemons[1];
    m_olderLemons = {std::exchange(freshStock(Supply::Lemons), 0), m_olderLemons[0]};
}

void Business::startNextDay()
{
    ++m_day;
    m_books = {.openingCash = cash()};
}

} // namespace gridcade::lemonade
