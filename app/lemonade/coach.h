#pragma once

#include <QString>

namespace gridcade::app {

class LemonadeScreen;

/// In a town with lessons, the one line that fits this moment of a business game; otherwise nothing.
QString tipFor(const LemonadeScreen& screen);

} // namespace gridcade::app
