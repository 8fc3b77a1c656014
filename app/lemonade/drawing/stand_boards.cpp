#include "app/lemonade/drawing/stand_boards.h"

#include "app/lemonade/drawing/overlays.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/words.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace gridcade::app {

using namespace lemonade;

namespace {

/// These are in the units of slateUnitFor().
constexpr double slateLineHeight = 23;
constexpr double slateFrame = 5;
constexpr double slatePost = 8;
constexpr double slatePriceWidth = 68;
constexpr double slatePitcherWidth = 17;
constexpr QColor chalk(0xFF, 0xFB, 0xF0);

/// A slate grows with the town only as far as it stays legible, and from far off there is none.
double slateUnitFor(const Camera& camera)
{
    const double tileWidth = camera.scale() / camera.pixelRatio();
    return tileWidth < 40 ? 0 : std::clamp(tileWidth / 136, 0.8, 1.4) * camera.pixelRatio();
}

/// Returns how high a stand's drawing is, in tile widths.
double roofOf(StandType stand, const std::vector<Upgrade>& upgrades)
{
    if (stand == StandType::Table)
        return isAmong(Upgrade::Awning, upgrades) ? 0.84 : 0.52;
    return stand == StandType::Van ? 0.82 : 1;
}

QPointF roofOf(const Stall& stall, const Camera& camera)
{
    double height = stall.keeper ? 0.72 : 1;
    if (stall.vendor == Vendor::Player)
        height = roofOf(stall.business.stand(), stall.business.upgrades());
    return camera.toView(projectCentre(stall.site.at) - QPointF(0, height));
}

/// A long menu is written in two columns, so that it hides less of the street.
int slateRowsFor(std::size_t drinks)
{
    return static_cast<int>(drinks > 2 ? (drinks + 1) / 2 : drinks);
}

void paintPitcher(QPainter& painter, QPointF topLeft, const QColor& colour, int cups)
{
    QPainterPath jug;
    jug.moveTo(0, 3);
    jug.lineTo(11, 3);
    jug.lineTo(12, 18);
    jug.quadTo(6.5, 21, 1, 18);
    jug.lineTo(2, 6.5);
    jug.closeSubpath();
    QPainterPath handle;
    handle.moveTo(11.5, 6.5);
    handle.cubicTo(16, 7, 16, 13, 12, 14.5);
    QPainterPath level;
    level.addRect(0, 19.5 - 14.5 * cups / cupsPerPitcher, 13, 20);

    painter.save();
    painter.translate(topLeft);
    painter.setOpacity(cups > 0 ? 1 : 0.35);
    if (cups > 0) {
        // The glass is pale, so that a dark drink shows against the slate.
        painter.fillPath(jug, QColor(0x8F, 0xAE, 0xB4));
        painter.fillPath(jug & level, colour);
    }
    painter.strokePath(jug, QPen(chalk, 1.1));
    painter.strokePath(handle, QPen(chalk, 1.3));
    painter.restore();
}

} // namespace

Slate slateOf(const Stall& stall)
{
    Slate slate{.isRivals = stall.vendor == Vendor::Rival};
    for (const Drink& drink : stall.business.menu()) {
        Slate::Line line{drink.product, drink.price, {}, stall.business.cupsLeft(drink.product) == 0};
        std::array<int, pitchersPerDrink> cups{};
        for (std::size_t next = 0; const Pitcher& pitcher : stall.business.stock().pitchers()) {
            if (pitcher.product == drink.product && next < cups.size())
                cups[next++] = pitcher.cups;
        }
        if (!slate.isRivals)
            line.pitchers = cups;
        slate.lines.push_back(line);
    }
    return slate;
}

QPointF StandBoards::topOf(const Stall& stall, const Camera& camera)
{
    const double height = stall.keeper ? 0
                                       : slateRowsFor(stall.business.menu().size()) * slateLineHeight +
                                             2 * slateFrame + slatePost;
    return roofOf(stall, camera) - QPointF(0, height * slateUnitFor(camera));
}

void StandBoards::paintMorning(QPainter& painter, const Camera& camera, const Dressing& dressing)
{
    const double unit = slateUnitFor(camera);
    if (!dressing.stand || dressing.menu.empty() || unit == 0)
        return;
    Slate slate;
    for (const Drink& drink : dressing.menu)
        slate.lines.push_back({drink.product, drink.price});
    const QPointF roof(0, roofOf(dressing.standType, dressing.upgrades));
    paintSlate(painter, camera.toView(projectCentre(*dressing.stand) - roof), slate, unit);
}

void StandBoards::paintDay(QPainter& painter, const Camera& camera, const Day& day)
{
    const double unit = slateUnitFor(camera);
    if (day.isOver() || unit == 0)
        return;
    if (const Stall* cart = day.street().stallOf(Vendor::Rival))
        paintSlate(painter, roofOf(*cart, camera), slateOf(*cart), unit);
    const Stall& own = day.street().own();
    paintJobs(painter, paintSlate(painter, roofOf(own, camera), slateOf(own), unit), own, unit);
}

QRectF StandBoards::paintSlate(QPainter& painter, QPointF foot, const Slate& slate, double unit)
{
    Kept& kept = m_kept[slate.isRivals ? 1 : 0];
    if (kept.slate != slate || kept.unit != unit)
        kept = {slate, unit, render(slate, unit)};
    const QPoint topLeft = foot.toPoint() - QPoint(kept.picture.width() / 2, kept.picture.height());
    painter.drawPixmap(topLeft, kept.picture);
    return QRectF(topLeft, kept.picture.size()).adjusted(0, 0, 0, -slatePost * unit);
}

