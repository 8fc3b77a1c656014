#include "core/lemonade/town/object_types.h"

#include "core/base/catalogue.h"

namespace gridcade::lemonade {
namespace {

ObjectSpec readObjectSpec(const JsonValue& row)
{
    constexpr int lastInPalette = 1'000'000;
    ObjectSpec spec{.id = row.required("id").text().toStdString(),
                    .name = shownText(row.required("name")),
                    .description = shownText(row["description"]),
                    .drawing = row["drawing"].text(),
                    .looks = row["looks"].smallInteger(1, 99, 1),
                    .group = shownText(row.required("group")),
                    .paletteOrder = row["paletteOrder"].smallInteger(0, lastInPalette, lastInPalette),
                    .standsInWater = row["standsInWater"].flag(false),
                    .joinsUp = row["joinsUp"].flag(false),
                    .givesLight = row["givesLight"].flag(false)};
    if (row["size"].exists()) {
        const auto [x, y] = row["size"].pair(1, largestFootprintSide);
        spec.size = {static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y)};
    }
    if (row["role"].exists())
        spec.role = row["role"].choice<Purpose>(roleNames());
    spec.hasFront = row["hasFront"].flag(spec.role.has_value());
    return spec;
}

const Catalogue<ObjectSpec>& objectCatalogue()
{
    static const Catalogue<ObjectSpec> catalogue("objects", readObjectSpec);
    return catalogue;
}

} // namespace

const ObjectSpec& specOf(ObjectType type)
{
    static const ObjectSpec own{
        .id = "own", .name = Text::tr("Unknown object"), .drawing = "town/objects/rock"};
    if (type == ObjectType::Own)
        return own;
    return objectCatalogue().rows()[static_cast<std::size_t>(type)];
}

std::span<const std::string_view> objectNames()
{
    return objectCatalogue().ids();
}

std::vector<ObjectType> objectTypesInPaletteOrder()
{
    std::vector<ObjectType> types(objectNames().size());
    for (std::size_t row = 0; row < types.size(); ++row)
        types[row] = static_cast<ObjectType>(row);
    std::ranges::stable_sort(types, {}, [](ObjectType type) { return specOf(type).paletteOrder; });
    return types;
}

} // namespace gridcade::lemonade
