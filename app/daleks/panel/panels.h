#pragma once

#include "app/daleks/daleks_screen.h"
#include "app/daleks/words.h"
#include "app/ui/widgets.h"

// The widgets round Scrapyard's board. Each follows the screen that it is made for.
namespace gridcade::app {

QWidget* makeDaleksBar(DaleksScreen& screen);
/// How the board stands and every move as a button that shows its key; in a replay, its controls.
QWidget* makeDaleksPanel(DaleksScreen& screen);
/// What a finished board has earned: stars, a place in the high scores, or only a picture.
QWidget* makeResult(DaleksScreen& screen);
QWidget* makeReplayPanel(DaleksScreen& screen);

void showNewGameDialog(DaleksScreen& screen, QWidget* parent);
void showScoresDialog(DaleksScreen& screen, QWidget* parent);
void showKeysDialog(Preferences& preferences, QWidget* parent);

} // namespace gridcade::app
