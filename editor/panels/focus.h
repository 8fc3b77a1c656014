#pragma once

#include <functional>

class QTabWidget;
class QWidget;

// Short ways for the keyboard into a panel and out again.
namespace gridcade::editor {

/// Alt and a tab's letter also puts the focus in its page, on the page's focus proxy.
void enterPagesByKey(QTabWidget& pages);

/// Calls `leave` for an Esc that nothing in the panel has used.
void leaveByEscape(QWidget& panel, std::function<void()> leave);

} // namespace gridcade::editor
