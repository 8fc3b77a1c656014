#include "core/level/tiled/tiled_writer.h"

#include "core/base/files.h"
#include "core/level/level_file.h"
#include "core/level/tiled/export_tiles.h"

#include <QFileInfo>

namespace gridcade::tiled {
namespace {

using namespace lemonade;

/// Returns the pixel of a cell's top corner, from that of the first cell.
Cell topCornerOf(Cell cell)
{
    return {(cell.x - cell.y) * cellWidth / 2, (cell.x + cell.y) * cellHeight / 2};
}

/// Starts an object whose position is at this pixel, in the units that Tiled gives objects in this layout.
JsonObject objectAtPixel(Layout layout, Cell pixel, QSize size, std::size_t id)
{
    Cell position = pixel + Cell{layout == Layout::ZigzagEven ? cellWidth : cellWidth / 2, 0};
    if (layout == Layout::Diamond) {
        const std::int64_t across = pixel.x * cellHeight / cellWidth;
        position = {pixel.y + across, pixel.y - across};
    }
    JsonObject json;
    json.add("id", id).add("x", position.x).add("y", position.y);
    return json.add("width", size.width()).add("height", size.height()).add("visible", true);
}

void addText(std::vector<Json>& properties, std::string_view name, const QString& text)
{
    if (!text.isEmpty())
        properties.push_back(propertyOf(name, "string", text));
}

std::vector<Json> propertiesFor(const Extras& extras)
{
    if (extras.empty())
        return {};
    return {propertyOf("extras", "string", JsonObject().add(extras).line().text())};
}

Json withProperties(JsonObject& json, const std::vector<Json>& properties)
{
    if (!properties.empty())
        json.add("properties", Json::list(properties));
    return json.line();
}

Json writeObject(Layout layout, Cell anchor, const TownObject& object, const ShownTile& tile, std::size_t id)
{
    std::vector<Json> properties = propertiesFor(object.extras);
    if (object.facing)
        properties.push_back(
            propertyOf("facing", "string", facingNames[static_cast<std::size_t>(*object.facing)]));
    if (tile.isPlaceholder)
        properties.push_back(
            propertyOf(ownTypeProperty, "string",
                       object.type == ObjectType::Own ? Json(object.ownType) : Json(specOf(object.type).id)));
    if (object.rent)
        properties.push_back(propertyOf("rent", "int", *object.rent));
    if (tile.hasFootprint || object.size != Footprint())
        properties.push_back(sizeProperty(object.size));
    if (object.variant != 0)
        properties.push_back(propertyOf("variant", "int", object.variant));

    const Cell back = topCornerOf(anchor);
    const Cell front = topCornerOf(anchor + Cell{object.size.x, object.size.y});
    const Cell bottomLeft{(back.x + front.x - tile.size.width()) / 2 - tile.shift, front.y};
    JsonObject json = objectAtPixel(layout, bottomLeft, tile.size, id);
    return withProperties(json.add("gid", tile.gid).addUnlessEmpty("name", object.name), properties);
}

Json writeLabel(Layout layout, Cell cell, const TownLabel& label, std::size_t id)
{
    constexpr QSize box(4 * cellWidth, cellHeight);
    JsonObject text;
    text.add("text", label.text).add("bold", true).add("halign", "center").add("valign", "center");
    JsonObject json = objectAtPixel(layout, topCornerOf(cell) - Cell{box.width() / 2, 0}, box, id);
    return withProperties(json.add("type", labelType).add("text", text.line()), propertiesFor(label.extras));
}

JsonObject layerNamed(int id, std::string_view name, std::string_view type)
{
    JsonObject json;
    json.add("id", id).add("name", name).add("type", type).add("x", 0).add("y", 0);
    return json.add("visible", true).add("opacity", 1);
}

/// Lists the objects from the back to the front.
std::vector<Json> writeObjects(const Town& town, const ExportTiles& tiles)
{
    std::vector<const TownObjects::ByAnchor::value_type*> order;
    order.reserve(town.objects.size());
    for (const auto& entry : town.objects)
        order.push_back(&entry);
    std::ranges::stable_sort(order, {}, [](const auto* entry) {
        return 2 * (entry->first.x + entry->first.y) + entry->second.size.x + entry->second.size.y;
    });
    std::vector<Json> objects;
    objects.reserve(order.size());
    for (const auto* entry : order)
        objects.push_back(writeObject(town.layout, entry->first, entry->second, tiles.tileFor(entry->second),
                                      objects.size() + 1));
    return objects;
}

Json layersOf(const Town& town, const ExportTiles& tiles)
{
    std::vector<Json> gids;
    std::ranges::transform(town.ground.values(), std::back_inserter(gids), ExportTiles::gidOf);
    JsonObject ground = layerNamed(1, "Ground", "tilelayer");
    ground.add("width", town.ground.width())
        .add("height", town.ground.height())
        .add("data", Json::list(gids));

    JsonObject standing = layerNamed(2, "Objects", "objectgroup");
    standing.add("draworder", "index").add("objects", Json::rows(writeObjects(town, tiles)));

    std::vector<Json> labels;
    labels.reserve(town.labels.size());
    for (const auto& [cell, label] : town.labels)
        labels.push_back(writeLabel(town.layout, cell, label, town.objects.size() + labels.size() + 1));
    JsonObject written = layerNamed(3, "Labels", "objectgroup");
    written.add("draworder", "index").add("objects", Json::rows(labels));
    return Json::rows({ground.line(), standing.line(), written.line()});
}

QByteArray mapOf(const Level& level, const Town& town, const ExportTiles& tiles)
{
    JsonObject map;
    map.add("type", "map").add("version", "1.8").add("renderorder", "right-down").add("infinite", false);
    map.add("orientation", town.layout == Layout::Diamond ? "isometric" : "staggered");
    if (town.layout != Layout::Diamond)
        map.add("staggeraxis", "y").add("staggerindex", town.layout == Layout::ZigzagEven ? "even" : "odd");
    map.add("width", town.ground.width()).add("height", town.ground.height());
    map.add("tilewidth", cellWidth).add("tileheight", cellHeight);
    map.add("nextlayerid", 4).add("nextobjectid", town.objects.size() + town.labels.size() + 1);

    std::vector<Json> properties;
    addText(properties, "author", level.credits.author);
    addText(properties, "description", level.credits.description);
    const Level withoutTiles{
        Town{.ground = {1, 1}, .scenario = town.scenario, .ownTypes = town.ownTypes}, {}, level.extras};
    addText(properties, levelProperty, QString::fromUtf8(levelToJson(withoutTiles)));
    addText(properties, "title", level.credits.title);
    map.add("properties", Json::list(properties));
    return map.add("tilesets", tiles.tilesets()).add("layers", layersOf(town, tiles)).document();
}

} // namespace

Result<void> saveMap(const Level& level, const QString& path)
{
    const auto* town = std::get_if<Town>(&level.content);
    if (!town)
        return fail(Error{.cause = Text::tr("only a town can be saved as a Tiled map")}, path);
    const ExportTiles tiles(*town);
    return writeFile(path, mapOf(level, *town, tiles)).and_then([&] {
        return tiles.savePictures(QFileInfo(path).path());
    });
}

} // namespace gridcade::tiled
