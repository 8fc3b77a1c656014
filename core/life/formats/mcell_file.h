#pragma once

#include "core/life/formats/rle_file.h"
#include "core/life/formats/text_lines.h"

namespace gridcade::life {

/// From its #MCell line on.
Result<PatternFile> readMCell(TextLines lines, QStringList& warnings);

} // namespace gridcade::life
