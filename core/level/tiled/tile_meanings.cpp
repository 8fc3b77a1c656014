#include "core/level/tiled/tile_meanings.h"

#include "core/base/text.h"
#include "core/level/tiled/kind_names.h"
#include "core/level/tiled/tiled_writer.h"

#include <QFileInfo>

namespace gridcade::tiled {
namespace {

/// This limits the different tiles in one map. More could not be mapped by hand, and each takes memory.
constexpr std::size_t mostTiles = 10'000;

QString labelOfObjects(const MapObject& object, const QString& layer)
{
    if (!object.type.isEmpty())
        return Text::tr("objects of type %1").arg(quoted(object.type));
    if (const QString name = object.name.value_or(QString()); !name.isEmpty())
        return Text::tr("objects named %1").arg(quoted(name));
    if (!object.templateFile.isEmpty())
        return Text::tr("objects from the template %1").arg(quoted(object.templateFile));
    return Text::tr("objects without a type in the layer %1").arg(quoted(layer));
}

QRect areaOf(const Tileset& set, std::uint32_t id)
{
    // Tiled wrote no number of columns before version 0.15.
    const int fitting =
        (set.pictureWidth - set.margin + set.spacing) / std::max(set.tileSize.width() + set.spacing, 1);
    const int columns = std::max(set.columns > 0 ? set.columns : fitting, 1);
    const auto pixel = [&](std::int64_t index, int size) {
        return static_cast<int>(
            std::clamp<std::int64_t>(set.margin + index * (size + set.spacing), 0, mostPixels));
    };
    return {QPoint(pixel(id % columns, set.tileSize.width()), pixel(id / columns, set.tileSize.height())),
            set.tileSize};
}

} // namespace

TileMeanings::TileMeanings(const Tilesets& tilesets, const std::vector<lemonade::OwnType>& ownTypes,
                           TileMapping& mapping, MapNotes& notes)
    : m_tilesets(tilesets), m_mapping(mapping), m_notes(notes)
{
    for (Kind kind = 0; kind < kindCount(); ++kind)
        m_ofKinds.push_back({kind});
    for (const lemonade::OwnType& type : ownTypes)
        m_ofOwnTypes.push_back({ownKind, type.id});
}

const Meaning* TileMeanings::exactly(const QString& name) const
{
    if (name.isEmpty())
        return nullptr;
    if (const auto kind = kindNamed(name))
        return &m_ofKinds[*kind];
    const auto own = std::ranges::find(m_ofOwnTypes, name, &Meaning::ownType);
    return own == m_ofOwnTypes.end() ? nullptr : &*own;
}

TileMeanings::Entry* TileMeanings::newEntry()
{
    m_isFull = m_entries.size() == mostTiles;
    return m_isFull ? nullptr : &m_entries.emplace_back();
}

TileMeanings::Entry* TileMeanings::entryOf(TileRef tile)
{
    auto& ofSet = m_ofTiles[tile.set];
    if (const auto found = ofSet.find(tile.id); found != ofSet.end())
        return found->second;
    Entry* entry = newEntry();
    if (!entry)
        return nullptr;
    ofSet[tile.id] = entry;
    const TilesetTile& about = tile.description();
    const QString name = about.type.isEmpty() ? QFileInfo(about.picture).baseName() : about.type;
    if (const Meaning* meaning = exactly(name)) {
        *entry = {*meaning, true};
        return entry;
    }
    const QString label = m_tilesets.labelOf(tile);
    entry->unknown = about.picture.isEmpty()
                         ? UnknownTile{label, 0, tile.set->picture, areaOf(*tile.set, tile.id)}
                         : UnknownTile{label, 0, about.picture};
    if (!name.isEmpty())
        entry->unknown.label = QString("%1 (%2)").arg(quoted(name), label);
    entry->guess = guessFromTile(about);
    entry->takesHints = about.type.isEmpty();
    // A tileset called "water" or "trees" holds just those, but one called "forest" holds all that a forest
    // has.
    if (const QString& all = tile.set->name; !entry->guess && name.isEmpty() && about.terrain.isEmpty())
        entry->guess = kindNamed(all.endsWith('s') && !kindNamed(all) ? all.chopped(1) : all);
    return entry;
}

const Meaning* TileMeanings::noteUse(Entry* entry, std::optional<Kind> hint)
{
    if (!entry)
        return nullptr;
    if (entry->unknown.uses > 0 && entry->hint != hint)
        entry->takesHints = false;
    entry->hint = hint;
    ++entry->unknown.uses;
    return &entry->meaning;
}

const Meaning* TileMeanings::noteTile(TileRef tile, std::optional<Kind> hint)
{
    return noteUse(entryOf(tile), hint);
}

const Meaning* TileMeanings::noteObject(const WholeObject& whole, const QString& layer,
                                        std::optional<Kind> hint)
{
    static const Meaning townLabel{labelKind};
    const MapObject& object = whole.object;
    const QString name = object.name.value_or(QString());
    if (const Meaning* meaning = exactly(object.type))
        return meaning;
    if (QStringView(object.type).trimmed().compare(toQString(labelType), Qt::CaseInsensitive) == 0)
        return &townLabel;
    Entry* ofTile = whole.tile ? entryOf(*whole.tile) : nullptr;
    if (ofTile && ofTile->isKnown)
        return &ofTile->meaning;
    if (whole.tile && object.type.isEmpty()) {
        const auto fromName = guessFromName(name);
        return noteUse(ofTile, fromName ? fromName : hint);
    }
    if (const Meaning* meaning = object.type.isEmpty() ? exactly(name) : nullptr)
        return meaning;
    if (object.shape == Shape::Text) {
        m_notes.add(MapNotes::Reason::NoPlace, Text::tr("the text %1 (which lacks the type %2)")
                                                   .arg(quoted(object.text), quoted(toQString(labelType))));
        return nullptr;
    }
    const QString label = labelOfObjects(object, layer);
    if (const auto found = m_ofObjects.find(label); found != m_ofObjects.end())
        return noteUse(found->second, hint);
    Entry* entry = newEntry();
    if (!entry)
        return nullptr;
    m_ofObjects[label] = entry;
    entry->unknown = {label};
    entry->guess = guessFromName(object.type.isEmpty() ? name : object.type);
    entry->takesHints = object.type.isEmpty() && name.isEmpty();
    if (ofTile) {
        entry->unknown = {label, 0, ofTile->unknown.picture, ofTile->unknown.area};
        entry->guess = entry->guess ? entry->guess : ofTile->guess;
    }
    return noteUse(entry, hint);
}

void TileMeanings::settle()
{
    std::vector<UnknownTile>& unknown = m_mapping.unknown;
    unknown.clear();
    for (Entry& entry : m_entries) {
        if (entry.isKnown || entry.unknown.uses == 0)
            continue;
        if (const auto chosen = m_mapping.chosen.find(entry.unknown.label);
            chosen != m_mapping.chosen.end()) {
            entry.meaning.kind = chosen->second;
            continue;
        }
        entry.meaning.kind = entry.guess.value_or(entry.takesHints ? entry.hint.value_or(leftOut) : leftOut);
        entry.unknown.guess = entry.meaning.kind;
        unknown.push_back(entry.unknown);
    }
    std::ranges::stable_sort(unknown, std::greater(), &UnknownTile::uses);
    for (const UnknownTile& tile : unknown) {
        if (tile.guess == leftOut)
            m_notes.add(MapNotes::Reason::Unknown, tile.label);
        else
            m_notes.add(MapNotes::Reason::Guessed,
                        Text::tr("%1 as %2").arg(tile.label, toQString(nameOf(tile.guess))));
    }
    if (m_isFull)
        m_notes.add(MapNotes::Reason::PastALimit,
                    Text::tr("the map passes the limit of %1 different tiles").arg(mostTiles));
}

} // namespace gridcade::tiled
