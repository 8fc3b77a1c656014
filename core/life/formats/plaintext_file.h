#pragma once

#include "core/life/formats/rle_file.h"
#include "core/life/formats/text_lines.h"

// The formats that draw a pattern a character a cell, or list its cells. Each reader starts at the
// pattern's first line, and stops at the first that is plainly no part of it.
namespace gridcade::life {

/// Made only of the marks for live and dead cells.
bool isPictureRow(std::string_view line);

Result<PatternFile> readPlaintext(TextLines lines, QStringList& warnings);
Result<PatternFile> readLife105(TextLines lines);
Result<PatternFile> readLife106(TextLines lines);

/// Refuses what the format cannot hold: any rule but Conway's on an endless plane, or a vast pattern.
Result<QByteArray> writePlaintext(const PatternFile& file);

} // namespace gridcade::life
