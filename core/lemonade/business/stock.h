#pragma once

#include "core/base/json_archive.h"
#include "core/lemonade/business/products.h"

namespace gridcade::lemonade {

/// A stand has this many pitchers for each drink, so one can be mixed before the other is empty.
constexpr int pitchersPerDrink = 2;

struct Pitcher {
    Product product = Product::Lemonade;
    int cups = cupsPerPitcher;
    int sugar = 0;

    bool operator==(const Pitcher&) const = default;
};

/// What is on the shelf and in the pitchers.
class Stock {
public:
    struct Waste {
        int lemons = 0;
        int ice = 0;
        int cupsPouredAway = 0;
        /// What all that spoiled, melted or was poured away had cost.
        Cents value = 0;
    };

    int amountOf(Supply supply) const;
    /// Returns how many cups of the drink this supply is enough for, if no other drink uses any.
    int cupsFrom(Supply supply, const Drink& drink) const;
    int cupsLeft(const Drink& drink) const;
    /// The pitchers are in the order in which they were mixed, and none is empty.
    const std::vector<Pitcher>& pitchers() const { return m_pitchers; }
    int cupsMixed(Product product) const;
    /// Returns how many packs of each Supply are lacking for the cups that the menu wants.
    std::vector<int> packsLacking(const std::vector<Drink>& menu) const;

    void addPack(Supply supply);
    /// A gift cannot be returned for money.
    void addGift(Supply supply, int units);
    void lose(Supply supply, int units);
    /// Only a whole pack bought today can go back.
    bool canReturnPack(Supply supply) const;
    void returnPack(Supply supply);

    /// Returns whether there are the ingredients and an empty pitcher.
    bool canMix(const Drink& drink) const;
    void mixPitcher(const Drink& drink);
    /// Returns what is in the cup. The drink must be mixed, and have cups left.
    Recipe pourCup(const Drink& drink);
    /// Empties the pitcher that is in use, if there is one.
    void spill(Product product);
    /// The pitchers are poured away. Unless it is kept cold, what is too old spoils.
    Waste passNight(bool isKeptCold);

    void archive(JsonArchive& archive);
    bool operator==(const Stock&) const = default;

private:
    struct Shelf {
        /// Today's units come first, then yesterday's.
        std::array<int, mostDaysKept> byAge{};
        int packsBought = 0;

        bool operator==(const Shelf&) const = default;
    };
    void archiveVersion1(JsonArchive& archive);

    std::vector<Shelf> m_shelves = std::vector<Shelf>(idsOf<Supply>().size());
    std::vector<Pitcher> m_pitchers;
    /// Version 1 keeps the sugar of the last pitcher even when that is empty.
    int m_lastSugar = 0;
};

} // namespace gridcade::lemonade
