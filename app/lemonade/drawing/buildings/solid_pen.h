#pragma once

#include "app/ui/canvas/art.h"
#include "core/lemonade/town/town_objects.h"

#include <QPainter>
#include <QPainterPath>
#include <vector>

namespace gridcade::app {

/// Solids are measured in the units of the drawings, in which this is the side of a tile.
constexpr double tileSide = 64;

/// `u` runs along a solid's front, `v` toward that front, and `z` upward.
struct Spot {
    double u = 0;
    double v = 0;
    double z = 0;
};

/// A rectangle on the ground. The viewer sees its front, at `v1`, and its flank, at `u1`.
struct Plot {
    double u0 = 0;
    double v0 = 0;
    double u1 = 0;
    double v1 = 0;

    static Plot of(lemonade::Footprint size) { return {0, 0, size.x * tileSide, size.y * tileSide}; }
    static Plot around(double u, double v, double reach)
    {
        return {u - reach, v - reach, u + reach, v + reach};
    }

    double length() const { return u1 - u0; }
    double depth() const { return v1 - v0; }
    double middleU() const { return (u0 + u1) / 2; }
    double middleV() const { return (v0 + v1) / 2; }
    Plot grown(double by) const { return {u0 - by, v0 - by, u1 + by, v1 + by}; }
    Plot turned() const { return {v0, u0, v1, u1}; }
    QRectF rect() const { return {u0, v0, length(), depth()}; }
};

constexpr QColor trimWhite(0xFF, 0xFB, 0xF0);
constexpr QColor pavingStone(0xE9, 0xDF, 0xC9);
constexpr QColor lawnGreen(0x7D, 0xBE, 0x5E);

/// These give the other two tones of a solid from the colour of its left face.
QColor inShade(QColor colour, double amount = 0.2);
QColor inLight(QColor colour, double amount = 0.3);

/// Returns the pose in which a drawing's windows are dark or lit.
Pose poseWithWindows(bool lit);

/// The pictures of windows, doors and ornaments, which many buildings share.
using PartCache = QCache<QString, QPixmap>;

/// Draws solids in the town's projection and light. Whatever is drawn later stands in front.
class SolidPen {
public:
    /// The painter's origin is the back corner of the footprint, and it is scaled to the drawings' units.
    SolidPen(QPainter& painter, PartCache& parts, bool windowsLit)
        : m_painter(&painter), m_parts(&parts), m_windowsLit(windowsLit)
    {
    }

    /// Returns a pen with u and v swapped, so that code for a front also draws a flank.
    SolidPen turned() const;
    /// Returns a pen that paints the shutters, doors and signs of parts in this colour.
    SolidPen withAccent(QColor accent) const;

    bool isTurned() const { return m_isTurned; }
    QColor frontTone(QColor colour) const { return m_isTurned ? inShade(colour) : colour; }
    QColor flankTone(QColor colour) const { return m_isTurned ? colour : inShade(colour); }
    QColor glass() const;

    void face(const std::vector<Spot>& corners, QColor colour, double rounding = 0.8) const;
    void line(const std::vector<Spot>& spots, QColor colour, double width) const;
    void dot(Spot middle, double radius, QColor colour) const;
    /// Fills the plot's front from one height to another, with the colour as it is.
    void front(const Plot& plot, double bottom, double top, QColor colour) const;
    void level(const Plot& plot, double z, QColor colour) const;
    void box(const Plot& plot, double bottom, double top, QColor colour) const;
    void shadow(const Plot& plot) const;
    /// Draws a shape, whose x and y are u and v, flat on the ground.
    void mark(const QPainterPath& shape, const QBrush& fill, const QPen& outline = Qt::NoPen) const;

    /// Lays one of town/panels on a front, with its origin at the spot.
    void panel(const QString& name, Spot origin, double scale = 1) const;
    /// Stands a drawing that has the view box of an object on the spot. Its name starts in `town`.
    void ornament(const QString& name, Spot foot, double scale = 1, const QStringList& tags = {}) const;

private:
    QPointF pointOf(Spot spot) const;
    QPolygonF polygonOf(const std::vector<Spot>& spots) const;
    QPixmap part(const QString& name, int width, const QStringList& tags) const;

    QPainter* m_painter;
    PartCache* m_parts;
    bool m_windowsLit;
    bool m_isTurned = false;
    QColor m_accent;
};

} // namespace gridcade::app
