#pragma once

#include "core/lemonade/town/town.h"

#include <QRectF>
#include <span>

namespace gridcade::app {

/// Remembers how a town looked, so that an edit repaints only its own part of the picture. Areas are in tile
/// widths.
class TownChanges {
public:
    /// Returns the part of the picture that may look different when one tile's ground has changed.
    static QRectF reachOfTile(Cell cell);

    /// Returns the part of the view that has changed since it was last asked about. `cells` are those in the
    /// view and near it. It returns nothing if all may have changed.
    std::optional<QRectF> within(const lemonade::Town& town, const QRectF& view, std::span<const Cell> cells);

private:
    struct SeenObject {
        Cell anchor;
        lemonade::Footprint size;
        std::size_t look = 0;

        bool operator<(const SeenObject& other) const
        {
            return anchor == other.anchor ? look < other.look : anchor < other.anchor;
        }
    };

    QRectF amongGround(const lemonade::Town& town, std::span<const Cell> cells);
    QRectF amongObjects(const lemonade::Town& town, const QRectF& view);

    Layout m_layout{};
    Grid<lemonade::Ground> m_ground;
    std::vector<lemonade::OwnType> m_ownTypes;
    /// These are the objects that were near m_view.
    std::vector<SeenObject> m_objects;
    QRectF m_view;
};

} // namespace gridcade::app
