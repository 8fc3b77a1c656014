#include "app/lemonade/drawing/buildings/solid_pen.h"

#include <QtMath>

namespace gridcade::app {
namespace {

QColor blendOf(QColor from, QColor to, double amount)
{
    const auto blend = [&](int first, int second) { return qRound(first + (second - first) * amount); };
    return {blend(from.red(), to.red()), blend(from.green(), to.green()), blend(from.blue(), to.blue())};
}

QPen roundPen(QColor colour, double width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace

QColor inShade(QColor colour, double amount)
{
    return blendOf(colour, QColor(0x3A, 0x35, 0x60), amount);
}

QColor inLight(QColor colour, double amount)
{
    return blendOf(colour, trimWhite, amount);
}

Pose poseWithWindows(bool lit)
{
    if (!lit)
        return {};
    return {.colours = {{"#8FD3EE", "#FFE680"}, {"#62B3DC", "#FFCF4D"}}};
}

SolidPen SolidPen::turned() const
{
    SolidPen pen = *this;
    pen.m_isTurned = !m_isTurned;
    return pen;
}

SolidPen SolidPen::withAccent(QColor accent) const
{
    SolidPen pen = *this;
    pen.m_accent = accent;
    return pen;
}

QColor SolidPen::glass() const
{
    return m_windowsLit ? QColor(0xFF, 0xE6, 0x80) : QColor(0x8F, 0xD3, 0xEE);
}

void SolidPen::face(const std::vector<Spot>& corners, QColor colour, double rounding) const
{
    // The outline closes the seams between faces.
    m_painter->setPen(roundPen(colour, rounding));
    m_painter->setBrush(colour);
    m_painter->drawPolygon(polygonOf(corners));
}

void SolidPen::line(const std::vector<Spot>& spots, QColor colour, double width) const
{
    m_painter->setPen(roundPen(colour, width));
    m_painter->drawPolyline(polygonOf(spots));
}

void SolidPen::dot(Spot middle, double radius, QColor colour) const
{
    m_painter->setPen(Qt::NoPen);
    m_painter->setBrush(colour);
    m_painter->drawEllipse(pointOf(middle), radius, radius);
}

void SolidPen::front(const Plot& plot, double bottom, double top, QColor colour) const
{
    const auto [u0, v0, u1, v1] = plot;
    face({{u0, v1, bottom}, {u1, v1, bottom}, {u1, v1, top}, {u0, v1, top}}, colour);
}

void SolidPen::level(const Plot& plot, double z, QColor colour) const
{
    const auto [u0, v0, u1, v1] = plot;
    face({{u0, v0, z}, {u1, v0, z}, {u1, v1, z}, {u0, v1, z}}, colour);
}

void SolidPen::box(const Plot& plot, double bottom, double top, QColor colour) const
{
    front(plot, bottom, top, frontTone(colour));
    turned().front(plot.turned(), bottom, top, flankTone(colour));
    level(plot, top, inLight(colour));
}

void SolidPen::shadow(const Plot& plot) const
{
    // The light comes from the left, whichever way the pen is turned.
    const QRectF cast = plot.rect().adjusted(0, 0, m_isTurned ? 2 : 8, m_isTurned ? 8 : 2);
    QPainterPath shape;
    shape.addRoundedRect(cast, 3, 3);
    mark(shape, QColor(0x1E, 0x3A, 0x2A, 51));
}

void SolidPen::mark(const QPainterPath& shape, const QBrush& fill, const QPen& outline) const
{
    const double across = m_isTurned ? -1 : 1;
    m_painter->save();
    m_painter->setTransform(QTransform(across, 0.5, -across, 0.5, 0, 0), true);
    m_painter->setPen(outline);
    m_painter->setBrush(fill);
    m_painter->drawPath(shape);
    m_painter->restore();
}

void SolidPen::panel(const QString& name, Spot origin, double scale) const
{
    constexpr QRectF viewBox(-32, -48, 64, 64);
    // It is made at twice the size, so that slanting it leaves it sharp.
    const int width = qCeil(2 * viewBox.width() * scale * m_painter->transform().m11());
    const QPixmap picture = part("panels/" + name, width, {});
    const QPointF at = pointOf(origin);
    m_painter->save();
    m_painter->setTransform(QTransform(scale, scale * (m_isTurned ? -0.5 : 0.5), 0, scale, at.x(), at.y()),
                            true);
    m_painter->drawPixmap(viewBox, picture, picture.rect());
    m_painter->restore();
}

void SolidPen::ornament(const QString& name, Spot foot, double scale, const QStringList& tags) const
{
    const int width = qRound(192 * scale * m_painter->transform().m11());
    const QPixmap picture = part(name, width, tags.isEmpty() ? QStringList{m_isTurned ? "se" : "sw"} : tags);
    const QPointF topLeft = m_painter->transform().map(pointOf(foot)) - QPointF(96, 208) * (width / 192.0);
    m_painter->save();
    m_painter->resetTransform();
    m_painter->drawPixmap(topLeft.toPoint(), picture);
    m_painter->restore();
}

QPointF SolidPen::pointOf(Spot spot) const
{
    return {m_isTurned ? spot.v - spot.u : spot.u - spot.v, (spot.u + spot.v) / 2 - spot.z};
}

QPolygonF SolidPen::polygonOf(const std::vector<Spot>& spots) const
{
    QPolygonF polygon;
    for (const Spot spot : spots)
        polygon << pointOf(spot);
    return polygon;
}

QPixmap SolidPen::part(const QString& name, int width, const QStringList& tags) const
{
    const bool takesAccent = m_accent.isValid() && !name.startsWith("objects/");
    const QString accent = takesAccent ? m_accent.name() : QString();
    const QString key = name + ' ' + QString::number(m_windowsLit ? -width : width) + accent + tags.join(' ');
    if (const QPixmap* found = m_parts->object(key))
        return *found;
    Pose pose = poseWithWindows(m_windowsLit);
    pose.tags = tags;
    if (takesAccent) {
        pose.colours["#3E9C98"] = accent;
        pose.colours["#3D878D"] = inShade(m_accent).name();
    }
    const QPixmap made = renderArt("town/" + name, width, pose);
    m_parts->insert(key, new QPixmap(made), qsizetype{made.width()} * made.height());
    return made;
}

} // namespace gridcade::app
