#include "core/life/soup.h"
#include "core/life/timeline.h"
#include "core/life/traces.h"
#include "tests/support/support.h"

#include <map>

using namespace gridcade;
using namespace gridcade::life;
using namespace gridcade::test;

namespace {

using CellMap = std::map<Cell, State>;

CellMap mapOf(const Cells& cells)
{
    CellMap map;
    cells.forEachAlive([&](Cell cell) { map[cell] = cells.stateAt(cell); });
    return map;
}

Cells scattered(Random& random, Cell centre = {})
{
    std::vector<CellChange> changes(600);
    for (CellChange& change : changes)
        change = {centre + Cell{random.between(-40, 40), random.between(-40, 40)},
                  static_cast<State>(random.below(4) * 43)};
    return Cells().with(changes);
}

template <typename Move>
CellMap mapOf(const Cells& cells, Move move)
{
    CellMap map;
    for (const auto& [cell, state] : mapOf(cells))
        map[move(cell)] = state;
    return map;
}

} // namespace

class CellsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void anEditLeavesEarlierSnapshotsAlone()
    {
        const Cells before = patternFrom("3o!").cells;
        const std::array<CellChange, 2> changes{{{{1, 0}, 0}, {{-farthest, farthest}, 9}}};
        QVERIFY(
            (mapOf(before.with(changes)) == CellMap{{{0, 0}, 1}, {{2, 0}, 1}, {{-farthest, farthest}, 9}}));
        QVERIFY((mapOf(before) == CellMap{{{0, 0}, 1}, {{1, 0}, 1}, {{2, 0}, 1}}));
    }

    void movesTurnsAndFlipsTakeEachCellWhereTheySay()
    {
        Random random(1);
        for (const Cell centre : {Cell{}, Cell{1000, -77}, Cell{farthest - 200, 200 - farthest}}) {
            const Cells cells = scattered(random, centre);
            for (const Cell offset : {Cell{1, 0}, Cell{0, -32}, Cell{-99, 45}, centre * -1})
                QVERIFY(mapOf(must(cells.moved(offset))) ==
                        mapOf(cells, [&](Cell cell) { return cell + offset; }));
            QVERIFY(mapOf(must(cells.turned())) == mapOf(cells, [](Cell cell) {
                        return Cell{-cell.y, cell.x};
                    }));
            QVERIFY(mapOf(must(cells.flippedAcross())) == mapOf(cells, [](Cell cell) {
                        return Cell{-cell.x, cell.y};
                    }));
        }
        for (const Cell offset : {Cell{farthest, 0}, Cell{0, INT64_MIN}, Cell{INT64_MAX, 0}})
            VERIFY_CONTAINS(messageOf(scattered(random).moved(offset)), "2^62");
    }

    void combiningAndCuttingGoCellByCell()
    {
        Random random(2);
        const Cells a = scattered(random);
        const Cells b = scattered(random, {9, 3});
        const Rect area{-33, -7, 12, 32};
        const std::array results{must(a.combined(b, Combine::Or)),
                                 must(a.combined(b, Combine::Xor)),
                                 must(a.combined(b, Combine::And)),
                                 must(a.combined(b, Combine::Without)),
                                 a.clipped(area),
                                 a.without(area),
                                 Cells::filled(area, 5)};
        for (int i = 0; i < 100 * 100; ++i) {
            const Cell cell{i % 100 - 50, i / 100 - 50};
            const int x = a.stateAt(cell);
            const int y = b.stateAt(cell);
            const bool isIn = area.contains(cell);
            const int covered = y != 0 ? y : x;
            const std::array wanted{covered,      x == y ? 0 : covered, y != 0 ? x : 0, y != 0 ? 0 : x,
                                    isIn ? x : 0, isIn ? 0 : x,         isIn ? 5 : 0};
            for (std::size_t n = 0; n < wanted.size(); ++n)
                QCOMPARE(results[n].stateAt(cell), wanted[n]);
        }
    }

    void aVastPatternIsEditedInLittleMemory()
    {
        const Rect area{-3, -5, farthest / 2, farthest / 4};
        const Cells cells = must(must(Cells::filled(area, 1).without({0, 0, 6, 6}).moved({-7, 11})).turned());
        QVERIFY(cells.population() == Population{area.width()} * area.height() - 49);
        QVERIFY((cells.bounds() == Rect{-farthest / 4 - 11, -10, -6, farthest / 2 - 7}));
        QVERIFY(cells.bytes() < 1 << 20);
    }

    void aCopyMovedByWholeBlocksSharesItsNodes()
    {
        Cells cells = patternFrom("3o!").cells;
        for (int shift = blockShift; shift < 50; ++shift)
            cells = must(cells.combined(must(cells.moved({std::int64_t{1} << shift, 0})), Combine::Or));
        QVERIFY(cells.population() == Population{3} << 45 && cells.bytes() < 100'000);
    }

    void aChangeOfRuleKeepsTheCellsThatCount()
    {
        const Snapshot history = patternFrom("x = 6, y = 1, rule = LifeHistory\nABCDEF!");
        QVERIFY(restated(history.cells, history.rule, {}) == patternFrom("obobo!").cells);
        const Snapshot fading = patternFrom("x = 3, y = 1, rule = /2/4\nABC!");
        QVERIFY(restated(fading.cells, fading.rule, must(parseRule("/2/3"))) ==
                fading.cells.without({2, 0, 2, 0}));
    }

    void tracesCountAgesAndKeepWhereCellsHaveBeen()
    {
        const std::array phases{patternFrom("$3o!").cells, patternFrom("bo$bo$bo!").cells};
        Traces traces;
        for (int look = 1; look <= 40; ++look) {
            traces = traces.after(phases[look % 2]);
            QCOMPARE(traces.ages.stateAt({1, 1}), std::min(look, Traces::oldest));
            QCOMPARE(traces.ages.stateAt({0, 1}), 1 - look % 2);
        }
        QVERIFY(traces.visited == patternFrom("bo$3o$bo!").cells);
    }

    void aTimelineKeepsItsEditsAndStaysWithinItsBounds()
    {
        const Cells cells = patternFrom("3o!").cells;
        Timeline timeline({cells}, 100'000'000);
        for (int generation = 1; generation <= 10'000; ++generation) {
            timeline.record({cells, {}, generation}, 1'000'000);
            if (generation == 77)
                timeline.edit({{}, {}, generation}, generation);
        }
        QVERIFY(timeline.bytes() <= 100'000'000 && timeline.populations().size() <= Timeline::mostSamples);
        QVERIFY(timeline.first() == 0 && timeline.last() == 10'000 &&
                timeline.edits() == std::vector<std::int64_t>{77});
        QVERIFY(timeline.keyFor(9990).generation > 9970 && timeline.keyFor(5000).generation > 4500);
        timeline.edit({cells, {}, 50}, 50);
        QVERIFY(timeline.first() == 0 && timeline.last() == 50 && !timeline.editAfter(50));
        timeline.edit({cells, {}, 20}, 50);
        QCOMPARE(timeline.first(), 20);
        for (int generation = 21; generation < 1000; ++generation)
            timeline.edit({cells, {}, generation}, generation);
        QCOMPARE(timeline.first(), 1000 - Timeline::mostKeyframes);
    }

    void drawingMarksEachPixelThatCoversALiveCell()
    {
        Random random(3);
        const Cells cells = must(
            withSoup({}, Rect::around({}, 600), 1, 900, random).combined(scattered(random), Combine::Or));
        for (const int shift : {0, 1, 2, 3, 4, 5, 6, 40}) {
            Grid<std::uint8_t> picture(90, 70);
            auto wanted = picture;
            for (const auto& [cell, state] : mapOf(cells)) {
                if (const Cell pixel = squareOf(cell, shift) + Cell{41, 7}; wanted.contains(pixel))
                    wanted[pixel] = shift == 0 ? state : 1;
            }
            cells.draw(picture, {-41, -7}, shift);
            QVERIFY(picture == wanted);
        }
    }
};

QTEST_GUILESS_MAIN(CellsTest)
#include "cells_test.moc"
