#include "core/level/tiled/tiled_reader.h"

#include "core/base/deflate.h"
#include "core/base/text.h"
#include "core/grid/frame.h"
#include "core/level/level_json.h"
#include "core/level/tiled/map_geometry.h"
#include "core/level/tiled/tiled_writer.h"

#include <QtEndian>
#include <set>

namespace gridcade::tiled {
namespace {

using namespace lemonade;

/// The high bits of a tile number flip and turn its picture.
constexpr std::uint32_t gidMask = 0x0FFFFFFF;
/// This limits all layers together, since a few packed bytes can stand for a whole layer.
constexpr std::int64_t mostCells = std::int64_t{8} * largestTownSide * largestTownSide;
constexpr int furthestCell = 1 << 24;

std::vector<std::uint32_t> unpackGids(const JsonValue& data, const QString& compression, qsizetype count)
{
    if (!compression.isEmpty() && compression != "zlib" && compression != "gzip") {
        data.refuse(
            Text::tr("tiles packed with %1 are not supported; in Tiled's map properties, set Tile Layer "
                     "Format to CSV")
                .arg(quoted(compression)));
        return {};
    }
    constexpr qsizetype gidBytes = sizeof(std::uint32_t);
    Result<QByteArray> bytes = QByteArray::fromBase64(QByteArrayView(data.utf8()).toByteArray());
    if (!compression.isEmpty())
        bytes = inflated(*bytes, count * gidBytes);
    if (!bytes) {
        data.refuse(Text::tr("the layer cannot be read: %1").arg(bytes.error().cause));
        return {};
    }
    std::vector<std::uint32_t> gids(bytes->size() / gidBytes);
    if (!gids.empty())
        qFromLittleEndian<std::uint32_t>(bytes->constData(), std::ssize(gids), gids.data());
    return gids;
}

/// Reads a property that holds JSON as text, and passes on its warnings and any error.
template <typename Read>
void readJsonProperty(const JsonValue& text, std::string_view property, const Read& read)
{
    JsonReader reader{std::string(text.utf8())};
    read(reader.root());
    const auto inProperty = [&](const QString& message) {
        return Text::tr("in the property %1, %2").arg(quoted(toQString(property)), message);
    };
    for (const QString& warning : reader.warnings())
        text.warn(inProperty(warning));
    const std::optional<Error>& error = reader.error();
    if (error && error->isFromNewerVersion)
        text.refuseAsNewer(inProperty(error->cause));
    else if (error)
        text.refuse(inProperty(error->column > 0 ? error->message() : error->cause));
}

class MapReader {
public:
    MapReader(const JsonValue& map, TileMapping& mapping)
        : m_map(map), m_geometry(map), m_tilesets(map, mapping)
    {
    }

    Level read()
    {
        Level level = readMapProperties();
        if (!m_map["infinite"].flag(false))
            setBounds(m_geometry.slotsOf(m_map.required("width").smallInteger(1, INT32_MAX, 1),
                                         m_map.required("height").smallInteger(1, INT32_MAX, 1)));
        m_isFixed = m_bounds.has_value();
        readLayers(m_map.required("layers"));
        m_tilesets.finish(m_map);
        if (!m_bounds)
            m_map.refuse(Text::tr("the map is empty"));
        if (!m_map.hasFailed())
            build(std::get<Town>(level.content));
        if (!m_unused.empty())
            m_map.warn(Text::tr("a town has no place for %1")
                           .arg(QStringList(m_unused.begin(), m_unused.end()).mid(0, 12).join(", ")));
        return level;
    }

private:
    struct PlacedGround {
        Tile tile;
        Ground ground;
    };

    void noteUnusedProperty(const QString& name)
    {
        m_unused.insert(Text::tr("the property %1").arg(quoted(name)));
    }

