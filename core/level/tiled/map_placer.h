#pragma once

#include "core/level/tiled/map_geometry.h"
#include "core/level/tiled/object_details.h"
#include "core/level/tiled/tile_meanings.h"
#include "core/level/tiled/town_draft.h"

namespace gridcade::tiled {

/// Works out which cells a map's tiles and objects take, and puts them into a draft.
class MapPlacer {
public:
    MapPlacer(const MapGeometry& geometry, TownDraft& draft, Allowance& allowance, MapNotes& notes);

    void placeTile(Cell slot, TileRef tile, bool isMirrored, const Meaning& meaning);
    /// `properties` are the object's own.
    void placeObject(const WholeObject& whole, const Properties& properties, const Meaning& meaning);

private:
    /// Reads the properties of a tile or a template only once.
    const ObjectDetails& sharedDetails(const Properties& properties);
    ObjectDetails detailsOf(TileRef tile, bool isMirrored);
    /// Returns no cells for what is not a shape or is smaller than a cell, and nothing past a limit.
    std::optional<std::vector<Cell>> cellsUnder(const WholeObject& whole, Cell middle);
    void spread(const std::vector<Cell>& cells, const Meaning& meaning, const ObjectDetails& details,
                const QString& name);
    void put(Cell cell, const Meaning& meaning, const ObjectDetails& details, const QString& name);

    const MapGeometry& m_geometry;
    TownDraft& m_draft;
    Allowance& m_allowance;
    MapNotes& m_notes;
    std::map<const Properties*, ObjectDetails> m_sharedDetails;
};

} // namespace gridcade::tiled
