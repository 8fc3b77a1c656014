#pragma once

#include "app/lemonade/drawing/buildings/solid_pen.h"
#include "app/lemonade/drawing/buildings/styles.h"

namespace gridcade::app {

/// The roof of one block of a building, with all that stands on it.
class Roof {
public:
    /// `walls` is the plot of the block, and `eaves` the height at which they end.
    Roof(const SolidPen& pen, const BuildingStyle& style, const Plot& walls, double eaves, QColor wall);

    /// Only a building's main block has its emblem and its tower.
    void paint(bool isMain) const;

private:
    double heightAt(double u, double v) const;
    double towerReach() const;
    void paintGable() const;
    void paintHip() const;
    void paintFlat() const;
    void paintVault() const;
    void paintFanlight() const;
    void paintRoofLights() const;
    void paintDormers(bool leavesMiddle) const;
    void paintDormer(const SolidPen& pen, const Plot& plot, double wallHeight, const QString& panel) const;
    void paintClutter(bool leavesMiddle) const;
    void paintShaft(const Plot& plot, double top, QColor colour) const;
    void paintTower() const;
    void paintEmblem() const;

    const BuildingStyle& m_style;
    /// The pen and the plot are turned, if need be, so that the ridge runs along u.
    bool m_isTurned;
    SolidPen m_pen;
    Plot m_walls;
    double m_eaves;
    QColor m_wall;
    /// A slope climbs `m_rise` over `m_run`.
    double m_run = 1;
    double m_rise = 0;
};

} // namespace gridcade::app
