#pragma once

#include <QImage>
#include <QPixmap>
#include <array>
#include <functional>
#include <optional>

namespace gridcade::app {

/// A sprite and its place in the picture. Deeper things are nearer the viewer.
struct Standing {
    int depth = 0;
    QPoint topLeft;
    QPixmap sprite;
    int opacity = 255;
    /// A boat is hidden by the deck of a bridge or a pier, while all else that moves is drawn on top of it.
    bool isAfloat = false;
    /// Only these columns of the sprite are drawn.
    int firstColumn = 0;
    int lastColumn = INT32_MAX;

    /// Returns the pixels of the view that are drawn.
    QRect area() const;
};

/// This is the depth of the ground, and of what lies flat on it.
constexpr int groundLevel = INT32_MIN;
/// This is added to the depth of a deck, which puts it below all that stands or walks.
constexpr int deckLevel = INT32_MIN / 2;

constexpr QRgb whiteLight = 0xFFFFFFFF;

/// The light round a lamp, which keeps the dark away. It is an ellipse, three quarters as high as it is wide.
struct LightPool {
    /// These two are in pixels, and the middle is measured from the town's origin.
    QPoint middle;
    int radius = 0;

    bool operator==(const LightPool&) const = default;
};

/// Keeps the picture of all that stands still, and how deep each of its pixels is, so that a frame costs
/// one copy and its people, however many tiles are in view.
class Backdrop {
public:
    /// Paints the ground of an area of the view, and returns what stands on it from back to front.
    using PaintGround = std::function<std::vector<Standing>(QPainter&, const QRect&)>;

    void forget() { m_picture = {}; }
    void setPools(std::vector<LightPool> pools);
    /// `origin` is where the town's origin now is in the view. Only `changed` is painted again, and the edges
    /// that a pan has brought into view.
    void update(QSize size, QPoint origin, const PaintGround& paintGround, const QRect& changed = {});
    /// Returns the backdrop with the moving things on it, which come in order from back to front and are
    /// hidden by whatever is nearer. The light tints all but bright yellow, so the stand, lamps and lit
    /// windows shine.
    const QImage& frameWith(const std::vector<Standing>& moving, QRgb light);

private:
    void scroll(QPoint distance);
    void gatherLamplight(const QRect& area);
    void relight(const QRect& area);
    const QImage& pictureIn(QRgb light);

    QImage m_picture;
    std::vector<std::int32_t> m_depths;
    QPoint m_origin;
    std::vector<LightPool> m_pools;
    /// This is how much lamplight falls on each pixel, and the table has the colour of the light for each
    /// amount.
    std::vector<std::uint8_t> m_lamplight;
    std::array<QRgb, 256> m_lightTable{};
    /// This is the picture as seen in m_light. It follows the picture, and is made again when the light
    /// changes.
    QImage m_lit;
    std::optional<QRgb> m_light;
    QImage m_frame;
};

} // namespace gridcade::app
