#pragma once

#include "app/ui/screen.h"

namespace gridcade::app {

std::unique_ptr<Preview> makeLifePreview(const Level& level);

} // namespace gridcade::app
