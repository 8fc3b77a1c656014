#include "core/lemonade/business/products.h"

#include "core/base/catalogue.h"

namespace gridcade::lemonade {
namespace {

SupplySpec readSupplySpec(const JsonValue& row)
{
    return {.id = row.required("id").text().toStdString(),
            .name = shownText(row.required("name")),
            .symbol = row.required("symbol").text(),
            .units = row.required("units").smallInteger(1, 100, 1),
            .price = row.required("price").integer(1, 10'000, 1),
            .keepsDays = row["keepsDays"].smallInteger(0, mostDaysKept, 0)};
}

ProductSpec readProductSpec(const JsonValue& row)
{
    ProductSpec spec{.id = row.required("id").text().toStdString(),
                     .name = shownText(row.required("name")),
                     .description = shownText(row.required("description")),
                     .colour = row.required("colour").text(),
                     .madeOf = row.required("madeOf").choice<Supply>(idsOf<Supply>()),
                     .price = row.required("price").integer(priceStep, highestPrice, priceStep),
                     .heatPercent = row["heatPercent"].smallInteger(-3, 3, 0),
                     .isWarm = row["isWarm"].flag(false)};
    const JsonValue appeal = row.required("appeal");
    for (std::size_t kind = 0; kind < kindCount; ++kind)
        spec.appeal[kind] = appeal.required(kindNames[kind]).smallInteger(1, 200, 100);
    return spec;
}

const Catalogue<SupplySpec>& supplyCatalogue()
{
    static const Catalogue<SupplySpec> catalogue("supplies", readSupplySpec);
    return catalogue;
}

const Catalogue<ProductSpec>& productCatalogue()
{
    static const Catalogue<ProductSpec> catalogue("products", readProductSpec);
    return catalogue;
}

} // namespace

template <>
std::span<const std::string_view> idsOf<Supply>()
{
    return supplyCatalogue().ids();
}

template <>
std::span<const std::string_view> idsOf<Product>()
{
    return productCatalogue().ids();
}

const SupplySpec& specOf(Supply supply)
{
    return supplyCatalogue().rows()[rowOf(supply)];
}

const ProductSpec& specOf(Product product)
{
    return productCatalogue().rows()[rowOf(product)];
}

Drink usualDrink(Product product)
{
    Drink drink{product, specOf(product).price};
    if (specOf(product).isWarm)
        drink.recipe.ice = 0;
    return drink;
}

Cents costOfCup(const Drink& drink)
{
    const auto costOf = [](Supply supply, int units) {
        return specOf(supply).price * units / specOf(supply).units;
    };
    const Cents pitcher =
        specOf(specOf(drink.product).madeOf).price + costOf(Supply::Sugar, drink.recipe.sugar) +
        costOf(Supply::Ice, drink.recipe.ice * cupsPerPitcher) + costOf(Supply::Cups, cupsPerPitcher);
    return (pitcher + cupsPerPitcher / 2) / cupsPerPitcher;
}

Cents emergencyIcePrice()
{
    return 2 * specOf(Supply::Ice).price;
}

int appealOf(Product product, WalkerKind kind, int temperature, bool isChilly)
{
    const ProductSpec& spec = specOf(product);
    const int usual = spec.appeal[rowOf(kind)];
    if (isChilly)
        return spec.isWarm ? usual : 0;
    if (spec.isWarm)
        return usual / 3;
    return usual * (100 + spec.heatPercent * (temperature - 25)) / 100;
}

} // namespace gridcade::lemonade
