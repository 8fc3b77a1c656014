#include "app/life/drawing/challenge_item.h"

#include <QCoreApplication>
#include <QPainter>

namespace gridcade::app {
namespace {

using life::Goal;
using life::GoalState;

struct AreaWords {
    Q_DECLARE_TR_FUNCTIONS(Challenge)
};

constexpr QColor zoneColour(0xFF, 0xD9, 0x3B);
constexpr QColor tagInk(0x14, 0x16, 0x20);

/// An area may be far larger than Qt can draw, so only the part near the view is.
QRectF visiblePartOf(const Rect& area, const Camera& camera)
{
    return camera.boundsOf(area).translated(0.5, 0.5) & QRectF(camera.view()).adjusted(-40, -40, 40, 40);
}

/// Among hexagons an area leans to one side.
void drawArea(QPainter& painter, const Rect& area, const Camera& camera)
{
    const double slant = camera.limits().slant;
    const Rect near = area.intersected(camera.visibleCells().grown(2));
    if (slant == 0) {
        painter.drawRect(visiblePartOf(area, camera));
    } else if (!near.isEmpty()) {
        painter.drawPolygon(QPolygonF({camera.toView(near.topLeft(), {slant / 2, 0}),
                                       camera.toView({near.right, near.top}, {1 + slant / 2, 0}),
                                       camera.toView(near.bottomRight(), {1 - slant / 2, 1}),
                                       camera.toView({near.left, near.bottom}, {-slant / 2, 1})}));
    }
}

QColor withAlpha(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

QString tagFor(const Goal& goal, const life::Challenge& challenge)
{
    const QString letter = challenge.letterOf(goal.area);
    if (goal.kind == Goal::Kind::Reach)
        return AreaWords::tr("%1 · Reach").arg(letter);
    return (goal.kind == Goal::Kind::Avoid ? AreaWords::tr("%1 · Keep clear") : AreaWords::tr("%1 · Protect"))
        .arg(letter);
}

/// Puts a tag at whichever side of its area covers least of what is taken, and then counts it as taken.
void paintTagBeside(const QRectF& area, const QString& text, QColor colour, std::vector<QRectF>& taken,
                    QPainter& painter, const Camera& camera)
{
    const double gap = 3 * camera.pixelRatio();
    const QSizeF size = sizeOfTag(text, camera);
    std::vector<QRectF> places;
    for (const double left : {area.left(), area.right() - size.width()}) {
        places.emplace_back(QPointF(left, area.top() - gap - size.height()), size);
        places.emplace_back(QPointF(left, area.bottom() + gap), size);
    }
    places.emplace_back(QPointF(area.right() + gap, area.top()), size);
    places.emplace_back(QPointF(area.left() - gap - size.width(), area.top()), size);
    const QRectF best = std::ranges::min(places, {}, [&](const QRectF& place) {
        double covered = QRectF(camera.view()).contains(place) ? 0 : size.width() * size.height();
        for (const QRectF& other : taken)
            covered += (place & other).width() * (place & other).height();
        return covered;
    });
    taken.push_back(best);
    paintTag(painter, camera, best.center(), text, withAlpha(colour, 215), tagInk);
}

QColor colourOf(Goal::Kind kind)
{
    if (kind == Goal::Kind::Reach)
        return {0x7C, 0xE0, 0x4F};
    return kind == Goal::Kind::Avoid ? QColor(0xFF, 0x7A, 0x6E) : QColor(0x7F, 0xB4, 0xFF);
}

} // namespace

void ChallengeMarks::paint(QPainter& painter, const Camera& camera) const
{
    const double unit = camera.pixelRatio();
    const double line = (hasTags ? 2 : 1) * unit;
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (std::size_t index = 0; index < goals.size(); ++index) {
        if (!goals[index].hasArea())
            continue;
        const QColor colour = colourOf(goals[index].kind);
        const bool isDecided = index < states.size() && states[index] != GoalState::Open;
        const bool isLit =
            isDecided && (goals[index].kind == Goal::Kind::Reach) == (states[index] == GoalState::Met);
        if (goals[index].kind == Goal::Kind::Avoid) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(QBrush(withAlpha(colour, 70), Qt::BDiagPattern));
            drawArea(painter, goals[index].area, camera);
        }
        painter.setPen(QPen(colour, isLit ? 2 * line : line, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.setBrush(withAlpha(colour, isLit ? 85 : 26));
        drawArea(painter, goals[index].area, camera);
    }
    for (const Rect& zone : challenge.zones) {
        painter.setPen(QPen(withAlpha(zoneColour, isDrawing ? 255 : 90), line, Qt::DashLine));
        painter.setBrush(withAlpha(zoneColour, isDrawing ? 26 : 0));
        drawArea(painter, zone, camera);
    }
    if (!hasTags)
        return;
    std::vector<QRectF> taken;
    taken.reserve(challenge.zones.size());
    for (const Rect& zone : challenge.zones)
        taken.push_back(visiblePartOf(zone, camera));
    for (const Goal& goal : goals) {
        if (const QRectF place = visiblePartOf(goal.area, camera); goal.hasArea() && !place.isEmpty())
            paintTagBeside(place, tagFor(goal, challenge), colourOf(goal.kind), taken, painter, camera);
    }
    for (const Rect& zone : challenge.zones) {
        if (const QRectF place = visiblePartOf(zone, camera); isDrawing && !place.isEmpty())
            paintTagBeside(place, AreaWords::tr("Draw here"), zoneColour, taken, painter, camera);
    }
}

void ChallengeItem::setMarks(ChallengeMarks marks)
{
    m_marks = std::move(marks);
    update();
}

std::vector<Rect> placesOf(const life::Snapshot& pattern, const life::Challenge& challenge)
{
    std::vector<Rect> places = challenge.zones;
    for (const life::Case& run : challenge.runs()) {
        if (const auto bounds = life::startOf(pattern, run, {}).cells.bounds())
            places.push_back(*bounds);
        for (const Goal& goal : run.goals) {
            if (goal.hasArea())
                places.push_back(goal.area);
        }
    }
    return places;
}

} // namespace gridcade::app
