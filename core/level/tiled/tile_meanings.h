#pragma once

#include "core/level/tiled/tile_mapping.h"
#include "core/level/tiled/tilesets.h"

namespace gridcade::tiled {

/// A map's objects may also be these, which are not in the catalogue.
constexpr Kind ownKind = -2;
constexpr Kind labelKind = -3;

struct Meaning {
    Kind kind = leftOut;
    /// This is the id of the type, if the kind is ownKind.
    QString ownType;
};

/// Says what a map's tiles and objects stand for. They are known by name, because Tiled renumbers them.
/// Meanings keep their addresses, but those of unknown things are final only after settle().
class TileMeanings {
public:
    TileMeanings(const Tilesets& tilesets, const std::vector<lemonade::OwnType>& ownTypes,
                 TileMapping& mapping, MapNotes& notes);

    /// These count a use. `hint` is the guess from the name of the layer. They return null for a text that is
    /// no label, and past the limit on different tiles.
    const Meaning* noteTile(TileRef tile, std::optional<Kind> hint);
    const Meaning* noteObject(const WholeObject& whole, const QString& layer, std::optional<Kind> hint);

    /// Gives each unknown thing the user's choice or else a guess, and lists those without a choice.
    void settle();

private:
    struct Entry {
        Meaning meaning;
        bool isKnown = false;
        UnknownTile unknown;
        std::optional<Kind> guess;
        /// A thing with no name of its own is what the names round it say, if they all agree.
        bool takesHints = false;
        std::optional<Kind> hint;
    };

    const Meaning* exactly(const QString& name) const;
    /// Returns null past the limit on different tiles.
    Entry* entryOf(TileRef tile);
    Entry* newEntry();
    static const Meaning* noteUse(Entry* entry, std::optional<Kind> hint);

    const Tilesets& m_tilesets;
    TileMapping& m_mapping;
    MapNotes& m_notes;
    std::vector<Meaning> m_ofKinds;
    std::vector<Meaning> m_ofOwnTypes;
    std::deque<Entry> m_entries;
    std::map<const Tileset*, std::map<std::uint32_t, Entry*>> m_ofTiles;
    std::map<QString, Entry*> m_ofObjects;
    bool m_isFull = false;
};

} // namespace gridcade::tiled
