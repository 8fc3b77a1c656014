#pragma once

#include <QString>

// Which levels stay open: from one choice in the gallery to the next, and from one run of the app to the
// next.
namespace gridcade::app {

class OpenLevel;
class Workspace;

/// Closes the levels of the same game that were only being played, and that one click opens again just as
/// they were. Otherwise puzzle after puzzle would each leave a tab.
void closeLevelsPassedOver(Workspace& workspace, const OpenLevel& chosen);

/// Notes the open levels in the settings.
void rememberTabs(Workspace& workspace);
/// Opens those that were noted, and leaves the home screen in front.
void restoreTabs(Workspace& workspace);

/// Returns the last tab of the game with this name that holds what was dealt from a seed, or null.
OpenLevel* lastDealtTab(const Workspace& workspace, const QString& game);

} // namespace gridcade::app
