#include "app/lemonade/drawing/ground_painter.h"

#include "app/lemonade/drawing/bridges.h"
#include "app/lemonade/drawing/object_places.h"
#include "app/lemonade/drawing/overlays.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/drawing/track.h"
#include "app/lemonade/drawing/view_pixels.h"

#include <QPainter>

namespace gridcade::app {

using namespace lemonade;

void GroundPainter::paint(QPainter& painter, std::span<const Cell> cells,
                          std::vector<Standing>& standing) const
{
    const QPoint origin = originOf(m_camera);
    const auto drawCentred = [&](QPointF centre, const QPixmap& sprite) {
        if (!sprite.isNull())
            painter.drawPixmap(pixelAt(m_camera, origin, centre) - halfOf(sprite), sprite);
    };
    for (const Cell cell : cells)
        drawCentred(projectCorner(cell), m_sprites.corner(m_land, cell));
    for (const Cell cell : cells) {
        const QPointF centre = projectCentre(cell);
        drawCentred(centre, m_sprites.marks(m_land, cell));
        const auto ground = m_land.at(cell);
        if (ground && isDeck(*ground)) {
            const DeckShape shape = deckShapeAt(m_land, cell);
            const auto add = [&](int depth, const QPixmap& sprite) {
                standing.push_back(
                    {depth, pixelAt(m_camera, origin, centre) - halfOf(sprite), asSeenOn(cell, sprite)});
            };
            // A boat stays under the deck until its stern is clear.
            const int depth = deckLevel + depthAt(centre + QPointF(0, 0.4));
            if (shape.isLevel) {
                // The floor is painted already, so this unseen tile only hides the boats.
                add(depth, m_sprites.solid());
                standing.back().opacity = 0;
            }
            add(depth, m_sprites.deck(shape));
            add(depthAt(centre + QPointF(0, 0.3)), m_sprites.nearRailings(shape));
        } else if (ground == Ground::RailsOverRoad) {
            const QPixmap sign = asSeenOn(cell, m_sprites.crossingSign());
            for (const QPointF place : placesOfCrossingSigns(m_land, cell)) {
                const QPoint foot(sign.width() / 2, sign.height() * 59 / 64);
                standing.push_back({depthAt(place), pixelAt(m_camera, origin, place) - foot, sign});
            }
        }
    }
}

void GroundPainter::paintEditorMarks(QPainter& painter, std::span<const Cell> cells, bool showsGrid) const
{
    const QPoint origin = originOf(m_camera);
    const auto drawOn = [&](Cell cell, const QPixmap& sprite) {
        painter.drawPixmap(pixelAt(m_camera, origin, projectCentre(cell)) - halfOf(sprite), sprite);
    };
    const QPixmap veil = m_sprites.veil();
    std::vector<std::pair<Cell, int>> edges;
    painter.setPen(QColor(20, 40, 30, 45));
    for (const Cell cell : cells) {
        if (!m_land.isInTown(cell)) {
            if (m_isEdited)
                drawOn(cell, veil);
            continue;
        }
        if (showsGrid)
            painter.drawPolyline(outlineOfTile(m_camera, cell).mid(1));
        int sides = 0;
        for (std::size_t side = 0; side < fourWays.size(); ++side)
            sides |= m_land.isInTown(cell + fourWays[side]) ? 0 : 1 << side;
        if (m_isEdited && sides != 0)
            edges.emplace_back(cell, sides);
    }
    for (const auto& [cell, sides] : edges)
        drawOn(cell, m_sprites.edge(sides, qRound(2 * m_camera.pixelRatio())));
}

QPixmap GroundPainter::asSeenOn(Cell cell, const QPixmap& sprite) const
{
    return m_isEdited && !m_land.isInTown(cell) ? m_sprites.hazed(sprite) : sprite;
}

} // namespace gridcade::app
