#pragma once

#include "core/lemonade/business/taste.h"

namespace gridcade::lemonade {

enum class Supply : std::uint8_t { Lemons, Sugar, Ice, Cups };
constexpr std::array<Supply, 4> allSupplies{Supply::Lemons, Supply::Sugar, Supply::Ice, Supply::Cups};
constexpr std::array<std::string_view, 4> supplyNames{"lemons", "sugar", "ice", "cups"};

constexpr int cupsPerPitcher = 12;

/// Supplies are sold in packs of what one pitcher of the usual recipe takes.
struct Pack {
    int units;
    Cents price;
};
Pack packOf(Supply supply);
/// Returns the price of a pack of ice that is bought during the day.
Cents emergencyIcePrice();
/// Returns what one cup's ingredients cost to the nearest cent, if nothing is wasted.
Cents costOfCup(const Recipe& recipe);

/// What is on the shelf and in the pitcher.
class Stock {
public:
    struct Waste {
        int lemons = 0;
        int ice = 0;
    };

    int amountOf(Supply supply) const;
    /// Returns how many cups this supply is enough for.
    int cupsFrom(Supply supply, const Recipe& recipe) const;
    int cupsLeft(const Recipe& recipe) const;
    int cupsInPitcher() const { return m_pitcher; }
    int sugarInPitcher() const { return m_sugarInPitcher; }

    void addPack(Supply supply);
    /// Only a whole pack bought today can go back.
    bool canReturnPack(Supply supply) const;
    void returnPack(Supply supply);

    /// Mixing and pouring both need cupsLeft() to be positive.
    void mixPitcher(const Recipe& recipe);
    /// Returns what is in the cup.
    Recipe pourCup(const Recipe& recipe);
    /// The pitcher is poured away. Unless they are kept cold, ice melts and three-day-old lemons spoil.
    Waste passNight(bool isKeptCold);

    void archive(JsonArchive& archive);
    bool operator==(const Stock&) const = default;

private:
    int& fresh(Supply supply) { return m_fresh[static_cast<std::size_t>(supply)]; }

    std::array<int, allSupplies.size()> m_fresh{};
    std::array<int, allSupplies.size()> m_packsBought{};
    std::array<int, 2> m_olderLemons{}; ///< Yesterday's lemons, then those of the day before.
    int m_pitcher = 0;
    int m_sugarInPitcher = 0;
};

} // namespace gridcade::lemonade
