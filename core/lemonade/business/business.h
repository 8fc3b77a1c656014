#pragma once

#include "core/lemonade/business/books.h"
#include "core/lemonade/business/regulars.h"
#include "core/lemonade/business/stock.h"
#include "core/lemonade/business/upgrades.h"

namespace gridcade::lemonade {

constexpr Cents highestPrice = 500;
constexpr Cents priceStep = 5;

/// The stand's money, stock, equipment and good name, from day to day. Whatever is bought in a morning can
/// be taken back in that morning, and nothing can be bought without the cash for it.
class Business {
public:
    explicit Business(Cents startCash = 0) : m_books{.openingCash = startCash} {}

    int day() const { return m_day; }
    Cents cash() const { return m_books.openingCash + m_books.profit(); }
    const Books& books() const { return m_books; }
    Books& books() { return m_books; }
    Cents price() const { return m_price; }
    void setPrice(Cents price) { m_price = std::clamp<Cents>(price, 0, highestPrice); }
    const Recipe& recipe() const { return m_recipe; }
    /// The ice changes with the next cup, and the sugar with the next pitcher.
    void setRecipe(const Recipe& recipe);

    const Reputation& reputation(WalkerKind kind) const
    {
        return m_reputations[static_cast<std::size_t>(kind)];
    }
    Reputation& reputation(WalkerKind kind) { return m_reputations[static_cast<std::size_t>(kind)]; }
    const std::vector<Regular>& regulars() const { return m_regulars; }
    std::vector<Regular>& regulars() { return m_regulars; }

    const Stock& stock() const { return m_stock; }
    /// How many more cups the pitcher and the stock can make.
    int cupsLeft() const { return m_stock.cupsLeft(m_recipe); }
    int cupsInPitcher() const { return m_stock.cupsInPitcher(); }
    Result<void> buyPack(Supply supply) { return buyPack(supply, packOf(supply).price); }
    Result<void> buyEmergencyIce() { return buyPack(Supply::Ice, emergencyIcePrice()); }
    void returnPack(Supply supply);
    /// Buys all the packs that one more pitcher needs. If the cash does not cover them all, buys none.
    Result<void> buyForPitcher();
    /// Mixing and pouring both need cupsLeft() to be positive.
    void mixPitcher() { m_stock.mixPitcher(m_recipe); }
    Recipe pourCup() { return m_stock.pourCup(m_recipe); }

    std::size_t site() const { return m_site; }
    /// Returns for how many days in a row, up to and including yesterday, the stand has been at this site.
    int daysRunningAt(std::size_t site) const { return site == m_lastSite ? m_daysRunning : 0; }
    /// Changes the site in the morning. The rent and the signs of the site chosen so far are refunded.
    Result<void> rentSite(std::size_t site, Cents rent);
    /// Changes the site during the day. The old site's rent and signs are lost.
    Result<void> moveTo(std::size_t site, Cents rent);
    const std::vector<Cell>& signs() const { return m_signs; }
    Result<void> placeSign(Cell tile);
    void removeSign(Cell tile);

    const std::vector<Upgrade>& upgrades() const { return m_upgrades; }
    bool has(Upgrade upgrade) const { return std::ranges::count(m_upgrades, upgrade) > 0; }
    Service service() const { return serviceWith(m_upgrades); }
    Result<void> buyUpgrade(Upgrade upgrade);
    /// An upgrade sells for its full price on the morning it was bought. Later it sells for half, or for
    /// nothing if it is hired.
    Cents resaleValue(Upgrade upgrade) const;
    void sellUpgrade(Upgrade upgrade);

    /// Returns whether the business can neither sell a cup nor raise the money to make one.
    bool isBankrupt() const;
    /// Ends the day: the pitcher is poured away, stock spoils, and the day's opinions change the reputation.
    void closeDay();
    /// Pays the new day's wages, this rent and the signs, in that order. Whatever the cash does not cover is
    /// given up.
    void startNextDay(Cents rent);

    void archive(JsonArchive& archive, std::size_t sites);
    bool operator==(const Business&) const = default;

private:
    Result<void> pay(Cost cost, Cents amount);
    void refund(Cost cost, Cents amount) { m_books.spent[static_cast<std::size_t>(cost)] -= amount; }
    Result<void> buyPack(Supply supply, Cents price);
    bool canAffordPitcher() const;

    int m_day = 1;
    Cents m_price = 60;
    Recipe m_recipe;
    Books m_books;
    Stock m_stock;
    std::array<Reputation, kindCount> m_reputations;
    std::vector<Regular> m_regulars;
    std::size_t m_site = 0;
    std::size_t m_lastSite = 0;
    int m_daysRunning = 0;
    std::vector<Cell> m_signs;
    std::vector<Upgrade> m_upgrades;
    std::vector<Upgrade> m_upgradesBoughtToday;
};

} // namespace gridcade::lemonade
