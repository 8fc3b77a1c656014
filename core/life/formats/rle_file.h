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

QByteArray writeRle(const PatternFile& file);

} // namespace gridcade::life
