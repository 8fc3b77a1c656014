#include "app/lemonade/drawing/distant_town.h"

#include "app/lemonade/drawing/ground_sprites.h"
#include "app/lemonade/drawing/object_places.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/drawing/view_pixels.h"

#include <QPainter>

namespace gridcade::app {

using namespace lemonade;

QRgb overviewColourOf(const Town& town, const TownObject& object)
{
    if (object.type == ObjectType::Stand)
        return 0xFFD93B;
    return town.roleOf(object) ? 0xC8603F : 0x3F7F45;
}

void paintFromAfar(QPainter& painter, const Camera& camera, const Town& town, const Land& land,
                   const QRect& area)
{
    constexpr int dot = 2;
    const QPoint origin = originOf(camera);
    // The dots keep their places in the town, so that the strip which a pan uncovers matches the rest.
    const QPoint first =
        area.topLeft() - QPoint((area.left() - origin.x()) & 1, (area.top() - origin.y()) & 1);
    QImage dots(area.width() / dot + 2, area.height() / dot + 2, QImage::Format_RGB32);
    for (int y = 0; y < dots.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(dots.scanLine(y));
        for (int x = 0; x < dots.width(); ++x) {
            const Cell cell = cellUnder(QPointF(first - origin + QPoint(x, y) * dot) / camera.scale());
            row[x] = 0xFF000000 | GroundSprites::colourOf(land.at(cell).value_or(Ground::Grass));
        }
    }
    for (const AnchoredObject* near : objectsNear(town, areaOf(camera, area))) {
        const QRgb colour = 0xFF000000 | overviewColourOf(town, near->second);
        forEachCell(near->second.cellsFrom(near->first), [&](Cell cell) {
            const QPoint pixel = pixelAt(camera, origin, projectCentre(cell)) - first;
            if (const QPoint at(pixel.x() >> 1, pixel.y() >> 1); dots.rect().contains(at))
                dots.setPixel(at, colour);
        });
    }
    painter.drawImage(QRect(first, dots.size() * dot), dots);
}

} // namespace gridcade::app
