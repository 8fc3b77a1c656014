#pragma once

#include "core/grid/cell.h"

#include <QRectF>
#include <optional>

namespace gridcade::app {

/// Maps a level's own units to the device pixels of a view. The view's middle is a whole 64-bit cell
/// plus a fraction, because neither doubles nor scene coordinates can address Life's plane.
class Camera {
public:
    /// Scales are in logical pixels a unit.
    struct Limits {
        double least = 1;
        double most = 64;
        /// The scale is a multiple of this many device pixels, or a power of two below it, so tiles never
        /// seam.
        int quantum = 1;
        /// The middle of the view stays in this area. If it is empty, the view may go anywhere.
        QRectF area;
        /// Each row lies this many units left of the one above. Half a unit lays cells out like hexagons.
        double slant = 0;
    };

    void setView(QSize devicePixels, double pixelRatio);
    void setLimits(const Limits& limits);
    const Limits& limits() const { return m_limits; }
    QRect view() const { return {{}, m_size}; }
    double pixelRatio() const { return m_pixelRatio; }
    /// Returns how many device pixels one unit takes.
    double scale() const { return m_scale; }

    QPointF toView(Cell cell, QPointF fraction = {}) const;
    QPointF toView(QPointF point) const { return toView({}, point); }
    /// Returns the upright rectangle round an area's cells.
    QRectF boundsOf(const Rect& area) const;
    Cell cellAt(QPointF viewPoint) const;
    /// The result is exact only near the origin.
    QPointF pointAt(QPointF viewPoint) const;
    Rect visibleCells() const;

    void centreOn(Cell cell, QPointF fraction = {});
    /// Shows all of an area that starts at `corner`, if the limits allow it.
    void fit(Cell corner, const QRectF& area, double mostScale);
    void pan(QPointF viewDistance);
    /// Keeps the same place under `viewPoint`.
    void zoom(double factor, QPointF viewPoint);

private:
    void setScale(double wanted);
    QPointF fromMiddle(QPointF viewPoint) const;
    QPoint middle() const { return {m_size.width() / 2, m_size.height() / 2}; }

    QSize m_size{1, 1};
    double m_pixelRatio = 1;
    Limits m_limits;
    Cell m_anchor;
    QPointF m_fraction;
    double m_wantedScale = 1;
    double m_scale = 1;
};

} // namespace gridcade::app
