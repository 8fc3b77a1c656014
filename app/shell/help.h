#pragma once

#include <QString>

class QWidget;

namespace gridcade::app {

/// Shows a page of docs/, such as "life", in one window beside the game.
void showHelp(QWidget& window, const QString& page);

} // namespace gridcade::app
