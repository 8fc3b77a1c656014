#include "app/lemonade/drawing/town_painter.h"

#include "app/lemonade/drawing/overlays.h"
#include "app/lemonade/drawing/projection.h"
#include "editor/lemonade/town_document.h"

#include <QBitmap>
#include <QtMath>

namespace gridcade::app {

using namespace lemonade;

namespace {

constexpr double tallestObject = 1.65;
constexpr QColor background(0xBF, 0xE3, 0xEE);

/// People and cars fade in and out over a short stretch, at doors and at the edge of town.
int opacityOf(const Motion& motion, bool isLeaving)
{
    constexpr double stretch = 260;
    double distance = static_cast<double>(motion.travelled);
    if (isLeaving && motion.path.size() == 1)
        distance = std::min(distance, static_cast<double>(stepsBetween(motion.position, motion.path.back())));
    return qRound(255 * std::min(distance / stretch, 1.0));
}

QRgb overviewColourOf(ObjectType type)
{
    if (type == ObjectType::Stand)
        return 0xFFD93B;
    return specOf(type).role ? 0xC8603F : 0x3F7F45;
}

int depthAt(QPointF point)
{
    return qRound(point.y() * unitsPerTile);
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

} // namespace

void TownPainter::show(const Town& town, const Dressing& dressing)
{
    m_town = &town;
    m_day = nullptr;
    m_dressing = dressing;
    m_isEdited = false;
    m_hidden = 0;
    m_traffic = nullptr;
    m_backdrop.forget();
}

void TownPainter::showEdited(const Town& town, editor::Layers hidden, const Grid<int>* traffic)
{
    if (!m_isEdited || m_hidden != hidden)
        show(town);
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
    return {.least = 16, .most = 256, .quantum = 4, .area = area};
}

void TownPainter::fit(Camera& camera) const
{
    constexpr double smallestReadable = 40;
    camera.fit({}, limits().area.adjusted(-0.05, -0.8, 0.05, 0.15), 160);
    if (camera.scale() >= smallestReadable * camera.pixelRatio())
        return;
    // A town that is too large to be read as a whole is shown around its stand.
    const std::vector<Cell> stands =
        m_dressing.stand ? std::vector{m_dressing.stand->first} : m_town->find(ObjectType::Stand);
    if (!stands.empty())
        camera.fit({}, {projectCentre(stands.front()), QSizeF(0.01, 0.01)}, 2 * smallestReadable);
}

Cell TownPainter::cellAt(const Camera& camera, QPointF viewPoint) const
{
    return cellUnder(camera.pointAt(viewPoint));
}

QPolygonF TownPainter::outline(const Camera& camera, Cell cell) const
{
    return outlineOfTile(camera, cell);
}

Cell TownPainter::topCellAt(const Camera& camera, QPointF viewPoint)
{
    if (editor::hasLayer(m_hidden, editor::TownDocument::ObjectLayer))
        return cellAt(camera, viewPoint);
    setScale(camera);
    const QPoint point = viewPoint.toPoint();
    const auto cells = cellsNear(camera, {point, point});
    const auto hit = std::find_if(cells.rbegin(), cells.rend(), [&](Cell cell) {
        const TownObject* object = m_town->objectAt(cell);
        const QImage sprite = object ? spriteOf(cell, *object).toImage() : QImage();
        const QPoint within =
            point - pixelAt(camera, originOf(camera), projectCentre(cell) - ObjectSprites::foot);
        // A shadow is not part of the thing.
        return sprite.rect().contains(within) && qAlpha(sprite.pixel(within)) >= 128;
    });
    return hit == cells.rend() ? cellAt(camera, viewPoint) : *hit;
}

void TownPainter::paintOverview(QImage& picture, const Camera& camera)
{
    paintByCell(picture, camera, [this](Cell cell) -> QRgb {
        if (const TownObject* object = m_town->objectAt(cell))
            return overviewColourOf(object->type);
        return m_town->contains(cell) ? GroundSprites::colourAt(*m_town, cell) : background.rgb();
    });
}

void TownPainter::paintWhole(QImage& picture)
{
    Camera camera;
    camera.setView(picture.size(), 1);
    camera.setLimits({.least = 0x1p-10, .most = limits().most, .quantum = limits().quantum});
    camera.fit({}, limits().area.adjusted(-0.05, -0.8, 0.05, 0.15), limits().most);
    if (camera.scale() < 8) {
        paintOverview(picture, camera);
    } else {
        QPainter painter(&picture);
        paint(painter, camera);
    }
}

/// Returns the cells in an area of the view, and those just outside from which something could reach into it.
std::vector<Cell> TownPainter::cellsNear(const Camera& camera, const QRect& pixels) const
{
    const QRectF view(camera.pointAt(pixels.topLeft()), camera.pointAt(pixels.bottomRight()));
    const QRectF area = view.adjusted(-1, -0.7, 1, tallestObject) & limits().area.adjusted(-1, -1, 1, 1);
    std::vector<Cell> cells;
    for (int row = qFloor(area.top() * 4); row <= area.bottom() * 4; ++row) {
        const int first = qFloor(area.left() * 2);
        for (int across = first - ((first + row) & 1); across <= area.right() * 2; across += 2)
            cells.push_back({(row + across) / 2, (row - across) / 2});
    }
    return cells;
}

std::vector<Standing> TownPainter::crowdIn(const Camera& camera)
{
    const QRectF view =
        QRectF(camera.pointAt({}), camera.pointAt(camera.view().bottomRight())).adjusted(-1, -1, 1, 1);
    const QPoint origin = originOf(camera);
    std::vector<Standing> all;
    m_crowd.beginFrame(m_day->walkers().size());
    const auto add = [&](const Motion& motion, QPointF foot, bool isLeaving, const auto& sprite) {
        if (const QPointF at = projectMotion(motion, m_fraction); view.contains(at))
            all.push_back(
                {depthAt(at), pixelAt(camera, origin, at - foot), sprite(), opacityOf(motion, isLeaving)});
    };
    for (const Walker& walker : m_day->walkers()) {
        const bool isLeaving = walker.activity == Activity::Walking && !walker.callsAt;
        add(walker.motion, CrowdSprites::walkerFoot, isLeaving,
            [&] { return m_crowd.walker(walker, m_day->ticks()); });
        if (m_day->weather().rain && walker.kind != WalkerKind::Jogger)
            add(walker.motion, CrowdSprites::walkerFoot + QPointF(0, CrowdSprites::umbrellaLift(walker.kind)),
                isLeaving, [&] { return m_crowd.umbrella(walker); });
    }
    for (const Car& car : m_day->cars())
        add(car.motion, CrowdSprites::carFoot, true, [&] { return m_crowd.car(car); });
    std::ranges::stable_sort(all, {}, &Standing::depth);
    return all;
}

void TownPainter::setScale(const Camera& camera)
{
    const auto width = static_cast<int>(camera.scale());
    if (width != m_tileWidth)
        m_backdrop.forget();
    m_tileWidth = width;
    m_ground.setTileWidth(width);
    m_objects.setTileWidth(width);
    m_crowd.setTileWidth(width);
}

QPixmap TownPainter::spriteOf(Cell cell, const TownObject& object)
{
    if (m_dressing.stand && m_dressing.stand->first == cell)
        return m_objects.stand(m_dressing.stand->second, m_dressing.upgrades);
    if (m_dressing.stand && object.type == ObjectType::Stand)
        return m_objects.sprite(*m_town, cell, {.type = ObjectType::Pitch, .facing = object.facing}).picture;
    return m_objects.sprite(*m_town, cell, object).picture;
}

std::vector<Standing> TownPainter::paintGround(QPainter& painter, const Camera& camera, const QRect& area)
{
    const auto cells = cellsNear(camera, area);
    const QPoint origin = originOf(camera);
    const auto drawDiamond = [&](QPointF centre, const QPixmap& sprite) {
        if (!sprite.isNull())
            painter.drawPixmap(pixelAt(camera, origin, centre - QPointF(0.5, 0.25)), sprite);
    };
    const bool showsGround = !editor::hasLayer(m_hidden, editor::TownDocument::GroundLayer);
    const bool showsObjects = !editor::hasLayer(m_hidden, editor::TownDocument::ObjectLayer);
    for (const Cell cell : showsGround ? std::span(cells) : std::span<const Cell>())
        drawDiamond(projectCorner(cell), m_ground.corner(*m_town, cell));

    std::vector<Standing> standing;
    const auto add = [&](Cell cell, const QPixmap& sprite) {
        standing.push_back({depthAt(projectCentre(cell)),
                            pixelAt(camera, origin, projectCentre(cell) - ObjectSprites::foot), sprite});
    };
    painter.setPen(QColor(20, 40, 30, 45));
    for (const Cell cell : cells) {
        if (showsGround)
            drawDiamond(projectCentre(cell), m_ground.marks(*m_town, cell));
        if (m_gridShown && m_town->contains(cell))
            painter.drawPolyline(outline(camera, cell).mid(1));
        if (const TownObject* object = m_town->objectAt(cell); object && showsObjects)
            add(cell, spriteOf(cell, *object));
    }
    for (const auto& [cell, name, facing] : m_dressing.props)
        add(cell, m_objects.prop(name, facing));
    if (const Grid<int>* people = m_day && m_footfallShown ? &m_day->footfall() : m_traffic)
        paintFootfall(painter, camera, *m_town, *people);
    std::ranges::stable_sort(standing, {}, &Standing::depth);
    return standing;
}

void TownPainter::paintTown(QPainter& painter, const Camera& camera)
{
    setScale(camera);
    for (const Standing& thing : paintGround(painter, camera, camera.view()))
        painter.drawPixmap(thing.topLeft, thing.sprite);
}

QRect TownPainter::editedArea(const Camera& camera)
{
    const auto changed = m_changes.among(*m_town, cellsNear(camera, camera.view()));
    if (!changed)
        return camera.view();
    return QRectF(camera.toView(changed->topLeft()), changed->size() * camera.scale()).toRect();
}

void TownPainter::paint(QPainter& painter, const Camera& camera)
{
    // The map of footfall is read by daylight.
    const bool showsSky = m_day && !m_footfallShown;
    const bool haveSpritesChanged =
        m_objects.setWindowsLit(showsSky && areLightsOn(*m_day, m_dressing.clouds));
    if (haveSpritesChanged)
        m_backdrop.forget();
    if (m_day || (m_isEdited && !m_traffic)) {
        setScale(camera);
        const auto paintStill = [&](QPainter& still, const QRect& area) {
            still.fillRect(area, background);
            return paintGround(still, camera, area);
        };
        m_backdrop.update(camera.view().size(), originOf(camera), paintStill,
                          m_day ? QRect() : editedArea(camera));
        const QRgb light = showsSky ? daylightOf(*m_day, m_dressing.clouds) : whiteLight;
        painter.drawImage(0, 0,
                          m_backdrop.frameWith(m_day ? crowdIn(camera) : std::vector<Standing>(), light));
    } else {
        painter.fillRect(camera.view(), background);
        paintTown(painter, camera);
    }
    if (showsSky)
        m_sky.paint(painter, camera, *m_day, m_dressing.clouds, m_fraction);
}

QPixmap TownPainter::thumbnail(const editor::PaletteEntry& entry, int side) const
{
    Town tile{.ground = {1, 1}};
    QRectF area(-0.5, 0, 1, 0.6);
    if (entry.paint.layer == editor::TownDocument::GroundLayer) {
        tile.ground[{0, 0}] = static_cast<Ground>(entry.paint.value);
    } else {
        const TownObject object{.type = static_cast<ObjectType>(entry.paint.value - 1), .variant = 1};
        tile.objects.put({0, 0}, object);
        ObjectSprites sprites;
        sprites.setTileWidth(32);
        const int top = QRegion(sprites.sprite(tile, {}, object).picture.mask()).boundingRect().top();
        area.setTop(std::min(0.0, top / 32.0 - ObjectSprites::foot.y() + 0.25));
    }
    TownPainter single(tile);
    Camera camera;
    camera.setView({side, side}, 1);
    camera.setLimits({.least = 4, .most = 256, .quantum = 4});
    camera.fit({}, area, side);
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    single.paintTown(painter, camera);
    return pixmap;
}

} // namespace gridcade::app
