#pragma once

#include "app/lemonade/summer/summer_words.h"

class QWidget;

// The widgets that the summer's pages and cards share. Each shows things as they were when it was made.
namespace gridcade::app {

QWidget* makeGoalList(const std::vector<StarGoal>& goals);
/// Makes a value with a small caption above it.
QWidget* makeCaptioned(const QString& caption, QWidget* value);
QWidget* makeCaptioned(const QString& caption, const QString& value);
/// Makes a row of the friends' portraits, whose tooltips say who they are.
QWidget* makeFriendRow(const lemonade::Kit& kit, int side);
/// Puts `content` in place of all that the holder's layout had.
void replaceContent(QWidget& holder, QWidget* content);

} // namespace gridcade::app
