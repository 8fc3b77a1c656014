#include "core/lemonade/town/town_json.h"

#include "core/base/text.h"
#include "core/grid/letter_rows.h"

namespace gridcade::lemonade {
namespace {

constexpr std::array<std::string_view, 2> layoutNames{"zigzag", "diamond"};
constexpr std::array<std::string_view, 2> staggerNames{"odd", "even"};
/// These keys meant nothing in version 1, and a file of that version may use them for its own ends.
constexpr std::string_view sizeKey = "size";
constexpr std::string_view labelsKey = "labels";
constexpr std::string_view ownTypesKey = "objectTypes";

Footprint readFootprint(const JsonValue& value)
{
    if (!value.exists())
        return {};
    const auto [x, y] = value.pair(1, largestFootprintSide);
    return {static_cast<std::uint8_t>(std::max<std::int64_t>(x, 1)),
            static_cast<std::uint8_t>(std::max<std::int64_t>(y, 1))};
}

void addFootprint(JsonObject& item, Footprint size)
{
    if (size != Footprint())
        item.add(sizeKey, Json::list({size.x, size.y}));
}

/// Returns the slot that the item's "at" names, and refuses one that is off the map.
Cell readSlot(const JsonValue& item, const Town& town, const QString& what)
{
    const auto [column, row] = item.required("at").pair(INT32_MIN, INT32_MAX);
    if (!town.ground.contains({column, row}))
        item.refuse(Text::tr("the %1 at [%2, %3] is off the map, which has %4 columns and %5 rows")
                        .arg(what)
                        .arg(column)
                        .arg(row)
                        .arg(town.ground.width())
                        .arg(town.ground.height()));
    return {column, row};
}

bool isInCatalogue(const JsonValue& type)
{
    const std::string_view id = trimmed(type.utf8());
    return std::ranges::any_of(objectNames(),
                               [&](std::string_view known) { return equalIgnoringCase(known, id); });
}

TownObject readObject(const JsonValue& item, int version)
{
    TownObject object;
    if (const JsonValue type = item.required("type"); version >= 2 && type.isText() && !isInCatalogue(type)) {
        object.type = ObjectType::Own;
        object.ownType = type.text();
    } else {
        object.type = type.choice<ObjectType>(objectNames());
    }
    if (item["facing"].exists())
        object.facing = item["facing"].choice<Facing>(facingNames);
    object.variant = item["variant"].smallInteger(0, INT32_MAX, 0);
    object.name = item["name"].text();
    object.rent = item.takeInteger("rent", 0, mostCents);
    if (version >= 2)
        object.size = readFootprint(item[sizeKey]);
    object.extras = item.extras();
    return object;
}

void readObjects(const std::vector<JsonValue>& items, int version, Town& town)
{
    std::vector<TownObject> objects;
    std::vector<std::pair<Cell, std::size_t>> places;
    Grid<std::uint8_t> isTaken(town.ground.width(), town.ground.height());
    bool hasWarnedOfSize = false;
    std::int64_t coveredCells = 0;
    const QString what = Text::tr("object");
    for (const JsonValue& item : items) {
        const Cell slot = readSlot(item, town, what);
        objects.push_back(readObject(item, version));
        if (item.hasFailed())
            return;
        if (isTaken[slot] != 0) {
            item.refuse(Text::tr("two objects stand at [%1, %2]").arg(slot.x).arg(slot.y));
            return;
        }
        isTaken[slot] = 1;
        places.emplace_back(town.cellOf(slot), places.size());

        // Overlapping footprints are kept, so without a limit a small file could fill the memory.
        coveredCells += objects.back().size.area();
        if (coveredCells > 2 * largestTownSide * largestTownSide) {
            item.refuse(Text::tr("the objects cover more than twice the tiles of the largest town"));
            return;
        }
        if (!hasWarnedOfSize && findExtra(objects.back().extras, sizeKey)) {
            item.warn(Text::tr(R"(an object's "size" counts only in a level with "version": 2)"));
            hasWarnedOfSize = true;
        }
    }
    // A large map fills several times faster in its own order than in the file's.
    std::sort(places.begin(), places.end());
    for (const auto& [cell, index] : places)
        town.objects.put(cell, std::move(objects[index]));
}

void readLabels(const std::vector<JsonValue>& items, Town& town)
{
    for (const JsonValue& item : items) {
        const Cell slot = readSlot(item, town, Text::tr("label"));
        const QString text = item.required("text").text();
        if (item.hasFailed())
            return;
        if (town.labels.contains(town.cellOf(slot)))
            item.refuse(Text::tr("two labels stand at [%1, %2]").arg(slot.x).arg(slot.y));
        town.labels[town.cellOf(slot)] = {text, item.extras()};
    }
}

OwnType readOwnType(const JsonValue& item)
{
    OwnType type{
        .id = item.required("id").text(), .name = item["name"].text(), .size = readFootprint(item[sizeKey])};
    if (!type.id.startsWith(toQString(ownTypePrefix)))
        item["id"].refuse(
            Text::tr("the id of a type must begin with %1").arg(quoted(toQString(ownTypePrefix))));
    if (item["role"].exists())
        type.role = item["role"].choice<Purpose>(roleNames());
    type.format = item["svg"].exists() ? OwnType::Format::Svg : OwnType::Format::Png;
    type.picture = item[type.format == OwnType::Format::Svg ? "svg" : "png"].text().toUtf8();
    type.extras = item.extras();
    return type;
}

void readOwnTypes(const JsonValue& list, Town& town)
{
    const std::vector<JsonValue> items = list.items();
    if (items.size() > mostOwnTypes) {
        list.refuse(Text::tr("a town may have up to %1 types of its own").arg(mostOwnTypes));
        return;
    }
    for (const JsonValue& item : items) {
        OwnType type = readOwnType(item);
        if (std::ranges::count(town.ownTypes, type.id, &OwnType::id) > 0)
            item.refuse(Text::tr("two types have the id %1").arg(quoted(type.id)));
        town.ownTypes.push_back(std::move(type));
    }
}

/// Renames the unknown keys from a version 1 file that would take on a meaning in version 2.
Extras withoutKeys(Extras extras, std::initializer_list<std::string_view> newKeys)
{
    for (auto& [name, value] : extras) {
        if (std::ranges::any_of(
                newKeys, [&, &name = name](std::string_view key) { return equalIgnoringCase(name, key); }))
            name += " (version 1)";
    }
    return extras;
}

Json writeObject(Cell slot, const TownObject& object, int version)
{
    JsonObject item;
    if (object.type == ObjectType::Own)
        item.add("type", object.ownType);
    else
        item.add("type", specOf(object.type).id);
    item.add("at", Json::list({slot.x, slot.y}));
    addFootprint(item, object.size);
    if (object.facing)
        item.add("facing", facingNames[static_cast<std::size_t>(*object.facing)]);
    if (object.variant != 0)
        item.add("variant", object.variant);
    Extras rest = version >= 2 ? withoutKeys(object.extras, {sizeKey}) : object.extras;
    if (object.rent)
        addExtra(rest, "rent", *object.rent);
    return item.addUnlessEmpty("name", object.name).add(rest).line();
}

Json writeOwnType(const OwnType& type)
{
    JsonObject item;
    item.add("id", type.id).addUnlessEmpty("name", type.name);
    addFootprint(item, type.size);
    if (type.role)
        item.add("role", purposeNames[static_cast<std::size_t>(*type.role)]);
    item.add(type.format == OwnType::Format::Svg ? "svg" : "png", type.picture.toStdString());
    return item.add(type.extras).line();
}

} // namespace

int versionOf(const Town& town)
{
    const bool hasNewGround = std::ranges::any_of(
        town.ground.values(), [](Ground ground) { return ground > lastGroundOfVersion1; });
    const bool hasNewObject = std::ranges::any_of(town.objects, [](const auto& entry) {
        return entry.second.size != Footprint() || entry.second.type > lastTypeOfVersion1;
    });
    const bool hasNewKey =
        !town.labels.empty() || !town.ownTypes.empty() || town.scenario.programme != Programme();
    return hasNewGround || hasNewObject || hasNewKey ? 2 : 1;
}

Town readTown(const JsonValue& level)
{
    const int version = level["version"].smallInteger(1, INT32_MAX, 1);
    Town town;
    const bool isDiamond = level["layout"].choice<int>(layoutNames) == 1;
    const auto zigzag = level["stagger"].choice<Layout>(staggerNames);
    town.layout = isDiamond ? Layout::Diamond : zigzag;
    town.ground = readLetterRows<Ground>(level.required("ground"), groundLetters, largestTownSide);
    readObjects(level["objects"].items(), version, town);
    town.scenario = readScenario(level["scenario"], version);
    if (version >= 2) {
        readLabels(level[labelsKey].items(), town);
        readOwnTypes(level[ownTypesKey], town);
    }
    return town;
}

void writeTown(const Town& town, const Extras& extras, JsonObject& level)
{
    const int version = versionOf(town);
    level.add("layout", layoutNames[town.layout == Layout::Diamond ? 1 : 0]);
    if (town.layout == Layout::ZigzagEven)
        level.add("stagger", staggerNames[1]);
    if (town.scenario != Scenario{})
        level.add("scenario", writeScenario(town.scenario, version));
    level.add("ground", Json::rows(writeLetterRows(town.ground, groundLetters)));

    Grid<const TownObject*> bySlot(town.ground.width(), town.ground.height());
    for (const auto& [cell, object] : town.objects) {
        if (town.contains(cell))
            bySlot[town.slotOf(cell)] = &object;
    }
    std::vector<Json> objects;
    bySlot.forEach([&](Cell slot, const TownObject* object) {
        if (object)
            objects.push_back(writeObject(slot, *object, version));
    });
    level.add("objects", Json::rows(objects));

    std::vector<Json> labels;
    for (const auto& [cell, label] : town.labels) {
        const Cell slot = town.slotOf(cell);
        labels.push_back(JsonObject()
                             .add("at", Json::list({slot.x, slot.y}))
                             .add("text", label.text)
                             .add(label.extras)
                             .line());
    }
    if (!labels.empty())
        level.add(labelsKey, Json::rows(labels));

    std::vector<Json> types;
    std::ranges::transform(town.ownTypes, std::back_inserter(types), writeOwnType);
    if (!types.empty())
        level.add(ownTypesKey, Json::rows(types));
    level.add(version >= 2 ? withoutKeys(extras, {labelsKey, ownTypesKey}) : extras);
}

} // namespace gridcade::lemonade
