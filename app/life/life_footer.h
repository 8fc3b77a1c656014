#pragma once

class QWidget;

namespace gridcade::app {

class LifeScreen;

/// Makes the strip under the board. It leads a newcomer to the other things to do, and gives a builder the
/// timeline and the view's figures. A challenge has none.
QWidget* makeLifeFooter(LifeScreen& screen);

} // namespace gridcade::app
