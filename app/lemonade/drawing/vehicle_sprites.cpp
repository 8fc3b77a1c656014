#include "app/lemonade/drawing/vehicle_sprites.h"

#include "app/lemonade/drawing/buildings/solid_pen.h"
#include "app/lemonade/drawing/projection.h"

#include <numbers>

namespace gridcade::app {
namespace {

using namespace lemonade;

constexpr QPointF vehicleFoot{64 / 128.0, 88 / 128.0};
constexpr int vehicleWays = 16;
constexpr int barrierUpright = 5;

QPointF projectUnits(Point point)
{
    return projectCorner(point) / unitsPerTile;
}

/// Returns how far along the track a carriage's middle is, counting from 0 for the engine.
int distanceOfCarriage(const RailLine& line, TrainPlace place, int carriage)
{
    const int ahead = line.halfLength() - carriageLength / 2 - carriage * carriageLength;
    return place.middle + (place.isTurned ? -ahead : ahead);
}

/// Returns from 0 for a barrier that is down to barrierUpright.
int liftOfBarrier(const Trains& trains, std::size_t crossing)
{
    constexpr int ticksPerStep = 4;
    constexpr int fullyDown = crossingWarningTicks - barrierUpright * ticksPerStep;
    int lift = std::clamp((trains.ticksUntilTrainAt(crossing) - fullyDown) / ticksPerStep, 0, barrierUpright);
    for (const LevelCrossing::Passage& passage : trains.railway().crossings()[crossing].passages) {
        const RailLine& line = trains.railway().lines()[passage.line];
        const int since = trains.clockOf(passage.line) - line.firstTick - passage.to;
        const auto length = static_cast<int>(line.round.size());
        if (since > 0 && since < line.rounds * length)
            lift = std::min(lift, since % length / 2 + 1);
    }
    return lift;
}

} // namespace

std::vector<VehiclePart> VehicleSprites::partsIn(const QRectF& view, const Land& land, const Day& day,
                                                 double fraction, bool isLit)
{
    m_view = view;
    m_isLit = isLit;
    const Railway& railway = day.trains().railway();
    for (std::size_t line = 0; line < railway.lines().size(); ++line)
        addTrain(land, day.trains(), line, fraction);
    for (std::size_t crossing = 0; crossing < railway.crossings().size(); ++crossing)
        addBarriers(day, crossing);
    addBoats(day, fraction);
    addTrainDue(day);
    return std::exchange(m_parts, {});
}

void VehicleSprites::addVehicle(Drawing drawing, QPointF ground, Cell heading, int opacity)
{
    if (opacity == 0 || !m_view.contains(ground))
        return;
    // In Drawing's order.
    constexpr std::array names{"engine", "carriage", "boat-1", "boat-2"};
    const double turns = std::atan2(heading.y, heading.x) / (2 * std::numbers::pi);
    const int way = (qRound(turns * vehicleWays) + vehicleWays) % vehicleWays;
    const auto render = [&] {
        Pose pose = poseWithWindows(m_isLit);
        pose.tags << QString("way-%1").arg(way);
        return renderArt(QString("town/cars/") + names[static_cast<std::size_t>(drawing)], m_cache.scale(),
                         pose);
    };
    const bool floats = drawing == Drawing::Launch || drawing == Drawing::RowingBoat;
    m_parts.push_back({ground, ground - vehicleFoot, m_cache.get(render, drawing, way, m_isLit), opacity,
                       floats ? VehiclePart::Level::Water : VehiclePart::Level::Ground});
}

void VehicleSprites::addTrain(const Land& land, const Trains& trains, std::size_t line, double fraction)
{
    const RailLine& rails = trains.railway().lines()[line];
    const ShownLine shown(land, rails);
    const int clock = trains.clockOf(line);
    auto [place, opacity] = shown.trainAt(clock);
    if (opacity == 0)
        return;
    // A train that keeps to its true place may be held at a crossing, which stops its clock.
    const bool isAtTruePlace = place.middle == trains.placeOf(line).middle;
    const TrainPlace previous = isAtTruePlace ? trains.previousPlaceOf(line) : shown.trainAt(clock - 1).place;
    // On a loop, the distance starts again with each round.
    const int moved = place.middle - previous.middle;
    if (std::abs(moved) < carriageLength)
        place.middle -= qRound(moved * (1 - fraction));
    const int toAxle = (place.isTurned ? -carriageLength : carriageLength) / 3;
    for (int carriage = 0; carriage < rails.carriages; ++carriage) {
        const int distance = distanceOfCarriage(rails, place, carriage);
        const Point front = rails.track.pointAt(distance + toAxle);
        const Point back = rails.track.pointAt(distance - toAxle);
        addVehicle(carriage == 0 ? Drawing::Engine : Drawing::Carriage, projectUnits(front + back) / 2,
                   front - back, std::min(opacity, shown.opacityAt(distance)));
    }
    addSteam(shown, clock);
}

void VehicleSprites::addSteam(const ShownLine& shown, int clock)
{
    const RailLine& line = shown.line();
    constexpr int ticksPerPuff = 4;
    constexpr int puffs = 7;
    for (int puff = 0; puff < puffs; ++puff) {
        // Each puff rises from where the chimney was when it left.
        const int tick = (clock / ticksPerPuff - puff) * ticksPerPuff;
        const auto [place, opacity] = shown.trainAt(tick);
        if (opacity == 0 || place.middle == shown.trainAt(tick - 1).place.middle)
            continue;
        const int chimney =
            distanceOfCarriage(line, place, 0) + (place.isTurned ? -carriageLength : carriageLength) * 3 / 10;
        const QPointF ground = projectUnits(line.track.pointAt(chimney));
        if (!m_view.contains(ground))
            continue;
        const double age = static_cast<double>(clock - tick) / (puffs * ticksPerPuff);
        const int size = 14 + 2 * qRound(age * 10);
        const double width = size / artTileWidth;
        const auto render = [&] { return renderArt("town/cars/steam", qRound(m_cache.scale() * width)); };
        m_parts.push_back({ground + QPointF(0, 0.2), ground - QPointF(width / 2, 0.52 + 0.3 * std::sqrt(age)),
                           m_cache.get(render, Drawing::Steam, size),
                           qRound(std::min(opacity, shown.opacityAt(chimney)) * (1 - age))});
    }
}

void VehicleSprites::addBarriers(const Day& day, std::size_t crossing)
{
    const Town& town = day.town();
    const int lift = liftOfBarrier(day.trains(), crossing);
    for (const Cell tile : day.trains().railway().crossings()[crossing].tiles) {
        if (!m_view.contains(projectCentre(tile)))
            continue;
        for (const Cell way : fourWays) {
            const auto hasRails = [&](Cell cell) {
                return town.contains(cell) && specOf(town.groundAt(cell)).hasRails;
            };
            if (day.atlas().terrain().factor(tile + way) == 0 || hasRails(tile + way))
                continue;
            const bool isAlongX = way.x == 0;
            const auto render = [&] {
                return renderArt("town/cars/barrier", m_cache.scale(),
                                 {.tags = {QString(isAlongX ? "x-%1" : "y-%1").arg(lift)}});
            };
            const QPointF ground = projectUnits(centreOfTile(tile) + way * (unitsPerTile * 46 / 100));
            m_parts.push_back(
                {ground, ground - vehicleFoot, m_cache.get(render, Drawing::Barrier, isAlongX, lift)});
        }
    }
}

void VehicleSprites::addBoats(const Day& day, double fraction)
{
    for (const Waterway& waterway : day.atlas().waterways()) {
        for (int boat = 0; boat < waterway.boats; ++boat) {
            const Motion motion = waterway.boatAt(boat, day.ticks());
            const bool isRowed = (waterway.boats + boat) % 2 == 1;
            addVehicle(isRowed ? Drawing::RowingBoat : Drawing::Launch, projectMotion(motion, fraction),
                       motion.heading, 255);
        }
    }
}

void VehicleSprites::addTrainDue(const Day& day)
{
    constexpr int notice = 12 * ticksPerSecond;
    constexpr int steps = 12;
    const Trainload* load = day.nextTrainload();
    const int ticks = load ? day.trains().ticksUntil(load->call) : 0;
    if (!load || day.service().pleasesAll || ticks <= 0 || ticks > notice)
        return;
    // The ring round the sign closes as the train comes in.
    const int step = steps - (ticks - 1) * steps / notice;
    const auto render = [&] {
        return renderArt("town/cars/train-due", m_cache.scale() / 2, {.tags = {QString("due-%1").arg(step)}});
    };
    const QPointF door = projectCentre(load->call.station.door);
    m_parts.push_back({door, door - QPointF(0.25, 1.1), m_cache.get(render, Drawing::TrainDue, step), 255,
                       VehiclePart::Level::Air});
}

} // namespace gridcade::app
