#include "core/life/analysis/soup_symmetry.h"

#include "core/base/text.h"

#include <QStringList>
#include <bit>

namespace gridcade::life {
namespace {

constexpr int randomCells = 256;
constexpr Orientation halfTurn{{-1, 0}, {0, -1}};
constexpr Orientation quarterTurn{{0, 1}, {-1, 0}};
constexpr Orientation sideways{{-1, 0}, {0, 1}};
constexpr Orientation upsideDown{{1, 0}, {0, -1}};
constexpr Orientation diagonal{{0, 1}, {1, 0}};

constexpr auto symmetries = std::to_array<SoupSymmetry>({{"C1"},
                                                         {"8x32", 32},
                                                         {"4x64", 64},
                                                         {"2x128", 128},
                                                         {"1x256", 256},
                                                         {"C2_1", 16, halfTurn, {}, {14, 0}},
                                                         {"C2_2", 16, halfTurn, {}, {15, 0}},
                                                         {"C2_4", 16, halfTurn, {}, {15, -1}},
                                                         {"C4_1", 16, quarterTurn},
                                                         {"C4_4", 16, quarterTurn, {}, {-1, -1}},
                                                         {"D2_+1", 16, upsideDown},
                                                         {"D2_+2", 16, upsideDown, {}, {0, -1}},
                                                         {"D2_x", 16, diagonal},
                                                         {"D4_+1", 16, upsideDown, sideways},
                                                         {"D4_+2", 16, upsideDown, sideways, {0, -1}},
                                                         {"D4_+4", 16, upsideDown, sideways, {-1, -1}},
                                                         {"D4_x1", 16, diagonal, halfTurn, {8, 8}},
                                                         {"D4_x4", 16, diagonal, halfTurn, {7, 7}},
                                                         {"D8_1", 16, quarterTurn, diagonal},
                                                         {"D8_4", 16, quarterTurn, diagonal, {-1, -1}}});

using Orbit = QVarLengthArray<Cell, 8>;

Orbit orbitOf(Cell cell, const SoupSymmetry& symmetry)
{
    Orbit orbit{cell};
    for (qsizetype next = 0; next < orbit.size(); ++next) {
        for (const Orientation oriented : {symmetry.first, symmetry.second}) {
            const Cell image =
                floorDivide(oriented(orbit[next] * 2 - symmetry.doubledCentre) + symmetry.doubledCentre, 2);
            if (!orbit.contains(image))
                orbit.append(image);
        }
    }
    return orbit;
}

/// The cells that each random bit decides, placed round the origin.
struct SoupLayout {
    std::array<Orbit, randomCells> orbits;
    Rect area;
};

SoupLayout layoutOf(const SoupSymmetry& symmetry)
{
    const Rect random{0, 0, symmetry.width - 1, randomCells / symmetry.width - 1};
    SoupLayout layout{.area = random};
    for (int bit = 0; bit < randomCells; ++bit) {
        const Cell cell{bit % symmetry.width, bit / symmetry.width};
        const Orbit orbit = orbitOf(cell, symmetry);
        // Where an orbit has several of the random cells, the first decides.
        if (std::ranges::none_of(orbit, [&](Cell other) { return other < cell && random.contains(other); }))
            layout.orbits[bit] = orbit;
        for (const Cell other : orbit)
            layout.area = layout.area.united(Rect::around(other, 0));
    }
    const Cell middle = floorDivide(layout.area.topLeft() + layout.area.bottomRight() + Cell{1, 1}, 2);
    for (Orbit& orbit : layout.orbits) {
        for (Cell& cell : orbit)
            cell = cell - middle;
    }
    layout.area = layout.area.moved(Cell{} - middle);
    return layout;
}

const SoupLayout& layoutAt(int symmetry)
{
    static const std::vector<SoupLayout> layouts = [] {
        std::vector<SoupLayout> all;
        std::ranges::transform(symmetries, std::back_inserter(all), layoutOf);
        return all;
    }();
    return layouts[symmetry];
}

} // namespace

std::span<const SoupSymmetry> soupSymmetries()
{
    return symmetries;
}

Result<int> findSoupSymmetry(std::string_view name)
{
    QStringList names;
    for (const SoupSymmetry& symmetry : symmetries) {
        if (equalIgnoringCase(symmetry.name, trimmed(name)))
            return static_cast<int>(names.size());
        names << toQString(symmetry.name);
    }
    return fail(Text::tr("there is no symmetry %1; the choices are %2")
                    .arg(quoted(toQString(name)), names.join(", ")));
}

Shape soupShape(std::int64_t seed, int symmetry)
{
    constexpr int bitsPerDraw = 16;
    const SoupLayout& layout = layoutAt(symmetry);
    Random random(seed);
    Shape cells;
    cells.reserve(randomCells);
    for (int first = 0; first < randomCells; first += bitsPerDraw) {
        for (std::uint32_t bits = random.next() & 0xFFFF; bits != 0; bits &= bits - 1) {
            for (const Cell cell : layout.orbits[first + std::countr_zero(bits)])
                cells.push_back({cell, 1});
        }
    }
    return cells;
}

Rect soupArea(int symmetry)
{
    return layoutAt(symmetry).area;
}

} // namespace gridcade::life
