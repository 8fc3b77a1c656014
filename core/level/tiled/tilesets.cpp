#include "core/level/tiled/tilesets.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QDir>
#include <QXmlStreamReader>

namespace gridcade::tiled {
namespace {

constexpr int mostPixels = 1 << 15;
constexpr std::size_t mostTilesets = 256;
/// This limits the different tiles in one map. More could not be mapped by hand, and each takes memory.
constexpr std::size_t mostTiles = 10'000;
constexpr qint64 largestTilesetFile = qint64{8} << 20;

std::optional<Kind> kindNamed(const QString& name)
{
    const std::string wanted = name.trimmed().toStdString();
    for (Kind kind = 0; kind < kindCount(); ++kind) {
        if (equalIgnoringCase(nameOf(kind), wanted))
            return kind;
    }
    return std::nullopt;
}

QString pathIn(const QString& folder, const QString& name)
{
    return folder.isEmpty() || name.isEmpty() ? name : QDir(folder).filePath(name);
}

Tileset readJsonTileset(const JsonValue& json, const QString& folder)
{
    const auto pixels = [&](std::string_view key) { return json[key].smallInteger(0, mostPixels, 0); };
    Tileset set{.name = json["name"].text(),
                .picture = pathIn(folder, json["image"].text()),
                .tileSize = {pixels("tilewidth"), pixels("tileheight")},
                .columns = pixels("columns"),
                .margin = pixels("margin"),
                .spacing = pixels("spacing"),
                .offset = {numberIn(json["tileoffset"]["x"]), numberIn(json["tileoffset"]["y"])},
                .alignment = json["objectalignment"].text()};
    for (const JsonValue& tile : json["tiles"].items())
        set.tiles[tile["id"].smallInteger(0, INT32_MAX, 0)] = {typeOf(tile),
                                                               pathIn(folder, tile["image"].text())};
    return set;
}

Result<Tileset> readXmlTileset(const QByteArray& bytes, const QString& folder)
{
    Tileset set;
    Tileset::Tile* tile = nullptr;
    QXmlStreamReader xml(bytes);
    while (!xml.atEnd()) {
        const QXmlStreamReader::TokenType token = xml.readNext();
        if (token == QXmlStreamReader::DTD)
            break;
        if (!xml.isStartElement())
            continue;
        const auto text = [&](const char* key) { return xml.attributes().value(key).toString(); };
        const auto pixels = [&](const char* key) {
            return std::clamp(text(key).toInt(), -mostPixels, mostPixels);
        };
        if (xml.name() == u"tileset") {
            set.name = text("name");
            set.tileSize = {pixels("tilewidth"), pixels("tileheight")};
            set.columns = pixels("columns");
            set.margin = pixels("margin");
            set.spacing = pixels("spacing");
            set.alignment = text("objectalignment");
        } else if (xml.name() == u"tileoffset") {
            set.offset = QPoint(pixels("x"), pixels("y"));
        } else if (xml.name() == u"tile") {
            tile = &set.tiles[text("id").toUInt()];
            tile->type = text("type").isEmpty() ? text("class") : text("type");
        } else if (xml.name() == u"image") {
            QString& picture = tile ? tile->picture : set.picture;
            picture = pathIn(folder, text("source"));
        }
    }
    if (xml.hasError())
        return fail(xml.errorString());
    return set;
}

/// The error has no cause if there is no such file.
Result<Tileset> loadTileset(const QString& folder, const QString& source)
{
    const QFileInfo file(pathIn(folder, source));
    if (folder.isEmpty() || !file.isFile() || file.size() > largestTilesetFile)
        return fail(QString());
    const auto bytes = readFile(file.filePath());
    const auto text = bytes.and_then(decodeText);
    if (!text)
        return fail(text.error());
    if (trimmed(*text).starts_with('<'))
        return readXmlTileset(*bytes, file.path());
    JsonReader reader(*text);
    Tileset set = readJsonTileset(reader.root(), file.path());
    if (reader.error())
        return fail(*reader.error());
    return set;
}

QString labelOfObjects(const QString& type, const QString& name)
{
    if (!type.isEmpty())
        return Text::tr("objects of type %1").arg(quoted(type));
    if (!name.isEmpty())
        return Text::tr("objects named %1").arg(quoted(name));
    return Text::tr("objects without a type");
}

QRect areaOf(const Tileset& set, std::uint32_t id)
{
    const Cell place{id % std::max(set.columns, 1), id / std::max(set.columns, 1)};
    const auto pixel = [&](std::int64_t index, int size) {
        return static_cast<int>(
            std::clamp<std::int64_t>(set.margin + index * (size + set.spacing), 0, mostPixels));
    };
    return {QPoint(pixel(place.x, set.tileSize.width()), pixel(place.y, set.tileSize.height())),
            set.tileSize};
}

} // namespace

double numberIn(const JsonValue& value)
{
    constexpr double furthest = 1e9;
    bool isNumber = false;
    const double number = value.text().toDouble(&isNumber);
    if (isNumber && std::abs(number) <= furthest)
        return number;
    if (value.exists())
        value.refuse(Text::tr("%1 is not a number of pixels").arg(quoted(value.text())));
    return 0;
}

QString typeOf(const JsonValue& tileOrObject)
{
    const QString type = tileOrObject["type"].text();
    return type.isEmpty() ? tileOrObject["class"].text() : type;
}

Tilesets::Tilesets(const JsonValue& map, TileMapping& mapping) : m_mapping(mapping)
{
    const auto list = map["tilesets"].items();
    if (list.size() > mostTilesets)
        map["tilesets"].refuse(Text::tr("the map passes the limit of %1 tilesets").arg(mostTilesets));
    for (const JsonValue& json : list) {
        if (json.hasFailed())
            return;
        const QString source = json["source"].text();
        const auto loaded =
            source.isEmpty() ? readJsonTileset(json, mapping.folder) : loadTileset(mapping.folder, source);
        if (!loaded && loaded.error().cause.isEmpty())
            m_missingFiles << quoted(source);
        else if (!loaded)
            m_faults << Text::tr("the tileset %1 could not be read (%2)")
                            .arg(quoted(source), loaded.error().message());
        Tileset set = loaded.value_or(Tileset{.name = source});
        // Labels must differ, and names need not.
        if (std::ranges::any_of(
                m_sets, [&](const auto& other) { return other.first > 0 && other.second.name == set.name; }))
            set.name.prepend(QString("%1: ").arg(m_sets.size()));
        set.firstGid = json.required("firstgid").smallInteger(1, INT32_MAX, 1);
        m_sets[set.firstGid] = set;
    }
}

const Tileset& Tilesets::ownerOf(std::uint32_t gid) const
{
    return std::prev(m_sets.upper_bound(gid))->second;
}

std::optional<Kind> Tilesets::chosenFor(const QString& label) const
{
    const auto found = m_mapping.chosen.find(label);
    return found == m_mapping.chosen.end() ? std::nullopt : std::optional(found->second);
}

Tilesets::Meaning Tilesets::meaningOf(std::uint32_t gid) const
{
    const Tileset& set = ownerOf(gid);
    const std::uint32_t id = gid - set.firstGid;
    const Tileset::Tile tile = set.tiles.contains(id) ? set.tiles.at(id) : Tileset::Tile();
    const QString name = tile.type.isEmpty() ? QFileInfo(tile.picture).baseName() : tile.type;
    QString label = set.firstGid == 0 ? Text::tr("tile %1 of no tileset").arg(id)
                                      : Text::tr("tile %1 of %2").arg(id).arg(quoted(set.name));
    if (!name.isEmpty())
        label = QString("%1 (%2)").arg(quoted(name), label);
    std::optional<Kind> kind = kindNamed(name);
    if (!kind)
        kind = chosenFor(label);
    if (tile.picture.isEmpty())
        return {kind, UnknownTile{label, 0, set.picture, areaOf(set, id)}};
    return {kind, UnknownTile{label, 0, tile.picture}};
}

Kind Tilesets::kindOfTile(std::uint32_t gid)
{
    auto found = m_tiles.find(gid);
    if (found == m_tiles.end() && m_tiles.size() > mostTiles)
        return leftOut;
    if (found == m_tiles.end())
        found = m_tiles.emplace(gid, meaningOf(gid)).first;
    ++found->second.tile.uses;
    return found->second.kind.value_or(leftOut);
}

Kind Tilesets::kindOfObject(const QString& type, const QString& name, std::uint32_t gid)
{
    if (const auto kind = kindNamed(type))
        return *kind;
    if (gid != 0)
        return kindOfTile(gid);
    const QString label = labelOfObjects(type, name);
    const auto kind = type.isEmpty() && kindNamed(name) ? kindNamed(name) : chosenFor(label);
    if (!kind)
        ++m_unknownObjects[label];
    return kind.value_or(leftOut);
}

void Tilesets::finish(const JsonValue& map)
{
    std::vector<UnknownTile>& unknown = m_mapping.unknown;
    unknown.clear();
    if (m_tiles.size() + m_unknownObjects.size() > mostTiles)
        map.refuse(Text::tr("the map passes the limit of %1 different tiles").arg(mostTiles));
    if (map.hasFailed())
        return;
    for (const auto& [gid, meaning] : m_tiles) {
        if (!meaning.kind)
            unknown.push_back(meaning.tile);
    }
    for (const auto& [label, uses] : m_unknownObjects)
        unknown.push_back({label, uses});
    if (unknown.empty()) {
        for (const QString& fault : m_faults)
            map.warn(fault);
        return;
    }
    std::ranges::stable_sort(unknown, std::greater(), &UnknownTile::uses);

    constexpr std::size_t mostNamed = 12;
    QStringList labels;
    for (std::size_t index = 0; index < std::min(unknown.size(), mostNamed); ++index)
        labels << unknown[index].label;
    if (unknown.size() > mostNamed)
        labels << Text::tr("and %1 more").arg(unknown.size() - mostNamed);
    QString advice = Text::tr(R"(In Tiled, give each a type such as "road" or "house")");
    if (!m_faults.isEmpty())
        advice = Text::tr("That is because %1. Mend it").arg(m_faults.first());
    else if (!m_missingFiles.isEmpty())
        advice = Text::tr("Put the tileset %1 where the map can read it").arg(m_missingFiles.join(", "));
    map["tilesets"].refuse(Text::tr("the map has tiles that Gridcade does not know: %1. %2, or open the map "
                                    "in the app and say what they are")
                               .arg(labels.join(", "), advice));
}

} // namespace gridcade::tiled
