#pragma once

#include "app/lemonade/calendar_words.h"
#include "app/lemonade/panel/page.h"

class QScrollArea;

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

/// Makes a dial of one line, with a picture of its value in place of a caption.
QWidget* makePictureDial(Page& page, const QString& name, QWidget* picture, const Page::TextOf& value,
                         const DialCommands& commands);
/// Makes the dials for the selected drink's price and, once that has been taught, its recipe.
QWidget* makeDrinkDials(Page& page);

/// Makes a button that looks like a card, with these widgets in a row on it.
QPushButton* makeCardButton(std::initializer_list<QWidget*> widgets);
/// Lets a widget scroll up and down when it is too tall.
QScrollArea* makeScroller(QWidget* content);
QWidget* makeNewsLines(const std::vector<NewsLine>& lines);
QWidget* followingNews(Page& page, const std::function<std::vector<NewsLine>()>& lines);

/// Makes the count of sales, and of lost sales by reason.
QWidget* makeTally(Page& page);
QWidget* makeRegularsLine(Page& page, const char* role = "");
QWidget* makeCashChart(Page& page);
QWidget* makePaceButtons(Page& page);
QWidget* makeMoveOnButton(Page& page);
/// Each of these two shows only at the end of a game that allows it.
QWidget* makeResultButton(Page& page);
QWidget* makePlayOnButton(Page& page);

} // namespace gridcade::app
