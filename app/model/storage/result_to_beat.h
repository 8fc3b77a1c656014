#pragma once

#include "app/model/storage/result_tables.h"

// A game that is played against a result remembers that result from one run of the app to the next. It only
// names an entry of its level's table, so a file cannot bring along a result that was never verified.
namespace gridcade::app {

/// Returns a short name that finds the result in its level's table.
QString nameInTable(const SharedResult& result);
/// Returns the entry of that name in the level's table, if there is one.
std::optional<TableEntry> findInTable(const Level& level, const QString& name);

/// Returns the level of a kept game, with that name among its extra keys.
Level withResultToBeat(Level level, const QString& name);
/// Takes the name out of the level again. Returns the result, if it is still in the table.
std::optional<SharedResult> takeResultToBeat(Level& level);

} // namespace gridcade::app
