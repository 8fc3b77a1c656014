#include "app/lemonade/drawing/moving_things.h"

#include "app/lemonade/drawing/actors.h"
#include "app/lemonade/drawing/bridges.h"
#include "app/lemonade/drawing/object_places.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/drawing/view_pixels.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

/// People and cars fade in and out over a short stretch, at doors and at the edge of town.
int opacityOf(const Motion& motion, bool isLeaving)
{
    constexpr double stretch = 260;
    double distance = static_cast<double>(motion.travelled);
    if (isLeaving && motion.path.size() == 1)
        distance = std::min(distance, static_cast<double>(stepsBetween(motion.position, motion.path.back())));
    return qRound(255 * std::min(distance / stretch, 1.0));
}

} // namespace

void MovingThings::setTileWidth(int width)
{
    m_props.setTileWidth(width);
    m_vehicles.setTileWidth(width);
}

std::vector<Standing> MovingThings::inView(const Camera& camera, const DayFrame& frame)
{
    const QRectF view =
        QRectF(camera.pointAt({}), camera.pointAt(camera.view().bottomRight())).adjusted(-1, -1, 1, 1);
    const QPoint origin = originOf(camera);
    std::vector<Standing> all;
    m_crowd.beginFrame(frame.day.walkers().size());
    // `foot` is where the ground is in the sprite. Whatever is not afloat climbs over bridges.
    const auto place = [&](QPointF at, QPointF foot, const QPixmap& sprite, int opacity, bool isAfloat) {
        const QPointF lift(0, isAfloat ? 0 : deckHeightAt(frame.land, at));
        all.push_back({depthAt(at), pixelAt(camera, origin, at - foot - lift), sprite, opacity, isAfloat});
    };
    const auto add = [&](const Motion& motion, QPointF foot, bool isLeaving, const auto& sprite) {
        if (const QPointF at = projectMotion(motion, frame.fraction); view.contains(at))
            place(at, foot, sprite(), opacityOf(motion, isLeaving), false);
    };
    for (const Walker& walker : frame.day.walkers()) {
        const bool isLeaving = walker.activity == Activity::Walking && !walker.callsAt;
        const QPointF foot =
            CrowdSprites::walkerFoot +
            QPointF(0, frame.isMotionReduced ? 0 : hopOf(walker, frame.day, frame.ticksShown()));
        add(walker.motion, foot, isLeaving,
            [&] { return m_crowd.walker(walker, static_cast<int>(frame.ticksShown())); });
        if (frame.day.weather().rain && walker.kind != WalkerKind::Jogger && !walker.cast)
            add(walker.motion, foot + QPointF(0, CrowdSprites::umbrellaLift(walker.kind)), isLeaving,
                [&] { return m_crowd.umbrella(walker); });
    }
    addActorsProps(camera, frame, all);
    addTide(camera, frame, view, all);
    for (const Car& car : frame.day.cars())
        add(car.motion, CrowdSprites::carFoot, true, [&] { return m_crowd.car(car); });
    for (const VehiclePart& part :
         m_vehicles.partsIn(view, frame.land, frame.day, frame.fraction, frame.isLit)) {
        place(part.ground, part.ground - part.topLeft, part.sprite, part.opacity,
              part.level == VehiclePart::Level::Water);
        if (part.level == VehiclePart::Level::Air)
            all.back().depth = INT32_MAX;
    }
    std::ranges::stable_sort(all, {}, &Standing::depth);
    return all;
}

void MovingThings::addActorsProps(const Camera& camera, const DayFrame& frame, std::vector<Standing>& moving)
{
    for (const Walker* actor : leadActorsOf(frame.day)) {
        const QString& name = specOf(frame.day.scenes().all()[actor->scene].moment).prop;
        if (name.isEmpty())
            continue;
        const QPointF at =
            projectMotion(actor->motion, frame.fraction) + propOffsetOf(*actor, name, frame.ticksShown());
        const QPoint foot = pixelAt(camera, originOf(camera), at - QPointF(0, deckHeightAt(frame.land, at)));
        const ObjectSprite prop = m_props.sprite(name, facesLeft(*actor));
        const bool isLeaving = actor->activity == Activity::Walking && !actor->callsAt;
        moving.push_back(
            {depthAt(at), foot + prop.offset, prop.picture, opacityOf(actor->motion, isLeaving)});
    }
}

/// The water lies over the ground and under all else. It covers the nearest sand first, and then the rest.
void MovingThings::addTide(const Camera& camera, const DayFrame& frame, const QRectF& view,
                           std::vector<Standing>& moving)
{
    // The sand shows faintly through the shallows.
    constexpr int fullOpacity = 215;
    const double level = frame.showsTide ? tideLevelOf(frame.day, frame.fraction) : 0;
    if (level == 0)
        return;
    if (!m_tideCorners)
        m_tideCorners = tideCornersOf(frame.day.atlas(), frame.land);
    const double high = std::max(0.0, 2 * level - 1);
    const double half = std::min(1.0, 2 * level) * (1 - high * high * high);
    const QPoint origin = originOf(camera);
    for (const TideCorner& corner : *m_tideCorners) {
        const QPointF at = projectCorner(corner.cell);
        if (!view.contains(at))
            continue;
        for (const auto& [wet, share] :
             {std::pair(corner.atHalfTide, half), std::pair(corner.atHighTide, high)}) {
            if (wet == 0 || share == 0)
                continue;
            const QPixmap water = m_ground.tide(wet);
            moving.push_back({groundLevel, pixelAt(camera, origin, at) - halfOf(water), water,
                              qRound(fullOpacity * share)});
        }
    }
}

} // namespace gridcade::app
