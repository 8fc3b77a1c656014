#include "app/lemonade/drawing/effects.h"

#include "app/lemonade/drawing/actors.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/words.h"
#include "core/lemonade/day/calls.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>
#include <numbers>

namespace gridcade::app {
namespace {

using namespace lemonade;

constexpr int lifetime = 2 * ticksPerSecond;
/// Word of mouth takes this long to fly from one walker to another.
constexpr int flightTicks = ticksPerSecond * 3 / 5;
constexpr QColor callColour(240, 110, 20);
constexpr QColor rivalsCallColour(130, 70, 180);

QPointF headOf(const Walker& walker, double fraction)
{
    // Several of the cast have tall hats.
    return projectMotion(walker.motion, fraction) - QPointF(0, walker.cast ? 0.47 : 0.42);
}

bool isWordOfMouth(const Event& event)
{
    return (event.kind == Event::Kind::Tempted || event.kind == Event::Kind::PutOff) &&
           event.other != Event::nobody;
}

QColor faded(QColor colour, double opacity)
{
    colour.setAlpha(qRound(255 * std::clamp(opacity, 0.0, 1.0)));
    return colour;
}

/// Paints three arcs that travel from one point to another. `done` is from 0 to 1.
void paintSoundWaves(QPainter& painter, const QLineF& way, double done, double size, const QColor& colour)
{
    painter.setBrush(Qt::NoBrush);
    for (int wave = 0; wave < 3; ++wave) {
        const double along = done * 1.3 - 0.15 * wave;
        if (along <= 0 || along >= 1)
            continue;
        const double radius = size * (0.5 + along);
        const QRectF circle(way.pointAt(along) - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
        for (const QPen& pen : {QPen(Qt::white, size / 3, Qt::SolidLine, Qt::RoundCap),
                                QPen(colour, size / 5, Qt::SolidLine, Qt::RoundCap)}) {
            painter.setPen(pen);
            painter.drawArc(circle, qRound((way.angle() - 45) * 16), 90 * 16);
        }
    }
}

} // namespace

void Effects::tick(const std::vector<Event>& events)
{
    for (std::vector<Recent>* list : {&m_recent, &m_coins}) {
        for (Recent& recent : *list)
            ++recent.age;
        std::erase_if(*list, [](const Recent& recent) { return recent.age >= lifetime; });
    }
    for (const Event& event : events) {
        m_recent.push_back({event});
        if (event.kind == Event::Kind::Sold)
            addCoin(event);
    }
}

void Effects::addCoin(const Event& sale)
{
    // In a flurry of sales, coins that would cover each other are added up.
    const auto last = std::ranges::find_if(m_coins, [&](const Recent& coin) {
        return coin.event.vendor == sale.vendor && coin.age < ticksPerSecond;
    });
    if (last == m_coins.end())
        m_coins.push_back({sale});
    else
        last->event.amount += sale.amount;
}

void Effects::clear()
{
    m_recent.clear();
    m_coins.clear();
    m_gulls.clear();
}

void Effects::setReducedMotion(bool reduced)
{
    m_reducedMotion = reduced;
    m_gulls.setReducedMotion(reduced);
}

void Effects::setScale(const Camera& camera)
{
    // Bubbles stay legible when the town is small.
    const int side = qRound(std::max(camera.scale() / 6, 16 * camera.pixelRatio()));
    if (side != m_captions.side())
        m_symbols.clear();
    m_captions.setSide(side);
}

std::map<int, Caption> Effects::speechIn(const Day& day) const
{
    const std::vector<const Walker*> leads = leadActorsOf(day);
    std::map<int, const Recent*> latest;
    for (const Recent& recent : m_recent) {
        const Event& event = recent.event;
        const Walker* walker = day.walker(event.walker);
        if (event.kind == Event::Kind::MomentEnded) {
            const auto lead = std::ranges::find(leads, event.other, &Walker::scene);
            walker = lead == leads.end() ? nullptr : *lead;
        }
        const bool isOfGulls =
            event.kind == Event::Kind::GullsRaided || event.kind == Event::Kind::GullsScared;
        // Someone who buys several cups gives one verdict, after the last.
        const bool isMidOrder = event.kind == Event::Kind::Sold && walker && walker->isCustomer();
        const bool isInFlight = isWordOfMouth(event) && recent.age < flightTicks && !m_reducedMotion;
        if ((!walker && !isOfGulls) || isMidOrder || isInFlight || event.kind == Event::Kind::MomentBegan)
            continue;
        // A greeting or a verdict is seen before whatever it led to.
        const Recent*& shown = latest[walker ? walker->id : Event::nobody];
        const bool lingers =
            shown && shown->age < lifetime * 2 / 3 &&
            (shown->event.kind == Event::Kind::Met || shown->event.kind == Event::Kind::Tasted);
        if (!lingers)
            shown = &recent;
    }
    std::map<int, Caption> speech;
    for (const auto& [walker, recent] : latest)
        speech[walker] = captionOf(recent->event);
    for (const Walker* lead : leads) {
        if (isAsking(*lead, day))
            speech[lead->id] = {"question"};
    }
    return speech;
}

std::vector<Bubble> Effects::bubbles(const Camera& camera, const Day& day, double fraction)
{
    std::vector<Bubble> inView;
    if (day.isOver())
        return inView;
    setScale(camera);
    const std::map<int, Caption> speech = speechIn(day);
    // Returns the point on which a further caption can stand.
    const auto add = [&](int walker, QPointF foot, const Caption& caption) {
        const QPixmap picture = m_captions.picture(caption);
        const QPoint topLeft = foot.toPoint() - QPoint(picture.width() / 2, picture.height());
        // People who say the same thing side by side share one bubble.
        const auto saysItToo = [&](const Bubble& other) {
            return caption.form == Caption::Form::Speech &&
                   (other.topLeft - topLeft).manhattanLength() < picture.width() * 2 / 3 &&
                   other.caption == caption;
        };
        if (camera.view().intersects({topLeft, picture.size()}) && std::ranges::none_of(inView, saysItToo))
            inView.push_back({walker, topLeft, picture, caption});
        return foot - QPointF(0, picture.height());
    };
    for (const Walker& walker : day.walkers()) {
        std::optional<Caption> caption = badgeOf(walker);
        if (const auto said = speech.find(walker.id); said != speech.end())
            caption = said->second;
        else if (walker.mood() == Mood::Fidgeting && walker.waited < walker.patience / 2 + lifetime &&
                 !walker.hasCutIn)
            caption = Caption{"dots"};
        const std::optional<Caption> tag = tagOf(walker);
        if (!caption && !tag)
            continue;
        QPointF foot = camera.toView(headOf(walker, fraction));
        if (tag)
            foot = add(walker.id, foot, *tag);
        if (caption)
            add(walker.id, foot, *caption);
    }
    if (const auto said = speech.find(Event::nobody); said != speech.end())
        add(Event::nobody, camera.toView(projectCentre(day.field().stand()) + QPointF(0.14, -0.48)),
            said->second);
    return inView;
}

void Effects::paint(QPainter& painter, const Camera& camera, const Day& day, double fraction)
{
    m_boards.paintDay(painter, camera, day);
    for (const Bubble& bubble : bubbles(camera, day, fraction))
        painter.drawPixmap(bubble.topLeft, bubble.picture);
    paintOverStreet(painter, camera, day, fraction);
}

void Effects::paintOverStreet(QPainter& painter, const Camera& camera, const Day& day, double fraction)
{
    if (day.isOver())
        return;
    setScale(camera);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Stall& stall : day.stalls()) {
        if (stall.work.errand() == Errand::Calling)
            paintCall(painter, camera, stall, fraction);
    }
    paintHearts(painter, camera, day, fraction);
    for (const Recent& recent : m_recent) {
        if (recent.age < flightTicks && !m_reducedMotion)
            paintEvent(painter, camera, day, recent, fraction);
    }
    m_gulls.paint(painter, camera, day, fraction);
    for (const Recent& coin : m_coins) {
        if (const Stall* stall = day.street().stallOf(coin.event.vendor))
            paintCoin(painter, camera.toView(projectCentre(stall->site.at) - QPointF(0.42, 0.42)), coin,
                      fraction);
    }
}

/// The call flies to where it was aimed, and there spreads as far as it is heard.
void Effects::paintCall(QPainter& painter, const Camera& camera, const Stall& stall, double fraction) const
{
    constexpr double flight = 0.35;
    const QColor colour = stall.vendor == Vendor::Rival ? rivalsCallColour : callColour;
    const double ticksLeft = std::min(stall.work.errandTicksLeft(), callingTicks) - fraction;
    const double done = m_reducedMotion ? 0.7 : 1 - ticksLeft / callingTicks;
    const QPointF aim = camera.toView(projectCentre(stall.lastAim));
    const QPointF mouth = camera.toView(projectCentre(stall.site.at) + QPointF(0.14, -0.38));
    paintSoundWaves(painter, {mouth, aim - QPointF(0, camera.scale() / 5)}, done / flight, m_captions.side(),
                    colour);

    const double spread = std::sqrt(std::clamp((done - flight / 2) / flight, 0.0, 1.0));
    const double radius = camera.scale() * spread * callRadius / unitsPerTile / std::numbers::sqrt2;
    const double opacity = std::min(1.0, 4 * (1 - done));
    painter.setPen(QPen(faded(colour, opacity), 4 * camera.pixelRatio()));
    painter.setBrush(faded(colour, opacity / 8));
    if (radius > 0)
        painter.drawEllipse(aim, radius, radius / 2);
}

void Effects::paintHearts(QPainter& painter, const Camera& camera, const Day& day, double fraction)
{
    // From far off they would only be specks.
    if (camera.scale() < 40 * camera.pixelRatio())
        return;
    const double ticks = m_reducedMotion ? 0 : day.ticks() + fraction;
    for (const Walker& walker : day.walkers()) {
        if (walker.aftertaste <= 0)
            continue;
        const QPixmap heart = symbolPicture("heart", 55);
        for (const int side : {-1, 1}) {
            const double risen =
                m_reducedMotion ? 0.4 : std::fmod(ticks / 40 + walker.id * 0.37 + (side + 1) / 4.0, 1);
            const QPointF drift(side * (0.08 + 0.1 * risen), 0.08 - 0.24 * risen);
            painter.setOpacity(std::min({1.0, 6 * risen, 3 * (1 - risen)}));
            painter.drawPixmap(
                camera.toView(headOf(walker, fraction) + drift).toPoint() - heart.rect().center(), heart);
        }
    }
    painter.setOpacity(1);
}

/// Paints word of mouth on its way, or the stir that a cutter makes.
void Effects::paintEvent(QPainter& painter, const Camera& camera, const Day& day, const Recent& recent,
                         double fraction)
{
    const Event& event = recent.event;
    const Walker* walker = day.walker(event.walker);
    const Walker* teller = isWordOfMouth(event) ? day.walker(event.other) : nullptr;
    const double done = (recent.age + fraction) / flightTicks;
    if (walker && teller) {
        const QLineF way(headOf(*teller, fraction), headOf(*walker, fraction));
        const QPointF at = way.pointAt(done) - QPointF(0, 0.22 * std::sin(done * std::numbers::pi));
        const QPixmap word = symbolPicture(event.kind == Event::Kind::Tempted ? "heart" : "grimace", 75);
        painter.drawPixmap(camera.toView(at).toPoint() - word.rect().center(), word);
    } else if (walker && event.kind == Event::Kind::CutIn) {
        const double radius = camera.scale() * (0.12 + 0.25 * done);
        painter.setPen(QPen(faded(QColor(0xE2, 0x57, 0x4C), 2 * (1 - done)), 4 * camera.pixelRatio()));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(camera.toView(projectMotion(walker->motion, fraction)), radius, radius / 2);
    }
}

QPixmap Effects::symbolPicture(const char* symbol, int percent)
{
    QPixmap& picture = m_symbols[{symbol, percent}];
    if (picture.isNull())
        picture = renderArt(QString("town/symbols/") + symbol, m_captions.side() * percent / 100);
    return picture;
}

void Effects::paintCoin(QPainter& painter, QPointF stand, const Recent& sale, double fraction)
{
    const double age = (sale.age + fraction) / lifetime;
    const QPixmap coin = symbolPicture("coin", 110);
    const double side = coin.width();
    // The coins rise beside the stand, since its board is over it.
    const double stillRise = age < 0.5 ? 1 : 2;
    const QPointF at = stand - QPointF(side * 3.8, side * (m_reducedMotion ? stillRise : 1 + 2 * age));
    painter.setOpacity(std::min(1.0, 3 * (1 - age)));
    painter.drawPixmap(at.toPoint(), coin);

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
