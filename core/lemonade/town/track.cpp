#include "core/lemonade/town/track.h"

namespace gridcade::lemonade {
namespace {

constexpr int bendLength = unitsPerTile * 81 / 100;
constexpr std::ptrdiff_t fewestTrackTiles = 4;
constexpr std::ptrdiff_t mostTrackTiles = 160;

/// Follows rails, and takes up each tile that it passes so that no other track can have it.
class TrackTracer {
public:
    explicit TrackTracer(const Town& town) : m_town(town), m_isFree(town.ground.width(), town.ground.height())
    {
        town.ground.forEach([&](Cell slot, Ground ground) {
            if (specOf(ground).hasRails && !town.objectAt(town.cellOf(slot))) {
                m_isFree[slot] = 1;
                m_rails.push_back(town.cellOf(slot));
            }
        });
    }

    std::vector<std::vector<Cell>> traceAll()
    {
        // Main lines come in from the edge, and have the first choice at junctions.
        std::vector<Cell> starts;
        std::ranges::copy_if(m_rails, std::back_inserter(starts),
                             [&](Cell cell) { return m_town.isOnEdge(cell) && freeBeside(cell) == 1; });
        starts.insert(starts.end(), m_rails.begin(), m_rails.end());
        std::vector<std::vector<Cell>> runs;
        for (const Cell start : starts) {
            if (!isFree(start))
                continue;
            std::vector<Cell> run{start};
            m_isFree[m_town.slotOf(start)] = 0;
            extend(run);
            std::ranges::reverse(run);
            extend(run);
            std::ranges::reverse(run);
            if (std::ssize(run) >= fewestTrackTiles)
                runs.push_back(std::move(run));
        }
        return runs;
    }

private:
    bool isFree(Cell cell) const { return m_isFree.valueOr(m_town.slotOf(cell), 0) != 0; }

    std::ptrdiff_t freeBeside(Cell cell) const
    {
        return std::ranges::count_if(fourWays, [&](Cell way) { return isFree(cell + way); });
    }

    /// Counts the tiles that lie ahead, up to a few, which tells a line from a stub.
    int tilesAhead(Cell from, Cell way) const
    {
        constexpr int enough = 6;
        int count = 0;
        for (; count < enough && isFree(from + way); ++count) {
            from = from + way;
            if (!m_town.contains(from + way))
                return enough;
            const Cell right{-way.y, way.x};
            if (!isFree(from + way))
                way = isFree(from + right) ? right : right * -1;
        }
        return count;
    }

    std::optional<Cell> wayOn(const std::vector<Cell>& run) const
    {
        const Cell here = run.back();
        if (run.size() == 1) {
            const Cell way = std::ranges::max(fourWays, {}, [&](Cell each) {
                return (isFree(here + each) ? 2 : 0) + (isFree(here + each * 2) ? 1 : 0);
            });
            return isFree(here + way) ? std::optional(way) : std::nullopt;
        }
        const Cell straight = here - run[run.size() - 2];
        const Cell right{-straight.y, straight.x};
        const Cell way = std::ranges::max({straight, right, right * -1}, {},
                                          [&](Cell each) { return tilesAhead(here, each); });
        // Two tracks side by side both leave town, and do not turn into each other.
        const bool leavesTown =
            !m_town.contains(here + straight) && isClearTrack(m_town, here + way - straight);
        return isFree(here + way) && !leavesTown ? std::optional(way) : std::nullopt;
    }

    void extend(std::vector<Cell>& run)
    {
        while (const auto way = wayOn(run)) {
            run.push_back(run.back() + *way);
            m_isFree[m_town.slotOf(run.back())] = 0;
        }
    }

