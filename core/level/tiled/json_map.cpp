#include "core/level/tiled/json_map.h"

#include "core/level/tiled/tile_data.h"

#include <cmath>

namespace gridcade::tiled {
namespace {

void takeFor(const JsonValue& json, Allowance& allowance, Allowance::Of what, std::int64_t amount)
{
    if (const auto taken = allowance.take(what, amount); !taken)
        json.refuse(taken.error().cause);
}

/// Returns a list's items, or none once reading has failed.
std::vector<JsonValue> countedItems(const JsonValue& list, Allowance& allowance,
                                    Allowance::Of what = Allowance::Of::Parts)
{
    std::vector<JsonValue> items = list.items();
    takeFor(list, allowance, what, std::ssize(items));
    return list.hasFailed() ? std::vector<JsonValue>() : std::move(items);
}

std::vector<std::pair<QString, JsonValue>> countedMembers(const JsonValue& object, Allowance& allowance)
{
    auto members = object.members();
    takeFor(object, allowance, Allowance::Of::Parts, std::ssize(members));
    if (object.hasFailed())
        members.clear();
    return members;
}

/// Reads a number of pixels or degrees, which may have a fraction.
std::optional<double> numberIn(const JsonValue& value)
{
    if (!value.exists())
        return std::nullopt;
    bool isNumber = false;
    const double number = value.text().toDouble(&isNumber);
    if (isNumber && std::abs(number) <= furthestPixel)
        return number;
    value.refuse(Text::tr("%1 is not a number of pixels").arg(quoted(value.text())));
    return std::nullopt;
}

QPointF pointIn(const JsonValue& json)
{
    return {numberIn(json["x"]).value_or(0), numberIn(json["y"]).value_or(0)};
}

int pixelsIn(const JsonValue& value)
{
    return value.smallInteger(-mostPixels, mostPixels, 0);
}

/// Tiled 1.9 calls the type "class".
QString typeIn(const JsonValue& json)
{
    const QString type = json["type"].text();
    return type.isEmpty() ? json["class"].text() : type;
}

/// Before Tiled 1.2, properties were the members of an object.
Properties propertiesIn(const JsonValue& json, Allowance& allowance)
{
    Properties properties;
    if (json.isList()) {
        for (const JsonValue& property : countedItems(json, allowance))
            properties[property["name"].text().trimmed().toLower()] = property["value"].anyAsText();
    } else {
        for (const auto& [name, value] : countedMembers(json, allowance))
            properties[name.trimmed().toLower()] = value.anyAsText();
    }
    return properties;
}

QStringList namesIn(const JsonValue& list, Allowance& allowance)
{
    QStringList names;
    for (const JsonValue& item : countedItems(list, allowance))
        names << item["name"].text();
    return names;
}

QString terrainIn(const JsonValue& list, const QStringList& names, int firstNumber)
{
    std::vector<int> corners;
    for (const JsonValue& corner : list.items())
        corners.push_back(corner.smallInteger(-1, INT32_MAX, -1) - firstNumber);
    return commonestTerrain(corners, names);
}

TilesetTile tileIn(const JsonValue& json, const QStringList& terrains, Allowance& allowance)
{
    return {.type = typeIn(json),
            .picture = json["image"].text(),
            .size = {pixelsIn(json["imagewidth"]), pixelsIn(json["imageheight"])},
            .terrain = terrainIn(json["terrain"], terrains, 0),
            .properties = propertiesIn(json["properties"], allowance)};
}

TilesetEntry tilesetEntryIn(const JsonValue& json, Allowance& allowance)
{
    TilesetEntry entry{static_cast<std::uint32_t>(json.required("firstgid").smallInteger(1, INT32_MAX, 1)),
                       json["source"].text()};
    if (entry.source.isEmpty())
        entry.embedded = readJsonTileset(json, allowance);
    return entry;
}

MapObject objectIn(const JsonValue& json, Allowance& allowance)
{
    MapObject object{.templateFile = json["template"].text(),
                     .type = typeIn(json),
                     .gid = static_cast<std::uint32_t>(json["gid"].integer(0, UINT32_MAX, 0)),
                     .position = pointIn(json),
                     .width = numberIn(json["width"]),
                     .height = numberIn(json["height"]),
                     .rotation = numberIn(json["rotation"]),
                     .properties = propertiesIn(json["properties"], allowance)};
    if (const JsonValue name = json["name"]; name.exists())
        object.name = name.text();
    if (object.gid != 0)
        return object;
    if (json["ellipse"].flag(false))
        object.shape = Shape::Ellipse;
    if (json["point"].flag(false))
        object.shape = Shape::Point;
    if (const JsonValue text = json["text"]; text.exists()) {
        object.shape = Shape::Text;
        object.text = text["text"].text();
    }
    for (const auto& [key, shape] : {std::pair{"polygon", Shape::Polygon}, {"polyline", Shape::Polyline}}) {
        for (const JsonValue& point : countedItems(json[key], allowance)) {
            object.shape = shape;
            object.points << pointIn(point);
        }
    }
    return object;
}

TileBlock blockIn(const JsonValue& json, const QString& compression, Allowance& allowance)
{
    TileBlock block{{json["x"].integer(-furthestCell, furthestCell, 0),
                     json["y"].integer(-furthestCell, furthestCell, 0)},
                    json.required("width").integer(0, furthestCell, 0)};
    const std::int64_t count = block.width * json.required("height").integer(0, furthestCell, 0);
    takeFor(json, allowance, Allowance::Of::Cells, count);
    const JsonValue data = json.required("data");
    if (json.hasFailed())
        return {};
    if (!data.isText()) {
        for (const JsonValue& gid : data.items())
            block.gids.push_back(gid.integer(0, UINT32_MAX, 0));
    } else if (auto gids = unpackGids(QByteArrayView(data.utf8()).toByteArray(), compression, count)) {
        block.gids = std::move(*gids);
    } else {
        data.refuse(gids.error().cause);
    }
    if (const auto counted = checkTileCount(std::ssize(block.gids), count); !counted)
        data.refuse(counted.error().cause);
    return block;
}

void addLayersIn(const JsonValue& list, Map& map, Allowance& allowance)
{
    enum class Type : std::uint8_t { Tiles, Objects, Group, Image };
    constexpr std::array<std::string_view, 4> typeNames{"tilelayer", "objectgroup", "group", "imagelayer"};
    for (const JsonValue& json : countedItems(list, allowance)) {
        Layer layer{json["name"].text()};
        switch (json.required("type").choice<Type>(typeNames)) {
        case Type::Tiles:
            for (const JsonValue& chunk :
                 json["chunks"].exists() ? countedItems(json["chunks"], allowance) : std::vector{json})
                layer.blocks.push_back(blockIn(chunk, json["compression"].text(), allowance));
            break;
        case Type::Objects:
            for (const JsonValue& object : countedItems(json["objects"], allowance, Allowance::Of::Objects))
                layer.objects.push_back(objectIn(object, allowance));
            break;
        case Type::Group: addLayersIn(json["layers"], map, allowance); break;
        case Type::Image: map.imageLayers << layer.name; break;
        }
        map.layers.push_back(std::move(layer));
    }
}

} // namespace

Map readJsonMap(const JsonValue& json, Allowance& allowance)
{
    const auto side = [&](std::string_view key, int most) {
        return json.required(key).smallInteger(1, most, 1);
    };
    Map map{.orientation = json.required("orientation").text(),
            .staggerAxis = json["staggeraxis"].text(),
            .staggerIndex = json["staggerindex"].text(),
            .isInfinite = json["infinite"].flag(false),
            .cellSize = {side("tilewidth", mostPixels), side("tileheight", mostPixels)},
            .properties = propertiesIn(json["properties"], allowance)};
    if (!map.isInfinite)
        map.size = {side("width", INT32_MAX), side("height", INT32_MAX)};
    for (const JsonValue& tileset : countedItems(json["tilesets"], allowance, Allowance::Of::Tilesets))
        map.tilesets.push_back(tilesetEntryIn(tileset, allowance));
    addLayersIn(json.required("layers"), map, allowance);
    return map;
}

Tileset readJsonTileset(const JsonValue& json, Allowance& allowance)
{
    Tileset set{.name = json["name"].text(),
                .picture = json["image"].text(),
                .pictureWidth = pixelsIn(json["imagewidth"]),
                .tileSize = {pixelsIn(json["tilewidth"]), pixelsIn(json["tileheight"])},
                .columns = pixelsIn(json["columns"]),
                .margin = pixelsIn(json["margin"]),
                .spacing = pixelsIn(json["spacing"]),
                .offset = pointIn(json["tileoffset"]),
                .alignment = json["objectalignment"].text()};
    const QStringList terrains = namesIn(json["terrains"], allowance);
    if (const JsonValue tiles = json["tiles"]; tiles.isList()) {
        for (const JsonValue& tile : countedItems(tiles, allowance))
            set.tiles[tile["id"].smallInteger(0, INT32_MAX, 0)] = tileIn(tile, terrains, allowance);
    } else {
        // Before Tiled 1.2, tiles and their properties were kept apart, each keyed by the tile's number.
        for (const auto& [id, tile] : countedMembers(tiles, allowance))
            set.tiles[id.toUInt()] = tileIn(tile, terrains, allowance);
    }
    for (const auto& [id, properties] : countedMembers(json["tileproperties"], allowance))
        set.tiles[id.toUInt()].properties = propertiesIn(properties, allowance);
    for (const JsonValue& wangSet : countedItems(json["wangsets"], allowance)) {
        const QStringList colours = namesIn(wangSet["colors"], allowance);
        for (const JsonValue& tile : countedItems(wangSet["wangtiles"], allowance))
            set.tiles[tile["tileid"].smallInteger(0, INT32_MAX, 0)].terrain =
                terrainIn(tile["wangid"], colours, 1);
    }
    return set;
}

Template readJsonTemplate(const JsonValue& json, Allowance& allowance)
{
    Template pattern{.object = objectIn(json.required("object"), allowance)};
    if (json["tileset"].exists())
        pattern.tileset = tilesetEntryIn(json["tileset"], allowance);
    return pattern;
}

} // namespace gridcade::tiled
