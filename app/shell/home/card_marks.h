#pragma once

#include <QPixmap>

// The small plates that lie on a level's picture in the gallery.
namespace gridcade::app {

void paintStarPlate(QPainter& painter, const QRect& picture, int stars);
QPixmap withStars(QPixmap picture, int stars);
void paintProvedPlate(QPainter& painter, const QRect& picture);
QPixmap withProvedMark(QPixmap picture);
/// Returns the picture for a file that is too large to draw, or cannot be read.
QPixmap blankPicture();

} // namespace gridcade::app
