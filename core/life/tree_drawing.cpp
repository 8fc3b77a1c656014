#include "core/life/tree_drawing.h"

#include <cstring>

namespace gridcade::life {
namespace {

using EightPixels = std::array<std::uint8_t, 8>;

/// Maps each byte of cells to its pixels, when a pixel is 2^shift cells wide.
template <int shift>
constexpr std::array<EightPixels, 256> pixelsOfByte = [] {
    std::array<EightPixels, 256> table{};
    for (unsigned byte = 0; byte < table.size(); ++byte) {
        for (int bit = 0; bit < 8; ++bit)
            table[byte][bit >> shift] |= byte >> bit & 1;
    }
    return table;
}();

/// Writes the (32 >> shift) pixels of one row of cells.
template <int shift>
void spread(std::uint32_t row, std::uint8_t* pixels)
{
    if constexpr (shift <= 3) {
        constexpr int each = 8 >> shift;
        for (int byte = 0; byte < 4; ++byte)
            std::memcpy(pixels + byte * each, pixelsOfByte<shift>[row >> (8 * byte) & 0xFF].data(), each);
    } else {
        pixels[0] = (row & 0xFFFF) != 0 ? 1 : 0;
        pixels[1] = row >> 16 != 0 ? 1 : 0;
    }
}

template <int shift>
void drawRows(const Block& rows, std::uint8_t* pixels, std::ptrdiff_t stride)
{
    for (int y = 0; y < blockSide >> shift; ++y) {
        std::uint32_t any = 0;
        for (int i = 0; i < 1 << shift; ++i)
            any |= rows[(y << shift) + i];
        spread<shift>(any, pixels + y * stride);
    }
}

void drawBlock(const Planes& planes, int shift, std::uint8_t* pixels, std::ptrdiff_t stride)
{
    constexpr std::array drawers{drawRows<0>, drawRows<1>, drawRows<2>, drawRows<3>, drawRows<4>};
    if (shift > 0 && planes.count() > 1) {
        drawers[shift](planes.occupied(), pixels, stride);
        return;
    }
    drawers[shift](planes[0], pixels, stride);
    for (int plane = 1; plane < planes.count(); ++plane) {
        for (int y = 0; y < blockSide; ++y) {
            std::array<std::uint8_t, blockSide> bits{};
            spread<0>(planes[plane][y], bits.data());
            for (int x = 0; x < blockSide; ++x)
                pixels[y * stride + x] |= bits[x] << plane;
        }
    }
}

class TreePainter {
public:
    TreePainter(Grid<std::uint8_t>& picture, Cell corner, int shift)
        : m_picture(picture), m_shift(shift),
          m_view{corner.x, corner.y, corner.x + picture.width() - 1, corner.y + picture.height() - 1}
    {
    }

    /// `x` and `y` are the node's top-left, in the root's coordinates.
    void draw(const Node& node, int level, std::uint64_t x, std::uint64_t y)
    {
        const Extent& extent = node.extent;
        const Rect pixels{pixelOf(x + extent.left), pixelOf(y + extent.top), pixelOf(x + extent.right),
                          pixelOf(y + extent.bottom)};
        if (pixels.intersected(m_view).isEmpty())
            return;
        if (m_shift > 0 && pixels.topLeft() == pixels.bottomRight()) {
            m_picture[pixels.topLeft() - m_view.topLeft()] = 1;
        } else if (level == blockShift) {
            drawLeaf(planesOf(&node), Cell{pixelOf(x), pixelOf(y)} - m_view.topLeft());
        } else {
            const Quarters& quarters = quartersOf(&node);
            for (std::uint64_t i = 0; i < quarters.size(); ++i) {
                if (quarters[i])
                    draw(*quarters[i], level - 1, x + ((i & 1) << (level - 1)),
                         y + ((i >> 1) << (level - 1)));
            }
        }
    }

private:
    std::int64_t pixelOf(std::uint64_t coordinate) const
    {
        return static_cast<std::int64_t>(coordinate ^ std::uint64_t{1} << 63) >> m_shift;
    }

    void drawLeaf(const Planes& planes, Cell at)
    {
        const int side = blockSide >> m_shift;
        const Rect area{at.x, at.y, at.x + side - 1, at.y + side - 1};
        if (m_picture.bounds().contains(area)) {
            drawBlock(planes, m_shift, &m_picture[at], m_picture.width());
            return;
        }
        std::array<std::uint8_t, blockSide * blockSide> whole{};
        drawBlock(planes, m_shift, whole.data(), blockSide);
        const Rect shown = area.intersected(m_picture.bounds());
        for (std::int64_t y = shown.top; y <= shown.bottom; ++y)
            std::copy_n(&whole[(y - at.y) * blockSide + shown.left - at.x], shown.width(),
                        &m_picture[{shown.left, y}]);
    }

    Grid<std::uint8_t>& m_picture;
    int m_shift;
    Rect m_view;
};

} // namespace

void drawTree(const Node& root, Grid<std::uint8_t>& picture, Cell corner, int shift)
{
    TreePainter(picture, corner, shift).draw(root, rootLevel, 0, 0);
}

} // namespace gridcade::life