QPixmap StandBoards::render(const Slate& slate, double unit)
{
    const int rows = slateRowsFor(slate.lines.size());
    const int columns = std::ssize(slate.lines) > rows ? 2 : 1;
    const double columnWidth =
        slatePriceWidth + (slate.lines.front().pitchers ? pitchersPerDrink * slatePitcherWidth + 2 : 0);
    const QRectF board(0, 0, columns * columnWidth + 2 * slateFrame, rows * slateLineHeight + 2 * slateFrame);
    QPixmap picture(qCeil(board.width() * unit), qCeil((board.height() + slatePost) * unit));
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(unit, unit);
    painter.setPen(Qt::NoPen);
    painter.setBrush(slate.isRivals ? QColor(0xA6, 0x90, 0xB5) : QColor(0xC9, 0x8D, 0x5E));
    painter.drawRoundedRect(board, 6, 6);
    const QPointF post(board.center().x(), board.bottom() - 1);
    painter.drawPolygon(
        QPolygonF({post - QPointF(7, 0), post + QPointF(7, 0), post + QPointF(0, slatePost)}));
    painter.setBrush(slate.isRivals ? QColor(0x45, 0x33, 0x5C) : QColor(0x2F, 0x4A, 0x48));
    painter.drawRoundedRect(board.adjusted(3, 3, -3, -3), 3.5, 3.5);
    for (int index = 0; const Slate::Line& line : slate.lines) {
        const int column = index / rows;
        paintLine(painter, {slateFrame + column * columnWidth, slateFrame + index % rows * slateLineHeight},
                  line, unit);
        ++index;
    }
    return picture;
}

void StandBoards::paintLine(QPainter& painter, QPointF topLeft, const Slate::Line& line, double unit)
{
    const QPixmap symbol = symbolPicture(line.isSoldOut ? "sold-out" : symbolOf(line.product), unit);
    painter.drawPixmap(QRectF(topLeft + QPointF(1, 1.5), QSizeF(20, 20)), symbol, symbol.rect());

    constexpr double room = slatePriceWidth - 25;
    const QString price = money(line.price);
    QFont font = QGuiApplication::font();
    font.setBold(true);
    font.setStrikeOut(line.isSoldOut);
    font.setPixelSize(14);
    while (font.pixelSize() > 9 && QFontMetricsF(font).horizontalAdvance(price) > room)
        font.setPixelSize(font.pixelSize() - 1);
    painter.setFont(font);
    painter.setPen(line.isSoldOut ? QColor(0xB9, 0xC2, 0xC0) : chalk);
    painter.drawText(QRectF(topLeft + QPointF(22, 0), QSizeF(room, slateLineHeight)),
                     Qt::AlignCenter | Qt::TextDontClip, price);
    if (!line.pitchers)
        return;
    QPointF place = topLeft + QPointF(slatePriceWidth + 1, 0);
    for (const int cups : *line.pitchers) {
        paintPitcher(painter, place, QColor(specOf(line.product).colour), cups);
        place.rx() += slatePitcherWidth;
    }
}

void StandBoards::paintJobs(QPainter& painter, const QRectF& slate, const Stall& stall, double unit)
{
    const StandWork& work = stall.work;
    m_errandTicks = work.errand() == Errand::None ? 0 : std::max(m_errandTicks, work.errandTicksLeft());
    QPointF middle(slate.right() + 19 * unit, slate.center().y());
    const auto add = [&](const QString& symbol, double done) {
        paintRing(painter, middle, symbol, done, unit);
        middle.rx() += 35 * unit;
    };
    if (stall.isFlooded)
        add("tide", 0);
    if (const auto product = work.mixing())
        add(symbolOf(*product), static_cast<double>(work.ticksSpentMixing()) / stall.service.mixingTicks);
    // A call shows itself in the street.
    if (work.errand() == Errand::None || work.errand() == Errand::Calling)
        return;
    const QString symbol = work.errand() == Errand::Away ? "clock" : "site";
    add(work.errand() == Errand::Sampling ? "sample" : symbol,
        1 - static_cast<double>(work.errandTicksLeft()) / m_errandTicks);
}

void StandBoards::paintRing(QPainter& painter, QPointF middle, const QString& symbol, double done,
                            double unit)
{
    const double radius = 13 * unit;
    const QRectF ring(middle - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(overlayInk, 6 * unit));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(ring);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Qt::white);
    painter.drawEllipse(middle, radius - 2 * unit, radius - 2 * unit);
    painter.setPen(QPen(overlayYellow, 3.5 * unit, Qt::SolidLine, Qt::FlatCap));
    painter.drawArc(ring, 90 * 16, -qRound(360 * 16 * std::clamp(done, 0.0, 1.0)));
    const QPixmap picture = symbolPicture(symbol, unit);
    painter.drawPixmap(middle.toPoint() - QPoint(picture.width() / 2, picture.height() / 2), picture);
}

QPixmap StandBoards::symbolPicture(const QString& symbol, double unit)
{
    if (std::exchange(m_symbolUnit, unit) != unit)
        m_symbols.clear();
    QPixmap& picture = m_symbols[symbol];
    if (picture.isNull())
        picture = renderArt("town/symbols/" + symbol, qRound(20 * unit));
    return picture;
}

} // namespace gridcade::app
