#pragma once

#include "core/base/error.h"
#include "core/lemonade/town.h"

namespace gridcade::lemonade {

enum class Supply : std::uint8_t { Lemons, Sugar, Ice, Cups };
constexpr std::array<Supply, 4> allSupplies{Supply::Lemons, Supply::Sugar, Supply::Ice, Supply::Cups};

constexpr int cupsPerPitcher = 12;
constexpr Cents highestPrice = 500;

/// Supplies are sold in packs of what one pitcher takes.
struct Pack {
    int units;
    Cents price;
};
Pack packOf(Supply supply);
/// To the nearest cent, if nothing is wasted.
Cents costOfCup();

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

    Cents profit() const { return revenue - costs; }
    bool operator==(const Books&) const = default;
};

/// The stand's money and stock, from day to day.
class Business {
public:
    explicit Business(Cents startCash) { m_books.openingCash = startCash; }

    int day() const { return m_day; }
    Cents cash() const { return m_books.openingCash + m_books.profit(); }
    const Books& books() const { return m_books; }
    Books& books() { return m_books; }
    Cents price() const { return m_price; }
    void setPrice(Cents price) { m_price = std::clamp<Cents>(price, 0, highestPrice); }

    int stock(Supply supply) const;
    int packsBoughtToday(Supply supply) const { return m_bought[static_cast<std::size_t>(supply)]; }
    /// How many more cups the pitcher and the stock can make.
    int cupsLeft() const;
    /// Can neither sell a cup nor buy the means to.
    bool isBankrupt() const;

    Result<void> buyPack(Supply supply);
    /// Takes back a pack bought this morning.
    void returnPack(Supply supply);
    /// Buys whichever packs another pitcher needs, or none.
    Result<void> buyForPitcher();

    int cupsInPitcher() const { return m_pitcher; }
    /// These two need cupsLeft() to be positive.
    void mixPitcher();
    void sellCup(Cents price);

    /// The pitcher is poured away, ice melts and three-day-old lemons spoil.
    void closeDay();
    void startNextDay();

private:
    int& freshStock(Supply supply);
    int cupsFrom(Supply supply) const;

    int m_day = 1;
    Cents m_price = 60;
    Books m_books;
    std::array<int, 4> m_fresh{};
    std::array<int, 4> m_bought{};
    std::array<int, 2> m_olderLemons{}; ///< Yesterday's, then those of the day before.
    int m_pitcher = 0;
};

} // namespace gridcade::lemonade
