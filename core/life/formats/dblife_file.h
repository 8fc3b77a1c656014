#pragma once

#include "core/life/formats/pattern.h"
#include "core/life/formats/text_lines.h"

// The files of David Bell's dblife, which hold the keys that would draw the pattern in his editor. They look
// like plaintext, but a number repeats the mark or the line end that follows it.
namespace gridcade::life {

/// Returns whether only dblife has such a line: its header, a move such as "4k11h@!", or a row with a count.
bool isDblifeLine(std::string_view line);

/// Reads from the pattern's first line to the first that is plainly no part of it.
Result<PatternFile> readDblife(TextLines lines, QStringList& warnings);

} // namespace gridcade::life
