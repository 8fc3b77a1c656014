#include "core/level/tiled/xml_map.h"

#include "core/level/tiled/tile_data.h"
#include "core/level/tiled/xml_cursor.h"

#include <QStringTokenizer>

namespace gridcade::tiled {
namespace {

int pixelsAt(XmlCursor& xml, const char* attribute)
{
    return static_cast<int>(xml.integer(attribute, -mostPixels, mostPixels, 0));
}

std::uint32_t tileNumberAt(XmlCursor& xml, const char* attribute)
{
    return xml.integer(attribute, 0, UINT32_MAX, 0);
}

QPointF pointAt(XmlCursor& xml)
{
    return {xml.number("x").value_or(0), xml.number("y").value_or(0)};
}

/// Tiled 1.9 calls the type "class".
QString typeAt(const XmlCursor& xml)
{
    return xml.text("type").isEmpty() ? xml.text("class") : xml.text("type");
}

Properties propertiesAt(XmlCursor& xml)
{
    Properties properties;
    xml.readChildren([&] {
        xml.take(Allowance::Of::Parts);
        QString& value = properties[xml.text("name").trimmed().toLower()];
        // A text of several lines is the element's content.
        value = xml.has("value") ? xml.text("value") : xml.readChildren();
    });
    return properties;
}

QString terrainAt(const XmlCursor& xml, const char* attribute, const QStringList& names, int firstNumber)
{
    constexpr qsizetype longestList = 64;
    std::vector<int> corners;
    for (const QString& corner : xml.text(attribute).left(longestList).split(',', Qt::SkipEmptyParts))
        corners.push_back(corner.toUShort() - firstNumber);
    return commonestTerrain(corners, names);
}

TilesetTile tileAt(XmlCursor& xml, const QStringList& terrains)
{
    TilesetTile tile{.type = typeAt(xml), .terrain = terrainAt(xml, "terrain", terrains, 0)};
    xml.readChildren([&] {
        if (xml.is("properties")) {
            tile.properties = propertiesAt(xml);
        } else if (xml.is("image")) {
            tile.picture = xml.text("source");
            tile.size = {pixelsAt(xml, "width"), pixelsAt(xml, "height")};
        }
    });
    return tile;
}

void addWangSetAt(XmlCursor& xml, Tileset& set)
{
    QStringList colours;
    xml.readChildren([&] {
        xml.take(Allowance::Of::Parts);
        if (xml.is("wangcolor"))
            colours << xml.text("name");
        else if (xml.is("wangtile") && !colours.isEmpty())
            set.tiles[tileNumberAt(xml, "tileid")].terrain = terrainAt(xml, "wangid", colours, 1);
    });
}

Tileset tilesetAt(XmlCursor& xml)
{
    Tileset set{.name = xml.text("name"),
                .tileSize = {pixelsAt(xml, "tilewidth"), pixelsAt(xml, "tileheight")},
                .columns = pixelsAt(xml, "columns"),
                .margin = pixelsAt(xml, "margin"),
                .spacing = pixelsAt(xml, "spacing"),
                .alignment = xml.text("objectalignment")};
    QStringList terrains;
    xml.readChildren([&] {
        xml.take(Allowance::Of::Parts);
        if (xml.is("tileoffset")) {
            set.offset = pointAt(xml);
        } else if (xml.is("image")) {
            set.picture = xml.text("source");
            set.pictureWidth = pixelsAt(xml, "width");
        } else if (xml.is("terraintypes")) {
            xml.readChildren([&] {
                xml.take(Allowance::Of::Parts);
                terrains << xml.text("name");
            });
        } else if (xml.is("tile")) {
            TilesetTile& tile = set.tiles[tileNumberAt(xml, "id")];
            tile = tileAt(xml, terrains);
        } else if (xml.is("wangsets")) {
            xml.readChildren([&] { addWangSetAt(xml, set); });
        }
    });
    return set;
}

TilesetEntry tilesetEntryAt(XmlCursor& xml)
{
    TilesetEntry entry{static_cast<std::uint32_t>(xml.side("firstgid", INT32_MAX)), xml.text("source")};
    if (entry.source.isEmpty())
        entry.embedded = tilesetAt(xml);
    return entry;
}

QList<QPointF> pointsAt(XmlCursor& xml)
{
    QList<QPointF> points;
    const QString list = xml.text("points");
    for (const QStringView pair : qTokenize(list, u' ', Qt::SkipEmptyParts)) {
        const qsizetype comma = pair.indexOf(u',');
        xml.take(Allowance::Of::Parts);
        if (comma < 0)
            xml.refuse(Text::tr("%1 is not a point, such as 32,16").arg(quoted(pair.toString())));
        if (xml.hasFailed())
            break;
        points << QPointF(xml.numberFrom(pair.first(comma)), xml.numberFrom(pair.sliced(comma + 1)));
    }
    return points;
}

MapObject objectAt(XmlCursor& xml)
{
    xml.take(Allowance::Of::Objects);
    MapObject object{.templateFile = xml.text("template"),
                     .type = typeAt(xml),
                     .gid = tileNumberAt(xml, "gid"),
                     .position = pointAt(xml),
                     .width = xml.number("width"),
                     .height = xml.number("height"),
                     .rotation = xml.number("rotation")};
    if (xml.has("name"))
        object.name = xml.text("name");
    xml.readChildren([&] {
        if (xml.is("properties")) {
            object.properties = propertiesAt(xml);
        } else if (xml.is("ellipse")) {
            object.shape = Shape::Ellipse;
        } else if (xml.is("point")) {
            object.shape = Shape::Point;
        } else if (xml.is("polygon") || xml.is("polyline")) {
            object.shape = xml.is("polygon") ? Shape::Polygon : Shape::Polyline;
            object.points = pointsAt(xml);
        } else if (xml.is("text")) {
            object.shape = Shape::Text;
            object.text = xml.readChildren();
        }
    });
    return object;
}

/// Where a layer or a chunk lies, and how its tiles are written.
struct BlockHeader {
    Cell corner;
    std::int64_t width = 0;
    std::int64_t height = 0;
    QString encoding;
    QString compression;
};

BlockHeader placedAt(XmlCursor& xml, BlockHeader header)
{
    xml.take(Allowance::Of::Parts);
    header.corner = {xml.integer("x", -furthestCell, furthestCell, 0),
                     xml.integer("y", -furthestCell, furthestCell, 0)};
    header.width = xml.integer("width", 0, furthestCell, header.width);
    header.height = xml.integer("height", 0, furthestCell, header.height);
    return header;
}

Result<std::vector<std::uint32_t>> gidsInCsv(const QString& text, std::int64_t count)
{
    std::vector<std::uint32_t> gids;
    for (const QStringView item : qTokenize(QStringView(text).trimmed(), u',', Qt::SkipEmptyParts)) {
        if (std::ssize(gids) == count)
            return fail(Text::tr("the layer has more than the %1 tiles that its size asks for").arg(count));
        bool isNumber = false;
        gids.push_back(item.trimmed().toUInt(&isNumber));
        if (!isNumber)
            return fail(Text::tr("%1 is not the number of a tile").arg(quoted(item.trimmed().toString())));
    }
    return gids;
}

/// Reads a layer's data, which is either its tiles or its chunks, or reads one chunk.
void addBlocksAt(XmlCursor& xml, const BlockHeader& header, Layer& layer)
{
    const std::int64_t count = header.width * header.height;
    Result<std::vector<std::uint32_t>> gids;
    const QString text = xml.readChildren([&] {
        if (xml.is("chunk")) {
            addBlocksAt(xml, placedAt(xml, header), layer);
        } else if (xml.is("tile")) {
            xml.take(Allowance::Of::Cells);
            gids->push_back(tileNumberAt(xml, "gid"));
        }
    });
    if (gids->empty()) {
        if (QStringView(text).trimmed().isEmpty())
            return;
        xml.take(Allowance::Of::Cells, count);
        if (xml.hasFailed())
            return;
        gids = header.encoding == "base64" ? unpackGids(text.toLatin1(), header.compression, count)
                                           : gidsInCsv(text, count);
    }
    if (!gids)
        xml.refuse(gids.error().cause);
    else if (const auto counted = checkTileCount(std::ssize(*gids), count); !counted)
        xml.refuse(counted.error().cause);
    else
        layer.blocks.push_back({header.corner, header.width, std::move(*gids)});
}

Layer tileLayerAt(XmlCursor& xml, QSize mapSize)
{
    Layer layer{xml.text("name")};
    BlockHeader header = placedAt(xml, {.width = std::clamp(mapSize.width(), 0, furthestCell),
                                        .height = std::clamp(mapSize.height(), 0, furthestCell)});
    xml.readChildren([&] {
        if (!xml.is("data"))
            return;
        header.encoding = xml.text("encoding").trimmed().toLower();
        header.compression = xml.text("compression");
        addBlocksAt(xml, header, layer);
    });
    return layer;
}

void addLayerAt(XmlCursor& xml, Map& map)
{
    xml.take(Allowance::Of::Parts);
    if (xml.is("layer")) {
        map.layers.push_back(tileLayerAt(xml, map.size));
    } else if (xml.is("objectgroup")) {
        Layer& layer = map.layers.emplace_back(Layer{xml.text("name")});
        xml.readChildren([&] {
            if (xml.is("object"))
                layer.objects.push_back(objectAt(xml));
        });
    } else if (xml.is("group")) {
        xml.readChildren([&] { addLayerAt(xml, map); });
    } else if (xml.is("imagelayer")) {
        map.imageLayers << xml.text("name");
    }
}

} // namespace

Result<Map> readXmlMap(std::string_view text, Allowance& allowance)
{
    XmlCursor xml(text, allowance);
    if (xml.is("tileset") || xml.is("template"))
        xml.refuse(Text::tr("this is a Tiled tileset or template; open a map that uses it"));
    else if (!xml.is("map"))
        xml.refuse(Text::tr("this XML file is not a Tiled map"));
    Map map{.orientation = xml.text("orientation"),
            .staggerAxis = xml.text("staggeraxis"),
            .staggerIndex = xml.text("staggerindex"),
            .isInfinite = xml.integer("infinite", 0, 1, 0) == 1,
            .cellSize = {xml.side("tilewidth", mostPixels), xml.side("tileheight", mostPixels)}};
    if (!map.isInfinite)
        map.size = {xml.side("width", INT32_MAX), xml.side("height", INT32_MAX)};
    xml.readChildren([&] {
        if (xml.is("properties")) {
            map.properties = propertiesAt(xml);
        } else if (xml.is("tileset")) {
            xml.take(Allowance::Of::Tilesets);
            map.tilesets.push_back(tilesetEntryAt(xml));
        } else {
            addLayerAt(xml, map);
        }
    });
    if (xml.hasFailed())
        return fail(xml.error());
    return map;
}

Result<Tileset> readXmlTileset(std::string_view text, Allowance& allowance)
{
    XmlCursor xml(text, allowance);
    if (!xml.is("tileset"))
        xml.refuse(Text::tr("this XML file is not a tileset"));
    Tileset set = tilesetAt(xml);
    if (xml.hasFailed())
        return fail(xml.error());
    return set;
}

Result<Template> readXmlTemplate(std::string_view text, Allowance& allowance)
{
    XmlCursor xml(text, allowance);
    if (!xml.is("template"))
        xml.refuse(Text::tr("this XML file is not a template"));
    Template pattern;
    xml.readChildren([&] {
        if (xml.is("tileset"))
            pattern.tileset = tilesetEntryAt(xml);
        else if (xml.is("object"))
            pattern.object = objectAt(xml);
    });
    if (xml.hasFailed())
        return fail(xml.error());
    return pattern;
}

} // namespace gridcade::tiled
