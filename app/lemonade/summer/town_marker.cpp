#include "app/lemonade/summer/town_marker.h"

#include "app/lemonade/summer/summer_words.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"

#include <QPainter>

namespace gridcade::app {

using namespace lemonade;

namespace {

constexpr int markerRim = 4;
constexpr int markerSymbol = 26;
constexpr int markerTextLeft = markerRim + 5 + markerSymbol + 5;
constexpr int markerStar = 16;
constexpr int markerLock = 14;
// The map is as bright in the dark theme, so its plates keep their colours too.
constexpr QColor markerQuietInk(0x4A, 0x50, 0x60);

} // namespace

TownMarker::TownMarker(std::size_t town, QWidget* map) : QAbstractButton(map), m_town(town)
{
    setObjectName(QString::fromStdString(summerTowns()[town].id));
    setText(nameOfSummerTown(town));
    setCheckable(true);
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
}

QFont TownMarker::nameFont() const
{
    QFont bold = font();
    bold.setPointSizeF(bold.pointSizeF() * 0.95);
    bold.setBold(true);
    return bold;
}

QFont TownMarker::needFont() const
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.82);
    return small;
}

void TownMarker::showState(const Summer& summer)
{
    m_stars = summer.starsIn(m_town);
    const bool isOpen = summer.isOpen(m_town);
    m_need = isOpen ? QString() : shortNeedOf(summer, m_town);
    setToolTip(isOpen ? summerTowns()[m_town].twist : needOf(summer, m_town));
    setAccessibleDescription(isOpen ? tr("%1 of 3 stars").arg(m_stars) : toolTip());

    const QFontMetrics name(nameFont());
    const int words = std::max({name.horizontalAdvance(text()), 3 * markerStar,
                                markerLock + QFontMetrics(needFont()).horizontalAdvance(m_need)});
    resize(markerTextLeft + words + 8 + markerRim, name.height() + markerStar + 8 + 2 * markerRim);
    update();
}

void TownMarker::paintNeed(QPainter& painter, const QRect& line) const
{
    themedIcon("lock", markerQuietInk)
        .paint(&painter, line.left() - 2, line.top() + 1, markerLock, markerLock);
    painter.setFont(needFont());
    painter.drawText(line.adjusted(markerLock, 0, 0, 0), Qt::AlignVCenter, m_need);
}

void TownMarker::paintEvent(QPaintEvent* /*event*/)
{
    const bool isOpen = m_need.isEmpty();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF plate = QRectF(rect()).adjusted(markerRim, markerRim, -markerRim, -markerRim);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(30, 58, 40, 70));
    painter.drawRoundedRect(plate.translated(1, 3), 10, 10);
    const QColor paper = isChecked() ? QColor(0xFF, 0xE9, 0x8F) : QColor(Qt::white);
    painter.setBrush(isOpen ? paper : QColor(0xDF, 0xE4, 0xDC));
    if (isChecked() || underMouse())
        painter.setPen(QPen(inkOnAccent, isChecked() ? 3 : 1));
    painter.drawRoundedRect(plate, 10, 10);

    painter.setOpacity(isOpen ? 1 : 0.6);
    artIcon("town/symbols/" + summerTowns()[m_town].symbol)
        .paint(&painter, markerRim + 5, (height() - markerSymbol) / 2, markerSymbol, markerSymbol);
    painter.setOpacity(1);
    painter.setPen(isOpen ? inkOnAccent : markerQuietInk);
    painter.setFont(nameFont());
    const QRect name(markerTextLeft, markerRim + 4, width() - markerTextLeft, painter.fontMetrics().height());
    painter.drawText(name, Qt::AlignVCenter, text());

    const QRect line(name.left(), name.bottom() + 1, name.width(), markerStar);
    if (!isOpen) {
        paintNeed(painter, line);
        return;
    }
    for (int star = 0; std::cmp_less(star, objectivesPerTown); ++star)
        artIcon(star < m_stars ? "town/symbols/star" : "town/symbols/star-empty")
            .paint(&painter, line.left() + star * markerStar, line.top(), markerStar, markerStar);
}

void TownMarker::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    if (isChecked())
        Q_EMIT doubleClicked();
}

} // namespace gridcade::app
