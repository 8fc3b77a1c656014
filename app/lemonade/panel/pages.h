#pragma once

#include "app/lemonade/panel/parts.h"

namespace gridcade::app {

QWidget* makeLemonadeBar(LemonadeScreen& screen);
QWidget* makeLemonadeFooter(LemonadeScreen& screen);
/// Makes the side panel, which shows the page for the game's rules and phase.
QWidget* makeLemonadePanel(LemonadeScreen& screen);

// Each of these fills an empty page.
void fillMorningPage(Page& page);
void fillDayPage(Page& page);
void fillEveningPage(Page& page);
void fillEndPage(Page& page);
void fillRetroOrderPage(Page& page);
void fillRetroDayPage(Page& page);
void fillRetroReportPage(Page& page);

/// Lays the evening paper over the board while this page is in front.
void addNewspaper(Page& page);

} // namespace gridcade::app
