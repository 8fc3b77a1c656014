#pragma once

#include "core/lemonade/game.h"

// What the panel says about the railway.
namespace gridcade::app {

/// Returns the morning's sentences about the trains that bring people, or nothing if none do.
QString timetableOf(const lemonade::Game& game);
/// Returns when the next train lets people out, in a few words.
QString nextTrainOf(const lemonade::Day& day);

} // namespace gridcade::app
