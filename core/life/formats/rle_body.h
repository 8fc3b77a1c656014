#pragma once

#include "core/life/snapshot.h"

#include <QStringList>
#include <string>

// The run-length code itself, which RLE files, MCell files and JSON levels share.
namespace gridcade::life {

struct RleDialect {
    int states = 2;
    /// The letter that puts a state in the second 24. In MCell's files it is 'a'.
    char firstPrefix = 'p';
};

/// Reads from `start` to the "!" or the end of `text`. Errors are placed in `text`.
Result<Cells> readRleBody(std::string_view text, std::size_t start, Cell origin, RleDialect dialect = {});

/// Lines of at most 70 characters, starting at the top-left of the cells' bounds. It lists every run, so see
/// needsMacrocell() first.
std::vector<std::string> writeRleBody(const Cells& cells, int states = 2);

QString noSuchState(std::int64_t state, int states);

/// Drops the cells outside the rule's grid, and says so.
void clipToGrid(Snapshot& snapshot, QStringList& warnings);

} // namespace gridcade::life
