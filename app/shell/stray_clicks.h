#pragma once

class QWidget;

namespace gridcade::app {

/// The first click of a double-click can put another screen under the pointer, where the second would be a
/// move or a stroke. This drops such a second click. Call it once the window has been shown.
void ignoreStrayDoubleClicks(QWidget& window);

} // namespace gridcade::app
