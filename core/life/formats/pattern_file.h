#pragma once

#include "core/life/formats/rle_file.h"

namespace gridcade::life {

/// Finds a pattern in any format, also among the words and markup of a mail, a chat or a forum. The content
/// decides the format, and text without a pattern is refused.
Result<PatternFile> readPattern(std::string text, QStringList& warnings);

} // namespace gridcade::life
