#pragma once

#include "core/lemonade/town/town.h"
#include "core/level/tiled/allowance.h"
#include "core/level/tiled/map_notes.h"

namespace gridcade::tiled {

/// Gathers a town from a map, by cells of the map's lattice. What cannot be placed is noted and left out.
class TownDraft {
public:
    /// `bounds` is the map, or the part of an infinite map that has tiles. Only an infinite map grows.
    TownDraft(Layout layout, std::optional<Rect> bounds, bool mayGrow, Allowance& allowance, MapNotes& notes);

    /// Returns a rectangle of the lattice that holds every cell which could still be in the town, once that
    /// has `start` in it.
    Rect reach(Cell start) const;

    /// Makes the cell part of the town if it can be.
    bool include(Cell cell);
    void paint(Cell cell, lemonade::Ground ground, bool makesBridges = false);
    void put(Cell anchor, lemonade::TownObject object);
    void put(Cell cell, lemonade::TownLabel label);

    /// Fills in the town's map, and returns the number of cells that had no ground.
    std::int64_t moveInto(lemonade::Town& town);

private:
    struct Stroke {
        Tile tile;
        lemonade::Ground ground;
        bool makesBridges;
    };

    void leaveOut(MapNotes::Reason reason, const QString& what, Cell cell);
    bool take(Allowance::Of what, std::int64_t amount);

    Layout m_layout;
    std::optional<Rect> m_bounds;
    bool m_mayGrow;
    Allowance& m_allowance;
    MapNotes& m_notes;
    /// The ground is listed from the bottom layer up.
    std::vector<Stroke> m_strokes;
    std::map<Cell, lemonade::TownObject> m_objects;
    std::map<Cell, lemonade::TownLabel> m_labels;
};

/// Returns the smallest rectangle that holds both.
Rect grownTo(const std::optional<Rect>& bounds, Cell slot);
bool fitsATown(const Rect& bounds);

} // namespace gridcade::tiled
