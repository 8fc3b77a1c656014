#pragma once

#include "core/grid/cell.h"

#include <span>

namespace gridcade::daleks {

/// A square in two bytes: the row, then the column.
using Spot = std::uint16_t;
constexpr int spotsPerRow = 256;

constexpr Spot spotOf(Cell cell)
{
    return static_cast<Spot>(cell.y * spotsPerRow + cell.x);
}

constexpr Cell cellOf(Spot spot)
{
    return {spot % spotsPerRow, spot / spotsPerRow};
}

/// A view of all that moves can change, packed as a header, the slow Daleks, the fast ones, and the squares
/// that have gained or lost a pile since the search began. Its size does not depend on the board's.
class State {
public:
    enum Header : std::uint8_t { Doctor, BlastsUsed, SlowCount, DalekCount, HeaderSize };

    explicit State(std::span<const Spot> words) : m_words(words) {}

    Spot doctor() const { return m_words[Doctor]; }
    /// Stays zero when blasts are unlimited.
    int blastsUsed() const { return m_words[BlastsUsed]; }
    int slowCount() const { return m_words[SlowCount]; }
    int dalekCount() const { return m_words[DalekCount]; }
    std::span<const Spot> daleks() const { return m_words.subspan(HeaderSize, dalekCount()); }
    /// In ascending order.
    std::span<const Spot> changedPiles() const { return m_words.subspan(HeaderSize + dalekCount()); }
    std::span<const Spot> words() const { return m_words; }

private:
    std::span<const Spot> m_words;
};

} // namespace gridcade::daleks
