#pragma once

class QWidget;

namespace gridcade::app {

QWidget* makeStar(bool isEarned, int side);
/// Makes three stars in the middle of a row, of which these many are earned.
QWidget* makeStarRow(int stars, int side);

} // namespace gridcade::app
