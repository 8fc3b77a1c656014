#pragma once

#include "tests/support/app.h"

namespace gridcade::test {

using Look = std::function<void(const QString& name, QWidget& page)>;

/// Opens the home screen, each game's screens, its editor and the dialogs, and every tab in them, and looks
/// at each.
void tourScreens(Session& app, const Look& look);

} // namespace gridcade::test
