#include "app/lemonade/drawing/town_painter.h"

#include "app/lemonade/drawing/actors.h"
#include "app/lemonade/drawing/overlays.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/drawing/track.h"
#include "editor/lemonade/town_document.h"

#include <QtMath>

namespace gridcade::app {

using namespace lemonade;

namespace {

constexpr QColor background(0xBF, 0xE3, 0xEE);
/// Smaller tiles than this, in device pixels, are only dots of colour.
constexpr double smallestDrawn = 8;
constexpr double smallestEdited = 16;

/// People and cars fade in and out over a short stretch, at doors and at the edge of town.
int opacityOf(const Motion& motion, bool isLeaving)
{
    constexpr double stretch = 260;
    double distance = static_cast<double>(motion.travelled);
    if (isLeaving && motion.path.size() == 1)
        distance = std::min(distance, static_cast<double>(stepsBetween(motion.position, motion.path.back())));
    return qRound(255 * std::min(distance / stretch, 1.0));
}

QRgb overviewColourOf(const Town& town, const TownObject& object)
{
    if (object.type == ObjectType::Stand)
        return 0xFFD93B;
    return town.roleOf(object) ? 0xC8603F : 0x3F7F45;
}

/// Sprites are placed from here, in whole pixels, so that a pan moves them all alike.
QPoint originOf(const Camera& camera)
{
    return camera.toView(QPointF()).toPoint();
}

QPoint pixelAt(const Camera& camera, QPoint origin, QPointF point)
{
    return origin +
           QPoint(qFloor(point.x() * camera.scale() + 0.5), qFloor(point.y() * camera.scale() + 0.5));
}

QRectF areaOf(const Camera& camera, const QRect& pixels)
{
    return {camera.pointAt(pixels.topLeft()), camera.pointAt(pixels.bottomRight() + QPoint(1, 1))};
}

/// Returns the cells in an area of the view, and those just outside from which something of one tile could
/// reach into it.
std::vector<Cell> cellsNear(const Camera& camera, const QRect& pixels)
{
    const QRectF area = areaOf(camera, pixels).adjusted(-1, -0.75, 1, ObjectSprites::foot.y());
    std::vector<Cell> cells;
    for (int row = qFloor(area.top() * 4); row <= area.bottom() * 4; ++row) {
        const int first = qFloor(area.left() * 2);
        for (int across = first - ((first + row) & 1); across <= area.right() * 2; across += 2)
            cells.push_back({(row + across) / 2, (row - across) / 2});
    }
    return cells;
}

QPoint halfOf(const QPixmap& sprite)
{
    return {sprite.width() / 2, sprite.height() / 2};
}

SellerPose sellerPoseIn(const Day* day)
{
    if (!day || day->isOver())
        return SellerPose::Serving;
    switch (day->work().errand()) {
    case Errand::Calling: return SellerPose::Calling;
    case Errand::Away: return SellerPose::Away;
    case Errand::None: return day->isMixing() ? SellerPose::Mixing : SellerPose::Serving;
    default: return SellerPose::Serving;
    }
}

std::vector<LightPool> poolsOf(const Day& day, const Dressing& dressing, const Camera& camera)
{
    std::vector<LightPool> pools;
    for (const Light& light : lightsOf(day))
        pools.push_back({pixelAt(camera, {}, projectCentre(light.tile) - QPointF(0, 0.15)),
                         qRound(light.reach * camera.scale())});
    for (const Festoon& festoon : dressing.festoons)
        pools.push_back(
            {pixelAt(camera, {}, festoon.middle() - QPointF(0, 0.3)), qRound(0.9 * camera.scale())});
    return pools;
}

/// Draws without a Backdrop, for a small picture.
void drawInOrder(QPainter& painter, std::vector<Standing> standing)
{
    std::ranges::stable_sort(standing, {}, &Standing::depth);
    for (const Standing& thing : standing)
        painter.drawPixmap(thing.topLeft, thing.sprite);
}

} // namespace

void TownPainter::show(const Town& town, const Dressing& dressing)
{
    m_town = &town;
    m_day = nullptr;
    m_dressing = dressing;
    m_isEdited = false;
    m_hidden = 0;
    m_traffic = nullptr;
    m_surroundings.reset();
    m_tideCorners.reset();
    m_backdrop.forget();
}

void TownPainter::showEdited(const Town& town, editor::Layers hidden, const Grid<int>* traffic)
{
    if (!m_isEdited || m_hidden != hidden)
        show(town);
    // The dots of traffic may have changed anywhere.
    if (traffic || m_traffic)
        m_backdrop.forget();
    m_town = &town;
    m_isEdited = true;
    m_hidden = hidden;
    m_traffic = traffic;
}

void TownPainter::setGridShown(bool shown)
{
    if (shown != m_gridShown)
        m_backdrop.forget();
    m_gridShown = shown;
}

void TownPainter::setFootfallShown(bool shown)
{
    if (shown != m_footfallShown)
        m_backdrop.forget();
    m_footfallShown = shown;
}

void TownPainter::setReducedMotion(bool reduced)
{
    m_reducedMotion = reduced;
    m_sky.setReducedMotion(reduced);
}

void TownPainter::show(const Day& day, double fraction, const Dressing& dressing)
{
    if (m_town != &day.town() || m_dressing != dressing)
        show(day.town(), dressing);
    m_day = &day;
    m_fraction = fraction;
}

Camera::Limits TownPainter::limits() const
{
    const Rect stored = m_town->ground.bounds();
    QRectF area;
    // Rows 0 and 1 between them reach both sides of a zig-zag.
    for (const std::int64_t row :
         {std::int64_t{0}, std::min<std::int64_t>(1, stored.bottom), stored.bottom}) {
        for (const std::int64_t column : {std::int64_t{0}, stored.right})
            area |= QRectF(projectCorner(m_town->cellOf({column, row})) - QPointF(0.5, 0), QSizeF(1, 0.5));
    }
    // In play, the whole of even the largest town fits the smallest window.
    constexpr QSizeF smallestView(480, 360);
    const double fitting =
        std::min(smallestView.width() / area.width(), smallestView.height() / area.height());
    const double least = m_isEdited ? smallestEdited : std::min(smallestEdited, fitting);
    return {.least = least, .most = 256, .quantum = 4, .area = area};
}

std::optional<Cell> TownPainter::stand() const
{
    if (m_dressing.stand)
        return m_dressing.stand;
    const std::vector<Cell> stands = m_town->find(ObjectType::Stand);
    return stands.empty() ? std::nullopt : std::optional(stands.front());
}

QRectF TownPainter::wholeTown() const
{
    return limits().area.adjusted(-0.05, -0.8, 0.05, 0.15);
}

void TownPainter::fit(Camera& camera) const
{
    constexpr double smallestReadable = 40;
    // A town of up to this many tile widths fits the editor even in the smallest window.
    constexpr QSizeF largestWhole(40, 28);
    const QRectF whole = wholeTown();
    camera.fit({}, whole, 160);
    const bool isLarge = whole.width() > largestWhole.width() || whole.height() > largestWhole.height();
    if (!m_isEdited || !isLarge || camera.scale() >= smallestReadable * camera.pixelRatio())
        return;
    // A larger one is shown around its stand. It is no closer than that, or a smaller window would zoom in.
    if (const auto middle = stand())
        camera.fit({}, {projectCentre(*middle), QSizeF(0.01, 0.01)}, smallestReadable);
}

Cell TownPainter::cellAt(const Camera& camera, QPointF viewPoint) const
{
    return cellUnder(camera.pointAt(viewPoint));
}

QPolygonF TownPainter::outline(const Camera& camera, Cell cell) const
{
    return outlineOfTile(camera, cell);
}

const AnchoredObject* TownPainter::objectAt(const Camera& camera, QPointF viewPoint)
{
    if (editor::hasLayer(m_hidden, editor::TownDocument::ObjectLayer) || camera.scale() < smallestDrawn)
        return nullptr;
    setScale(camera);
    const QPoint point = viewPoint.toPoint();
    const AnchoredObject* top = nullptr;
    int topDepth = INT32_MIN;
    for (const AnchoredObject* near : objectsNear(*m_town, areaOf(camera, {point, point}))) {
        std::vector<Standing> parts;
        addObject(camera, near->first, near->second, parts);
        for (const Standing& part : parts) {
            // A shadow is not part of the thing.
            if (part.depth >= topDepth && part.area().contains(point) &&
                qAlpha(part.sprite.toImage().pixel(point - part.topLeft)) >= 128) {
                top = near;
                topDepth = part.depth;
            }
        }
    }
    return top;
}

Cell TownPainter::topCellAt(const Camera& camera, QPointF viewPoint)
{
    const AnchoredObject* top = objectAt(camera, viewPoint);
    return top ? top->first : cellAt(camera, viewPoint);
}

void TownPainter::paintOverview(QImage& picture, const Camera& camera)
{
    paintByCell(picture, camera, [this](Cell cell) -> QRgb {
        if (const TownObject* object = m_town->objectAt(cell))
            return overviewColourOf(*m_town, *object);
        return m_town->contains(cell) ? GroundSprites::colourOf(m_town->groundAt(cell)) : background.rgb();
    });
}

void TownPainter::paintWhole(QImage& picture)
{
    Camera camera;
    camera.setView(picture.size(), 1);
    camera.setLimits({.least = 0x1p-10, .most = limits().most, .quantum = limits().quantum});
    camera.fit({}, wholeTown(), limits().most);
    QPainter painter(&picture);
    paint(painter, camera);
}

std::vector<Standing> TownPainter::crowdIn(const Camera& camera)
{
    const QRectF view =
        QRectF(camera.pointAt({}), camera.pointAt(camera.view().bottomRight())).adjusted(-1, -1, 1, 1);
    const QPoint origin = originOf(camera);
    std::vector<Standing> all;
    m_crowd.beginFrame(m_day->walkers().size());
    // `foot` is where the ground is in the sprite. Whatever is not afloat climbs over bridges.
    const auto place = [&](QPointF at, QPointF foot, const QPixmap& sprite, int opacity, bool isAfloat) {
        const QPointF lift(0, isAfloat ? 0 : deckHeightAt(land(), at));
        all.push_back({depthAt(at), pixelAt(camera, origin, at - foot - lift), sprite, opacity, isAfloat});
    };
    const auto add = [&](const Motion& motion, QPointF foot, bool isLeaving, const auto& sprite) {
        if (const QPointF at = projectMotion(motion, m_fraction); view.contains(at))
            place(at, foot, sprite(), opacityOf(motion, isLeaving), false);
    };
    for (const Walker& walker : m_day->walkers()) {
        const bool isLeaving = walker.activity == Activity::Walking && !walker.callsAt;
        const QPointF foot =
            CrowdSprites::walkerFoot + QPointF(0, m_reducedMotion ? 0 : hopOf(walker, *m_day, ticksShown()));
        add(walker.motion, foot, isLeaving,
            [&] { return m_crowd.walker(walker, static_cast<int>(ticksShown())); });
        if (m_day->weather().rain && walker.kind != WalkerKind::Jogger && !walker.cast)
            add(walker.motion, foot + QPointF(0, CrowdSprites::umbrellaLift(walker.kind)), isLeaving,
                [&] { return m_crowd.umbrella(walker); });
    }
    addActorsProps(camera, all);
    addTide(camera, view, all);
    for (const Car& car : m_day->cars())
        add(car.motion, CrowdSprites::carFoot, true, [&] { return m_crowd.car(car); });
    const bool isLit = !m_footfallShown && areLightsOn(*m_day, m_dressing.clouds);
    for (const VehiclePart& part : m_vehicles.partsIn(view, land(), *m_day, m_fraction, isLit)) {
        place(part.ground, part.ground - part.topLeft, part.sprite, part.opacity,
              part.level == VehiclePart::Level::Water);
        if (part.level == VehiclePart::Level::Air)
            all.back().depth = INT32_MAX;
    }
    std::ranges::stable_sort(all, {}, &Standing::depth);
    return all;
}

void TownPainter::addActorsProps(const Camera& camera, std::vector<Standing>& moving)
{
    for (const Walker* actor : leadActorsOf(*m_day)) {
        const QString& name = specOf(m_day->scenes().all()[actor->scene].moment).prop;
        if (name.isEmpty())
            continue;
        const QPointF at =
            projectMotion(actor->motion, m_fraction) + propOffsetOf(*actor, name, ticksShown());
        const QPoint foot = pixelAt(camera, originOf(camera), at - QPointF(0, deckHeightAt(land(), at)));
        const ObjectSprite prop = m_props.sprite(name, facesLeft(*actor));
        const bool isLeaving = actor->activity == Activity::Walking && !actor->callsAt;
        moving.push_back(
            {depthAt(at), foot + prop.offset, prop.picture, opacityOf(actor->motion, isLeaving)});
    }
}

/// The water lies over the ground and under all else. It covers the nearest sand first, and then the rest.
void TownPainter::addTide(const Camera& camera, const QRectF& view, std::vector<Standing>& moving)
{
    // The sand shows faintly through the shallows.
    constexpr int fullOpacity = 215;
    const double level = m_footfallShown ? 0 : tideLevelOf(*m_day, m_fraction);
    if (level == 0)
        return;
    if (!m_tideCorners)
        m_tideCorners = tideCornersOf(m_day->atlas(), land());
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

/// Returns the part of the view that must be painted again because the seller is doing something else.
QRect TownPainter::followSeller(const Camera& camera)
{
    const SellerPose seller = sellerPoseIn(m_day);
    if (std::exchange(m_seller, seller) == seller || !m_dressing.stand)
        return {};
    const QPointF corner = projectCentre(*m_dressing.stand) - QPointF(ObjectSprites::foot.x(), 1.25);
    return QRectF(camera.toView(corner), QSizeF(1.5, 1.625) * camera.scale()).toAlignedRect();
}

void TownPainter::setScale(const Camera& camera)
{
    const auto width = static_cast<int>(camera.scale());
    if (camera.scale() != m_scale)
        m_backdrop.forget();
    m_scale = camera.scale();
    m_ground.setTileWidth(width);
    m_objects.setTileWidth(width);
    m_crowd.setTileWidth(width);
    m_props.setTileWidth(width);
    m_vehicles.setTileWidth(width);
}

void TownPainter::addObject(const Camera& camera, Cell anchor, const TownObject& object,
                            std::vector<Standing>& standing)
{
    const QPoint origin = originOf(camera);
    const QPointF centre = projectCentre(anchor);
    if (m_dressing.stand == anchor) {
        standing.push_back({depthAt(centre), pixelAt(camera, origin, centre - ObjectSprites::foot),
                            m_objects.stand(m_dressing.standType, m_dressing.upgrades, m_seller)});
        return;
    }
    // A branch takes the place of the pitch's own drawing.
    const auto standsHere = [&](const Prop& prop) { return prop.keeper && prop.tile == anchor; };
    if (std::ranges::any_of(m_dressing.props, standsHere))
        return;
    const bool isVacated = m_dressing.stand && object.type == ObjectType::Stand;
    const ObjectSprite sprite =
        isVacated ? m_objects.sprite(*m_town, anchor, {.type = ObjectType::Pitch, .facing = object.facing})
                  : m_objects.sprite(*m_town, anchor, object);
    const QPoint foot = pixelAt(camera, origin, centre - QPointF(0, deckHeightAt(land(), centre)));
    addInStrips(standing, {depthAt(centre), foot + sprite.offset, sprite.picture}, object.size, foot,
                static_cast<int>(m_scale));
}

/// The editor hazes what stands in the country, so that it is not taken for part of the town.
QPixmap TownPainter::asSeenOn(Cell cell, const QPixmap& sprite)
{
    return m_isEdited && !m_town->contains(cell) ? m_ground.hazed(sprite) : sprite;
}

void TownPainter::addObjects(const Camera& camera, const QRect& area, std::span<const Cell> cells,
                             std::vector<Standing>& standing)
{
    for (const Cell cell : cells) {
        if (const auto scenery = m_town->contains(cell) ? std::nullopt : m_surroundings->sceneryAt(cell)) {
            addObject(camera, cell, *scenery, standing);
            standing.back().sprite = asSeenOn(cell, standing.back().sprite);
        }
    }
    for (const AnchoredObject* near : objectsNear(*m_town, areaOf(camera, area)))
        addObject(camera, near->first, near->second, standing);
    for (const Prop& prop : m_dressing.props)
        addProp(camera, prop, standing);
    for (const Festoon& festoon : m_dressing.festoons) {
        const QPixmap sprite = m_objects.festoon(festoon.to - festoon.from);
        const QPoint middle = pixelAt(camera, originOf(camera), festoon.middle() - QPointF(0, festoonHeight));
        standing.push_back({depthAt(festoon.middle()), middle - halfOf(sprite), sprite});
    }
}

void TownPainter::addProp(const Camera& camera, const Prop& prop, std::vector<Standing>& standing)
{
    constexpr QPointF keepersPlace(0.25, -0.05);
    const QPoint origin = originOf(camera);
    const QPointF centre = projectCentre(prop.tile);
    const QPointF ground = centre - QPointF(0, deckHeightAt(land(), centre));
    standing.push_back({depthAt(centre), pixelAt(camera, origin, ground - ObjectSprites::foot),
                        m_objects.prop(prop.drawing, !prop.keeper)});
    if (prop.keeper)
        standing.push_back({depthAt(centre + keepersPlace),
                            pixelAt(camera, origin, ground + keepersPlace - CrowdSprites::walkerFoot),
                            m_crowd.keeper(*prop.keeper)});
}

/// Paints what is flat, and adds the parts of the ground that stand up.
void TownPainter::paintGround(QPainter& painter, const Camera& camera, std::span<const Cell> cells,
                              std::vector<Standing>& standing)
{
    const QPoint origin = originOf(camera);
    const Land all = land();
    const auto drawCentred = [&](QPointF centre, const QPixmap& sprite) {
        if (!sprite.isNull())
            painter.drawPixmap(pixelAt(camera, origin, centre) - halfOf(sprite), sprite);
    };
    for (const Cell cell : cells)
        drawCentred(projectCorner(cell), m_ground.corner(all, cell));
    for (const Cell cell : cells) {
        const QPointF centre = projectCentre(cell);
        drawCentred(centre, m_ground.marks(all, cell));
        const auto ground = all.at(cell);
        if (ground && isDeck(*ground)) {
            const DeckShape shape = deckShapeAt(all, cell);
            const auto add = [&](int depth, const QPixmap& sprite) {
                standing.push_back(
                    {depth, pixelAt(camera, origin, centre) - halfOf(sprite), asSeenOn(cell, sprite)});
            };
            // A boat stays under the deck until its stern is clear.
            const int depth = deckLevel + depthAt(centre + QPointF(0, 0.4));
            if (shape.isLevel) {
                // The floor is painted already, so this unseen tile only hides the boats.
                add(depth, m_ground.solid());
                standing.back().opacity = 0;
            }
            add(depth, m_ground.deck(shape));
            add(depthAt(centre + QPointF(0, 0.3)), m_ground.nearRailings(shape));
        } else if (ground == Ground::RailsOverRoad) {
            const QPixmap sign = asSeenOn(cell, m_ground.crossingSign());
            for (const QPointF place : placesOfCrossingSigns(all, cell)) {
                const QPoint foot(sign.width() / 2, sign.height() * 59 / 64);
                standing.push_back({depthAt(place), pixelAt(camera, origin, place) - foot, sign});
            }
        }
    }
}

/// Paints the grid, the haze over the surroundings and the playable edge.
void TownPainter::paintEditorMarks(QPainter& painter, const Camera& camera, std::span<const Cell> cells)
{
    const QPoint origin = originOf(camera);
    const auto drawOn = [&](Cell cell, const QPixmap& sprite) {
        painter.drawPixmap(pixelAt(camera, origin, projectCentre(cell)) - halfOf(sprite), sprite);
    };
    const QPixmap veil = m_ground.veil();
    std::vector<std::pair<Cell, int>> edges;
    painter.setPen(QColor(20, 40, 30, 45));
    for (const Cell cell : cells) {
        if (!m_town->contains(cell)) {
            if (m_isEdited)
                drawOn(cell, veil);
            continue;
        }
        if (m_gridShown)
            painter.drawPolyline(outline(camera, cell).mid(1));
        int sides = 0;
        for (std::size_t side = 0; side < fourWays.size(); ++side)
            sides |= m_town->contains(cell + fourWays[side]) ? 0 : 1 << side;
        if (m_isEdited && sides != 0)
            edges.emplace_back(cell, sides);
    }
    for (const auto& [cell, sides] : edges)
        drawOn(cell, m_ground.edge(sides, qRound(2 * camera.pixelRatio())));
}

void TownPainter::paintFromAfar(QPainter& painter, const Camera& camera, const QRect& area) const
{
    constexpr int dot = 2;
    const QPoint origin = originOf(camera);
    // The dots keep their places in the town, so that the strip which a pan uncovers matches the rest.
    const QPoint first =
        area.topLeft() - QPoint((area.left() - origin.x()) & 1, (area.top() - origin.y()) & 1);
    QImage dots(area.width() / dot + 2, area.height() / dot + 2, QImage::Format_RGB32);
    const Land all = land();
    for (int y = 0; y < dots.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(dots.scanLine(y));
        for (int x = 0; x < dots.width(); ++x) {
            const Cell cell = cellUnder(QPointF(first - origin + QPoint(x, y) * dot) / camera.scale());
            row[x] = 0xFF000000 | GroundSprites::colourOf(all.at(cell).value_or(Ground::Grass));
        }
    }
    for (const AnchoredObject* near : objectsNear(*m_town, areaOf(camera, area))) {
        const QRgb colour = 0xFF000000 | overviewColourOf(*m_town, near->second);
        forEachCell(near->second.cellsFrom(near->first), [&](Cell cell) {
            const QPoint pixel = pixelAt(camera, origin, projectCentre(cell)) - first;
            if (const QPoint at(pixel.x() >> 1, pixel.y() >> 1); dots.rect().contains(at))
                dots.setPixel(at, colour);
        });
    }
    painter.drawImage(QRect(first, dots.size() * dot), dots);
}

std::vector<Standing> TownPainter::paintStill(QPainter& painter, const Camera& camera, const QRect& area)
{
    std::vector<Standing> standing;
    if (camera.scale() < smallestDrawn) {
        paintFromAfar(painter, camera, area);
    } else {
        const auto cells = cellsNear(camera, area);
        if (editor::hasLayer(m_hidden, editor::TownDocument::GroundLayer))
            painter.fillRect(area, background);
        else
            paintGround(painter, camera, cells, standing);
        if (m_isEdited || m_gridShown)
            paintEditorMarks(painter, camera, cells);
        if (!editor::hasLayer(m_hidden, editor::TownDocument::ObjectLayer))
            addObjects(camera, area, cells, standing);
    }
    if (const Grid<int>* people = m_day && m_footfallShown ? &m_day->footfall() : m_traffic)
        paintFootfall(painter, camera, *m_town, *people);
    std::ranges::stable_sort(standing, {}, &Standing::depth);
    return standing;
}

/// Follows an edit of the town's edge, and returns the part of the picture that it changes.
QRectF TownPainter::updateSurroundings(std::span<const Cell> cells)
{
    const auto isOutside = [this](Cell cell) { return !m_town->contains(cell); };
    if (std::ranges::none_of(cells, isOutside))
        return {};
    Surroundings now(*m_town);
    if (now == *m_surroundings)
        return {};
    QRectF changed;
    for (const Cell cell : cells) {
        if (isOutside(cell) && now.groundAt(cell) != m_surroundings->groundAt(cell))
            changed |= TownChanges::reachOfTile(cell);
    }
    m_surroundings = std::move(now);
    return changed;
}

QRect TownPainter::editedArea(const Camera& camera)
{
    // A tile just out of view may change the ramp of a bridge that is in it.
    const int margin = 2 * static_cast<int>(m_scale);
    const auto cells = cellsNear(camera, camera.view().adjusted(-margin, -margin / 2, margin, margin / 4));
    const auto inside = m_changes.within(*m_town, areaOf(camera, camera.view()), cells);
    if (!inside) {
        m_surroundings.emplace(*m_town);
        return camera.view();
    }
    const QRectF changed = *inside | updateSurroundings(cells);
    return QRectF(camera.toView(changed.topLeft()), changed.size() * camera.scale()).toRect();
}

void TownPainter::paint(QPainter& painter, const Camera& camera)
{
    // The map of footfall is read by daylight.
    const bool showsSky = m_day && !m_footfallShown;
    const bool isLit = showsSky && areLightsOn(*m_day, m_dressing.clouds);
    if (m_objects.setWindowsLit(isLit))
        m_backdrop.forget();
    m_backdrop.setPools(isLit ? poolsOf(*m_day, m_dressing, camera) : std::vector<LightPool>());
    setScale(camera);
    if (!m_surroundings)
        m_surroundings.emplace(*m_town);
    const QRect changed = m_isEdited ? editedArea(camera) : followSeller(camera);
    m_backdrop.update(
        camera.view().size(), originOf(camera),
        [&](QPainter& still, const QRect& area) { return paintStill(still, camera, area); }, changed);
    const bool showsCrowd = m_day && camera.scale() >= smallestDrawn;
    const QRgb light = showsSky ? daylightOf(*m_day, m_dressing.clouds) : whiteLight;
    painter.drawImage(0, 0,
                      m_backdrop.frameWith(showsCrowd ? crowdIn(camera) : std::vector<Standing>(), light));
    if (showsSky)
        m_sky.paint(painter, camera, *m_day, m_dressing.clouds, m_fraction);
}

QPixmap TownPainter::thumbnail(const editor::PaletteEntry& entry, int side) const
{
    if (entry.paint.layer != editor::TownDocument::GroundLayer) {
        const auto type = static_cast<ObjectType>(entry.paint.value - 1);
        return ObjectSprites::thumbnail(*m_town, {.type = type, .variant = 1, .size = specOf(type).size},
                                        side);
    }
    const Town tile{.ground = {1, 1, static_cast<Ground>(entry.paint.value)}};
    TownPainter single(tile);
    Camera camera;
    camera.setView({side, side}, 1);
    camera.setLimits({.least = 4, .most = 256, .quantum = 4});
    camera.fit({}, {-0.5, -0.1, 1, 0.7}, side);
    single.setScale(camera);
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    std::vector<Standing> standing;
    single.paintGround(painter, camera, cellsNear(camera, camera.view()), standing);
    drawInOrder(painter, std::move(standing));
    return pixmap;
}

} // namespace gridcade::app
