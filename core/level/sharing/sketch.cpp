#include "core/level/sharing/sketch.h"

#include "core/base/png.h"
#include "core/lemonade/town/places.h"

namespace gridcade {
namespace {

using Pixels = Grid<std::uint8_t>;

struct Sketch {
    Sketch(Pixels drawn, std::span<const std::uint32_t> colours)
        : pixels(std::move(drawn)), palette(colours.begin(), colours.end())
    {
    }

    Pixels pixels;
    std::vector<std::uint32_t> palette;
};

/// About how wide or high a sketch is.
constexpr int side = 960;
constexpr int largestCell = 48;

template <typename ColourAt>
Pixels painted(int width, int height, const ColourAt& colourAt)
{
    Pixels pixels(width, height);
    pixels.forEach(
        [&](Cell pixel, std::uint8_t) { pixels[pixel] = static_cast<std::uint8_t>(colourAt(pixel)); });
    return pixels;
}

/// Each cell becomes a square, with a gap in colour 0 once there is room.
Pixels enlarged(const Pixels& cells)
{
    const int scale = std::clamp(side / std::max(cells.width(), cells.height()), 1, largestCell);
    return painted(cells.width() * scale, cells.height() * scale, [&](Cell pixel) {
        const bool isGap = scale > 4 && (pixel.x % scale == 0 || pixel.y % scale == 0);
        return isGap ? 0 : cells[floorDivide(pixel, scale)];
    });
}

Sketch sketch(const life::Snapshot& snapshot)
{
    constexpr std::array<std::uint32_t, 2> palette{0x000000, 0xE5382F};
    constexpr int margin = 2;
    const Rect bounds = snapshot.cells.bounds().value_or(Rect{});
    int shift = 0;
    while (std::max(bounds.width(), bounds.height()) >> shift > side)
        ++shift;
    Pixels cells(static_cast<int>(bounds.width() >> shift) + 2 * margin,
                 static_cast<int>(bounds.height() >> shift) + 2 * margin);
    snapshot.cells.draw(cells, life::squareOf(bounds.topLeft(), shift) - Cell{margin, margin}, shift);
    return {enlarged(painted(cells.width(), cells.height(), [&](Cell cell) { return cells[cell] != 0; })),
            palette};
}

Sketch sketch(const daleks::Setup& setup)
{
    using namespace daleks;
    // The first colour is for the gaps. The others are in Square's order, and then in Floor's from the pit
    // on.
    constexpr std::array<std::uint32_t, squareLetters.size() + floorLetters.size()> palette{
        0x1B1F27, 0x333A48, 0x8791A5, 0x8A6240, 0xE0583C, 0xB56BE0, 0x5FBF6A, 0xA32638,
        0xF08A24, 0xF2F2F2, 0xD9D9D9, 0xBFBFBF, 0xFFD93B, 0xFFFFFF, 0x000000, 0x2E8FA6,
        0x7FE9FF, 0x7BE495, 0x55607A, 0x55607A, 0x55607A, 0x55607A};
    const Board& board = setup.board;
    const auto colourAt = [&](Cell cell) {
        const bool showsFloor = board[cell] == Square::Floor && board.floorAt(cell) != Floor::Plain;
        return showsFloor ? std::ssize(squareLetters) + static_cast<int>(board.floorAt(cell))
                          : static_cast<int>(board[cell]) + 1;
    };
    return {enlarged(painted(board.width(), board.height(), colourAt)), palette};
}

Sketch sketch(const lemonade::Town& town)
{
    using namespace lemonade;
    enum Colour : std::uint8_t { Sky = groundLetters.size(), Site, Home, Destination, Scenery };
    // The colours are in Ground's order, and then in Colour's.
    constexpr std::array<std::uint32_t, Scenery + 1> palette{
        0x8CC663, 0xE8DFC8, 0x5B6270, 0xAEB3BD, 0xF1DCA0, 0xC9A266, 0x5BB8E0, 0xE8DFC8, 0x5B6270, 0x8A7D70,
        0x8A7D70, 0x8A7D70, 0x8A7D70, 0xB98A58, 0xD9BE55, 0xBFE3F0, 0xFFD93B, 0xD9694A, 0x2A8C8C, 0x3F8A4A};
    const auto colourOf = [&town](const TownObject& object) {
        if (isSite(object.type))
            return Site;
        if (!town.roleOf(object))
            return Scenery;
        return town.roleOf(object) == Purpose::Home ? Home : Destination;
    };

    // The sizes that follow are in half tiles.
    const bool isDiamond = town.layout == Layout::Diamond;
    const int columns = town.ground.width();
    const int rows = town.ground.height();
    const int across = isDiamond ? columns + rows : 2 * columns + 1;
    const int down = isDiamond ? columns + rows : rows + 1;
    const int zigzagCorner = town.layout == Layout::ZigzagEven ? 2 : 1;
    const int topCorner = isDiamond ? rows : zigzagCorner;
    const int half = std::clamp(side / std::max(across, down / 2), 2, largestCell) / 2 * 2;
    const auto colourAt = [&](Cell pixel) -> int {
        const std::int64_t x = pixel.x - topCorner * half;
        const Cell cell = floorDivide(Cell{2 * pixel.y + x, 2 * pixel.y - x}, 2 * half);
        if (!town.contains(cell))
            return Sky;
        const TownObject* object = town.objectAt(cell);
        return object ? int{colourOf(*object)} : static_cast<int>(town.groundAt(cell));
    };
    return {painted(across * half, down * half / 2, colourAt), palette};
}

Sketch sketchOfContent(const Level& level)
{
    return std::visit([](const auto& content) { return sketch(content); }, level.content);
}

/// Scales a sketch into the middle of a square of the sheet, and adds the colours that the sheet lacks.
void placeOnSheet(const Sketch& part, Cell corner, int square, Sketch& sheet)
{
    std::vector<std::uint8_t> colours;
    for (const std::uint32_t colour : part.palette) {
        if (std::ranges::count(sheet.palette, colour) == 0)
            sheet.palette.push_back(colour);
        colours.push_back(std::ranges::find(sheet.palette, colour) - sheet.palette.begin());
    }
    const int longer = std::max(part.pixels.width(), part.pixels.height());
    const int width = part.pixels.width() * square / longer;
    const int height = part.pixels.height() * square / longer;
    const Cell start = corner + Cell{(square - width) / 2, (square - height) / 2};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            sheet.pixels[start + Cell{x, y}] =
                colours[part.pixels[{x * longer / square, y * longer / square}]];
    }
}

} // namespace

QByteArray sketchOf(const Level& level)
{
    const Sketch drawn = sketchOfContent(level);
    return encodePng(drawn.pixels, drawn.palette);
}

QByteArray sketchOfPack(const LevelPack& pack)
{
    constexpr int mostShown = 12;
    constexpr int square = 280;
    constexpr int gap = 16;
    constexpr int pitch = square + gap;
    constexpr std::array<std::uint32_t, 1> paper{0xF5F2EA};
    const int shown = std::min(static_cast<int>(pack.levels.size()), mostShown);
    const int columns = std::clamp(shown, 1, 4);
    const int rows = (shown + columns - 1) / columns;
    Sketch sheet(Pixels(columns * pitch + gap, rows * pitch + gap), paper);
    for (int index = 0; index < shown; ++index) {
        const Cell corner{index % columns * pitch + gap, index / columns * pitch + gap};
        placeOnSheet(sketchOfContent(pack.levels[index]), corner, square, sheet);
    }
    return encodePng(sheet.pixels, sheet.palette);
}

} // namespace gridcade
