#pragma once

#include "core/life/formats/pattern.h"
#include "core/life/formats/text_lines.h"

namespace gridcade::life {

/// Returns whether plaintext starts at this line. Without its comments it takes two rows with both kinds of
/// cell among them, since a row of stars or dots is also punctuation.
bool startsPlaintext(TextLines lines);

/// Reads from the pattern's first line to the first that is plainly no part of it.
Result<PatternFile> readPlaintext(TextLines lines, QStringList& warnings);

/// Refuses what the format cannot hold: any rule but Conway's on an endless plane, or a vast pattern.
Result<QByteArray> writePlaintext(const PatternFile& file);

} // namespace gridcade::life
