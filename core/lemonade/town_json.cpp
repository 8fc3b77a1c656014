#include "core/lemonade/town_json.h"

#include "core/grid/letter_rows.h"

namespace gridcade::lemonade {
namespace {

constexpr std::array<std::string_view, 2> layoutNames{"zigzag", "diamond"};
constexpr std::array<std::string_view, 2> staggerNames{"odd", "even"};

void readObject(const JsonValue& item, Town& town)
{
    TownObject object{.type = item.required("type").choice<ObjectType>(objectNames)};
    const auto [column, row] = item.required("at").pair(INT32_MIN, INT32_MAX);
    if (item["facing"].exists())
        object.facing = item["facing"].choice<Facing>(facingNames);
    object.variant = item["variant"].smallInteger(0, INT32_MAX, 0);
    object.name = item["name"].text();
    object.rent = item.takeInteger("rent", 0, mostCents);
    object.extras = item.extras();

    if (!town.ground.contains({column, row})) {
        item.refuse(Text::tr("the object at [%1, %2] is off the map, which has %3 columns and %4 rows")
                        .arg(column)
                        .arg(row)
                        .arg(town.ground.width())
                        .arg(town.ground.height()));
    } else if (!town.objects.emplace(town.cellOf({column, row}), std::move(object)).second) {
        item.refuse(Text::tr("two objects stand at [%1, %2]").arg(column).arg(row));
    }
}

Json writeObject(Cell slot, const TownObject& object)
{
    JsonObject item;
    item.add("type", objectNames[static_cast<std::size_t>(object.type)])
        .add("at", Json::list({slot.x, slot.y}));
    if (object.facing)
        item.add("facing", facingNames[static_cast<std::size_t>(*object.facing)]);
    if (object.variant != 0)
        item.add("variant", object.variant);
    Extras rest = object.extras;
    if (object.rent)
        addExtra(rest, "rent", *object.rent);
    return item.addUnlessEmpty("name", object.name).add(rest).line();
}

} // namespace

Town readTown(const JsonValue& level)
{
    Town town;
    const bool isDiamond = level["layout"].choice<int>(layoutNames) == 1;
    const auto zigzag = level["stagger"].choice<Layout>(staggerNames);
    town.layout = isDiamond ? Layout::Diamond : zigzag;
    town.ground = readLetterRows<Ground>(level.required("ground"), groundLetters, largestTownSide);
    for (const JsonValue& item : level["objects"].items()) {
        if (!item.hasFailed())
            readObject(item, town);
    }
    town.scenario = readScenario(level["scenario"]);
    return town;
}

void writeTown(const Town& town, JsonObject& level)
{
    level.add("layout", layoutNames[town.layout == Layout::Diamond ? 1 : 0]);
    if (town.layout == Layout::ZigzagEven)
        level.add("stagger", staggerNames[1]);
    if (town.scenario != Scenario{})
        level.add("scenario", writeScenario(town.scenario));
    level.add("ground", Json::rows(writeLetterRows(town.ground, groundLetters)));

    Grid<const TownObject*> bySlot(town.ground.width(), town.ground.height());
    for (const auto& [cell, object] : town.objects) {
        if (town.contains(cell))
            bySlot[town.slotOf(cell)] = &object;
    }
    std::vector<Json> objects;
    bySlot.forEach([&](Cell slot, const TownObject* object) {
        if (object)
            objects.push_back(writeObject(slot, *object));
    });
    level.add("objects", Json::rows(objects));
}

} // namespace gridcade::lemonade
