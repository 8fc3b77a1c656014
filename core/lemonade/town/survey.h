#pragma once

#include "core/lemonade/day/approach_field.h"
#include "core/lemonade/day/passengers.h"
#include "core/lemonade/town/sites.h"

#include <numeric>

namespace gridcade::lemonade {

constexpr std::size_t mostSigns = 4;
constexpr Cents signPrice = 100;
/// How far from the counter a sign may stand; nobody goes further out of their way.
constexpr int signReachSteps = 8 * spotsPerTile;

/// A sign is read from its own tile and from the four beside it.
inline bool canRead(Cell sign, Cell from)
{
    return squaredLength(sign - from) <= 1;
}

/// How many people pass on a dry day, in WalkerKind's order.
struct Passers {
    std::array<int, kindCount> byKind{};

    int total() const { return std::accumulate(byKind.begin(), byKind.end(), 0); }
};

/// Estimates who usually passes a site, by following a sample of the town's people and of those who come by
/// train. It knows nothing of any one day. The morning's screen shows it, and the built-in players read the
/// same figures.
class Survey {
public:
    Survey(const Town& town, const Terrain& terrain, const Site& site, const std::vector<District>& districts,
           const std::vector<Trainload>& trainloads, bool isWeekend);

    /// Counts those who come within `noticeSteps` of the counter, or read one of the signs.
    Passers passers(int noticeSteps, const std::vector<Cell>& signs = {}) const;
    /// Splits the same count by the hour, from opening, in which they pass.
    std::array<Passers, hoursOpen> passersByHour(int noticeSteps, const std::vector<Cell>& signs = {}) const;
    /// Returns the share of those who pass this site who also pass the other survey's. It is 0 for sites that
    /// have different crowds.
    double shareAlsoPassing(const Survey& other) const;
    bool allowsSign(Cell tile) const { return m_signTiles.contains(tile); }
    /// Returns how many more people another sign would reach, for each tile that allows one.
    std::map<Cell, int> signGains(int noticeSteps, const std::vector<Cell>& signs) const;
    /// Returns the tile where another sign reaches the most new people, or nothing if no tile reaches any.
    std::optional<Cell> bestSignTile(int noticeSteps, const std::vector<Cell>& signs) const;

private:
    struct Trip {
        WalkerKind kind;
        /// The trip stands for this many people, divided by the size of the sample.
        int weight = 0;
        int nearestSteps = INT32_MAX;
        int hour = 0;
    };
    std::vector<bool> reached(int noticeSteps, const std::vector<Cell>& signs) const;
    void follow(const Arrival& arrival, int weight, Router& router, const ApproachField& field);
    int weightOfNew(const std::vector<int>& readers, const std::vector<bool>& reached) const;

    /// Two surveys follow the same trips if their crowds come from the same places.
    std::vector<Cell> m_doors;
    std::vector<Trip> m_trips;
    /// For each tile that allows a sign, the trips from which that sign would be read.
    std::map<Cell, std::vector<int>> m_signTiles;
};

} // namespace gridcade::lemonade
