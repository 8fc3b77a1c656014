#include "app/shell/home/card_marks.h"

#include "app/shell/home/level_card.h"
#include "app/ui/icons.h"

#include <QApplication>
#include <QPainter>

namespace gridcade::app {

void paintStarPlate(QPainter& painter, const QRect& picture, int stars)
{
    constexpr int side = 16;
    const QRect plate(picture.right() - 3 * side - 12, picture.top() + 5, 3 * side + 8, side + 4);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(255, 255, 255, 225));
    painter.drawRoundedRect(plate, 8, 8);
    for (int star = 0; star < 3; ++star)
        artIcon(star < stars ? "town/symbols/star" : "town/symbols/star-empty")
            .paint(&painter, plate.left() + 4 + star * side, plate.top() + 2, side, side);
}

QPixmap withStars(QPixmap picture, int stars)
{
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paintStarPlate(painter, QRect(QPoint(), LevelCard::pictureSize), stars);
    return picture;
}

void paintProvedPlate(QPainter& painter, const QRect& picture)
{
    constexpr int side = 13;
    QFont font = QApplication::font();
    font.setPixelSize(11);
    font.setBold(true);
    painter.setFont(font);
    const QString word = LevelCard::tr("Proved");
    const int fullWidth = side + painter.fontMetrics().horizontalAdvance(word) + 14;
    // A small picture has room only for the tick.
    const bool hasWord = fullWidth + 8 <= picture.width();
    const QRect plate(picture.left() + 4, picture.bottom() - side - 9, hasWord ? fullWidth : side + 8,
                      side + 6);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x1F, 0x7A, 0x4A));
    painter.drawRoundedRect(plate, 7, 7);
    themedIcon("check", Qt::white).paint(&painter, plate.left() + 4, plate.top() + 3, side, side);
    painter.setPen(Qt::white);
    if (hasWord)
        painter.drawText(plate.adjusted(side + 7, 0, 0, 0), Qt::AlignVCenter, word);
}

QPixmap withProvedMark(QPixmap picture)
{
    QPainter painter(&picture);
    paintProvedPlate(painter, QRect(QPoint(), LevelCard::pictureSize));
    return picture;
}

QPixmap blankPicture()
{
    constexpr int sharpness = 2;
    QPixmap picture(sharpness * LevelCard::pictureSize);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const int side = picture.height() * 2 / 3;
    artIcon("logo").paint(&painter, (picture.width() - side) / 2, (picture.height() - side) / 2, side, side);
    return picture;
}

} // namespace gridcade::app