    const Town& m_town;
    Grid<std::uint8_t> m_isFree;
    std::vector<Cell> m_rails;
};

std::vector<Cell>::const_iterator tileNearest(const std::vector<Cell>& run, Cell centre)
{
    return std::ranges::min_element(run, {}, [&](Cell cell) { return squaredLength(cell - centre); });
}

Track trackAlong(const std::vector<Cell>& run, const Town& town, Cell centre)
{
    using enum Track::End;
    constexpr std::ptrdiff_t smallestLoop = 8;
    const std::ptrdiff_t size = std::ssize(run);
    if (size >= smallestLoop && size <= 2 * mostTrackTiles && squaredLength(run.front() - run.back()) == 1)
        return {run, Joined, Joined};

    const std::ptrdiff_t kept = std::min(size, mostTrackTiles);
    const std::ptrdiff_t first =
        std::clamp<std::ptrdiff_t>(tileNearest(run, centre) - run.begin() - kept / 2, 0, size - kept);
    std::vector<Cell> tiles(run.begin() + first, run.begin() + first + kept);
    const bool startsOpen = first > 0 || !town.contains(tiles[0] * 2 - tiles[1]);
    const bool endsOpen = first + kept < size || !town.contains(tiles.back() * 2 - tiles[tiles.size() - 2]);
    if (endsOpen && !startsOpen)
        std::ranges::reverse(tiles);
    return {std::move(tiles), startsOpen || endsOpen ? Open : Buffers,
            startsOpen && endsOpen ? Open : Buffers};
}

} // namespace

Track::Track(std::vector<Cell> tiles, End first, End last)
    : m_tiles(std::move(tiles)), m_first(first), m_last(last), m_starts{0}
{
    for (std::size_t tile = 0; tile < m_tiles.size(); ++tile)
        m_starts.push_back(m_starts.back() +
                           (wayInto(tile) == wayInto(tile + 1) ? unitsPerTile : bendLength));
}

Cell Track::wayInto(std::size_t tile) const
{
    if (isLoop() && tile % m_tiles.size() == 0)
        return m_tiles.front() - m_tiles.back();
    const std::size_t inner = std::clamp<std::size_t>(tile, 1, m_tiles.size() - 1);
    return m_tiles[inner] - m_tiles[inner - 1];
}

int Track::wrapped(int distance) const
{
    return isLoop() ? (distance % length() + length()) % length() : distance;
}

std::size_t Track::indexAt(int distance) const
{
    const int within = std::clamp(wrapped(distance), 0, length() - 1);
    return static_cast<std::size_t>(std::ranges::upper_bound(m_starts, within) - m_starts.begin() - 1);
}

Point Track::pointAt(int distance) const
{
    const std::size_t tile = indexAt(distance);
    const std::int64_t whole = m_starts[tile + 1] - m_starts[tile];
    const std::int64_t done = wrapped(distance) - m_starts[tile];
    const std::int64_t left = whole - done;
    // This is a quadratic curve from edge to edge, which on a straight tile is a line.
    const Cell offset =
        (wayInto(tile + 1) * (done * done) - wayInto(tile) * (left * left)) * (unitsPerTile / 2);
    return centreOfTile(m_tiles[tile]) + floorDivide(offset, whole * whole);
}

std::vector<Cell> Track::tilesBetween(int from, int to) const
{
    if (!isLoop() && (to < 0 || from >= length()))
        return {};
    std::size_t tile = indexAt(from);
    std::vector<Cell> tiles{m_tiles[tile]};
    for (const std::size_t last = indexAt(to); tile != last;) {
        tile = (tile + 1) % m_tiles.size();
        tiles.push_back(m_tiles[tile]);
    }
    return tiles;
}

bool isClearTrack(const Town& town, Cell cell)
{
    return town.contains(cell) && specOf(town.groundAt(cell)).hasRails && !town.objectAt(cell);
}

std::vector<Track> tracksIn(const Town& town, Cell centre, std::size_t most)
{
    if (std::ranges::none_of(town.ground.values(), [](Ground ground) { return specOf(ground).hasRails; }))
        return {};
    const std::vector<std::vector<Cell>> runs = TrackTracer(town).traceAll();
    std::vector<std::pair<std::int64_t, std::size_t>> nearestFirst;
    for (std::size_t run = 0; run < runs.size(); ++run)
        nearestFirst.emplace_back(squaredLength(*tileNearest(runs[run], centre) - centre), run);
    std::ranges::sort(nearestFirst);
    nearestFirst.resize(std::min(nearestFirst.size(), most));
    std::vector<Track> tracks;
    tracks.reserve(nearestFirst.size());
    for (const auto& [distance, run] : nearestFirst)
        tracks.push_back(trackAlong(runs[run], town, centre));
    return tracks;
}

} // namespace gridcade::lemonade
