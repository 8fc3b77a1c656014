#include "core/lemonade/business/stock.h"

#include "core/lemonade/saving/ranges.h"

#include <numeric>

namespace gridcade::lemonade {
namespace {

int packsFor(int units, int unitsPerPack)
{
    return (std::max(units, 0) + unitsPerPack - 1) / unitsPerPack;
}

} // namespace

int Stock::amountOf(Supply supply) const
{
    const auto& byAge = m_shelves[rowOf(supply)].byAge;
    return std::accumulate(byAge.begin(), byAge.end(), 0);
}

int Stock::cupsMixed(Product product) const
{
    int cups = 0;
    for (const Pitcher& pitcher : m_pitchers)
        cups += pitcher.product == product ? pitcher.cups : 0;
    return cups;
}

int Stock::cupsFrom(Supply supply, const Drink& drink) const
{
    const auto cupsAt = [&](int unitsPerPitcher) {
        return cupsMixed(drink.product) + amountOf(supply) / unitsPerPitcher * cupsPerPitcher;
    };
    if (supply == specOf(drink.product).madeOf)
        return cupsAt(specOf(supply).units);
    if (supply == Supply::Sugar)
        return cupsAt(drink.recipe.sugar);
    if (supply == Supply::Ice && drink.recipe.ice > 0)
        return amountOf(supply) / drink.recipe.ice;
    return supply == Supply::Cups ? amountOf(supply) : INT32_MAX;
}

int Stock::cupsLeft(const Drink& drink) const
{
    int cups = INT32_MAX;
    for (const Supply supply : {specOf(drink.product).madeOf, Supply::Sugar, Supply::Ice, Supply::Cups})
        cups = std::min(cups, cupsFrom(supply, drink));
    return cups;
}

std::vector<int> Stock::packsLacking(const std::vector<Drink>& menu) const
{
    std::vector<int> units(m_shelves.size());
    for (const Drink& drink : menu) {
        const Supply base = specOf(drink.product).madeOf;
        const int pitchers = packsFor(drink.wanted - cupsMixed(drink.product), cupsPerPitcher);
        units[rowOf(base)] += pitchers * specOf(base).units;
        units[rowOf(Supply::Sugar)] += pitchers * drink.recipe.sugar;
        units[rowOf(Supply::Ice)] += drink.wanted * drink.recipe.ice;
        units[rowOf(Supply::Cups)] += drink.wanted;
    }
    std::vector<int> packs;
    for (const Supply supply : every<Supply>())
        packs.push_back(packsFor(units[rowOf(supply)] - amountOf(supply), specOf(supply).units));
    return packs;
}

void Stock::addPack(Supply supply)
{
    addGift(supply, specOf(supply).units);
    ++m_shelves[rowOf(supply)].packsBought;
}

void Stock::addGift(Supply supply, int units)
{
    m_shelves[rowOf(supply)].byAge.front() += units;
}

void Stock::lose(Supply supply, int units)
{
    auto& byAge = m_shelves[rowOf(supply)].byAge;
    // The oldest go first.
    for (std::size_t age = byAge.size(); age-- > 0;) {
        const int taken = std::min(units, byAge[age]);
        byAge[age] -= taken;
        units -= taken;
    }
}

bool Stock::canReturnPack(Supply supply) const
{
    const Shelf& shelf = m_shelves[rowOf(supply)];
    return shelf.packsBought > 0 && shelf.byAge.front() >= specOf(supply).units;
}

void Stock::returnPack(Supply supply)
{
    Shelf& shelf = m_shelves[rowOf(supply)];
    shelf.byAge.front() -= specOf(supply).units;
    --shelf.packsBought;
}

bool Stock::canMix(const Drink& drink) const
{
    const Supply base = specOf(drink.product).madeOf;
    return amountOf(base) >= specOf(base).units && amountOf(Supply::Sugar) >= drink.recipe.sugar &&
           std::ranges::count(m_pitchers, drink.product, &Pitcher::product) < pitchersPerDrink;
}

void Stock::mixPitcher(const Drink& drink)
{
    const Supply base = specOf(drink.product).madeOf;
    lose(base, specOf(base).units);
    lose(Supply::Sugar, drink.recipe.sugar);
    m_pitchers.push_back({drink.product, cupsPerPitcher, drink.recipe.sugar});
    m_lastSugar = drink.recipe.sugar;
}

Recipe Stock::pourCup(const Drink& drink)
{
    const auto pitcher = std::ranges::find(m_pitchers, drink.product, &Pitcher::product);
    const Recipe cup{pitcher->sugar, drink.recipe.ice};
    --pitcher->cups;
    if (pitcher->cups == 0)
        m_pitchers.erase(pitcher);
    lose(Supply::Cups, 1);
    lose(Supply::Ice, cup.ice);
    return cup;
}

void Stock::spill(Product product)
{
    if (const auto pitcher = std::ranges::find(m_pitchers, product, &Pitcher::product);
        pitcher != m_pitchers.end())
        m_pitchers.erase(pitcher);
}

Stock::Waste Stock::passNight(bool isKeptCold)
{
    Waste waste;
    for (const Pitcher& pitcher : std::exchange(m_pitchers, {})) {
        waste.cupsPouredAway += pitcher.cups;
        waste.value += specOf(specOf(pitcher.product).madeOf).price * pitcher.cups / cupsPerPitcher;
    }
    for (const Supply supply : every<Supply>()) {
        Shelf& shelf = m_shelves[rowOf(supply)];
        const SupplySpec& spec = specOf(supply);
        shelf.packsBought = 0;
        if (isKeptCold || spec.keepsDays == 0)
            continue;
        const int spoiled = std::exchange(shelf.byAge[spec.keepsDays - 1], 0);
        std::shift_right(shelf.byAge.begin(), shelf.byAge.end(), 1);
        shelf.byAge.front() = 0;
        waste.value += spec.price * spoiled / spec.units;
        waste.lemons += supply == Supply::Lemons ? spoiled : 0;
        waste.ice += supply == Supply::Ice ? spoiled : 0;
    }
    return waste;
}

void Stock::archive(JsonArchive& archive)
{
    if (archive.version() == 1) {
        archiveVersion1(archive);
        return;
    }
    for (const Supply supply : every<Supply>()) {
        Shelf& shelf = m_shelves[rowOf(supply)];
        if (!archive.has(idOf(supply), shelf != Shelf())) {
            // A saved day is read over the morning's stock, of which nothing may be left.
            shelf = {};
            continue;
        }
        archive.object(idOf(supply), [&](JsonArchive& item) {
            item.numbers("byAge", shelf.byAge, 0, mostCounted);
            item.number("packsBought", shelf.packsBought, 0, mostCounted);
        });
    }
    archive.list("pitchers", m_pitchers, mostProducts * pitchersPerDrink,
                 [](JsonArchive& item, Pitcher& pitcher) {
                     item.choice("drink", pitcher.product, idsOf<Product>());
                     item.number("cups", pitcher.cups, 1, cupsPerPitcher);
                     item.number("sugar", pitcher.sugar, 0, mostSugar);
                 });
    archive.number("lastSugar", m_lastSugar, 0, mostSugar);
}

void Stock::archiveVersion1(JsonArchive& archive)
{
    std::array<int, 4> fresh{};
    std::array<int, 4> packsBought{};
    for (std::size_t row = 0; row < fresh.size(); ++row) {
        fresh[row] = m_shelves[row].byAge.front();
        packsBought[row] = m_shelves[row].packsBought;
    }
    auto& lemons = m_shelves[rowOf(Supply::Lemons)].byAge;
    std::array<int, 2> olderLemons{lemons[1], lemons[2]};
    int mixed = cupsMixed(Product::Lemonade);
    archive.numbers("fresh", fresh, 0, mostCounted);
    archive.numbers("packsBought", packsBought, 0, mostCounted);
    archive.numbers("olderLemons", olderLemons, 0, mostCounted);
    archive.number("pitcher", mixed, 0, cupsPerPitcher);
    archive.number("sugarInPitcher", m_lastSugar, 0, mostSugar);

    for (std::size_t row = 0; row < fresh.size(); ++row)
        m_shelves[row] = {{fresh[row]}, packsBought[row]};
    lemons = {lemons.front(), olderLemons[0], olderLemons[1]};
    m_pitchers.clear();
    if (mixed > 0)
        m_pitchers.push_back({Product::Lemonade, mixed, m_lastSugar});
}

} // namespace gridcade::lemonade
