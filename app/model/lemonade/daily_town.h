#pragma once

#include "core/level/level.h"

#include <QDate>

namespace gridcade::app {

/// Everyone gets the same town on the same date.
Level townOfTheDay(QDate day);

} // namespace gridcade::app
