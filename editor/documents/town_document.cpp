#include "editor/documents/town_document.h"

namespace gridcade::editor {
namespace {

using namespace lemonade;

constexpr auto townOf = [](auto& level) -> auto& { return std::get<Town>(level.content); };

/// Everything keeps its column and row.
QString reshape(Town& town, Layout layout, const Rect& area)
{
    Town reshaped{layout, town.ground.cut(area, Ground::Grass), {}, town.scenario};
    for (const auto& [cell, object] : town.objects) {
        if (area.contains(town.slotOf(cell)))
            reshaped.objects[reshaped.cellOf(town.slotOf(cell))] = object;
    }
    const std::size_t cut = town.objects.size() - reshaped.objects.size();
    town = std::move(reshaped);
    return cut == 0
               ? QString()
               : TownDocument::tr("Objects cut off by the new edge: %1. Undo brings them back.").arg(cut);
}

Setting sideSetting(const QString& label, bool isWidth)
{
    const auto get = [isWidth](const Level& level) {
        return isWidth ? townOf(level).ground.width() : townOf(level).ground.height();
    };
    const auto set = [isWidth](Level& level, const QVariant& side) {
        Rect area = townOf(level).ground.bounds();
        (isWidth ? area.right : area.bottom) = side.toInt() - 1;
        return reshape(townOf(level), townOf(level).layout, area);
    };
    return {.label = label, .least = 1, .most = largestTownSide, .get = get, .set = set};
}

Setting layoutSetting()
{
    const auto get = [](const Level& level) { return townOf(level).layout == Layout::Diamond ? 1 : 0; };
    const auto set = [](Level& level, const QVariant& index) {
        return reshape(townOf(level), index == 1 ? Layout::Diamond : Layout::ZigzagOdd,
                       townOf(level).ground.bounds());
    };
    return {.label = TownDocument::tr("Layout"),
            .kind = Setting::Kind::Choice,
            .names = {TownDocument::tr("Zig-zag"), TownDocument::tr("Diamond")},
            .get = get,
            .set = set};
}

/// `leastName` is the word for the least value, if it has a meaning of its own.
Setting scenarioSetting(const QString& label, int Scenario::*field, const QString& leastName = {})
{
    const auto set = [field](Level& level, const QVariant& value) {
        setField(townOf(level).scenario, field, value.toInt());
        return QString();
    };
    return {.label = label,
            .least = keyOf(field).least,
            .most = keyOf(field).most,
            .names = leastName.isEmpty() ? QStringList() : QStringList{leastName},
            .get = [field](const Level& level) { return townOf(level).scenario.*field; },
            .set = set};
}

} // namespace

TownDocument::TownDocument(Level level) : Document(std::move(level))
{
    for (std::size_t type = 0; type < objectNames.size(); ++type)
        m_objects.push_back({static_cast<ObjectType>(type)});
}

std::vector<PaletteEntry> TownDocument::palette() const
{
    const auto ground = [](Ground kind, const QString& name, const QString& note) {
        return PaletteEntry{.name = name, .paint = {GroundLayer, static_cast<int>(kind)}, .note = note};
    };
    const auto object = [](ObjectType type, const QString& name, const QString& note = {}) {
        return PaletteEntry{.name = name,
                            .paint = {ObjectLayer, static_cast<int>(type) + 1},
                            .isUnique = type == ObjectType::Stand,
                            .note = note};
    };
    const QString leisure = tr("People stroll to it.");
    return {
        ground(Ground::Pavement, tr("Pavement"),
               tr("People prefer it, and come into town where it meets the edge.")),
        ground(Ground::Road, tr("Road"), tr("Cars drive along roads that run from edge to edge.")),
        ground(Ground::Crossing, tr("Crossing"), tr("Road that people like to walk over.")),
        ground(Ground::Grass, tr("Grass"), tr("People cut across it to save a long way round.")),
        ground(Ground::Sand, tr("Sand"), tr("Heavier going than grass.")),
        ground(Ground::Quicksand, tr("Quicksand"), tr("People go far to avoid it.")),
        ground(Ground::Water, tr("Water"), tr("Nobody crosses it.")),
        object(ObjectType::Stand, tr("Stand"), tr("The player's stand. Put it where people pass.")),
        object(ObjectType::House, tr("House"), tr("People set out from here. Doors turn to the pavement.")),
        object(ObjectType::Shop, tr("Shop"), tr("Draws retirees and commuters.")),
        object(ObjectType::Office, tr("Office"), tr("Draws commuters, who pay the most.")),
        object(ObjectType::School, tr("School"), tr("Draws children, who have little to spend.")),
        object(ObjectType::Station, tr("Station"), tr("Draws commuters, who pay the most.")),
        object(ObjectType::Tree, tr("Tree")),
        object(ObjectType::Bench, tr("Bench"), leisure),
        object(ObjectType::Fountain, tr("Fountain"), leisure),
        object(ObjectType::Parasol, tr("Parasol"), leisure),
        object(ObjectType::Playground, tr("Playground"), tr("Draws children when school is out.")),
        object(ObjectType::Sandcastle, tr("Sandcastle"), tr("Draws children when school is out.")),
        object(ObjectType::Wheel, tr("Big wheel"), tr("Draws children when school is out.")),
        object(ObjectType::Bandstand, tr("Bandstand"), leisure),
        object(ObjectType::Statue, tr("Statue"), leisure),
        object(ObjectType::Lighthouse, tr("Lighthouse"), leisure),
        object(ObjectType::Stage, tr("Stage"), leisure),
        object(ObjectType::Tent, tr("Tent"), tr("A fairground shop.")),
        object(ObjectType::Hut, tr("Beach hut"), tr("People set out from here.")),
        object(ObjectType::Boat, tr("Boat")),
        object(ObjectType::Rock, tr("Rock")),
        object(ObjectType::Flag, tr("Flag")),
        object(ObjectType::Palm, tr("Palm")),
        object(ObjectType::Flowers, tr("Flowers")),
        object(ObjectType::Hedge, tr("Hedge")),
        object(ObjectType::Fence, tr("Fence")),
        object(ObjectType::Lamp, tr("Lamp")),
        object(ObjectType::Pitch, tr("Pitch"), tr("Another site, which the player can rent."))};
}

std::vector<Setting> TownDocument::settings() const
{
    return {layoutSetting(),
            sideSetting(tr("Columns"), true),
            sideSetting(tr("Rows"), false),
            scenarioSetting(tr("Cash (cents)"), &Scenario::startCash),
            scenarioSetting(tr("People a day"), &Scenario::walkers),
            scenarioSetting(tr("Usual °C"), &Scenario::temperature),
            scenarioSetting(tr("Rainy days (%)"), &Scenario::rainChance),
            scenarioSetting(tr("Event days (%)"), &Scenario::eventChance),
            scenarioSetting(tr("Rival on day"), &Scenario::rivalAfter, tr("Never")),
            scenarioSetting(tr("Days"), &Scenario::days, tr("Without end")),
            scenarioSetting(tr("First weekday"), &Scenario::weekday, tr("1 (Monday)")),
            scenarioSetting(tr("Goal (cents)"), &Scenario::goal, tr("Automatic")),
            scenarioSetting(tr("Two stars"), &Scenario::twoStars, tr("Automatic")),
            scenarioSetting(tr("Three stars"), &Scenario::threeStars, tr("Automatic")),
            scenarioSetting(tr("Children (%)"), &Scenario::children),
            scenarioSetting(tr("Commuters (%)"), &Scenario::commuters),
            scenarioSetting(tr("Joggers (%)"), &Scenario::joggers),
            scenarioSetting(tr("Retirees (%)"), &Scenario::retirees),
            scenarioSetting(tr("Lessons"), &Scenario::lessons, tr("None"))};
}

int TownDocument::at(Cell cell, int layer) const
{
    if (layer == GroundLayer)
        return static_cast<int>(town().groundAt(cell));
    const TownObject* object = town().objectAt(cell);
    if (!object)
        return 0;
    const auto index = std::ranges::find(m_objects, *object) - m_objects.begin();
    if (index == std::ssize(m_objects))
        m_objects.push_back(*object);
    return static_cast<int>(index) + 1;
}

Patch TownDocument::moveUnique(Paint paint, Cell to) const
{
    Patch patch;
    const auto others = town().find(m_objects[paint.value - 1].type);
    for (const Cell cell : others) {
        if (cell != to)
            patch.push_back({cell, ObjectLayer, at(cell, ObjectLayer), 0});
    }
    // It keeps its name and other details.
    if (std::ranges::find(others, to) == others.end())
        patch.push_back(
            {to, ObjectLayer, at(to, ObjectLayer), patch.empty() ? paint.value : patch.front().before});
    return patch;
}

void TownDocument::write(const Patch& patch)
{
    Town& edited = townOf(mutableLevel());
    for (const Change& change : patch) {
        if (change.layer == GroundLayer)
            edited.ground[edited.slotOf(change.at)] = static_cast<Ground>(change.after);
        else if (change.after == 0)
            edited.objects.erase(change.at);
        else
            edited.objects[change.at] = m_objects[change.after - 1];
    }
}

} // namespace gridcade::editor
