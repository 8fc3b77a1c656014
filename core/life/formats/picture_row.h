#pragma once

#include "core/base/error.h"

#include <string_view>

// The rows of the formats that draw a pattern with a character for each cell.
namespace gridcade::life {

/// Made only of the marks for live and dead cells.
bool isPictureRow(std::string_view line);

/// The row that the line is, or that it starts with if a note is set off from it, as in "OOO  <- a blinker".
/// Empty if there is none.
std::string_view rowIn(std::string_view line);

/// The warning for a line that has such a note.
QString noteWarning(qint64 number, std::string_view line);

/// A line that is mostly cells is a row with a slip in it, and not the words that follow a pattern.
Result<void> refuseDamagedRow(std::string_view line);

/// For a text in which no pattern was found: names a row whose slip breaks up what would be a picture.
Result<void> refuseDamagedPicture(std::string_view text);

} // namespace gridcade::life
