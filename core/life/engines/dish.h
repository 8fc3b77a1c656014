#pragma once

#include "core/life/cells.h"
#include "core/life/engines/compiled_rule.h"

#include <deque>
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

    /// The blank words let the kernel read a little way outside the rows.
    std::array<std::uint64_t, 8> before{};
    Rows rows{};
    Rows next{};
    /// A missing neighbour is the dish's blank plate. The order is that of eightWays.
    std::array<Plate*, 8> neighbours{};
    Cell at;
    /// A bit for each neighbour that the last run changed something for, and bit 8 for the plate itself.
    unsigned woken = 0;
    int population = 0;
    bool isListed = false;
    bool isCounted = true;
};

/// Runs many small patterns one after another, as a soup search does, without ever building a tree or freeing
/// memory. The rule must have two states and must not alternate. A plate sleeps while it and its rim are as
/// they were eight generations ago.
class Dish {
public:
    static constexpr int stride = Plate::rim;

    explicit Dish(const Rule& rule) : m_rule(rule, 0) {}

    void fill(std::span<const CellChange> cells);
    /// The number of generations must be a multiple of the stride.
    void advance(int generations);
    std::int64_t population();

    /// Calls visit(plate, envelope) for each plate. The envelope has the cells that are alive in any of the
    /// next `generations`, counting this one. There can be at most a stride of them.
    void forEachPlate(int generations, const std::function<void(const Plate&, const Plate::Rows&)>& visit);

private:
    Plate& plateAt(Cell at);
    void list(Plate& plate);
    void wakeAround(Plate& plate);

    CompiledRule m_rule;
    Plate m_blank;
    /// The first m_used of these are in the dish.
    std::deque<Plate> m_plates;
    std::size_t m_used = 0;
    std::unordered_map<Cell, Plate*, CellHash> m_places;
    std::vector<Plate*> m_listed;
    std::vector<Plate*> m_running;
};

/// These are the dish's kernels. The first computes each plate's `next` and `woken`, and then makes that
/// current.
void runPlates(std::span<Plate* const> plates, const CompiledRule& rule);
void findEnvelope(const Plate& plate, const CompiledRule& rule, int generations, Plate::Rows& envelope);
int countCells(const Plate::Rows& rows);

} // namespace gridcade::life
