#include "core/level/tiled/tiled_writer.h"

#include "core/base/files.h"
#include "core/level/level_file.h"
#include "core/level/tiled/tile_mapping.h"

#include <QDir>

namespace gridcade::tiled {
namespace {

using namespace lemonade;

constexpr int firstGid = 1;

class Properties {
public:
    void addText(std::string_view name, const QString& text)
    {
        if (!text.isEmpty())
            add(name, "string", text);
    }

    void add(std::string_view name, std::string_view type, const Json& value)
    {
        m_list.push_back(JsonObject().add("name", name).add("type", type).add("value", value).line());
    }

    void addTo(JsonObject& owner) const
    {
        if (!m_list.empty())
            owner.add("properties", Json::list(m_list));
    }

private:
    std::vector<Json> m_list;
};

Json tileset()
{
    constexpr int rows = (tilesInPicture + tilesetColumns - 1) / tilesetColumns;
    std::vector<Json> tiles;
    tiles.reserve(tilesInPicture);
    for (Kind kind = 0; kind < tilesInPicture; ++kind)
        tiles.push_back(JsonObject().add("id", kind).add("type", nameOf(kind)).line());
    JsonObject json;
    json.add("firstgid", firstGid).add("name", "Gridcade").add("image", tilesetFile);
    json.add("imagewidth", tilesetColumns * tileWidth).add("imageheight", rows * tileHeight);
    json.add("tilewidth", tileWidth).add("tileheight", tileHeight).add("margin", 0).add("spacing", 0);
    json.add("tilecount", rows * tilesetColumns).add("columns", tilesetColumns);
    json.add("tileoffset", JsonObject().add("x", (cellWidth - tileWidth) / 2).add("y", 0).line());
    return json.add("objectalignment", "bottomleft").add("tiles", Json::list(tiles)).line();
}

/// Returns the bottom-left of the cell's box, in the units that Tiled gives objects in this layout.
Cell anchorOf(Layout layout, Cell slot)
{
    if (layout == Layout::Diamond)
        return slot * cellHeight + Cell{cellHeight / 2, 3 * cellHeight / 2};
    const bool isShifted = (slot.y % 2 == 1) == (layout == Layout::ZigzagOdd);
    return {slot.x * cellWidth + (isShifted ? cellWidth / 2 : 0), slot.y * cellHeight / 2 + cellHeight};
}

Json objectAt(Cell anchor, const TownObject& object, std::size_t id)
{
    Properties properties;
    if (!object.extras.empty())
        properties.add("extras", "string", JsonObject().add(object.extras).line().text());
    if (object.facing)
        properties.add("facing", "string", facingNames[static_cast<std::size_t>(*object.facing)]);
    if (object.rent)
        properties.add("rent", "int", *object.rent);
    if (object.variant != 0)
        properties.add("variant", "int", object.variant);
    JsonObject json;
    const Kind kind = firstObjectKind + static_cast<int>(object.type);
    json.add("id", id).add("gid", firstGid + tileOf(kind));
    // An object's own type outranks that of the tile which it borrows.
    if (tileOf(kind) != kind)
        json.add("type", nameOf(kind));
    json.addUnlessEmpty("name", object.name).add("x", anchor.x).add("y", anchor.y);
    json.add("width", tileWidth).add("height", tileHeight).add("visible", true);
    properties.addTo(json);
    return json.line();
}

JsonObject layer(int id, std::string_view name, std::string_view type)
{
    JsonObject json;
    json.add("id", id).add("name", name).add("type", type).add("x", 0).add("y", 0);
    return json.add("visible", true).add("opacity", 1);
}

Json layersOf(const Town& town)
{
    std::vector<Json> gids;
    std::vector<Json> objects;
    town.ground.forEach([&](Cell slot, Ground ground) {
        gids.emplace_back(firstGid + static_cast<int>(ground));
        if (const TownObject* object = town.objectAt(town.cellOf(slot)))
            objects.push_back(objectAt(anchorOf(town.layout, slot), *object, objects.size() + 1));
    });
    JsonObject ground = layer(1, "Ground", "tilelayer");
    ground.add("width", town.ground.width())
        .add("height", town.ground.height())
        .add("data", Json::list(gids));
    JsonObject standing = layer(2, "Objects", "objectgroup");
    standing.add("draworder", "topdown").add("objects", Json::rows(objects));
    return Json::rows({ground.line(), standing.line()});
}

QByteArray mapOf(const Level& level, const Town& town)
{
    JsonObject map;
    map.add("type", "map").add("version", "1.8").add("renderorder", "right-down").add("infinite", false);
    map.add("orientation", town.layout == Layout::Diamond ? "isometric" : "staggered");
    if (town.layout != Layout::Diamond)
        map.add("staggeraxis", "y").add("staggerindex", town.layout == Layout::ZigzagEven ? "even" : "odd");
    map.add("width", town.ground.width()).add("height", town.ground.height());
    map.add("tilewidth", cellWidth).add("tileheight", cellHeight);
    map.add("nextlayerid", 3).add("nextobjectid", town.objects.size() + 1);

    Properties properties;
    properties.addText("author", level.credits.author);
    properties.addText("description", level.credits.description);
    const Level withoutTiles{Town{.ground = {1, 1}, .scenario = town.scenario}, {}, level.extras};
    properties.addText(levelProperty, QString::fromUtf8(levelToJson(withoutTiles)));
    properties.addText("title", level.credits.title);
    properties.addTo(map);
    return map.add("tilesets", Json::rows({tileset()})).add("layers", layersOf(town)).document();
}

} // namespace

Result<void> saveMap(const Level& level, const QString& path)
{
    const auto* town = std::get_if<Town>(&level.content);
    if (!town)
        return fail(Error{.cause = Text::tr("only a town can be saved as a Tiled map")}, path);
    const QString picture = QFileInfo(path).dir().filePath(tilesetFile);
    if (auto written = writeFile(path, mapOf(level, *town)); !written || QFile::exists(picture))
        return written;
    return readFile(QString(":/tiled/") + tilesetFile).and_then([&](const QByteArray& png) {
        return writeFile(picture, png);
    });
}

} // namespace gridcade::tiled
