#pragma once

#include <QLabel>
#include <stdexcept>

namespace gridcade::test {

/// The visible widget with this accessible name, object name or button text.
QWidget& widgetNamed(const QWidget& parent, const QString& name);

/// The text of a label or of a Figure.
QString textOf(const QWidget& parent, const QString& name);

} // namespace gridcade::test
