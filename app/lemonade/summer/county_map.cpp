#include "app/lemonade/summer/county_map.h"

#include "app/lemonade/summer/town_marker.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "core/base/text.h"

#include <QPainter>
#include <QPainterPath>

namespace gridcade::app {

using namespace lemonade;

namespace {

QPoint pointOfTown(std::size_t town)
{
    const Cell at = summerTowns()[town].at;
    return {static_cast<int>(at.x), static_cast<int>(at.y)};
}

} // namespace

std::size_t whereaboutsOf(const Summer& summer)
{
    return summer.currentTown().value_or(summer.stays().empty() ? 0 : summer.stays().back().town);
}

std::size_t townTowards(std::size_t from, QPoint direction)
{
    std::size_t nearest = from;
    int leastCost = INT_MAX;
    for (std::size_t town = 0; town < summerTowns().size(); ++town) {
        const QPoint way = pointOfTown(town) - pointOfTown(from);
        const int ahead = QPoint::dotProduct(way, direction);
        const int aside = std::abs(QPoint::dotProduct(way, direction.transposed()));
        const int cost = ahead + 2 * aside;
        if (2 * ahead > aside && cost < leastCost) {
            nearest = town;
            leastCost = cost;
        }
    }
    return nearest;
}

CountyMap::CountyMap() : ScenicView("town/summer-map", {1000, 620}, {20, 15, 960, 565})
{
    setAccessibleName(tr("The map of the county"));
    for (std::size_t town = 0; town < summerTowns().size(); ++town) {
        auto* marker = new TownMarker(town, this);
        connect(marker, &TownMarker::clicked, this, [this, town] { Q_EMIT townClicked(town); });
        connect(marker, &TownMarker::doubleClicked, this, &CountyMap::townDoubleClicked);
        m_markers.push_back(marker);
    }
}

void CountyMap::showState(const Summer& summer, StandType stand, std::size_t chosen)
{
    m_whereabouts = whereaboutsOf(summer);
    m_stand = stand;
    QStringList roads;
    for (std::size_t town = 0; town < m_markers.size(); ++town) {
        m_markers[town]->showState(summer);
        m_markers[town]->setChecked(town == chosen);
        roads << (summer.isOpen(town) ? "road-" : "trail-") + toQString(summerTowns()[town].id);
    }
    setTags(roads);
    m_markers[chosen]->raise();
    placeMarkers();
    update();
}

QPointF CountyMap::placeOfTown(std::size_t town) const
{
    // The plate hangs just below the town's picture.
    return placeOf(pointOfTown(town)) + QPointF(0, 12);
}

void CountyMap::placeMarkers()
{
    for (std::size_t town = 0; town < m_markers.size(); ++town)
        m_markers[town]->move(placeOfTown(town).toPoint() - m_markers[town]->rect().center());
}

void CountyMap::resizeEvent(QResizeEvent* /*event*/)
{
    placeMarkers();
}

void CountyMap::paintStand(QPainter& painter) const
{
    const QRect plate = m_markers[m_whereabouts]->geometry();
    const double radius = std::max(24.0, 27 * scale());
    const QPointF tip(plate.right() - 16, plate.top() + 6);
    const QPointF middle = tip - QPointF(0, radius + 10);
    QPainterPath pin;
    pin.addEllipse(middle, radius, radius);
    QPainterPath point;
    point.addPolygon(
        QPolygonF({tip, middle - QPointF(radius * 0.8, 0), middle + QPointF(radius * 0.8, 0), tip}));
    painter.setPen(QPen(inkOnAccent, 2));
    painter.setBrush(Qt::white);
    painter.drawPath(pin.united(point));
    const QPointF half(radius * 0.76, radius * 0.76);
    artIcon("town/symbols/stand-" + toQString(idOf(m_stand)))
        .paint(&painter, QRectF(middle - half, middle + half).toRect());
}

void CountyMap::paintEvent(QPaintEvent* event)
{
    ScenicView::paintEvent(event);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintStand(painter);
}

} // namespace gridcade::app
