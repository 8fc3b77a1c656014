#include "core/lemonade/shopping.h"

namespace gridcade::lemonade {
namespace {

Result<void> requireWithin(const Action& action, std::int64_t least, std::int64_t most, const QString& reason)
{
    if (action.number < least || action.number > most)
        return fail(reason.arg(least).arg(most));
    return {};
}

Result<void> changeDrink(Business& business, Drink drink, const Action& action)
{
    const auto number = static_cast<int>(action.number);
    Result<void> allowed;
    switch (action.verb) {
    case Verb::Pitcher: return business.buyForPitcher(drink.product);
    case Verb::Stock:
        return requireWithin(action, 0, mostCupsStocked,
                             Text::tr("You can stock from %1 to %2 cups of a drink."))
            .and_then([&] { return business.stockUp(drink.product, number); });
    case Verb::Price:
        allowed = requireWithin(action, 0, highestPrice, Text::tr("A cup can cost from %1 to %2 cents."));
        drink.price = action.number;
        break;
    case Verb::Sugar:
        allowed =
            requireWithin(action, leastSugar, mostSugar, Text::tr("A pitcher takes from %1 to %2 sugars."));
        drink.recipe.sugar = number;
        break;
    default:
        if (specOf(drink.product).isWarm && action.number != 0)
            return fail(Text::tr("A hot drink takes no ice."));
        allowed = requireWithin(action, 0, mostIce, Text::tr("A cup takes from %1 to %2 ice cubes."));
        drink.recipe.ice = number;
        break;
    }
    return allowed.map([&] { business.setDrink(drink); });
}

} // namespace

Result<Drink> drinkMeantBy(const Action& action, const Business& business)
{
    const Drink* drink = action.drink ? business.drink(*action.drink) : &business.menu().front();
    if (!drink)
        return fail(Text::tr("That is not on the menu."));
    return *drink;
}

Result<void> applyToBusiness(Business& business, const Action& action)
{
    const auto supply = static_cast<Supply>(action.number);
    const auto product = static_cast<Product>(action.number);
    switch (action.verb) {
    case Verb::Buy: return business.buyPack(supply);
    case Verb::Return:
        if (!business.stock().canReturnPack(supply))
            return fail(Text::tr("Only a whole pack that was bought today can go back."));
        business.returnPack(supply);
        return {};
    case Verb::Repeat: business.restock(); return {};
    case Verb::Add: return business.addDrink(product);
    case Verb::Drop:
        if (!business.drink(product))
            return fail(Text::tr("That is not on the menu."));
        return business.dropDrink(product);
    default:
        return drinkMeantBy(action, business).and_then([&](const Drink& drink) {
            return changeDrink(business, drink, action);
        });
    }
}

} // namespace gridcade::lemonade
