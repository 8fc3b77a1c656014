#pragma once

#include "core/base/credits.h"
#include "core/life/snapshot.h"

#include <QStringList>

namespace gridcade::life {

struct PatternFile {
    Snapshot snapshot;
    Credits credits;
};

/// Finds the pattern in the text, which may have other words around it. Text without one is refused.
Result<PatternFile> readRle(std::string_view text, QStringList& warnings);

/// The cause of that refusal.
QString noPatternFound();

/// Refuses a pattern with too many cells to list.
Result<QByteArray> writeRle(const PatternFile& file);

/// The #N, #O and #C lines, which macrocell files have too.
void readComment(std::string_view line, Credits& credits, QStringList& comments);
QByteArray commentsOf(const Credits& credits);

} // namespace gridcade::life
