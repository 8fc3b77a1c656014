#pragma once

#include "app/daleks/daleks_screen.h"
#include "app/daleks/words.h"
#include "app/ui/widgets.h"

// The pages of the front door, and what they share. Each page has a focus proxy.
namespace gridcade::app {

QWidget* makeTilesPage(DaleksScreen& screen);
QWidget* makeExpeditionPage(DaleksScreen& screen);
QWidget* makeTodayPage(DaleksScreen& screen);

/// Puts a title, a line under it and a way back round the contents, in the middle of the window.
QWidget* framedDoorPage(DaleksScreen& screen, const QString& title, const QString& line, QWidget* contents,
                        QWidget* buttons);
/// Makes a picture from resources/art/daleks/doors, which takes whatever width it is given.
QWidget* makeDoorPicture(const QString& name);
/// Returns the run under these rules that can be played on, in this tab or kept.
std::optional<daleks::Game> unfinishedRun(const DaleksSession& session, const daleks::RuleSet& rules);
/// Goes on with that run, or starts one.
void enterRun(DaleksScreen& screen, const daleks::RuleSet& rules);

} // namespace gridcade::app
