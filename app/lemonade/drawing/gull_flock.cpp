#include "app/lemonade/drawing/gull_flock.h"

#include "app/lemonade/drawing/projection.h"

#include <QPainter>

namespace gridcade::app {

using namespace lemonade;

namespace {

/// These are the gulls' places in the flock, from back to front.
constexpr std::array<QPointF, 5> gullPlaces{
    {{-0.1, -0.13}, {0.22, -0.07}, {-0.3, 0}, {0.02, 0.04}, {0.26, 0.13}}};

} // namespace

std::optional<QPointF> placeOfGulls(const Day& day)
{
    const auto flock = day.gulls().flock(day.street());
    return flock ? std::optional(projectCorner(*flock) / unitsPerTile) : std::nullopt;
}

void GullFlock::paint(QPainter& painter, const Camera& camera, const Day& day, double fraction)
{
    // Gulls are larger than life, since the player has to spot them in time.
    m_sprites.setTileWidth(std::max(qRound(1.4 * camera.scale()), 48));
    const double ticks = day.ticks() + fraction;
    const bool areSquabbling = day.gulls().areSquabbling(day.ticks());
    if (areSquabbling) {
        const QPointF stand = projectCentre(day.field().stand());
        m_lastSeen = {stand - QPointF(0, 0.7), ticks};
        paintSquabbling(painter, camera, stand, m_reducedMotion ? 0 : ticks);
    }
    if (const auto place = placeOfGulls(day)) {
        m_lastSeen = {*place, ticks};
        paintLanded(painter, camera, day, *place, ticks);
    } else if (m_lastSeen && !areSquabbling && !m_reducedMotion) {
        paintLeaving(painter, camera, *m_lastSeen, ticks);
    }
}

void GullFlock::paintLanded(QPainter& painter, const Camera& camera, const Day& day, QPointF place,
                            double ticks)
{
    double sinceLanding = ticksToRaid;
    for (const int landing : day.street().plan.gullTicks) {
        if (landing <= day.ticks())
            sinceLanding = ticks - landing;
    }
    const bool isMirrored = projectCentre(day.field().stand()).x() < place.x();
    const double toLand = m_reducedMotion ? 0 : std::max(0.0, 1 - sinceLanding / ticksPerSecond);
    for (int index = 0; const QPointF offset : gullPlaces) {
        const double beat = ticks + 7 * index++;
        if (toLand > 0) {
            const QPointF away(isMirrored ? 1.5 : -1.5, -1.6);
            painter.setOpacity(std::min(1.0, 4 * (1 - toLand)));
            paintFlying(painter, camera.toView(place + offset + away * toLand * toLand), isMirrored, beat);
            painter.setOpacity(1);
            continue;
        }
        const QPointF hop(0, m_reducedMotion ? 0 : 0.05 * std::max(0.0, std::sin(beat * 0.45)));
        const ObjectSprite gull = m_sprites.sprite("gull-standing", isMirrored);
        painter.drawPixmap(camera.toView(place + offset - hop).toPoint() + gull.offset, gull.picture);
    }
}

void GullFlock::paintSquabbling(QPainter& painter, const Camera& camera, QPointF stand, double ticks)
{
    for (int index = 0; index < std::ssize(gullPlaces); ++index) {
        const double angle = ticks * (0.07 + 0.012 * index) + index * 1.3;
        const QPointF round(0.5 * std::cos(angle), 0.16 * std::sin(angle) - 0.45 - 0.08 * index);
        paintFlying(painter, camera.toView(stand + round), std::sin(angle) > 0, ticks + 7 * index);
    }
}

void GullFlock::paintLeaving(QPainter& painter, const Camera& camera, const Sighting& from, double ticks)
{
    const double gone = (ticks - from.ticks) / (1.5 * ticksPerSecond);
    if (gone < 0 || gone >= 1)
        return;
    painter.setOpacity(std::min(1.0, 3 * (1 - gone)));
    for (int index = 0; const QPointF offset : gullPlaces) {
        const QPointF away(offset.x() * 9, -2 + offset.y() * 4);
        paintFlying(painter, camera.toView(from.place + offset + away * gone), offset.x() < 0,
                    ticks + 7 * index++);
    }
    painter.setOpacity(1);
}

void GullFlock::paintFlying(QPainter& painter, QPointF viewPoint, bool isMirrored, double beat)
{
    const ObjectSprite gull = m_sprites.sprite("gull-flying", isMirrored, qRound(std::sin(beat * 0.7)));
    painter.drawPixmap(viewPoint.toPoint() - gull.picture.rect().center(), gull.picture);
}

} // namespace gridcade::app
