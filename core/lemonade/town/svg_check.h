#pragma once

#include "core/base/error.h"

#include <QByteArray>

namespace gridcade::lemonade {

/// Refuses an SVG that is malformed, needs anything from outside itself, or is past the limits in
/// own_picture.h. It reads only the XML and draws nothing.
Result<void> checkSvg(const QByteArray& svg);

} // namespace gridcade::lemonade
