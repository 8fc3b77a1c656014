#pragma once

#include "core/level/results/ranking.h"

// Each level has a table of the results that were opened for it, and of the user's own best. A result is a
// file of its own in the XDG data folder, so two windows never lose each other's. Only verified results are
// entered, so reading a table plays nothing again.
namespace gridcade::app {

struct TableEntry {
    SharedResult result;
    bool isOwn = false;
    QString path;
};

/// Results of one division stand together, and the best of them comes first. A file that cannot be read is
/// passed over, and left as it is.
std::vector<TableEntry> resultsFor(const Level& level);
std::vector<Placing> placingsIn(const std::vector<TableEntry>& entries);
QStringList filesOfAllTables();
/// Files that cannot be read count too.
bool hasResultFiles(const Level& level);
/// Returns the first of the user's own results in the table.
std::optional<SharedResult> ownBestOn(const Level& level);

/// A result that the table has already is not entered twice.
Result<void> enterResult(const SharedResult& result);
/// This takes the place of the user's earlier result that it can be compared with, unless that is better. A
/// result with help never takes the place of one without, and stands beside it if it is the better.
Result<void> enterOwnResult(const SharedResult& result);

} // namespace gridcade::app
