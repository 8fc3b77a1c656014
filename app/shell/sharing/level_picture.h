#pragma once

#include "app/ui/game_info.h"

namespace gridcade::app {

/// These are the colours of every picture that is shared, whatever the sender's theme.
namespace shared_colours {
constexpr QColor paper(0xF5, 0xF2, 0xEA);
constexpr QColor ink(0x26, 0x2A, 0x33);
constexpr QColor quietInk(0x62, 0x68, 0x7A);
} // namespace shared_colours

/// A level's picture is larger than its view of the level by this much.
constexpr QSize frameOfPicture(32, 112);
constexpr QSize usualPictureSize(1200, 792);

struct Lettering {
    int pixels = 0;
    QColor colour;
    QFont::Weight weight = QFont::Normal;
};

/// Writes one line, and cuts it short if it does not fit.
void writeOnPicture(QPainter& painter, const QRect& room, Qt::Alignment place, const Lettering& lettering,
                    const QString& text);
QByteArray pngOf(const QImage& picture);

/// Frames a view of the level, and writes its title and author underneath.
QImage captionedPicture(const QImage& view, const Level& level, const QString& title, const GameInfo& game);

} // namespace gridcade::app
