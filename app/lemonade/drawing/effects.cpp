#include "app/lemonade/drawing/effects.h"

#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/words.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include "core/lemonade/day/calls.h"

namespace gridcade::app {
namespace {

using namespace lemonade;

constexpr int lifetime = 2 * ticksPerSecond;
/// There is one for each Verdict, then one for each other Event::Kind, and last the one for fidgeting.
constexpr std::array bubbleSymbols{"heart",    "too-sour", "too-sweet", "too-warm", "too-icy",
                                   "too-dear", "clock",    "sold-out",  "rival",    "cup",
                                   "clock",    "angry",    "heart",     "angry",    "dots"};

int symbolOf(const Event& event)
{
    return event.kind == Event::Kind::Sold
               ? static_cast<int>(event.verdict)
               : static_cast<int>(verdictCount) - 1 + static_cast<int>(event.kind);
}

/// Paints a ring that spreads as far as the call is heard.
void paintCall(QPainter& painter, const Camera& camera, const Day& day, double spread)
{
    const double radius = camera.scale() * spread * earshotSteps / spotsPerTile * 0.7;
    painter.setPen(QPen(QColor(240, 110, 20, qRound(255 * (1 - spread * spread))), 6 * camera.pixelRatio()));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(camera.toView(projectCentre(day.field().stand())), radius, radius / 2);
}

} // namespace

void Effects::tick(const std::vector<Event>& events)
{
    for (Recent& recent : m_recent)
        ++recent.age;
    std::erase_if(m_recent, [](const Recent& recent) { return recent.age >= lifetime; });
    for (const Event& event : events)
        m_recent.push_back({event});
}

void Effects::setScale(const Camera& camera)
{
    // Bubbles stay legible when the town is small.
    m_symbols.setScale(qRound(std::max(camera.scale() / 6, 16 * camera.pixelRatio())));
}

std::vector<Bubble> Effects::bubbles(const Camera& camera, const Day& day, double fraction)
{
    setScale(camera);
    std::map<int, int> thoughts;
    for (const Recent& recent : m_recent)
        thoughts[recent.event.walker] = symbolOf(recent.event);

    std::vector<Bubble> inView;
    const auto add = [&](const Walker& walker, const QPixmap& picture) {
        const QPointF head = camera.toView(projectMotion(walker.motion, fraction) - QPointF(0, 0.42));
        const QPoint topLeft = head.toPoint() - QPoint(picture.width() / 2, picture.height());
        if (camera.view().intersects({topLeft, picture.size()}))
            inView.push_back({walker.id, topLeft, picture});
    };
    for (const Walker& walker : day.walkers()) {
        if (const auto thought = thoughts.find(walker.id); thought != thoughts.end())
            add(walker, bubblePicture(thought->second));
        else if (walker.mood() == Mood::Fidgeting && walker.waited < walker.patience / 2 + lifetime)
            add(walker, bubblePicture(bubbleSymbols.size() - 1));
        else if (walker.isRegular())
            add(walker, badgePicture());
    }
    return inView;
}

void Effects::paint(QPainter& painter, const Camera& camera, const Day& day, double fraction)
{
    for (const Bubble& bubble : bubbles(camera, day, fraction))
        painter.drawPixmap(bubble.topLeft, bubble.picture);
    paintAtStand(painter, camera, day, fraction);
}

void Effects::paintAtStand(QPainter& painter, const Camera& camera, const Day& day, double fraction)
{
    setScale(camera);
    painter.setRenderHint(QPainter::Antialiasing);
    if (day.isCalling())
        paintCall(painter, camera, day,
                  m_reducedMotion ? 0.5 : std::fmod((day.ticks() + fraction) / ticksPerSecond * 1.5, 1));
    // In a flurry of sales, coins that would cover each other are left out.
    int lastAge = INT32_MAX;
    for (const Recent& recent : m_recent) {
        if (recent.event.kind == Event::Kind::Sold && lastAge - recent.age >= ticksPerSecond) {
            lastAge = recent.age;
            paintCoin(painter, camera.toView(projectCentre(day.field().stand()) - QPointF(0, 1.1)), recent,
                      fraction);
        }
    }
}

QPixmap Effects::badgePicture()
{
    const auto render = [this] { return renderArt("town/symbols/regular", m_symbols.scale() * 3 / 4); };
    return m_symbols.get(render, bubbleSymbols.size() + 1);
}

QPixmap Effects::bubblePicture(int symbol)
{
    const auto render = [&] {
        const double side = m_symbols.scale();
        QPixmap bubble(qCeil(side * 1.5), qCeil(side * 1.75));
        bubble.fill(Qt::transparent);
        QPainterPath body;
        body.addRoundedRect(1, 1, side * 1.5 - 2, side * 1.4 - 2, side / 2.2, side / 2.2);
        QPainterPath tail;
        tail.addPolygon(
            {{QPointF(side * 0.5, side * 1.2), QPointF(side, side * 1.2), QPointF(side * 0.75, side * 1.7)}});
        QPainter pen(&bubble);
        pen.setRenderHint(QPainter::Antialiasing);
        pen.setPen(QColor(60, 60, 80, 110));
        pen.setBrush(Qt::white);
        pen.drawPath(body | tail);
        pen.drawPixmap(QPointF(side * 0.25, side * 0.2),
                       renderArt(QString("town/symbols/") + bubbleSymbols[symbol], m_symbols.scale()));
        return bubble;
    };
    return m_symbols.get(render, symbol);
}

void Effects::paintCoin(QPainter& painter, QPointF stand, const Recent& sale, double fraction)
{
    const double age = (sale.age + fraction) / lifetime;
    const double side = m_symbols.scale() * 1.25;
    const QPointF at = stand - QPointF(side * 1.5, m_reducedMotion ? side : side * 2.2 * std::sqrt(age));
    painter.setOpacity(std::min(1.0, 3 * (1 - age)));
    painter.drawPixmap(
        at.toPoint(),
        m_symbols.get([&] { return renderArt("town/symbols/coin", qRound(side)); }, bubbleSymbols.size()));

    QFont font = painter.font();
    font.setPixelSize(qRound(side * 0.8));
    font.setBold(true);
    QPainterPath text;
    text.addText(at + QPointF(side * 1.1, side * 0.8), font, '+' + money(sale.event.amount));
    painter.strokePath(text, QPen(QColor(60, 45, 10), side / 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(text, QColor(0xFF, 0xE9, 0x8A));
    painter.setOpacity(1);
}

} // namespace gridcade::app
