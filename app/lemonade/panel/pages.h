#pragma once

#include "app/lemonade/panel/page.h"

namespace gridcade::app {

QWidget* makeLemonadeBar(LemonadeScreen& screen);
/// Shows the page for the game's kind and phase.
QWidget* makeLemonadePanel(LemonadeScreen& screen);

// Each fills an empty page.
void fillMorningPage(Page& page);
void fillDayPage(Page& page);
void fillEveningPage(Page& page);
void fillEndPage(Page& page);
void fillRetroOrderPage(Page& page);
void fillRetroDayPage(Page& page);
void fillRetroReportPage(Page& page);

// Parts of more than one page.
QWidget* makeSiteTab(Page& page);
QWidget* makeCashChart(Page& page);

} // namespace gridcade::app
