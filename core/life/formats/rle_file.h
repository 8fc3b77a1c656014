#pragma once

#include "core/life/formats/pattern.h"

namespace gridcade::life {

/// Finds the pattern in the text, which may have other words around it. Text without one is refused.
Result<PatternFile> readRle(std::string_view text, QStringList& warnings, const RuleShelf& shelf = {});

/// Returns the cause that readRle() gives for a text without a pattern.
QString noPatternFound();

/// Refuses a pattern with too many cells to list.
Result<QByteArray> writeRle(const PatternFile& file);
/// Writes the same between the tags that a forum shows as a pattern.
Result<QByteArray> writeForumPost(const PatternFile& file);

} // namespace gridcade::life
