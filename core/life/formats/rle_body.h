#pragma once

#include "core/life/snapshot.h"

#include <QStringList>
#include <string>

// The run-length code itself, which RLE files and JSON levels share.
namespace gridcade::life {

/// Reads from `start` to the "!" or the end of `text`. Errors are placed in `text`.
Result<Cells> readRleBody(std::string_view text, std::size_t start, Cell origin);

/// Lines of at most 70 characters, starting at the top-left of the cells' bounds.
std::vector<std::string> writeRleBody(const Cells& cells);

/// Drops the cells outside the rule's grid, and says so.
void clipToGrid(Snapshot& snapshot, QStringList& warnings);

} // namespace gridcade::life
