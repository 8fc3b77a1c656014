#pragma once

#include "core/level/level.h"

#include <QDate>

namespace gridcade::app {

/// Everyone gets the same town on the same date, and plays it with the same seed.
Level townOfTheDay(QDate day);
std::uint64_t seedOfTheDay(QDate day);

} // namespace gridcade::app
