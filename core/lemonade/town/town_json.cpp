#include "core/lemonade/town/town_json.h"

#include "core/grid/letter_rows.h"

namespace gridcade::lemonade {
namespace {

constexpr std::array<std::string_view, 2> layoutNames{"zigzag", "diamond"};
constexpr std::array<std::string_view, 2> staggerNames{"odd", "even"};

TownObject readObject(const JsonValue& item)
{
    TownObject object{.type = item.required("type").choice<ObjectType>(objectNames())};
    if (item["facing"].exists())
        object.facing = item["facing"].choice<Facing>(facingNames);
    object.variant = item["variant"].smallInteger(0, INT32_MAX, 0);
    object.name = item["name"].text();
    object.rent = item.takeInteger("rent", 0, mostCents);
    object.extras = item.extras();
    return object;
}

void readObjects(const std::vector<JsonValue>& items, Town& town)
{
    std::vector<TownObject> objects;
    std::vector<std::pair<Cell, std::size_t>> places;
    Grid<std::uint8_t> isTaken(town.ground.width(), town.ground.height());
    for (const JsonValue& item : items) {
        const auto [column, row] = item.required("at").pair(INT32_MIN, INT32_MAX);
        objects.push_back(readObject(item));
        if (!town.ground.contains({column, row})) {
            item.refuse(Text::tr("the object at [%1, %2] is off the map, which has %3 columns and %4 rows")
                            .arg(column)
                            .arg(row)
                            .arg(town.ground.width())
                            .arg(town.ground.height()));
        } else if (isTaken[{column, row}] != 0) {
            item.refuse(Text::tr("two objects stand at [%1, %2]").arg(column).arg(row));
        } else {
            isTaken[{column, row}] = 1;
        }
        if (item.hasFailed())
            return;
        places.emplace_back(town.cellOf({column, row}), places.size());
    }
    // A large map fills several times faster in its own order than in the file's.
    std::sort(places.begin(), places.end());
    for (const auto& [cell, index] : places)
        town.objects.emplace_hint(town.objects.end(), cell, std::move(objects[index]));
}

Json writeObject(Cell slot, const TownObject& object)
{
    JsonObject item;
    item.add("type", objectNames()[static_cast<std::size_t>(object.type)])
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
    readObjects(level["objects"].items(), town);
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
