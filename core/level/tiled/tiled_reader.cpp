#include "core/level/tiled/tiled_reader.h"

#include "core/base/text.h"
#include "core/level/level_json.h"
#include "core/level/tiled/json_map.h"
#include "core/level/tiled/kind_names.h"
#include "core/level/tiled/map_placer.h"
#include "core/level/tiled/tiled_writer.h"
#include "core/level/tiled/xml_map.h"

#include <unordered_map>

namespace gridcade::tiled {
namespace {

using namespace lemonade;

/// Reads the level that an exported map carries in a property.
Result<LoadedLevel> levelIn(const QString& text)
{
    const auto inProperty = [](const QString& message) {
        return Text::tr("in the property %1, %2").arg(quoted(toQString(levelProperty)), message);
    };
    JsonReader reader(text.toStdString());
    LoadedLevel loaded{readLevel(reader.root()).level};
    if (const auto& error = reader.error())
        return fail(Error{.cause = inProperty(error->column > 0 ? error->message() : error->cause),
                          .isFromNewerVersion = error->isFromNewerVersion});
    if (loaded.level.game() != GameId::Lemonade)
        return fail(Text::tr(R"(the property "gridcade" does not hold a town)"));
    std::ranges::transform(reader.warnings(), std::back_inserter(loaded.warnings), inProperty);
    return loaded;
}

Result<LoadedLevel> readMapProperties(const Properties& properties, MapNotes& notes)
{
    Result<LoadedLevel> loaded = LoadedLevel{{Town()}};
    Credits credits;
    for (const auto& [name, value] : properties) {
        if (name == "title")
            credits.title = value;
        else if (name == "author")
            credits.author = value;
        else if (name == "description")
            credits.description = value;
        else if (name == toQString(levelProperty))
            loaded = levelIn(value);
        else
            notes.add(MapNotes::Reason::NoPlace, Text::tr("the property %1").arg(quoted(name)));
    }
    if (loaded)
        loaded->level.credits = credits;
    return loaded;
}

/// Calls `visit` with the slot and the number of each tile that is painted on the layer.
template <typename Visit>
void forEachTile(const Layer& layer, const MapGeometry& geometry, const Visit& visit)
{
    for (const TileBlock& block : layer.blocks) {
        for (std::int64_t index = 0; index < std::ssize(block.gids); ++index) {
            if (const std::uint32_t gid = block.gids[index]; (gid & gidMask) != 0)
                visit(geometry.slotOf(block.corner + Cell{index % block.width, index / block.width}), gid);
        }
    }
}

/// What a first pass over the layers finds.
struct MapUses {
    /// Only tiles that are within the limit on different ones are listed.
    std::unordered_map<std::uint32_t, const Meaning*> ofTiles;
    /// These are in the order of the layers and their objects.
    std::vector<const Meaning*> ofObjects;
    std::optional<Rect> paintedSlots;
};

MapUses usesIn(const Map& map, const MapGeometry& geometry, Tilesets& tilesets, TileMeanings& meanings)
{
    MapUses uses;
    for (const Layer& layer : map.layers) {
        const std::optional<Kind> hint = guessFromName(layer.name);
        forEachTile(layer, geometry, [&](Cell slot, std::uint32_t gid) {
            if (const Meaning* meaning = meanings.noteTile(tilesets.tileOf(gid), hint))
                uses.ofTiles[gid & gidMask] = meaning;
            uses.paintedSlots = grownTo(uses.paintedSlots, slot);
        });
        for (const MapObject& object : layer.objects) {
            const bool namesItsType = object.properties.contains(toQString(ownTypeProperty));
            uses.ofObjects.push_back(
                namesItsType ? nullptr : meanings.noteObject(tilesets.complete(object), layer.name, hint));
        }
    }
    meanings.settle();
    return uses;
}

/// Returns the meaning of an object that an exported map has no tile for.
Meaning meaningNamedBy(const Properties& properties)
{
    const auto named = properties.find(toQString(ownTypeProperty));
    if (named == properties.end())
        return {};
    if (const auto kind = kindNamed(named->second); kind && *kind >= firstObjectKind)
        return {*kind};
    return {ownKind, named->second};
}

Result<LoadedLevel> townFrom(const Map& map, TileMapping& mapping, Allowance& allowance)
{
    const auto geometry = MapGeometry::of(map);
    if (!geometry)
        return fail(geometry.error());
    MapNotes notes;
    Result<LoadedLevel> loaded = readMapProperties(map.properties, notes);
    if (!loaded)
        return loaded;
    Town& town = std::get<Town>(loaded->level.content);
    Tilesets tilesets(map, mapping.folder, allowance, notes);
    TileMeanings meanings(tilesets, town.ownTypes, mapping, notes);
    const MapUses uses = usesIn(map, *geometry, tilesets, meanings);
    // An infinite map is as large as what is on it.
    const std::optional<Rect> bounds = map.isInfinite ? uses.paintedSlots : geometry->slotsOf(map.size);
    if (bounds && !fitsATown(*bounds))
        return fail(Text::tr("the map passes the limit of %1 x %1 for a town").arg(largestTownSide));

    TownDraft draft(geometry->layout(), bounds, map.isInfinite, allowance, notes);
    MapPlacer placer(*geometry, draft, allowance, notes);
    auto ofObject = uses.ofObjects.begin();
    for (const Layer& layer : map.layers) {
        forEachTile(layer, *geometry, [&](Cell slot, std::uint32_t gid) {
            if (const auto found = uses.ofTiles.find(gid & gidMask); found != uses.ofTiles.end())
                placer.placeTile(slot, tilesets.tileOf(gid), (gid & mirroredFlag) != 0, *found->second);
        });
        for (const MapObject& object : layer.objects) {
            const Meaning* meaning = *ofObject++;
            placer.placeObject(tilesets.complete(object), object.properties,
                               meaning ? *meaning : meaningNamedBy(object.properties));
        }
    }
    for (const QString& name : map.imageLayers)
        notes.add(MapNotes::Reason::NoPlace, Text::tr("the image layer %1").arg(quoted(name)));
    loaded->warnings << notes.warnings();
    if (const std::int64_t bare = draft.moveInto(town); bare > 0)
        loaded->warnings << Text::tr("cells without ground became grass (%1 of them)").arg(bare);
    return loaded;
}

} // namespace

bool isMap(const JsonValue& root)
{
    return root["orientation"].exists() && root["layers"].exists();
}

Result<LoadedLevel> townFromJson(const JsonValue& json, TileMapping& mapping)
{
    Allowance allowance;
    const Map map = readJsonMap(json, allowance);
    return json.hasFailed() ? LoadedLevel() : townFrom(map, mapping, allowance);
}

Result<LoadedLevel> townFromXml(std::string_view text, TileMapping& mapping)
{
    Allowance allowance;
    return readXmlMap(text, allowance).and_then([&](const Map& map) {
        return townFrom(map, mapping, allowance);
    });
}

} // namespace gridcade::tiled
