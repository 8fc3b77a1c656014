#include "app/lemonade/town_painter.h"

#include "app/lemonade/overlays.h"
#include "app/lemonade/projection.h"
#include "editor/documents/town_document.h"

#include <QBitmap>

namespace gridcade::app {

using namespace lemonade;

namespace {

constexpr double tallestObject = 1.4;

/// People and cars fade in and out over a short stretch, at doors and at the edge of town.
double opacityOf(const Motion& motion, bool isLeaving)
{
    constexpr double stretch = 260;
    double distance = static_cast<double>(motion.travelled);
    if (isLeaving && motion.path.size() == 1)
        distance = std::min(distance, static_cast<double>(stepsBetween(motion.position, motion.path.back())));
    return std::min(distance / stretch, 1.0);
}

} // namespace

void TownPainter::show(const Town& town)
{
    m_town = &town;
    m_day = nullptr;
}

void TownPainter::show(const Day& day, double fraction)
{
    m_town = &day.town();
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
    camera.fit({}, limits().area.adjusted(-0.05, -0.55, 0.05, 0.15), 160);
    if (const auto stands = m_town->find(ObjectType::Stand);
        !stands.empty() && camera.scale() < smallestReadable * camera.pixelRatio())
        camera.fit({}, {projectCentre(stands.front()), QSizeF(0.01, 0.01)}, 2 * smallestReadable);
}

Cell TownPainter::cellAt(const Camera& camera, QPointF viewPoint) const
{
    return cellUnder(camera.pointAt(viewPoint));
}

QPolygonF TownPainter::outline(const Camera& camera, Cell cell) const
{
    QPolygonF corners;
    for (const Cell corner : {Cell{0, 0}, {1, 0}, {1, 1}, {0, 1}})
        corners << camera.toView(projectCorner(cell + corner));
    return corners;
}

/// Those in view, and those just outside from which something could reach into it.
std::vector<Cell> TownPainter::cellsNear(const Camera& camera) const
{
    const QRectF view(camera.pointAt({0, 0}), camera.pointAt(camera.view().bottomRight()));
    const QRectF area = view.adjusted(-1, -0.5, 1, tallestObject) & limits().area.adjusted(-1, -1, 1, 1);
    std::vector<Cell> cells;
    for (int row = qFloor(area.top() * 4); row <= area.bottom() * 4; ++row) {
        const int first = qFloor(area.left() * 2);
        for (int across = first - ((first + row) & 1); across <= area.right() * 2; across += 2)
            cells.push_back({(row + across) / 2, (row - across) / 2});
    }
    return cells;
}

void TownPainter::addCrowd(std::vector<Standing>& all, const Camera& camera)
{
    const double margin = camera.scale();
    const QRectF view = QRectF(camera.view()).adjusted(-margin, -margin, margin, margin);
    const auto add = [&](const Motion& motion, QPointF foot, bool isLeaving, const auto& sprite) {
        if (const QPointF at = projectMotion(motion, m_fraction); view.contains(camera.toView(at)))
            all.push_back(
                {at.y(), camera.toView(at - foot).toPoint(), sprite(), opacityOf(motion, isLeaving)});
    };
    for (const Walker& walker : m_day->walkers())
        add(walker.motion, CrowdSprites::walkerFoot, walker.activity == Activity::Walking,
            [&] { return m_crowd.walker(walker, m_day->ticks()); });
    for (const Car& car : m_day->cars())
        add(car.motion, CrowdSprites::carFoot, true, [&] { return m_crowd.car(car); });
}

void TownPainter::paintTown(QPainter& painter, const Camera& camera)
{
    const auto width = static_cast<int>(camera.scale());
    m_ground.setTileWidth(width);
    m_objects.setTileWidth(width);
    m_crowd.setTileWidth(width);
    const auto cells = cellsNear(camera);
    const auto drawDiamond = [&](QPointF centre, const QPixmap& sprite) {
        if (!sprite.isNull())
            painter.drawPixmap(camera.toView(centre - QPointF(0.5, 0.25)).toPoint(), sprite);
    };
    for (const Cell cell : cells)
        drawDiamond(projectCorner(cell), m_ground.corner(*m_town, cell));

    std::vector<Standing> standing;
    painter.setPen(QColor(20, 40, 30, 45));
    for (const Cell cell : cells) {
        const QPointF centre = projectCentre(cell);
        drawDiamond(centre, m_ground.marks(*m_town, cell));
        if (m_gridShown && m_town->contains(cell))
            painter.drawPolyline(outline(camera, cell).mid(1));
        if (const TownObject* object = m_town->objectAt(cell))
            standing.push_back({centre.y(), camera.toView(centre - ObjectSprites::foot).toPoint(),
                                m_objects.sprite(*m_town, cell, *object)});
    }
    if (m_day && m_footfallShown)
        paintFootfall(painter, camera, *m_day);
    if (m_day)
        addCrowd(standing, camera);
    std::ranges::stable_sort(standing, {}, &Standing::depth);
    for (const Standing& thing : standing) {
        painter.setOpacity(thing.opacity);
        painter.drawPixmap(thing.topLeft, thing.sprite);
    }
    painter.setOpacity(1);
}

void TownPainter::paint(QPainter& painter, const Camera& camera)
{
    painter.fillRect(camera.view(), QColor(0xBF, 0xE3, 0xEE));
    paintTown(painter, camera);
    if (!m_day)
        return;
    m_effects.paint(painter, camera, *m_day, m_fraction);

    if (const auto walker = std::ranges::find(m_day->walkers(), m_followed, &Walker::id);
        walker != m_day->walkers().end())
        paintThoughts(painter, camera, *walker, m_fraction);
}

QPixmap TownPainter::thumbnail(const editor::PaletteEntry& entry, int side) const
{
    Town tile{.ground = {1, 1}};
    QRectF area(-0.5, 0, 1, 0.6);
    if (entry.paint.layer == editor::TownDocument::GroundLayer) {
        tile.ground[{0, 0}] = static_cast<Ground>(entry.paint.value);
    } else {
        const TownObject& object =
            tile.objects[{0, 0}] = {.type = static_cast<ObjectType>(entry.paint.value - 1), .variant = 1};
        ObjectSprites sprites;
        sprites.setTileWidth(32);
        const int top = QRegion(sprites.sprite(tile, {}, object).mask()).boundingRect().top();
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
