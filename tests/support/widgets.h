#pragma once

#include "app/shell/level_tab.h"

#include <QLabel>
#include <QTemporaryDir>
#include <stdexcept>

namespace gridcade::test {

/// Points the XDG folders at an empty one. Make it before any Services.
class FreshHome : public QTemporaryDir {
public:
    FreshHome();
};

/// The visible widget with this accessible name, object name or button text.
QWidget& widgetNamed(const QWidget& parent, const QString& name);

/// The text of a label or of a Figure.
QString textOf(const QWidget& parent, const QString& name);

} // namespace gridcade::test
