#include "app/lemonade/editing/town_picture.h"

#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/drawing/town_painter.h"

#include <QPainter>

namespace gridcade::app {

QPixmap townPicture(const lemonade::Town& town, const Region& cells, QSize size, double pixelRatio)
{
    QRectF area;
    cells.forEach([&](Cell cell) {
        const double height = town.objectAt(cell) ? 1.0 : 0.0;
        area |= QRectF(projectCorner(cell) - QPointF(0.5, height), QSizeF(1, 0.5 + height));
    });

    // It is drawn large and then made small, since tiles come only in whole steps of size.
    constexpr int smallPicture = 200;
    constexpr double leastTileWidth = 8;
    const QSize pixels = size * pixelRatio;
    QImage large(pixels * (size.width() < smallPicture ? 4 : 2), QImage::Format_RGB32);
    TownPainter painter(town);
    Camera camera;
    camera.setView(large.size(), 1);
    camera.setLimits({.least = leastTileWidth, .most = 256, .quantum = painter.limits().quantum});
    camera.fit({}, area, 256);
    QPainter onLarge(&large);
    painter.paint(onLarge, camera);
    onLarge.end();

    QPixmap card(pixels);
    card.fill(Qt::transparent);
    QPainter onCard(&card);
    onCard.setRenderHint(QPainter::Antialiasing);
    onCard.setPen(Qt::NoPen);
    onCard.setBrush(large.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    onCard.drawRoundedRect(card.rect(), 6 * pixelRatio, 6 * pixelRatio);
    onCard.end();
    card.setDevicePixelRatio(pixelRatio);
    return card;
}

QPixmap stampPicture(const lemonade::Town& town, const Region& cells, QSize size, double pixelRatio)
{
    // No more than this would be seen of a large stamp.
    constexpr int reach = 20;
    constexpr int side = 8 * reach;
    const Cell middle = middleOf(cells.bounds());
    const Cell shift = Cell{side / 2, side / 2} - middle;
    const Region seen = cells & Region(Rect::around(middle, reach));
    lemonade::Town lawn{.layout = Layout::Diamond, .ground = {side, side}, .ownTypes = town.ownTypes};
    seen.forEach([&](Cell cell) {
        lawn.ground[lawn.slotOf(cell + shift)] = town.groundAt(cell);
        if (town.objects.byAnchor().contains(cell))
            lawn.objects.put(cell + shift, town.objects.at(cell));
    });
    const Region shown = seen.isEmpty() ? Region(rectBetween(middle, middle)) : seen;
    return townPicture(lawn, shown.moved(shift), size, pixelRatio);
}

} // namespace gridcade::app
