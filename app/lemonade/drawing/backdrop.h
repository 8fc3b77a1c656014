#pragma once

#include <QImage>
#include <QPixmap>
#include <functional>

namespace gridcade::app {

/// A sprite and its place in the picture. Deeper things are nearer the viewer.
struct Standing {
    int depth = 0;
    QPoint topLeft;
    QPixmap sprite;
    int opacity = 255;
};

/// Keeps the picture of all that stands still, and how deep each of its pixels is, so that a frame costs
/// one copy and its people, however many tiles are in view.
class Backdrop {
public:
    /// Paints the ground of an area of the view, and returns what stands on it from back to front.
    using PaintGround = std::function<std::vector<Standing>(QPainter&, const QRect&)>;

    void forget() { m_picture = {}; }
    /// `origin` is where the town's origin now is in the view. After a pan, only the new edges are painted,
    /// and `changed`.
    void update(QSize size, QPoint origin, const PaintGround& paintGround, const QRect& changed = {});
    /// The backdrop with these, which are in order from back to front, hidden by whatever is nearer.
    const QImage& frameWith(const std::vector<Standing>& moving);

private:
    void scroll(QPoint distance);

    QImage m_picture;
    std::vector<std::int32_t> m_depths;
    QPoint m_origin;
    QImage m_frame;
};

} // namespace gridcade::app
