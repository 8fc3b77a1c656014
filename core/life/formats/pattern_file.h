#pragma once

#include "core/life/formats/rle_file.h"

namespace gridcade::life {

/// Finds a pattern in any format, also among the words and markup of a mail, a chat or a forum. The content
/// decides the format, and text without a pattern is refused.
Result<PatternFile> readPattern(std::string text, QStringList& warnings, RuleShelf shelf = {});

/// Returns whether the name ends in .rle, .mc or .cells, with or without .gz.
bool isPatternName(const QString& path);
/// Writes the pattern in the format that such a name asks for.
Result<QByteArray> writePattern(const PatternFile& file, const QString& path);

} // namespace gridcade::life
