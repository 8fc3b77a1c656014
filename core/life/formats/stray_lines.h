#pragma once

#include <QStringList>
#include <string_view>

// A pattern may have any words round it. These functions keep a piece of it from being taken for such words.
namespace gridcade::life {

/// How much a line looks like a part of a pattern.
enum class Likeness : std::uint8_t {
    None,
    /// Enough to name the line if it touches the pattern.
    Faint,
    /// Enough wherever it stands.
    Strong,
};

Likeness likenessToRow(std::string_view line);
/// To one of dblife, which has counts.
Likeness likenessToCountedRow(std::string_view line);
Likeness likenessToRuns(std::string_view line);
Likeness likenessToCoordinates(std::string_view line);
Likeness likenessToNode(std::string_view line);
/// The greatest of those to a row, to runs and to coordinates.
Likeness likenessToCells(std::string_view line);

QString strayLineWarning(qint64 number, std::string_view line);

/// The pattern was read from offset `start` to `end` of the text. Names the first line before it, and the
/// first after it, that looks like more of it.
void warnOfStrayLines(std::string_view text, std::size_t start, std::size_t end,
                      Likeness (*likeness)(std::string_view), QStringList& warnings);

} // namespace gridcade::life
