#include "app/lemonade/drawing/festoons.h"

#include "app/lemonade/drawing/projection.h"

#include <QPainter>
#include <QtMath>
#include <set>

namespace gridcade::app {

using namespace lemonade;

namespace {

bool canHangBetween(const Town& town, Cell from, Cell to)
{
    // A string that ran straight up the picture would look like a post.
    if (std::abs(projectCorner(to - from).x()) < 1)
        return false;
    constexpr int steps = 12;
    for (int step = 1; step < steps; ++step) {
        const Cell cell =
            cellUnder((projectCentre(from) * (steps - step) + projectCentre(to) * step) / steps);
        if (cell != from && cell != to && town.objectAt(cell))
            return false;
    }
    return true;
}

} // namespace

QPointF Festoon::middle() const
{
    return (projectCentre(from) + projectCentre(to)) / 2;
}

std::vector<Festoon> festoonsOf(const Atlas& atlas)
{
    constexpr int reach = 4;
    std::vector<Festoon> festoons;
    if (!atlas.scenario().programme.has(Twist::Night))
        return festoons;
    const std::set<Cell> lamps(atlas.lamps().begin(), atlas.lamps().end());
    const auto isPost = [&](Cell cell) {
        return lamps.contains(cell) && atlas.town().objectAt(cell)->type == ObjectType::Lamp;
    };
    for (const Cell from : lamps) {
        std::optional<Cell> nearest;
        // Looking only to the right finds each pair once.
        forEachCell(Rect::around(from, reach), [&](Cell to) {
            const bool isNearer = !nearest || squaredLength(to - from) < squaredLength(*nearest - from);
            if (isNearer && to.x - to.y > from.x - from.y && isPost(to) &&
                canHangBetween(atlas.town(), from, to))
                nearest = to;
        });
        if (nearest && isPost(from))
            festoons.push_back({from, *nearest});
    }
    return festoons;
}

QPixmap renderFestoon(Cell span, int tileWidth)
{
    constexpr std::array<QRgb, 4> papers{0xF0584A, 0xF2A33A, 0xF27FA5, 0x4CC3B0};
    const QPointF half = projectCorner(span) * artTileWidth / 2;
    const double sag = 8 + std::abs(half.x()) / 9;
    const double scale = tileWidth / artTileWidth;
    QImage image(2 * qCeil((std::abs(half.x()) + 2) * scale),
                 2 * qCeil((std::abs(half.y()) + sag + 16) * scale), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(image.width() / 2.0, image.height() / 2.0);
    painter.scale(scale, scale);

    const int gaps = std::max(3, qRound(std::abs(half.x()) / 13));
    QPolygonF string;
    for (int knot = 0; knot <= gaps; ++knot) {
        const double along = 2.0 * knot / gaps - 1;
        string << half * along + QPointF(0, sag * (1 - along * along));
    }
    painter.setPen(QPen(QColor(0x4A, 0x4F, 0x5C), 1));
    painter.drawPolyline(string);
    painter.setPen(Qt::NoPen);
    for (int knot = 1; knot < gaps; ++knot) {
        const QPointF lantern = string[knot] + QPointF(0, 7);
        painter.setBrush(QColor(0x4A, 0x4F, 0x5C));
        painter.drawRoundedRect(QRectF(lantern - QPointF(2.5, 7), QSizeF(5, 14)), 1, 1);
        painter.setBrush(QColor(papers[knot % papers.size()]));
        painter.drawEllipse(lantern, 6.2, 5.8);
        // This yellow is one of those that shine in the dark.
        painter.setBrush(QColor(0xFF, 0xE4, 0x71));
        painter.drawEllipse(lantern, 2.4, 4.4);
    }
    painter.end();
    return QPixmap::fromImage(image);
}

} // namespace gridcade::app
