#pragma once

#include "app/lemonade/panel/page.h"

// The parts that more than one page is built from.
namespace gridcade::app {

/// Makes a row with a name and a value. The symbol before them may be empty.
QWidget* makeLine(Page& page, const QString& symbol, const QString& name, const Page::TextOf& value,
                  const char* role = "");

struct DialCommands {
    QString less;
    QString more;
};
/// Makes a value between two buttons that step it.
QWidget* makeDial(Page& page, const QString& name, QWidget* caption, const Page::TextOf& value,
                  const DialCommands& commands);

/// Makes the dials for the price and the recipe.
QWidget* makeOffer(Page& page);
/// Makes the count of sales, and of lost sales by reason.
QWidget* makeTally(Page& page);
QWidget* makeRegularsLine(Page& page, const char* role = "");
QWidget* makeCashChart(Page& page);
QWidget* makePaceButtons(Page& page);
QWidget* makeMoveOnButton(Page& page);

} // namespace gridcade::app
