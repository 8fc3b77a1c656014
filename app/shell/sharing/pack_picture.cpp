#include "app/shell/sharing/pack_picture.h"

#include "app/model/pack_entry.h"
#include "app/shell/home/game_card.h"
#include "app/shell/sharing/level_picture.h"
#include "app/ui/icons.h"

#include <QPainter>

namespace gridcade::app {
namespace {

struct PackSheet {
    Q_DECLARE_TR_FUNCTIONS(PackSheet)
public:
    static constexpr int width = 1200;
    static constexpr int margin = 32;
    static constexpr int gap = 20;
    static constexpr int headerHeight = 168;
    static constexpr int footerHeight = 60;
    static constexpr int cardBorder = 8;
    static constexpr int captionHeight = 44;
    static constexpr int mostCards = 12;
    static constexpr QColor yellow{0xFF, 0xD9, 0x3B};
    static constexpr QColor night{0x26, 0x2C, 0x3A};
};

/// Returns the number of columns that leaves the fewest gaps.
int sheetColumnsFor(int cards)
{
    if (cards <= 2 || cards == 4)
        return 2;
    return cards <= 6 || cards == 9 ? 3 : 4;
}

void paintSheetHeader(QPainter& painter, const LevelPack& pack)
{
    constexpr int logoSide = 104;
    constexpr int stripe = 6;
    painter.fillRect(0, 0, PackSheet::width, PackSheet::headerHeight, PackSheet::night);
    painter.fillRect(0, PackSheet::headerHeight - stripe, PackSheet::width, stripe, PackSheet::yellow);
    const QRect logo(PackSheet::margin, (PackSheet::headerHeight - stripe - logoSide) / 2, logoSide,
                     logoSide);
    artIcon("logo").paint(&painter, logo);

    const Credits& credits = pack.credits;
    const int count = static_cast<int>(pack.levels.size());
    const QString size = count == 1 ? PackSheet::tr("One level") : PackSheet::tr("%1 levels").arg(count);
    const QString author = credits.author.left(60).simplified();
    const bool isDescribed = !credits.description.trimmed().isEmpty();
    const int left = logo.right() + 24;
    const QRect line(left, isDescribed ? 18 : 34, PackSheet::width - PackSheet::margin - left, 58);
    writeOnPicture(painter, line, Qt::AlignTop, {46, Qt::white, QFont::Bold},
                   credits.title.trimmed().isEmpty() ? PackSheet::tr("A pack of levels") : credits.title);
    writeOnPicture(painter, line.translated(0, 60), Qt::AlignTop, {23, PackSheet::yellow, QFont::Bold},
                   author.isEmpty() ? size : PackSheet::tr("%1 by %2").arg(size, author));
    writeOnPicture(painter, line.translated(0, 95), Qt::AlignTop, {20, QColor(0xC9, 0xCF, 0xDC)},
                   credits.description);
}

void paintBlankSheetCard(QPainter& painter, const QRect& card, const QColor& colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x26, 0x2A, 0x33, 30));
    painter.drawRoundedRect(card.translated(2, 4), 14, 14);
    painter.setBrush(colour);
    painter.drawRoundedRect(card, 14, 14);
}

void paintSheetCard(QPainter& painter, const QRect& card, const Level& level, int number,
                    const GameInfo& game)
{
    constexpr int border = PackSheet::cardBorder;
    constexpr int badgeSide = 30;
    paintBlankSheetCard(painter, card, Qt::white);
    const QRect view = card.adjusted(border, border, -border, -PackSheet::captionHeight);
    painter.drawPixmap(view.topLeft(), pictureOf(*game.makePreview(level), view.size(), 1));

    const QRect badge(view.left(), view.bottom() + border, badgeSide, badgeSide);
    painter.setBrush(PackSheet::yellow);
    painter.drawEllipse(badge);
    writeOnPicture(painter, badge, Qt::AlignCenter, {16, shared_colours::ink, QFont::Bold},
                   QString::number(number));
    const QRect caption(QPoint(badge.right() + border, badge.top()), QPoint(view.right(), badge.bottom()));
    writeOnPicture(painter, caption, Qt::AlignVCenter, {19, shared_colours::ink, QFont::Bold},
                   level.credits.title.trimmed().isEmpty() ? titleOfUntitledEntry(number)
                                                           : level.credits.title);
}

} // namespace

QImage sheetOfPack(const LevelPack& pack, const Services& services)
{
    constexpr int gap = PackSheet::gap;
    const int count = static_cast<int>(pack.levels.size());
    const int cards = std::min(count, PackSheet::mostCards);
    const int columns = sheetColumnsFor(cards);
    const int rows = (cards + columns - 1) / columns;
    const int cardWidth = (PackSheet::width - 2 * PackSheet::margin + gap) / columns - gap;
    const QSize cardSize(cardWidth, cardWidth * 5 / 8 + PackSheet::captionHeight);
    const QSize pitch = cardSize + QSize(gap, gap);
    const int top = PackSheet::headerHeight + PackSheet::margin;
    const QRect footer(0, top + rows * pitch.height() - gap, PackSheet::width, PackSheet::footerHeight);

    QImage sheet(PackSheet::width, footer.bottom() + 1, QImage::Format_RGB32);
    sheet.fill(shared_colours::paper);
    QPainter painter(&sheet);
    painter.setRenderHint(QPainter::Antialiasing);
    paintSheetHeader(painter, pack);
    for (int index = 0; index < cards; ++index) {
        // A row that is not full stands in the middle.
        const int row = index / columns;
        const int inRow = std::min(columns, cards - row * columns);
        const int left = (PackSheet::width - inRow * pitch.width() + gap) / 2;
        const QRect card({left + index % columns * pitch.width(), top + row * pitch.height()}, cardSize);
        if (index == cards - 1 && count > cards) {
            paintBlankSheetCard(painter, card, PackSheet::yellow);
            writeOnPicture(painter, card, Qt::AlignCenter, {30, shared_colours::ink, QFont::Bold},
                           PackSheet::tr("and %1 more").arg(count - index));
        } else {
            const Level& level = pack.levels[index];
            paintSheetCard(painter, card, level, index + 1, services.infoOf(level.game()));
        }
    }
    writeOnPicture(painter, footer, Qt::AlignCenter, {19, shared_colours::quietInk},
                   PackSheet::tr("Open this picture in Gridcade to play the whole pack"));
    return sheet;
}

} // namespace gridcade::app
