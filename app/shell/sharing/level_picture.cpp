#include "app/shell/sharing/level_picture.h"

#include "app/ui/icons.h"

#include <QApplication>
#include <QBuffer>
#include <QPainter>

namespace gridcade::app {

void writeOnPicture(QPainter& painter, const QRect& room, Qt::Alignment place, const Lettering& lettering,
                    const QString& text)
{
    QFont font = QApplication::font();
    font.setPixelSize(lettering.pixels);
    font.setWeight(lettering.weight);
    painter.setFont(font);
    painter.setPen(lettering.colour);
    const QString line = text.left(400).simplified();
    painter.drawText(room, place, painter.fontMetrics().elidedText(line, Qt::ElideRight, room.width()));
}

QByteArray pngOf(const QImage& picture)
{
    QBuffer png;
    picture.save(&png, "PNG");
    return png.data();
}

QImage captionedPicture(const QImage& view, const Level& level, const QString& title, const GameInfo& game)
{
    constexpr int border = frameOfPicture.width() / 2;
    constexpr int logoSide = frameOfPicture.height() - 3 * border;
    QImage image(view.size() + frameOfPicture, QImage::Format_RGB32);
    image.fill(shared_colours::paper);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(view);
    painter.setBrushOrigin(border, border);
    painter.drawRoundedRect(view.rect().translated(border, border), 7, 7);

    const QRect logo(border, view.height() + 2 * border, logoSide, logoSide);
    artIcon("logo").paint(&painter, logo);
    const QRect room(logo.right() + border, logo.top(), view.width() - logoSide - border, logoSide);
    const QString author = level.credits.author.left(60).simplified();
    writeOnPicture(painter, room, Qt::AlignTop, {30, shared_colours::ink, QFont::Bold}, title);
    writeOnPicture(painter, room, Qt::AlignBottom, {19, shared_colours::quietInk},
                   Text::tr("%1  ·  Open this picture in Gridcade to play it")
                       .arg(author.isEmpty() ? game.name : Text::tr("%1, by %2").arg(game.name, author)));
    return image;
}

} // namespace gridcade::app
