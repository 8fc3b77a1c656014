#pragma once

#include "app/ui/canvas/camera.h"
#include "core/life/cells.h"

#include <QPainter>

namespace gridcade::app {

/// Draws the cells in view, with a byte for each square of cells that takes one pixel or more.
class Raster {
public:
    explicit Raster(const Camera& camera);

    /// A byte stands for a square of 2^shift() cells a side, and takes pixels() device pixels a side.
    int shift() const { return m_shift; }
    int pixels() const { return m_pixels; }
    /// Returns the square that the first byte stands for.
    Cell corner() const { return m_corner; }
    bool showsEachCell() const { return m_shift == 0; }

    Grid<std::uint8_t> of(const life::Cells& cells) const;
    /// Returns where a picture with this many bytes across and down lies in the view.
    QRect placeOf(QSize size) const;
    /// With `hasRim`, specks that a small picture would lose get a dimmer rim. That needs a dark ground.
    void paint(QPainter& painter, Grid<std::uint8_t> picture, const QList<QRgb>& colours,
               bool hasRim = false) const;

private:
    const Camera& m_camera;
    int m_shift;
    int m_pixels;
    Cell m_corner;
};

} // namespace gridcade::app
