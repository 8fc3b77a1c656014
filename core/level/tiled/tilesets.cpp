#include "core/level/tiled/tilesets.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/level/tiled/json_map.h"
#include "core/level/tiled/xml_map.h"

#include <QDir>

namespace gridcade::tiled {
namespace {

/// A map made on Windows may name its files with backslashes.
QString pathIn(const QString& folder, QString name)
{
    if (folder.isEmpty() || name.isEmpty())
        return name;
    return QDir::cleanPath(QDir(folder).filePath(name.replace('\\', '/')));
}

template <typename Content>
Result<Content> parseEither(const std::string& text, Allowance& allowance,
                            Result<Content> (*readXml)(std::string_view, Allowance&),
                            Content (*readJson)(const JsonValue&, Allowance&))
{
    if (trimmed(text).starts_with('<'))
        return readXml(text, allowance);
    JsonReader reader(text);
    Content content = readJson(reader.root(), allowance);
    if (const auto& error = reader.error())
        return fail(*error);
    return content;
}

} // namespace

const TilesetTile& TileRef::description() const
{
    static const TilesetTile none;
    const auto found = set->tiles.find(id);
    return found == set->tiles.end() ? none : found->second;
}

QSize TileRef::size() const
{
    return description().size.isEmpty() ? set->tileSize : description().size;
}

Tilesets::Tilesets(const Map& map, const QString& folder, Allowance& allowance, MapNotes& notes)
    : m_folder(folder), m_allowance(allowance), m_notes(notes)
{
    for (const TilesetEntry& entry : map.tilesets)
        m_byFirstGid[entry.firstGid] = load(entry, folder);
}

Result<std::string> Tilesets::readText(const QString& path)
{
    if (m_folder.isEmpty())
        return fail(Text::tr("the map is not a file, so nothing lies beside it"));
    const QFileInfo file(path);
    return m_allowance.take(Allowance::Of::Files)
        .and_then([&]() -> Result<void> {
            if (!file.isFile() || file.size() == 0)
                return fail(Text::tr("it is missing or empty"));
            return m_allowance.take(Allowance::Of::FileBytes, file.size());
        })
        .and_then([&] { return readFile(path); })
        .and_then(decodeText);
}

const Tileset* Tilesets::load(const TilesetEntry& entry, const QString& folder)
{
    if (entry.source.isEmpty())
        return keep(entry.embedded, folder);
    const QString path = pathIn(folder, entry.source);
    if (const auto found = m_byPath.find(path); found != m_byPath.end())
        return found->second;
    auto set = readText(path).and_then([&](const std::string& text) {
        return parseEither(text, m_allowance, readXmlTileset, readJsonTileset);
    });
    if (!set) {
        m_notes.add(MapNotes::Reason::Unreadable, Text::tr("the tileset %1 could not be read (%2)")
                                                      .arg(quoted(entry.source), set.error().message()));
        set = Tileset{.name = QFileInfo(path).completeBaseName()};
    }
    return m_byPath[path] = keep(std::move(*set), QFileInfo(path).path());
}

const Tileset* Tilesets::keep(Tileset set, const QString& folder)
{
    set.picture = pathIn(folder, set.picture);
    for (auto& [id, tile] : set.tiles)
        tile.picture = pathIn(folder, tile.picture);
    // Labels must differ, and names need not.
    const auto hasSameLabel = [&](const Tileset& other) { return quoted(other.name) == quoted(set.name); };
    if (std::any_of(m_sets.begin() + 1, m_sets.end(), hasSameLabel))
        set.name.prepend(QString("%1: ").arg(m_sets.size()));
    return &m_sets.emplace_back(std::move(set));
}

const Tilesets::LoadedTemplate& Tilesets::loadTemplate(const QString& source)
{
    if (const auto found = m_templates.find(source); found != m_templates.end())
        return found->second;
    LoadedTemplate& loaded = m_templates[source];
    const QString path = pathIn(m_folder, source);
    auto read = readText(path).and_then([&](const std::string& text) {
        return parseEither(text, m_allowance, readXmlTemplate, readJsonTemplate);
    });
    if (!read) {
        m_notes.add(
            MapNotes::Reason::Unreadable,
            Text::tr("the template %1 could not be read (%2)").arg(quoted(source), read.error().message()));
        return loaded;
    }
    loaded.object = std::move(read->object);
    const std::uint32_t gid = loaded.object.gid & gidMask;
    if (const auto& entry = read->tileset; entry && gid >= entry->firstGid)
        loaded.tile = TileRef{load(*entry, QFileInfo(path).path()), gid - entry->firstGid};
    return loaded;
}

TileRef Tilesets::tileOf(std::uint32_t gid) const
{
    const auto& [firstGid, set] = *std::prev(m_byFirstGid.upper_bound(gid & gidMask));
    return {set, (gid & gidMask) - firstGid};
}

WholeObject Tilesets::complete(const MapObject& object)
{
    static const LoadedTemplate none;
    const LoadedTemplate& pattern = object.templateFile.isEmpty() ? none : loadTemplate(object.templateFile);
    const MapObject& base = pattern.object;
    const MapObject& shaped = object.shape ? object : base;
    const bool hasOwnTile = (object.gid & gidMask) != 0;
    return {{.templateFile = object.templateFile,
             .name = object.name ? object.name : base.name,
             .type = object.type.isEmpty() ? base.type : object.type,
             .gid = hasOwnTile ? object.gid : base.gid,
             .position = object.position,
             .width = object.width ? object.width : base.width,
             .height = object.height ? object.height : base.height,
             .rotation = object.rotation ? object.rotation : base.rotation,
             .shape = shaped.shape,
             .points = shaped.points,
             .text = shaped.text},
            &base.properties,
            hasOwnTile ? tileOf(object.gid) : pattern.tile};
}

QString Tilesets::labelOf(TileRef tile) const
{
    if (tile.set == &m_sets.front())
        return Text::tr("tile %1 of no tileset").arg(tile.id);
    return Text::tr("tile %1 of %2").arg(tile.id).arg(quoted(tile.set->name));
}

} // namespace gridcade::tiled
