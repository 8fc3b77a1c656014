#pragma once

#include "core/lemonade/business/books.h"
#include "core/lemonade/business/kit.h"
#include "core/lemonade/business/order.h"
#include "core/lemonade/business/regulars.h"
#include "core/lemonade/business/stock.h"
#include "core/lemonade/business/upgrades.h"

namespace gridcade::lemonade {

/// A further stand, which a member of staff runs.
struct Branch {
    CastMember keeper{};
    std::size_t site = 0;
    /// Today's rent and wage.
    Cents paid = 0;

    bool operator==(const Branch&) const = default;
};

/// A stand's money, stock, equipment and good name, from day to day. Whatever is bought in a morning can be
/// taken back in that morning, and nothing can be bought without the cash for it.
class Business {
public:
    explicit Business(Cents startCash = 0, Kit kit = {});

    int day() const { return m_day; }
    Cents cash() const { return m_books.openingCash + m_books.profit(); }
    const Books& books() const { return m_books; }
    Books& books() { return m_books; }
    /// These are empty on the first day.
    const Books& yesterday() const { return m_yesterday; }
    /// Returns what has been achieved up to this moment.
    Tally tally() const;
    Result<void> pay(Cost cost, Cents amount);

    const Kit& kit() const { return m_kit; }
    const Notebook& notebook() const { return m_kit.notebook; }
    Notebook& notebook() { return m_kit.notebook; }
    const Reputation& reputation(WalkerKind kind) const { return m_reputations[rowOf(kind)]; }
    Reputation& reputation(WalkerKind kind) { return m_reputations[rowOf(kind)]; }
    const std::vector<Regular>& regulars() const { return m_regulars; }
    std::vector<Regular>& regulars() { return m_regulars; }

    /// The menu is never empty.
    const std::vector<Drink>& menu() const { return m_kit.menu; }
    /// Returns null if the product is not on the menu.
    const Drink* drink(Product product) const;
    /// These two describe the first drink on the menu.
    Cents price() const { return menu().front().price; }
    const Recipe& recipe() const { return menu().front().recipe; }
    /// Changes the line of the menu that has this product. The ice changes with the next cup, and the sugar
    /// with the next pitcher.
    void setDrink(const Drink& changed);
    /// On a stand with room for only one drink, the new one takes the old one's place.
    Result<void> addDrink(Product product);
    Result<void> dropDrink(Product product);

    const Stock& stock() const { return m_stock; }
    Stock& stock() { return m_stock; }
    /// Returns how many more cups the pitchers and the shelf can make, of all drinks or of one.
    int cupsLeft() const;
    int cupsLeft(Product product) const;
    Result<void> buyPack(Supply supply) { return buyPack(supply, specOf(supply).price); }
    Result<void> buyEmergencyIce() { return buyPack(Supply::Ice, emergencyIcePrice()); }
    void returnPack(Supply supply);
    /// Gives back all of today's packs that are unopened.
    void returnPacks();
    /// Buys or gives back packs, so that there is enough for this many cups of a drink on the menu, and for
    /// what is wanted of the others. If the cash does not cover that, nothing changes.
    Result<void> stockUp(Product product, int cups);
    /// Buys all the packs that one more pitcher needs. If the cash does not cover them all, buys none.
    Result<void> buyForPitcher(Product product);
    /// Stocks up to what is wanted of every drink, or to as many pitchers of that as the cash covers.
    void restock();

    std::size_t site() const { return m_site; }
    /// Returns for how many days in a row, up to and including yesterday, the stand has closed at this site.
    int daysRunningAt(std::size_t site) const { return site == m_lastSite ? m_daysRunning : 0; }
    std::size_t lastSite() const { return m_lastSite; }
    /// Changes the site in the morning. The rent and the signs of the site chosen so far are refunded, and
    /// the signs that last stood round the new one go up again.
    Result<void> rentSite(std::size_t site, Cents rent);
    /// Changes the site during the day. The old site's rent and signs are lost.
    Result<void> moveTo(std::size_t site, Cents rent);
    const std::vector<Cell>& signs() const { return m_signs; }
    Result<void> placeSign(Cell tile);
    void removeSign(Cell tile);

    StandType stand() const { return m_kit.stand; }
    /// The old stand is taken in part exchange, at its full price.
    Result<void> buyStand(StandType stand);
    const std::vector<Upgrade>& upgrades() const { return m_kit.upgrades; }
    bool has(Upgrade upgrade) const { return isAmong(upgrade, upgrades()); }
    Service service() const { return serviceAt(stand(), upgrades()); }
    Result<void> buyUpgrade(Upgrade upgrade);
    /// An upgrade sells for its full price on the morning it was bought. Later it sells for half, or for
    /// nothing if it is hired.
    Cents resaleValue(Upgrade upgrade) const;
    void sellUpgrade(Upgrade upgrade);

    /// Returns null until the two have met.
    const Friendship* friendship(CastMember who) const;
    void meet(CastMember who);
    /// Moves their story on. If that ends it with a recipe, the recipe is learnt.
    void meetRequest(CastMember who);
    Result<void> buyRival(Cents price);
    const std::vector<Branch>& branches() const { return m_branches; }
    /// Sends a member of staff to a site, or moves them there, for its rent and their wage.
    Result<void> openBranch(CastMember keeper, std::size_t site, Cents rent);
    void closeBranch(CastMember keeper);

    /// Returns the order that has been accepted for this day, or null.
    const Order* orderOn(int day) const;
    void accept(const Order& order);
    void decline(int day);

    /// Returns whether the business can neither sell a cup nor raise the money to make one.
    bool isBankrupt() const;
    /// Notes what the day begins with.
    void openDay();
    /// Ends the day: the pitchers are poured away, stock spoils, and the day's opinions change the
    /// reputation.
    void closeDay();
    /// Pays the new day's wages, rent, signs and branches, in that order. Whatever the cash does not cover is
    /// given up. There is a rent for each site.
    void startNextDay(const std::vector<Cents>& rents);

    void archive(JsonArchive& archive, std::size_t sites);
    bool operator==(const Business&) const = default;

private:
    /// A sign that was taken up because the stand went elsewhere.
    struct StoredSign {
        std::size_t site = 0;
        Cell tile;

        bool operator==(const StoredSign&) const = default;
    };

    void refund(Cost cost, Cents amount) { m_books.spent[rowOf(cost)] -= amount; }
    Result<void> buyPack(Supply supply, Cents price);
    Result<void> buyWhatIsWanted();
    void archiveVersion2(JsonArchive& archive, std::size_t sites);

    int m_day = 1;
    Kit m_kit;
    Books m_books;
    Books m_yesterday;
    /// This covers the days before today.
    Tally m_tally;
    Stock m_stock;
    ByKind<Reputation> m_reputations;
    std::vector<Regular> m_regulars;
    std::size_t m_site = 0;
    std::size_t m_lastSite = 0;
    int m_daysRunning = 0;
    std::vector<Cell> m_signs;
    std::vector<StoredSign> m_storedSigns;
    std::vector<Upgrade> m_upgradesBoughtToday;
    std::vector<Branch> m_branches;
    /// These have been accepted, for today or later.
    std::vector<Order> m_orders;
};

} // namespace gridcade::lemonade