    Level readMapProperties()
    {
        Level level{Town()};
        Credits credits;
        for (const JsonValue& property : m_map["properties"].items()) {
            const QString name = property["name"].text().trimmed().toLower();
            const JsonValue value = property["value"];
            if (name == "title")
                credits.title = value.text();
            else if (name == "author")
                credits.author = value.text();
            else if (name == "description")
                credits.description = value.text();
            else if (name == toQString(levelProperty))
                readJsonProperty(value, levelProperty,
                                 [&](const JsonValue& root) { level = readLevel(root).level; });
            else
                noteUnusedProperty(name);
        }
        if (level.game() != GameId::Lemonade)
            m_map["properties"].refuse(Text::tr(R"(the property "gridcade" does not hold a town)"));
        level.credits = credits;
        return level;
    }

    void setBounds(const Rect& bounds)
    {
        m_bounds = bounds;
        if (std::max(bounds.width(), bounds.height()) > largestTownSide)
            m_map["width"].refuse(
                Text::tr("the map passes the limit of %1 x %1 for a town").arg(largestTownSide));
    }

    void readLayers(const JsonValue& layers)
    {
        enum class Type : std::uint8_t { Tiles, Objects, Group, Image };
        constexpr std::array<std::string_view, 4> typeNames{"tilelayer", "objectgroup", "group",
                                                            "imagelayer"};
        for (const JsonValue& layer : layers.items()) {
            switch (layer.required("type").choice<Type>(typeNames)) {
            case Type::Tiles: {
                const QString compression = layer["compression"].text();
                for (const JsonValue& chunk :
                     layer["chunks"].exists() ? layer["chunks"].items() : std::vector{layer})
                    readTiles(chunk, compression);
                break;
            }
            case Type::Objects:
                for (const JsonValue& object : layer["objects"].items())
                    readObject(object);
                break;
            case Type::Group: readLayers(layer["layers"]); break;
            case Type::Image:
                m_unused.insert(Text::tr("the image layer %1").arg(quoted(layer["name"].text())));
                break;
            }
        }
    }

    void readTiles(const JsonValue& chunk, const QString& compression)
    {
        const Cell corner{chunk["x"].integer(-furthestCell, furthestCell, 0),
                          chunk["y"].integer(-furthestCell, furthestCell, 0)};
        const std::int64_t width = chunk.required("width").integer(0, furthestCell, 0);
        const std::int64_t count = width * chunk.required("height").integer(0, furthestCell, 0);
        if (chunk.hasFailed())
            return;
        m_cellsRead += count;
        if (m_cellsRead > mostCells) {
            chunk.refuse(Text::tr("the map's layers together pass the limit of %1 cells").arg(mostCells));
            return;
        }
        const JsonValue data = chunk.required("data");
        std::vector<std::uint32_t> gids;
        if (data.isText()) {
            gids = unpackGids(data, compression, count);
        } else {
            for (const JsonValue& gid : data.items())
                gids.push_back(gid.integer(0, UINT32_MAX, 0));
        }
        if (std::ssize(gids) != count)
            data.refuse(
                Text::tr("the layer has %1 tiles, but its size asks for %2").arg(gids.size()).arg(count));
        for (std::int64_t index = 0; index < count && !data.hasFailed(); ++index) {
            if (const std::uint32_t gid = gids[index] & gidMask; gid != 0)
                place(data, m_geometry.slotOf(corner + Cell{index % width, index / width}),
                      m_tilesets.kindOfTile(gid), {});
        }
    }

