#pragma once

#include "core/grid/cell.h"

#include <span>

namespace gridcade::daleks {

/// A cell packed into two bytes: the row, then the column.
using PackedCell = std::uint16_t;
constexpr int packedRowLength = 256;

constexpr PackedCell pack(Cell cell)
{
    return static_cast<PackedCell>(cell.y * packedRowLength + cell.x);
}

constexpr Cell unpack(PackedCell cell)
{
    return {cell % packedRowLength, cell / packedRowLength};
}

/// A view of all that moves can change, packed as a header, the slow Daleks, the fast ones, and the squares
/// that have gained or lost a pile since the search began. Its size does not depend on the board's.
class State {
public:
    enum Header : std::uint8_t { Doctor, BlastsUsed, SlowCount, DalekCount, HeaderSize };

    explicit State(std::span<const PackedCell> words) : m_words(words) {}

    PackedCell doctor() const { return m_words[Doctor]; }
    /// This stays zero when blasts are unlimited, so that equal positions are equal states.
    int blastsUsed() const { return m_words[BlastsUsed]; }
    int slowCount() const { return m_words[SlowCount]; }
    int dalekCount() const { return m_words[DalekCount]; }
    std::span<const PackedCell> daleks() const { return m_words.subspan(HeaderSize, dalekCount()); }
    /// The squares are in ascending order.
    std::span<const PackedCell> changedPiles() const { return m_words.subspan(HeaderSize + dalekCount()); }
    std::span<const PackedCell> words() const { return m_words; }

private:
    std::span<const PackedCell> m_words;
};

} // namespace gridcade::daleks
