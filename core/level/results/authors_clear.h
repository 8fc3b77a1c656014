#pragma once

#include "core/level/results/shared_result.h"

#include <stop_token>

// An author's own win travels in the level, as proof that it can be won. It lies among the level's extra
// keys, which an older Gridcade keeps and ignores, so it does not raise the level's version.
namespace gridcade {

/// Returns a short hash of what is played. The title and the like do not count.
QString contentHashOf(const Level& level);

/// Returns nothing if the level has no clear, or has been changed since.
std::optional<Performance> authorsClearOf(const Level& level);
/// Puts the clear in place of any other. Without one, it only drops a clear that is out of date.
Level withAuthorsClear(Level level, const std::optional<Performance>& clear);

/// Returns whether the author's clear wins when it is played again. A challenge's solution is its clear.
bool isProved(const Level& level, const std::stop_token& stop = {});

} // namespace gridcade
