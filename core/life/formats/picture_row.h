#pragma once

#include "core/base/error.h"

#include <string_view>

// The rows of the formats that draw a pattern with a character for each cell.
namespace gridcade::life {

/// Returns whether the line is made only of the marks for live and dead cells.
bool isPictureRow(std::string_view line);

/// Returns the line if it is a row, or its start if a note is set off from the row, as in "OOO  <- a
/// blinker". Otherwise the result is empty.
std::string_view rowIn(std::string_view line);

/// Returns the warning for a line that has such a note.
QString noteWarning(qint64 number, std::string_view line);

/// Fails for a line that is mostly cells. That is a row with a typo in it, and not the words that follow a
/// pattern.
Result<void> refuseDamagedRow(std::string_view line);

/// Searches a text in which no pattern was found, and fails at a row whose typo breaks up what would be a
/// picture.
Result<void> refuseDamagedPicture(std::string_view text);

} // namespace gridcade::life
