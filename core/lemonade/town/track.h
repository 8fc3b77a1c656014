#pragma once

#include "core/lemonade/day/motion.h"
#include "core/lemonade/town/town.h"

namespace gridcade::lemonade {

/// A run of rails without branches. A place on it is a distance in units from the outer edge of its first
/// tile.
class Track {
public:
    enum class End : std::uint8_t { Buffers, Open, Joined };

    /// There are at least two tiles, each beside the one before. Both ends of a loop are joined.
    Track(std::vector<Cell> tiles, End first, End last);

    const std::vector<Cell>& tiles() const { return m_tiles; }
    End firstEnd() const { return m_first; }
    End lastEnd() const { return m_last; }
    bool isLoop() const { return m_first == End::Joined; }
    int length() const { return m_starts.back(); }

    int middleOf(std::size_t tile) const { return (m_starts[tile] + m_starts[tile + 1]) / 2; }
    /// Past an end, the track goes straight on, or round again if it is a loop.
    Point pointAt(int distance) const;
    /// Returns the tiles that any of this stretch lies on.
    std::vector<Cell> tilesBetween(int from, int to) const;

private:
    int wrapped(int distance) const;
    std::size_t indexAt(int distance) const;
    /// Returns the way in which a train enters this tile. One past the last gives the way out.
    Cell wayInto(std::size_t tile) const;

    std::vector<Cell> m_tiles;
    End m_first;
    End m_last;
    /// This holds where each tile begins, and then where the last one ends.
    std::vector<int> m_starts;
};

/// Returns whether the tile has rails with nothing standing on them.
bool isClearTrack(const Town& town, Cell cell);

/// Divides the rails into tracks that share no tile, and returns the nearest to `centre` first. A track goes
/// straight on at a junction. Of a very long one, only the part near `centre` is kept.
std::vector<Track> tracksIn(const Town& town, Cell centre, std::size_t most);

} // namespace gridcade::lemonade
