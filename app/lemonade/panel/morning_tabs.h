#pragma once

#include "app/lemonade/panel/parts.h"

// The parts of the morning's page. Each of the first six makes what one tab shows.
namespace gridcade::app {

QWidget* makeMenuTab(Page& page);
QWidget* makeRecipesTab(Page& page);
QWidget* makeSiteTab(Page& page);
QWidget* makeDiaryTab(Page& page);
QWidget* makeShopTab(Page& page);
QWidget* makePeopleTab(Page& page);

/// Makes the weather of today and the next days, side by side.
QWidget* makeForecast(Page& page);
/// Makes the two open pages of the notebook.
QWidget* makeNotebook(Page& page);

/// Each of these asks on a card before it buys, since neither can be taken back.
void offerNextStand(Page& page);
void offerBuyOut(Page& page);

} // namespace gridcade::app
