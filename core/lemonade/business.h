#pragma once

#include "core/base/error.h"
#include "core/lemonade/taste.h"

namespace gridcade::lemonade {

enum class Supply : std::uint8_t { Lemons, Sugar, Ice, Cups };
constexpr std::array<Supply, 4> allSupplies{Supply::Lemons, Supply::Sugar, Supply::Ice, Supply::Cups};

constexpr int cupsPerPitcher = 12;
constexpr Cents highestPrice = 500;

/// Supplies are sold in packs of what one pitcher of the usual recipe takes.
struct Pack {
    int units;
    Cents price;
};
Pack packOf(Supply supply);
/// For a pack bought during the day.
Cents emergencyIcePrice();
/// To the nearest cent, if nothing is wasted.
Cents costOfCup(const Recipe& recipe);

/// One day's accounts.
struct Books {
    Cents openingCash = 0;
    Cents costs = 0;
    Cents revenue = 0;
    int walkers = 0;
    int sold = 0;
    int tooDear = 0;
    int tiredOfWaiting = 0;
    int soldOut = 0;
    int lemonsSpoiled = 0;
    int iceMelted = 0;
    /// How many cups got each Verdict.
    std::array<int, verdictCount> verdicts{};

    Cents profit() const { return revenue - costs; }
    bool operator==(const Books&) const = default;
};

/// Where the business stood on opening, or at the end of a day.
struct Standing {
    Cents cash;
    std::array<int, kindCount> reputations;
};

/// The stand's money and stock, from day to day.
class Business {
public:
    explicit Business(Cents startCash);

    int day() const { return m_day; }
    Cents cash() const { return m_books.openingCash + m_books.profit(); }
    const Books& books() const { return m_books; }
    Books& books() { return m_books; }
    Cents price() const { return m_price; }
    void setPrice(Cents price) { m_price = std::clamp<Cents>(price, 0, highestPrice); }

    const Recipe& recipe() const { return m_recipe; }
    /// The ice changes with the next cup, and the sugar with the next pitcher.
    void setRecipe(const Recipe& recipe);
    Reputation& reputation(WalkerKind kind) { return m_reputations[static_cast<std::size_t>(kind)]; }
    const std::vector<Standing>& history() const { return m_history; }

    int stock(Supply supply) const;
    int packsBoughtToday(Supply supply) const { return m_bought[static_cast<std::size_t>(supply)]; }
    /// How many more cups the pitcher and the stock can make.
    int cupsLeft() const;
    /// Can neither sell a cup nor buy the means to.
    bool isBankrupt() const;

    Result<void> buyPack(Supply supply) { return buyPack(supply, packOf(supply).price); }
    Result<void> buyEmergencyIce() { return buyPack(Supply::Ice, emergencyIcePrice()); }
    /// Takes back a pack bought this morning.
    void returnPack(Supply supply);
    /// Buys whichever packs another pitcher needs, or none.
    Result<void> buyForPitcher();

    int cupsInPitcher() const { return m_pitcher; }
    /// These two need cupsLeft() to be positive.
    void mixPitcher();
    /// Returns what is in the cup.
    Recipe pourCup();

    /// The pitcher is poured away, ice melts, three-day-old lemons spoil, and word gets round.
    void closeDay();
    void startNextDay();

private:
    Result<void> buyPack(Supply supply, Cents price);
    void recordStanding();
    int& freshStock(Supply supply);
    int cupsFrom(Supply supply) const;

    int m_day = 1;
    Cents m_price = 60;
    Books m_books;
    std::array<int, 4> m_fresh{};
    std::array<int, 4> m_bought{};
    std::array<int, 2> m_olderLemons{}; ///< Yesterday's, then those of the day before.
    int m_pitcher = 0;
    int m_sugarInPitcher = 0;
    Recipe m_recipe;
    std::array<Reputation, kindCount> m_reputations;
    std::vector<Standing> m_history;
};

} // namespace gridcade::lemonade
