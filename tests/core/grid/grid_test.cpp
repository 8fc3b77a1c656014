#include "core/grid/shapes.h"
#include "tests/support/support.h"

#include <rapidcheck.h>

using namespace gridcade;
using namespace gridcade::test;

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

    void aFloodStopsAtCornersAndAtItsLimit()
    {
        const auto insideRing = [](Cell cell) { return std::abs(cell.x) + std::abs(cell.y) != 2; };
        QCOMPARE(must(floodFrom({0, 0}, insideRing, 100)).size(), 5U);
        QVERIFY(!floodFrom({9, 9}, insideRing, 100));
    }
};

QTEST_GUILESS_MAIN(GridTest)
#include "grid_test.moc"
