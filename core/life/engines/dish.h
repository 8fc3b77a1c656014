#pragma once

#include "core/life/cells.h"
#include "core/life/engines/compiled_rule.h"

#include <memory>
#include <unordered_map>

namespace gridcade::life {

/// A square of 48 by 48 cells. With a rim of eight cells from its neighbours it fills 64 words, which the
/// processor can take through eight generations without looking at anything else.
struct alignas(64) Plate {
    static constexpr int rim = 8;
    static constexpr int side = 64 - 2 * rim;
    /// The rim is stored blank. Rows that lie eight apart are side by side, so a vector's neighbours above
    /// and below are whole vectors.
    using Rows = std::array<std::uint64_t, 64>;
    static constexpr int wordOf(int row) { return row % 8 * 8 + row / 8; }

    const Rows& rows() const { return buffers[current]; }
    Rows& next() { return buffers[current ^ 1]; }
    /// The origin lies in the middle of a plate, where a small pattern wakes no other.
    Rect area() const
    {
        const Cell first = at * side - Cell{side / 2, side / 2};
        return {first.x, first.y, first.x + side - 1, first.y + side - 1};
    }
    /// Lists the live cells in reading order.
    void listCells(std::vector<CellChange>& cells) const;

    std::array<Rows, 2> buffers{};
    /// A missing neighbour is the dish's blank plate. The order is that of eightWays.
    std::array<Plate*, 8> neighbours{};
    std::uint8_t current = 0;
    bool isListed = false;
    bool isCounted = true;
    /// These have a bit for each neighbour, and bit 8 for the plate itself. They say whose cells or rim the
    /// last stride changed, and whose the stride that is being computed changes.
    unsigned changed = 0;
    unsigned changing = 0;
    /// These say which neighbours a live cell lay next to at any time in the plate's last run, and in the run
    /// before it.
    unsigned touched = 0;
    unsigned touchedBefore = 0;
    int population = 0;
    Cell at;
};

/// Runs many small patterns one after another, as a soup search does, without ever building a tree. The rule
/// must have two states and must not alternate.
///
/// A plate that the last stride left as it was goes through the same generations again, and so can sleep,
/// unless the cells next to it differ. They can differ only if its rim has changed, and only where a
/// neighbour that runs has or had a live cell against it.
class Dish {
public:
    static constexpr int stride = Plate::rim;

    /// A plate's cells, and all that were alive on it in some generations from then on.
    struct alignas(64) Exposure {
        Plate::Rows cells{};
        Plate::Rows envelope{};
        /// This is the place of the rim's top-left cell.
        Cell corner;
    };

    explicit Dish(const Rule& rule) : m_rule(rule, 0) {}

    void clear();
    void add(std::span<const CellChange> cells);
    /// Removes the cells of one plate.
    void empty(Plate& plate);
    /// The number of generations must be a multiple of the stride.
    void advance(int generations);
    /// Returns the plates that have cells, with their populations counted.
    std::span<Plate* const> occupiedPlates();

    /// Exposes the plates for this many generations, counting the present one. The dish advances by the
    /// strides that this takes.
    std::span<const Exposure> expose(int generations);

private:
    Plate& plateAt(Cell at);
    void list(Plate& plate);
    void disturb(Plate& plate);
    void wakeAround(Plate& plate);
    void computeStride();
    void finishStride();

    CompiledRule m_rule;
    Plate m_blank;
    /// The first m_used of these are in the dish.
    std::vector<std::unique_ptr<Plate>> m_plates;
    std::size_t m_used = 0;
    std::unordered_map<Cell, Plate*, CellHash> m_places;
    /// The plates that run in this stride.
    std::vector<Plate*> m_listed;
    std::vector<Plate*> m_occupied;
    std::vector<Exposure> m_exposures;
};

/// These are the dish's kernels. The first computes each plate's next rows, `changing` and `touched`.
void runPlates(std::span<Plate* const> plates, const CompiledRule& rule);
/// Adds the cells that are alive in any of the next generations, of which there can be at most a stride.
void addToEnvelope(const Plate& plate, const CompiledRule& rule, int generations, Plate::Rows& envelope);
int countCells(const Plate::Rows& rows);

} // namespace gridcade::life