    void readObject(const JsonValue& json)
    {
        if (json.hasFailed())
            return;
        TownObject object{.name = json["name"].text()};
        for (const JsonValue& property : json["properties"].items()) {
            const QString name = property["name"].text().trimmed().toLower();
            const JsonValue value = property["value"];
            if (name == "facing")
                object.facing = value.choice<Facing>(facingNames);
            else if (name == "variant")
                object.variant = value.smallInteger(0, INT32_MAX, 0);
            else if (name == "rent")
                object.rent = value.smallInteger(0, mostCents, 0);
            else if (name == "extras")
                readJsonProperty(value, "extras",
                                 [&](const JsonValue& root) { object.extras = root.extras(); });
            else
                noteUnusedProperty(name);
        }
        // A key that the town's file writes itself would stand in it twice.
        std::erase_if(object.extras, [&](const auto& extra) {
            const auto isKey = [&](std::string_view key) { return equalIgnoringCase(extra.first, key); };
            return std::ranges::any_of(std::array{"type", "at", "facing", "variant", "name"}, isKey) ||
                   (object.rent && isKey("rent"));
        });
        const std::uint32_t gid = json["gid"].integer(0, UINT32_MAX, 0) & gidMask;
        const Kind kind = m_tilesets.kindOfObject(typeOf(json), object.name, gid);
        place(json, m_geometry.slotOf(json, gid == 0 ? nullptr : &m_tilesets.ownerOf(gid)), kind,
              std::move(object));
    }

    void place(const JsonValue& source, Cell slot, Kind kind, TownObject details)
    {
        if (kind == leftOut)
            return;
        const auto refuse = [&](const QString& cause) {
            source.refuse(cause.arg(toQString(nameOf(kind))).arg(slot.x).arg(slot.y));
        };
        const Rect bounds = m_bounds.value_or(Rect::around(slot, 0));
        if (!m_isFixed)
            setBounds({std::min(bounds.left, slot.x), std::min(bounds.top, slot.y),
                       std::max(bounds.right, slot.x), std::max(bounds.bottom, slot.y)});
        if (!m_bounds->contains(slot)) {
            refuse(Text::tr("the %1 at [%2, %3] is off the map"));
        } else if (kind < firstObjectKind) {
            m_ground.push_back(
                {{static_cast<int>(slot.x), static_cast<int>(slot.y)}, static_cast<Ground>(kind)});
        } else {
            details.type = static_cast<ObjectType>(kind - firstObjectKind);
            // A building drawn in two pieces, one over the other, is one building.
            const auto [standing, isNew] = m_objects.try_emplace(slot, details);
            if (!isNew && standing->second != details)
                refuse(Text::tr("the %1 at [%2, %3] stands on another object"));
        }
    }

    void build(Town& town)
    {
        const Cell corner = m_bounds->topLeft();
        town.layout = Frame{m_geometry.layout()}.layoutOfPart(*m_bounds);
        town.ground = {static_cast<int>(m_bounds->width()), static_cast<int>(m_bounds->height())};
        Grid<std::uint8_t> isBare(town.ground.width(), town.ground.height(), 1);
        for (const PlacedGround& placed : m_ground) {
            town.ground[placed.tile.slot() - corner] = placed.ground;
            isBare[placed.tile.slot() - corner] = 0;
        }
        town.objects.clear();
        for (auto& [slot, object] : m_objects)
            town.objects[town.cellOf(slot - corner)] = std::move(object);
        if (const auto bare = std::ranges::count(isBare.values(), 1); bare > 0)
            m_map.warn(Text::tr("cells without ground became grass (%1 of them)").arg(bare));
    }

    JsonValue m_map;
    MapGeometry m_geometry;
    Tilesets m_tilesets;
    /// An infinite map is as large as what is on it.
    bool m_isFixed = false;
    std::optional<Rect> m_bounds;
    std::int64_t m_cellsRead = 0;
    /// The ground is listed from the bottom layer up.
    std::vector<PlacedGround> m_ground;
    std::map<Cell, TownObject> m_objects;
    std::set<QString> m_unused;
};

} // namespace

bool isMap(const JsonValue& root)
{
    return root["orientation"].exists() && root["layers"].exists();
}

Level readMap(const JsonValue& map, TileMapping& mapping)
{
    return MapReader(map, mapping).read();
}

} // namespace gridcade::tiled
