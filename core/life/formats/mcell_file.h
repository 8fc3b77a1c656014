#pragma once

#include "core/life/formats/pattern.h"
#include "core/life/formats/text_lines.h"

namespace gridcade::life {

/// Reads a file from its #MCell line on.
Result<PatternFile> readMCell(TextLines lines, QStringList& warnings, const RuleShelf& shelf);

} // namespace gridcade::life
