#pragma once

#include <QColor>

namespace gridcade::app {

/// Returns the colour, made paler on a dark ground or deeper on a pale one until the two have this contrast
/// ratio, as WCAG 2 measures it.
QRgb withContrast(QRgb colour, QRgb ground, double ratio);

} // namespace gridcade::app
