#pragma once

#include "app/shell/screen.h"

namespace gridcade::app {

std::unique_ptr<Preview> makeDaleksPreview(const Level& level);

} // namespace gridcade::app
