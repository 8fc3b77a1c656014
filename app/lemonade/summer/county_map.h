#pragma once

#include "app/lemonade/summer/scenic_view.h"
#include "core/lemonade/summer/summer.h"

namespace gridcade::app {

class TownMarker;

/// The picture of the county, with the road, a plate for each town, and the company's stand.
class CountyMap final : public ScenicView {
    Q_OBJECT
public:
    CountyMap();

    void showState(const lemonade::Summer& summer, lemonade::StandType stand, std::size_t chosen);

Q_SIGNALS:
    void townClicked(std::size_t town);
    void townDoubleClicked();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QPointF placeOfTown(std::size_t town) const;
    void placeMarkers();
    void paintStand(QPainter& painter) const;

    std::vector<TownMarker*> m_markers;
    std::size_t m_whereabouts = 0;
    lemonade::StandType m_stand{};
};

/// Returns the town that the company is in, or else the one that it has just left.
std::size_t whereaboutsOf(const lemonade::Summer& summer);
/// Returns the nearest town in a direction, or `from` if there is none that way.
std::size_t townTowards(std::size_t from, QPoint direction);

} // namespace gridcade::app
