#pragma once

#include <QStringList>

class QWidget;

namespace gridcade::test {

/// Returns a line for each label, button, field, tab and item of a list in view whose text does not fit it,
/// or that its parent cuts off. What can be scrolled into view is not cut off.
QStringList clippedTextIn(const QWidget& page);

} // namespace gridcade::test
