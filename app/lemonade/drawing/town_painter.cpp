#include "app/lemonade/drawing/town_painter.h"

#include "app/lemonade/drawing/distant_town.h"
#include "app/lemonade/drawing/ground_painter.h"
#include "app/lemonade/drawing/overlays.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/drawing/view_pixels.h"
#include "editor/lemonade/town_document.h"

#include <QPainter>

namespace gridcade::app {

using namespace lemonade;

namespace {

constexpr QColor background(0xBF, 0xE3, 0xEE);
/// Smaller tiles than this, in device pixels, are only dots of colour.
constexpr double smallestDrawn = 8;
constexpr double smallestEdited = 16;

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

/// Returns one tile of this ground. A bridge lies between two of water, or it would look like any road.
Town sampleOf(Ground ground)
{
    if (!isDeck(ground) || ground == Ground::Pier)
        return {.ground = {1, 1, ground}};
    Town crossing{.layout = Layout::Diamond, .ground = {1, 3, Ground::Water}};
    crossing.ground[{0, 1}] = ground;
    return crossing;
}

/// Draws without a Backdrop, for a small picture.
void drawInOrder(QPainter& painter, std::vector<Standing> standing)
{
    std::ranges::stable_sort(standing, {}, &Standing::depth);
    for (const Standing& thing : standing) {
        painter.setOpacity(thing.opacity / 255.0);
        painter.drawPixmap(thing.topLeft, thing.sprite);
    }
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
    m_moving.forgetTown();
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
    m_moving.setTileWidth(width);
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

GroundPainter TownPainter::groundPainter(const Camera& camera)
{
    return {land(), m_ground, camera, m_isEdited};
}

void TownPainter::addObjects(const Camera& camera, const QRect& area, std::span<const Cell> cells,
                             std::vector<Standing>& standing)
{
    for (const Cell cell : cells) {
        if (const auto scenery = m_town->contains(cell) ? std::nullopt : m_surroundings->sceneryAt(cell)) {
            addObject(camera, cell, *scenery, standing);
            standing.back().sprite = groundPainter(camera).asSeenOn(cell, standing.back().sprite);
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

std::vector<Standing> TownPainter::paintStill(QPainter& painter, const Camera& camera, const QRect& area)
{
    std::vector<Standing> standing;
    if (camera.scale() < smallestDrawn) {
        paintFromAfar(painter, camera, *m_town, land(), area);
    } else {
        const auto cells = cellsNear(camera, area);
        if (editor::hasLayer(m_hidden, editor::TownDocument::GroundLayer))
            painter.fillRect(area, background);
        else
            groundPainter(camera).paint(painter, cells, standing);
        if (m_isEdited || m_gridShown)
            groundPainter(camera).paintEditorMarks(painter, cells, m_gridShown);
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
    std::vector<Standing> moving;
    if (m_day && camera.scale() >= smallestDrawn)
        moving = m_moving.inView(camera, {.day = *m_day,
                                          .land = land(),
                                          .fraction = m_fraction,
                                          .isMotionReduced = m_reducedMotion,
                                          .isLit = isLit,
                                          .showsTide = !m_footfallShown});
    const QRgb light = showsSky ? daylightOf(*m_day, m_dressing.clouds) : whiteLight;
    painter.drawImage(0, 0, m_backdrop.frameWith(moving, light));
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
    const Town sample = sampleOf(static_cast<Ground>(entry.paint.value));
    TownPainter single(sample);
    Camera camera;
    camera.setView({side, side}, 1);
    camera.setLimits({.least = 4, .most = 256, .quantum = 4});
    camera.fit({}, single.limits().area.adjusted(0, -0.1, 0, 0.1), side);
    single.setScale(camera);
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    std::vector<Standing> standing;
    single.groundPainter(camera).paint(painter, cellsNear(camera, camera.view()), standing);
    drawInOrder(painter, std::move(standing));
    return pixmap;
}

} // namespace gridcade::app
