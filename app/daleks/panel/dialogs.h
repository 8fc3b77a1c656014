#pragma once

#include "app/model/daleks/daleks_session.h"

class QWidget;

// The dialogs copy what they need of the game, since its tab may be closed while they are open.
namespace gridcade::app {

/// Returns the rules and seed that the player chooses, or nothing if they cancel.
std::optional<NewRun> askForNewRun(const NewRun& suggestion, Preferences& preferences, QWidget* parent);

/// Starts at the table of the rules being played, if there are any, and at `rank` in it. It returns the path
/// of the replay that the player wants to watch, or nothing.
QString showHighScores(const daleks::RuleSet* played, int rank, const Preferences& preferences,
                       QWidget* parent);

} // namespace gridcade::app
