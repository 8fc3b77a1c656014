#pragma once

#include <QStringList>

class QWidget;

namespace gridcade::app {
class CommandRegistry;
}

namespace gridcade::test {

/// Returns a line for each key that two things in a window answer to. They may be its menus, its tabs, its
/// buttons and its labels, and in the main window the commands that can be run.
QStringList keyClashesIn(const QWidget& window, const app::CommandRegistry& commands);

} // namespace gridcade::test
