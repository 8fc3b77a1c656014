#pragma once

#include <QImage>
#include <QPixmap>
#include <functional>
#include <optional>

namespace gridcade::app {

/// A sprite and its place in the picture. Deeper things are nearer the viewer.
struct Standing {
    int depth = 0;
    QPoint topLeft;
    QPixmap sprite;
    int opacity = 255;
};

constexpr QRgb whiteLight = 0xFFFFFFFF;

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
    /// The backdrop with these, which are in order from back to front, hidden by whatever is nearer. All
    /// is seen in this light, but for what is bright yellow: the stand, lamps and lit windows shine.
    const QImage& frameWith(const std::vector<Standing>& moving, QRgb light);

private:
    void scroll(QPoint distance);
    const QImage& pictureIn(QRgb light);

    QImage m_picture;
    std::vector<std::int32_t> m_depths;
    QPoint m_origin;
    /// The picture in m_light, which is forgotten when the picture changes.
    QImage m_lit;
    std::optional<QRgb> m_light;
    QImage m_frame;
};

} // namespace gridcade::app
