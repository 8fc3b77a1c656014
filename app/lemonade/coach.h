#pragma once

#include <QString>

namespace gridcade::app {

class LemonadeScreen;

/// The one line that fits this moment, in a town with lessons or on the first morning of 1979; else nothing.
QString tipFor(const LemonadeScreen& screen);

} // namespace gridcade::app
