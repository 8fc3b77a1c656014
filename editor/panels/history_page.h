#pragma once

#include "editor/controller.h"

class QWidget;

namespace gridcade::editor {

/// Lists the undo steps. `picked` is called after a click on one.
QWidget* makeHistoryPage(Controller& controller, const std::function<void()>& picked);

} // namespace gridcade::editor
