#pragma once

class QWidget;

namespace gridcade::app {

class LifeScreen;

/// Makes the bar that is above the board while a challenge is played.
QWidget* makeChallengeBar(LifeScreen& screen);

} // namespace gridcade::app
