#pragma once

#include "core/life/formats/pattern.h"
#include "core/life/formats/text_lines.h"

// Life 1.05 and 1.06, and the Xlife files from which they grew. All have lines that start with #, and then
// blocks of rows, lists of coordinates, or both.
namespace gridcade::life {

/// Recognises "#Life 1.05", or any other version.
bool isLifeVersionLine(std::string_view line);
/// Recognises two whole numbers, such as "3 -5", "3,-5" or "(3, -5)".
bool isCoordinateLine(std::string_view line);

/// Reads from the pattern's first line to the first that is plainly no part of it.
Result<PatternFile> readLifeFile(TextLines lines, QStringList& warnings);

} // namespace gridcade::life
