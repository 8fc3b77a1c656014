#include "core/life/engines/engine.h"
#include "core/life/soup.h"
#include "tests/support/support.h"

#include <hwy/targets.h>
#include <set>

using namespace gridcade;
using namespace gridcade::life;
using namespace gridcade::test;

namespace {

using CellSet = std::set<Cell>;

CellSet setOf(const Cells& cells)
{
    CellSet set;
    cells.forEachAlive([&](Cell cell) { set.insert(cell); });
    return set;
}

/// The rule itself, cell by cell, on a world whose background really does come alive under B0.
class Reference {
public:
    Reference(const Snapshot& start, std::int64_t reach)
        : m_rule(start.rule), m_area(Rect::around({}, reach).intersected(start.rule.grid())),
          m_differs(static_cast<int>(m_area.width()), static_cast<int>(m_area.height()))
    {
        m_background = next(false, 0) && (next(true, 8) || start.generation % 2 == 1);
        start.cells.forEachAlive([&](Cell cell) { m_differs[cell - m_area.topLeft()] = 1; });
    }

    void step()
    {
        const bool background = next(m_background, m_background ? 8 : 0);
        const auto alive = [&](Cell cell) { return (m_differs.valueOr(cell, 0) != 0) != m_background; };
        auto differs = m_differs;
        m_differs.forEach([&](Cell cell, std::uint8_t) {
            const auto count = std::ranges::count_if(eightWays, [&](Cell way) { return alive(cell + way); });
            differs[cell] = next(alive(cell), count) != background ? 1 : 0;
        });
        m_differs = differs;
        m_background = background;
    }

    CellSet cells() const
    {
        CellSet set;
        m_differs.forEach([&](Cell cell, std::uint8_t differs) {
            if (differs != 0)
                set.insert(cell + m_area.topLeft());
        });
        return set;
    }

private:
    bool next(bool alive, std::int64_t count) const
    {
        return ((alive ? m_rule.transition.survival : m_rule.transition.birth) >> count & 1) != 0;
    }

    Rule m_rule;
    Rect m_area;
    Grid<std::uint8_t> m_differs;
    bool m_background = false;
};

Snapshot after(const Snapshot& start, std::int64_t generations)
{
    const auto engine = makeTileEngine(start);
    must(engine->advance(generations, false));
    return engine->snapshot();
}

Snapshot randomCase(std::uint64_t seed)
{
    Random random(seed);
    Snapshot start{.generation = random.below(2)};
    if (seed % 3 != 0)
        start.rule.transition = {static_cast<std::uint16_t>(random.below(512)),
                                 static_cast<std::uint16_t>(random.below(512))};
    if (seed % 2 == 0) {
        start.rule.width = random.percent(20) ? 0 : random.between(1, 80);
        start.rule.height = random.percent(20) ? 0 : random.between(1, 80);
    }
    const Rect area = Rect::around({random.between(-20, 20), random.between(-20, 20)}, random.between(1, 20));
    start.cells = withSoup({}, area, random.between(1, 6), 10, random).clipped(start.rule.grid());
    return start;
}

} // namespace

class EngineTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void matchesTheReferenceOnEveryVectorTarget()
    {
        const auto targets = hwy::SupportedAndGeneratedTargets();
        QVERIFY(!targets.empty());
        for (std::uint64_t seed = 0; seed < 48; ++seed) {
            const Snapshot start = randomCase(seed);
            Reference reference(start, 41 + 34);
            std::vector<std::pair<int, CellSet>> wanted;
            for (const int generations : {1, 1, 1, 6, 25}) {
                for (int i = 0; i < generations; ++i)
                    reference.step();
                wanted.emplace_back(generations, reference.cells());
            }
            for (const auto target : targets) {
                hwy::SetSupportedTargetsForTest(target);
                const auto engine = makeTileEngine(start);
                for (const auto& [generations, cells] : wanted) {
                    must(engine->advance(generations, false));
                    QVERIFY2(setOf(engine->snapshot().cells) == cells,
                             qPrintable(QString("seed %1, %2, %3")
                                            .arg(seed)
                                            .arg(start.rule.text(), hwy::TargetName(target))));
                }
            }
        }
    }

    void sleepingTilesWakeWhenSomethingArrives()
    {
        Random random(5);
        const Rule rule{.width = 130, .height = 130};
        const Snapshot start{withSoup({}, rule.grid(), 1, 3, random), rule};
        Reference reference(start, 70);
        for (int i = 0; i < 1500; ++i)
            reference.step();
        QVERIFY(setOf(after(start, 1500).cells) == reference.cells());
    }

    void aPatternThatDiesInOneStepStaysDead() { QCOMPARE(populationOf(after(patternFrom("2o!"), 2)), 0); }

    void theRPentominoSettlesWith116Cells()
    {
        QCOMPARE(populationOf(after(patternFrom("b2o$2o$bo!"), 1103)), 116);
    }

    void aQuietPatternSkipsAnyNumberOfGenerations()
    {
        const Snapshot end = after(patternFrom("3o!"), farthest - 1);
        QCOMPARE(end.generation, farthest - 1);
        QCOMPARE(must(end.cells.bounds()), (Rect{1, -1, 1, 1}));
        VERIFY_CONTAINS(messageOf(makeTileEngine(end)->advance(2, false)), "2^62");
    }

    void theEdgeOfThePlaneStopsARunWithThePatternIntact()
    {
        const auto engine =
            makeTileEngine(patternFrom("#CXRLE Pos=4611686018427387800,0\nx = 3, y = 3\nbo$2bo$3o!"));
        VERIFY_CONTAINS(messageOf(engine->advance(10'000, false)), "2^62");
        QCOMPARE(populationOf(engine->snapshot()), 5);
    }

    void anInterruptedRunStopsAfterOneGeneration()
    {
        const auto engine = makeTileEngine(patternFrom("bo$2bo$3o!"));
        must(engine->advance(farthest, true));
        QCOMPARE(engine->snapshot().generation, 1);
    }

    void anEditLeavesEarlierSnapshotsAlone()
    {
        const Cells before = patternFrom("3o!").cells;
        const std::array<CellChange, 2> changes{{{{1, 0}, false}, {{-farthest, farthest}, true}}};
        QVERIFY((setOf(before.with(changes)) == CellSet{{0, 0}, {2, 0}, {-farthest, farthest}}));
        QVERIFY((setOf(before) == CellSet{{0, 0}, {1, 0}, {2, 0}}));
    }

    void drawingMarksEachPixelThatCoversALiveCell()
    {
        Random random(3);
        const Cells cells = withSoup({}, Rect::around({}, 300), 1, 900, random);
        for (const int shift : {0, 1, 4, 6, 40}) {
            Grid<std::uint8_t> picture(50, 40);
            auto wanted = picture;
            cells.forEachAlive([&](Cell cell) {
                if (const Cell pixel{(cell.x >> shift) + 20, (cell.y >> shift) + 7}; wanted.contains(pixel))
                    wanted[pixel] = 1;
            });
            cells.draw(picture, {-20, -7}, shift);
            QVERIFY(picture == wanted);
        }
    }

    void classicIsAThirdAliveOn17By32()
    {
        qint64 total = 0;
        for (int seed = 0; seed < 100; ++seed)
            total += populationOf(classicSoup(seed));
        QVERIFY(std::abs(total - 100 * 17 * 32 / 3) < 400);
        QCOMPARE(classicSoup(1).rule.text(), "B3/S23:P17,32");
        QCOMPARE(must(classicSoup(1).cells.bounds()), (Rect{-8, -16, 8, 15}));
    }
};

QTEST_GUILESS_MAIN(EngineTest)
#include "engine_test.moc"
