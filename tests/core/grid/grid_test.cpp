#include "core/grid/frame.h"
#include "core/grid/shapes.h"
#include "tests/support/support.h"

#include <rapidcheck.h>

using namespace gridcade;
using namespace gridcade::test;

namespace {

constexpr Rect yard{-12, -12, 12, 12};

Region someRegion(Random& random)
{
    const auto somewhere = [&] { return Cell{random.between(-9, 9), random.between(-9, 9)}; };
    std::vector<Rect> rects(random.below(5));
    std::ranges::generate(rects, [&] { return rectBetween(somewhere(), somewhere()); });
    return Region::of(rects);
}

Region cellsWhere(const Rect& area, const std::function<bool(Cell)>& holds)
{
    std::vector<Cell> cells;
    forEachCell(area, [&](Cell cell) {
        if (holds(cell))
            cells.push_back(cell);
    });
    return Region::of(cells);
}

bool isJoinedByEdges(const Region& region)
{
    return floodFrom(
               region.rects().front().topLeft(), [&](Cell cell) { return region.contains(cell); }, 100'000) ==
           region;
}

} // namespace

class GridTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void oddRowsSitHalfATileToTheRight()
    {
        QCOMPARE(toLattice(Layout::ZigzagOdd, {0, 1}), (Cell{1, 0}));
        QCOMPARE(toLattice(Layout::ZigzagOdd, {2, 5}), (Cell{5, 0}));
        QCOMPARE(toLattice(Layout::ZigzagEven, {0, 1}), (Cell{0, 1}));
        QCOMPARE(toLattice(Layout::Diamond, {2, 5}), (Cell{2, 5}));
    }

    void tilesAndCellsCorrespondOneToOne()
    {
        QVERIFY(rc::check([](std::int16_t a, std::int16_t b) {
            for (const Layout layout : {Layout::ZigzagOdd, Layout::ZigzagEven, Layout::Diamond}) {
                RC_ASSERT((toTile(layout, toLattice(layout, {a, b})) == Tile{a, b}));
                RC_ASSERT((toLattice(layout, toTile(layout, {a, b})) == Cell{a, b}));
            }
        }));
    }

    void aLineHasNoGaps()
    {
        QVERIFY(rc::check([](std::int8_t x, std::int8_t y) {
            const auto line = lineBetween({3, -4}, {x, y});
            RC_ASSERT((line.front() == Cell{3, -4} && line.back() == Cell{x, y}));
            for (std::size_t i = 1; i < line.size(); ++i)
                RC_ASSERT(stepsBetween(line[i - 1], line[i]) == 1);
        }));
    }

    void streetsAndRingsHoldTogetherByTheirEdges()
    {
        QVERIFY(rc::check([](std::int8_t x, std::int8_t y) {
            const Cell from{3, -4};
            const Cell to{x / 4, y / 4};
            for (const auto& cells : {lineBetween(from, to, Joints::Edges), streetBetween(from, to)}) {
                RC_ASSERT(cells.front() == from && cells.back() == to);
                RC_ASSERT(std::ssize(cells) == std::abs(to.x - from.x) + std::abs(to.y - from.y) + 1);
                RC_ASSERT(isJoinedByEdges(Region::of(cells)));
            }
            const Region ellipse = ellipseIn(rectBetween(from, to));
            RC_ASSERT(ellipse.bounds() == rectBetween(from, to));
            RC_ASSERT(ellipse.mapped({false, 2}).moved(from + to) == ellipse);
            RC_ASSERT(isJoinedByEdges(outlineOf(ellipse, 1, Joints::Edges)));
        }));
    }

    void regionsAreSetsOfCells()
    {
        QVERIFY(rc::check([](std::uint64_t seed) {
            Random random(seed);
            const Region a = someRegion(random);
            const Region b = someRegion(random);
            RC_ASSERT((a | b) ==
                      cellsWhere(yard, [&](Cell cell) { return a.contains(cell) || b.contains(cell); }));
            RC_ASSERT((a & b) ==
                      cellsWhere(yard, [&](Cell cell) { return a.contains(cell) && b.contains(cell); }));
            RC_ASSERT((a - b) ==
                      cellsWhere(yard, [&](Cell cell) { return a.contains(cell) && !b.contains(cell); }));
            RC_ASSERT(a.mapped(turnRight) ==
                      cellsWhere(yard, [&](Cell cell) { return a.contains(turnLeft(cell)); }));
        }));
        constexpr std::int64_t far = std::int64_t{1} << 62;
        const Region holed = Region(Rect::around({}, far)) - Region(yard);
        QCOMPARE(holed.rects().size(), 4U);
        QVERIFY(holed.contains({far, -far}) && !holed.contains({}));
    }

    void aFrameHoldsTheCellsOfItsSlots()
    {
        QVERIFY(rc::check([](std::uint8_t columns, std::uint8_t rows) {
            for (const Layout layout : {Layout::ZigzagOdd, Layout::ZigzagEven, Layout::Diamond}) {
                const Frame frame{layout, {0, 0, columns % 7, rows % 9}};
                RC_ASSERT(frame.cells() == cellsWhere(yard, [&](Cell cell) {
                              return frame.slots.contains(toTile(layout, cell).slot());
                          }));
                RC_ASSERT(frame.slotsAround(frame.cells()) == frame.slots);
            }
        }));
    }

    void aFloodStopsAtCornersAndAtItsLimit()
    {
        const auto insideRing = [](Cell cell) { return std::abs(cell.x) + std::abs(cell.y) != 2; };
        QCOMPARE(must(floodFrom({0, 0}, insideRing, 100)).area(), 5.0);
        QVERIFY(!floodFrom({9, 9}, insideRing, 100));
    }
};

QTEST_GUILESS_MAIN(GridTest)
#include "grid_test.moc"
