#pragma once

#include "core/life/analysis/identify.h"

namespace gridcade::life {
struct LibraryPattern;
}

// How Life's numbers and findings read on screen.
namespace gridcade::app {

/// Writes all the digits up to 10^12, and a power of ten beyond that, where they would not fit.
QString shortened(double number);

/// Takes 1103, 1,103, +100, -10, 2^20 and 1e9. The error is a sentence that holds none of the text.
Result<std::int64_t> parseGeneration(const QString& text, std::int64_t now, std::int64_t earliest);

/// Takes "120, -45", with or without brackets and the letters x and y. The error is a sentence.
Result<Cell> parseCell(const QString& text);

QString kindName(life::PatternKind kind);
QString captionOf(const life::LibraryPattern& pattern);
QString headlineOf(const life::Identity& identity);
/// Returns a line for each fact. `generation` is the one that was identified.
QString detailsOf(const life::Identity& identity, std::int64_t generation);

/// Gives the cause of an error a capital and a full stop.
QString asSentence(const QString& cause);
/// The second sentence may be a hint that is empty, because its command has no key.
QString twoSentences(const QString& first, const QString& second);
QString capitalised(QString text);

} // namespace gridcade::app
