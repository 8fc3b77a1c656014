#include "app/lemonade/drawing/map_label.h"

#include "app/lemonade/drawing/overlays.h"
#include "app/lemonade/drawing/projection.h"

#include <QApplication>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace gridcade::app {

using namespace lemonade;

namespace {

/// These are in logical pixels.
constexpr double letteringHeight = 15;
constexpr double longestLettering = 280;

std::optional<Cell> streetThrough(const Town& town, Cell cell)
{
    constexpr int sight = 5;
    using Test = bool (*)(Ground);
    const Test isRailway = [](Ground ground) { return specOf(ground).hasRails; };
    const Test isPath = [](Ground ground) { return isPaved(ground) || ground == Ground::Crossing; };
    const auto lengthAlong = [&](Cell axis, Test isSame) {
        int length = 0;
        for (const Cell way : {axis, axis * -1}) {
            for (int steps = 1; steps <= sight; ++steps, ++length) {
                if (const Cell next = cell + way * steps;
                    !town.contains(next) || !isSame(town.groundAt(next)))
                    break;
            }
        }
        return length;
    };
    if (!town.contains(cell) || town.objectAt(cell))
        return std::nullopt;
    for (const Test isSame : std::array<Test, 3>{carriesCars, isPath, isRailway}) {
        if (!isSame(town.groundAt(cell)))
            continue;
        const int alongX = lengthAlong({1, 0}, isSame);
        const int alongY = lengthAlong({0, 1}, isSame);
        // A paved place that is wide both ways is a square.
        if (std::max(alongX, alongY) < 2 || (isSame == isPath && std::min(alongX, alongY) > 1))
            return std::nullopt;
        return alongX >= alongY ? Cell{1, 0} : Cell{0, -1};
    }
    return std::nullopt;
}

QTransform turnOf(const Lettering& lettering)
{
    const QPointF way = lettering.street ? projectCorner(*lettering.street) : QPointF(1, 0);
    return QTransform().rotateRadians(std::atan2(way.y(), way.x()));
}

QPixmap renderLettering(const Lettering& lettering, double unit)
{
    QFont font = QApplication::font();
    font.setPixelSize(qRound(letteringHeight * unit));
    font.setBold(true);
    font.setLetterSpacing(QFont::AbsoluteSpacing, 0.6 * unit);
    const QFontMetricsF metrics(font);
    const QString text = metrics.elidedText(lettering.text, Qt::ElideRight, longestLettering * unit);
    QPainterPath letters;
    letters.setFillRule(Qt::WindingFill);
    letters.addText(-metrics.horizontalAdvance(text) / 2, metrics.capHeight() / 2, font, text);
    letters = turnOf(lettering).map(letters);

    const double halo = 4 * unit;
    const QRectF ink = letters.boundingRect();
    const QPoint middle(qCeil(std::max(-ink.left(), ink.right()) + halo),
                        qCeil(std::max(-ink.top(), ink.bottom()) + halo));
    QPixmap picture(2 * middle.x(), 2 * middle.y());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(middle);
    const QColor light(0xFF, 0xFB, 0xF0);
    const QColor dark(0x3A, 0x41, 0x52);
    painter.strokePath(
        letters, QPen(lettering.street ? dark : light, halo, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(letters, lettering.street ? light : overlayInk);
    return picture;
}

} // namespace

std::vector<Lettering> letteringsInView(const Town& town, const Camera& camera)
{
    constexpr std::size_t most = 48;
    const double unit = camera.pixelRatio();
    const double margin = longestLettering / 2 * unit;
    const QRectF view = QRectF(camera.view()).adjusted(-margin, -margin / 2, margin, margin / 2);
    // From far off, each name keeps more room round itself, so that the town is not buried.
    const double room = std::clamp(500 * unit / camera.scale(), 2.0, 36.0) * unit;
    std::vector<Lettering> shown;
    std::vector<QPolygonF> taken;
    for (const auto& [cell, label] : town.labels) {
        const QPointF middle = camera.toView(projectCentre(cell));
        if (!view.contains(middle) || label.text.trimmed().isEmpty())
            continue;
        Lettering lettering{cell, label.text.simplified(), streetThrough(town, cell)};
        const double length =
            std::min(static_cast<double>(lettering.text.size()) * letteringHeight * 0.55, longestLettering);
        QRectF box(0, 0, length * unit + 2 * room, letteringHeight * unit + 2 * room);
        box.moveCenter({});
        const QPolygonF place = turnOf(lettering).map(QPolygonF(box)).translated(middle);
        const auto crowds = [&](const QPolygonF& other) {
            return other.boundingRect().intersects(place.boundingRect()) &&
                   (other.containsPoint(middle, Qt::OddEvenFill) || other.intersects(place));
        };
        if (std::ranges::any_of(taken, crowds))
            continue;
        taken.push_back(place);
        shown.push_back(std::move(lettering));
        if (shown.size() == most)
            break;
    }
    return shown;
}

MapLabel::MapLabel() : CanvasItem(Depth::Markings)
{
    setObjectName("mapLabel");
}

void MapLabel::setLettering(const Lettering& lettering)
{
    if (lettering == m_lettering)
        return;
    prepareGeometryChange();
    m_lettering = lettering;
    m_pixelRatio = 0;
    followCamera();
}

void MapLabel::followCamera()
{
    if (m_pixelRatio != camera().pixelRatio()) {
        m_pixelRatio = camera().pixelRatio();
        m_picture = renderLettering(m_lettering, m_pixelRatio);
    }
    m_topLeft = camera().toView(projectCentre(m_lettering.cell)).toPoint() -
                QPoint(m_picture.width() / 2, m_picture.height() / 2);
}

void MapLabel::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    painter->drawPixmap(m_topLeft, m_picture);
}

} // namespace gridcade::app
