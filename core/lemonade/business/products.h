#pragma once

#include "core/lemonade/rows.h"

#include <QString>
#include <string>

// What a stand can sell, and what that is made of.
namespace gridcade::lemonade {

constexpr int cupsPerPitcher = 12;
constexpr int leastSugar = 1;
constexpr int mostSugar = 9;
constexpr int mostIce = 5;
constexpr Cents highestPrice = 500;
constexpr Cents priceStep = 5;
/// Nobody can ask for stock for more cups of one drink than this.
constexpr int mostCupsStocked = 1200;
constexpr int mostDaysKept = 3;

/// One row of resources/catalogues/supplies.json. A pack is what one pitcher of the usual recipe takes.
struct SupplySpec {
    std::string id;
    QString name;
    /// The name of a drawing in resources/art/town/symbols.
    QString symbol;
    int units = 1;
    Cents price = 0;
    /// It spoils at the end of this many days, or never if this is 0.
    int keepsDays = 0;
};

/// One row of resources/catalogues/products.json.
struct ProductSpec {
    std::string id;
    QString name;
    QString description;
    QString colour;
    /// A pitcher takes one pack of this, beside sugar and ice.
    Supply madeOf = Supply::Lemons;
    /// The price that it goes on the menu with.
    Cents price = 0;
    /// What each kind of walker would pay for it, as a percentage of what they would for lemonade.
    ByKind<int> appeal{};
    /// The appeal grows by this percentage with each degree above 25, and shrinks below.
    int heatPercent = 0;
    /// A warm drink has no ice, and is what people want who feel the cold.
    bool isWarm = false;
};

const SupplySpec& specOf(Supply supply);
const ProductSpec& specOf(Product product);

struct Recipe {
    int sugar = 4; ///< For each pitcher.
    int ice = 2;   ///< Cubes for each cup.

    bool operator==(const Recipe&) const = default;
};

/// One line of the menu.
struct Drink {
    Product product = Product::Lemonade;
    Cents price = 60;
    Recipe recipe;
    /// The morning's shopping buys enough for this many cups.
    int wanted = 0;

    bool operator==(const Drink&) const = default;
};

/// Returns the drink as it first goes on the menu.
Drink usualDrink(Product product);
/// Returns what one cup's ingredients cost to the nearest cent, if nothing is wasted.
Cents costOfCup(const Drink& drink);
/// Returns the price of a pack of ice that is bought during the day.
Cents emergencyIcePrice();

/// A drink with at least this appeal is a favourite, which stops some of that kind who are not thirsty.
constexpr int favouriteAppeal = 130;
/// Returns what someone would pay for a product, as a percentage of what they would for lemonade.
int appealOf(Product product, WalkerKind kind, int temperature, bool isChilly);

} // namespace gridcade::lemonade
