#pragma once

#include <cstdint>
#include <string_view>

// Judges how much a line of text looks like a part of a pattern, in each format.
namespace gridcade::life {

/// The start of a line tells enough, so only so many bytes are looked at.
constexpr std::size_t longestSample = 200;

/// How much a line looks like a part of a pattern.
enum class Likeness : std::uint8_t {
    None,
    /// The line gets a warning if it touches the pattern.
    Faint,
    /// The line gets a warning wherever it stands.
    Strong,
};

Likeness likenessToRow(std::string_view line);
/// Compares with a row of dblife, which has counts.
Likeness likenessToCountedRow(std::string_view line);
Likeness likenessToRuns(std::string_view line);
Likeness likenessToCoordinates(std::string_view line);
Likeness likenessToNode(std::string_view line);
/// Returns the greatest of the likenesses to a row, to runs and to coordinates.
Likeness likenessToCells(std::string_view line);

} // namespace gridcade::life
