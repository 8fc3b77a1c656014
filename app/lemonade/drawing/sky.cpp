#include "app/lemonade/drawing/sky.h"

#include "app/lemonade/drawing/projection.h"

#include <QPainter>
#include <QVector3D>

namespace gridcade::app {

using namespace lemonade;

namespace {

/// Returns the time by the sun, which is 0 in the early morning and 1 at dusk. A night market opens later in
/// the sun's day, and goes on past its end.
double sunTimeOf(const Day& day)
{
    const Scenario& scenario = day.atlas().scenario();
    const bool isUnderOldRules = day.service().pleasesAll;
    if (!scenario.programme.has(Twist::Night) || isUnderOldRules)
        return std::min(day.timeOfDay(), 1.0);
    return 1 + static_cast<double>(day.ticks() - tickAtHour(nightfallHour, scenario)) / duskTick;
}

/// From 0 by day to 1 at dusk.
double darknessOf(const Day& day, Clouds clouds)
{
    return std::clamp((sunTimeOf(day) - 0.85) / 0.15, clouds == Clouds::Storm ? 0.6 : 0.0, 1.0);
}

QVector3D sunlightAt(double timeOfDay)
{
    constexpr std::array<std::pair<double, QVector3D>, 6> hours{{{0, {255, 241, 218}},
                                                                 {0.2, {255, 255, 255}},
                                                                 {0.68, {255, 255, 255}},
                                                                 {0.86, {255, 224, 184}},
                                                                 {1, {198, 188, 226}},
                                                                 {1.06, {78, 88, 152}}}};
    for (std::size_t next = 1; next < hours.size(); ++next) {
        const auto& [start, from] = hours[next - 1];
        const auto& [end, to] = hours[next];
        if (timeOfDay < end)
            return from + (to - from) * static_cast<float>((timeOfDay - start) / (end - start));
    }
    return hours.back().second;
}

QVector3D lightThrough(Clouds clouds, const Weather& weather)
{
    if (clouds == Clouds::Storm)
        return {138, 150, 190};
    if (weather.rain)
        return {190, 208, 232};
    return clouds == Clouds::Overcast ? QVector3D(218, 224, 236) : QVector3D(255, 255, 255);
}

} // namespace

QRgb daylightOf(const Day& day, Clouds clouds)
{
    const QVector3D filter = lightThrough(clouds, day.weather());
    // The dimmer of the two is taken, since both together would make a wet dusk too dark to read.
    const QVector3D sun = sunlightAt(sunTimeOf(day));
    const auto channel = [&](int index) { return qRound(std::min(sun[index], filter[index])); };
    return qRgb(channel(0), channel(1), channel(2));
}

bool areLightsOn(const Day& day, Clouds clouds)
{
    return darknessOf(day, clouds) > 0.25;
}

std::vector<Light> lightsOf(const Day& day)
{
    std::vector<Light> lights;
    for (const Cell lamp : day.atlas().lamps())
        lights.push_back({lamp, 1.15});
    for (const Stall& stall : day.stalls())
        lights.push_back({stall.site.at, stall.usualService.hasLights ? 2.4 : 1.1});
    if (const auto& occasion = day.agenda().occasion) {
        const Showground& ground = day.atlas().showground(occasion->site);
        if (ground.stage)
            lights.push_back({*ground.stage, 1.7});
        for (const Cell stall : ground.stalls)
            lights.push_back({stall, 0.9});
    }
    return lights;
}

void Sky::paint(QPainter& painter, const Camera& camera, const Day& day, Clouds clouds, double fraction)
{
    if (const double darkness = darknessOf(day, clouds); darkness > 0)
        paintLamplight(painter, camera, day, darkness);
    if (!day.weather().rain || day.isOver())
        return;
    const double ticks = m_reducedMotion ? 0 : day.ticks() + fraction;
    if (clouds == Clouds::Storm && !m_reducedMotion)
        paintLightning(painter, camera, ticks);
    paintRain(painter, camera, day.town(), clouds == Clouds::Storm ? 2 : 1, ticks);
}

void Sky::paintLamplight(QPainter& painter, const Camera& camera, const Day& day, double strength)
{
    m_glows.setScale(qRound(camera.scale()));
    const auto glow = [&](Cell cell, int tenths) {
        const int radius = m_glows.scale() * tenths / 10;
        const QRect area(camera.toView(projectCentre(cell) - QPointF(0, 0.54)).toPoint() -
                             QPoint(radius, radius),
                         QSize(2 * radius, 2 * radius));
        const auto render = [&] {
            QRadialGradient light(radius, radius, radius);
            light.setColorAt(0, QColor(255, 246, 190, 240));
            light.setColorAt(0.2, QColor(255, 232, 140, 150));
            light.setColorAt(0.45, QColor(255, 222, 130, 50));
            light.setColorAt(1, QColor(255, 232, 140, 0));
            QPixmap pixmap(area.size());
            pixmap.fill(Qt::transparent);
            QPainter(&pixmap).fillRect(pixmap.rect(), light);
            return pixmap;
        };
        if (area.intersects(camera.view()))
            painter.drawPixmap(area.topLeft(), m_glows.get(render, tenths));
    };
    painter.setOpacity(strength);
    for (const Cell lamp : day.atlas().lamps())
        glow(lamp, 3);
    painter.setOpacity(1);
}

void Sky::paintRain(QPainter& painter, const Camera& camera, const Town& town, int heaviness, double ticks)
{
    constexpr int pixelsADrop = 2200;
    constexpr int dropsASplash = 3;
    constexpr double splashTicks = 10;
    const double unit = camera.pixelRatio();
    const QSize size = camera.view().size();
    m_rain.setScale(qRound(8 * unit));
    const QPixmap drop = m_rain.get([&] { return renderArt("town/weather/drop", m_rain.scale()); }, 0);
    const QPixmap splash =
        m_rain.get([&] { return renderArt("town/weather/splash", 2 * m_rain.scale()); }, 1);
    const int drops = qRound(size.width() / unit * size.height() / unit * heaviness / pixelsADrop);
    Random random;
    for (int index = 0; index < drops; ++index) {
        const int x = random.below(size.width() + size.height() / 5 + 1);
        const int start = random.below(size.height());
        const double y = std::fmod(start + ticks * unit * (14 + random.below(8)), size.height());
        painter.drawPixmap(QPointF(x - y / 5, y - 12 * unit).toPoint(), drop);
    }
    for (int index = 0; index < drops / dropsASplash; ++index) {
        const double age = ticks / splashTicks + index * 0.37;
        Random place(static_cast<std::uint64_t>(age), {static_cast<std::uint64_t>(index)});
        painter.setOpacity(0.7 * (1 - std::fmod(age, 1)));
        const QPoint at{place.below(size.width()), place.below(size.height())};
        if (const Cell tile = cellUnder(camera.pointAt(at)); !town.objectAt(tile))
            painter.drawPixmap(at - splash.rect().center(), splash);
    }
    painter.setOpacity(1);
}

/// One soft flash in four seconds, which is fewer than two a second even at five times the speed.
void Sky::paintLightning(QPainter& painter, const Camera& camera, double ticks)
{
    constexpr double period = 4 * ticksPerSecond;
    constexpr double length = 0.6 * ticksPerSecond;
    const double strength = 1 - std::fmod(ticks + period * 0.75, period) / length;
    if (strength <= 0)
        return;
    const QRect view = camera.view();
    m_lightning.setScale(view.height() / 6);
    const QPixmap bolt =
        m_lightning.get([&] { return renderArt("town/weather/lightning", m_lightning.scale()); }, 0);
    painter.setOpacity(std::min(1.0, 2 * strength));
    painter.fillRect(view, QColor(235, 240, 255, qRound(50 * strength)));
    const double across = std::fmod(0.65 + 0.38 * std::floor(ticks / period), 1);
    painter.drawPixmap(qRound(across * (view.width() - bolt.width())), 0, bolt);
    painter.setOpacity(1);
}

} // namespace gridcade::app
