#pragma once

// Which levels stay open: from one choice in the gallery to the next, and from one run of the app to the
// next.
namespace gridcade::app {

class OpenLevel;
class Workspace;

/// Closes the levels of the same game that were only being played, and that one click opens again just as
/// they were. Otherwise puzzle after puzzle would each leave a tab.
void closeLevelsPassedOver(Workspace& workspace, const OpenLevel& chosen);

/// Notes the open levels in the settings, and the order in which they were in front.
void rememberTabs(Workspace& workspace);
/// Opens those that were noted, and leaves the home screen in front.
void restoreTabs(Workspace& workspace);

} // namespace gridcade::app
