#include "app/shell/sharing/level_picture.h"

#include "app/shell/home/game_card.h"
#include "app/ui/icons.h"
#include "core/level/sharing/export.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>

namespace gridcade::app {

Result<QByteArray> sharedPictureOf(const Level& level, const QString& title, const GameInfo& game)
{
    constexpr QSize view(1168, 680);
    constexpr int border = 16;
    constexpr int logoSide = 64;
    QImage image(view + QSize(2 * border, 3 * border + logoSide), QImage::Format_RGB32);
    image.fill(QColor(0xF5, 0xF2, 0xEA));
    QPainter painter(&image);
    painter.drawPixmap(border, border, pictureOf(*game.makePreview(level), view, 1));
    const QRect logo(border, view.height() + 2 * border, logoSide, logoSide);
    artIcon("logo").paint(&painter, logo);

    const auto write = [&](const QString& text, int size, QFont::Weight weight, Qt::Alignment place) {
        QFont font = QApplication::font();
        font.setPixelSize(size);
        font.setWeight(weight);
        painter.setFont(font);
        const QRect room(logo.right() + border, logo.top(), view.width() - logoSide - border, logoSide);
        painter.drawText(room, place, painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
    };
    const QString author = level.credits.author.left(60).simplified();
    painter.setPen(QColor(0x26, 0x2A, 0x33));
    write(title, 30, QFont::Bold, Qt::AlignTop);
    painter.setPen(QColor(0x62, 0x68, 0x7A));
    write(Text::tr("%1  ·  Open this picture in Gridcade to play it")
              .arg(author.isEmpty() ? game.name : Text::tr("%1, by %2").arg(game.name, author)),
          19, QFont::Normal, Qt::AlignBottom);
    painter.end();

    QBuffer png;
    image.save(&png, "PNG");
    return levelInPicture(png.data(), level);
}

} // namespace gridcade::app
