#pragma once

#include "core/level/results/shared_result.h"

// Each level has a table of the results that were opened for it, and of the user's own best. A result is a
// file of its own in the XDG data folder, so two windows never lose each other's. Only verified results are
// entered, so reading a table plays nothing again.
namespace gridcade::app {

struct TableEntry {
    SharedResult result;
    bool isOwn = false;
    QString path;
};

/// The best comes first. A file that cannot be read is passed over, and left as it is.
std::vector<TableEntry> resultsFor(const Level& level);
bool hasResults(const Level& level);
std::optional<SharedResult> ownBestOn(const Level& level);

/// A result that the table has already is not entered twice.
Result<void> enterResult(const SharedResult& result);
/// This takes the place of the user's earlier result, unless that is better.
Result<void> enterOwnResult(const SharedResult& result);

} // namespace gridcade::app
