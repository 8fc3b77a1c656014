#include "core/life/engines/dish.h"
#include "core/life/engines/engine.h"
#include "core/life/soup.h"
#include "tests/support/support.h"

// The kernels ask for this target too.
#define HWY_WANT_AVX3_DL
#include <hwy/targets.h>
#include <map>

using namespace gridcade;
using namespace gridcade::life;
using namespace gridcade::test;

namespace {

using CellMap = std::map<Cell, int>;

CellMap mapOf(const Cells& cells)
{
    CellMap map;
    cells.forEachBlock([&](Cell at, const Planes& planes) {
        for (int i = 0; i < blockSide * blockSide; ++i) {
            if (const State state = planes.at(i % blockSide, i / blockSide); state != 0)
                map[cornerOf(at, blockShift) + Cell{i % blockSide, i / blockSide}] = state;
        }
    });
    return map;
}

/// Applies the rule itself, cell by cell, on a world whose background really does come alive under B0.
class Reference {
public:
    Reference(const Snapshot& start, std::int64_t reach)
        : m_rule(start.rule), m_area(Rect::around({}, reach).intersected(start.rule.grid())),
          m_states(static_cast<int>(m_area.width()), static_cast<int>(m_area.height()))
    {
        m_background = m_rule.transition[0] && (m_rule.transition[511] || start.generation % 2 == 1);
        for (const auto& [cell, state] : mapOf(start.cells))
            m_states[cell - m_area.topLeft()] = state;
    }

    void step()
    {
        const bool background = m_rule.transition[m_background ? 511 : 0];
        auto states = m_states;
        m_states.forEach([&](Cell cell, int state) {
            unsigned arrangement = 0;
            bool touchesWall = false;
            for (int i = 0; i < 9; ++i) {
                const int seen = stateAt(cell + Cell{i % 3 - 1, i / 3 - 1});
                arrangement = arrangement << 1 | (m_rule.countsAsNeighbour(seen) != m_background ? 1 : 0);
                touchesWall = touchesWall || seen == 6;
            }
            states[cell] = next(state, m_rule.transition[arrangement] != background, touchesWall);
        });
        m_states = states;
        m_background = background;
    }

    CellMap cells() const
    {
        CellMap map;
        m_states.forEach([&](Cell cell, int state) {
            if (state != 0)
                map[cell + m_area.topLeft()] = state;
        });
        return map;
    }

private:
    int stateAt(Cell cell) const
    {
        if (m_states.contains(cell) || !m_rule.topology.wraps())
            return m_states.valueOr(cell, 0);
        return m_states.valueOr(m_rule.topology.seenAt(cell + m_area.topLeft()) - m_area.topLeft(), 0);
    }

    int next(int state, bool lives, bool touchesWall) const
    {
        if (m_rule.family != Family::History) {
            if (state <= 1 && lives)
                return 1;
            return state == 0 ? 0 : (state + 1) % m_rule.states;
        }
        constexpr std::array living{1, 1, 1, 3, 3, 5, 6};
        constexpr std::array dying{0, 2, 2, 4, 4, 4, 6};
        return (lives && (!touchesWall || state % 2 == 0) ? living : dying)[state];
    }

    Rule m_rule;
    Rect m_area;
    Grid<int> m_states;
    bool m_background = false;
};

Snapshot after(const Snapshot& start, std::int64_t generations, const EngineOptions& options = {})
{
    const auto engine = makeEngine(start, options);
    must(engine->advance(generations, false));
    return engine->snapshot();
}

Rule randomRule(std::uint64_t seed, Random& random)
{
    Rule rule;
    if (seed % 3 == 1)
        rule.transition = transitionOf(Counts{static_cast<std::uint16_t>(random.below(512)),
                                              static_cast<std::uint16_t>(random.below(512))});
    for (std::size_t i = 0; seed % 3 == 2 && i < rule.transition.size(); ++i)
        rule.transition[i] = random.percent(35);
    if (seed % 5 == 3) {
        rule.transition[0] = false;
        rule.family = Family::Generations;
        rule.states = random.percent(20) ? mostStates : random.between(3, 9);
    } else if (seed % 5 == 4) {
        rule.transition[0] = false;
        rule.family = Family::History;
        rule.states = 7;
    }
    constexpr std::array grids{"p%1,%2",   "p%1,0",   "t%1,%2",    "t0,%2",  "t%1+3,%2",
                               "t%1,%2-1", "k%1*,%2", "k%1,%2*+1", "c%1,%2", "s%1"};
    if (seed % 2 == 0) {
        const QString suffix = QString(grids[seed / 2 % grids.size()])
                                   .replace("%1", QString::number(random.between(1, 80)))
                                   .replace("%2", QString::number(random.between(1, 80)));
        rule.topology = must(parseTopology(suffix.toStdString()));
    }
    return rule;
}

Snapshot randomCase(std::uint64_t seed)
{
    Random random(seed);
    Snapshot start{.rule = randomRule(seed, random), .generation = random.below(2)};
    std::vector<CellChange> changes;
    const Rect area = Rect::around({random.between(-20, 20), random.between(-20, 20)}, random.between(1, 20));
    withSoup({}, area, random.between(1, 6), 10, random).forEachAlive([&](Cell cell) {
        changes.push_back(
            {cell, static_cast<State>(random.percent(80) ? 1 : random.below(start.rule.states))});
    });
    start.cells = Cells().with(changes).clipped(start.rule.grid());
    return start;
}

Snapshot soup(const char* rule, int reach, std::uint64_t seed)
{
    Random random(seed);
    const Rule parsed = must(parseRule(rule));
    return {withSoup({}, Rect::around({}, reach).intersected(parsed.grid()), 1, 3, random), parsed};
}

CellMap mapOf(Dish& dish)
{
    CellMap map;
    std::vector<CellChange> cells;
    for (const Plate* plate : dish.occupiedPlates()) {
        plate->listCells(cells);
        for (const CellChange& cell : cells)
            map[cell.at] = cell.state;
    }
    return map;
}

constexpr std::array everyKind{EngineKind::Tiles, EngineKind::Hash, EngineKind::Auto};
constexpr const char* gun =
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";

} // namespace

class EngineTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void aDishMatchesTilesOnEveryVectorTarget()
    {
        std::uint64_t seed = 0;
        for (const char* rule : {"B3/S23", "B36/S23", "B3678/S34678", "B3/S2-i34q", "B2-a/S12"}) {
            for (const auto target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                const Snapshot start = soup(rule, 40, ++seed);
                const auto engine = makeEngine(start, {EngineKind::Tiles});
                std::vector<CellChange> cells;
                start.cells.forEachAlive([&](Cell cell) { cells.push_back({cell, 1}); });
                Dish dish(start.rule);
                dish.add(cells);
                for (const int generations : {8, 16, 200, 400}) {
                    dish.advance(generations);
                    must(engine->advance(generations, false));
                    QVERIFY2(mapOf(dish) == mapOf(engine->snapshot().cells), rule);
                }
            }
        }
    }

    void matchesTheReferenceOnEveryVectorTarget()
    {
        const auto targets = hwy::SupportedAndGeneratedTargets();
        QVERIFY(!targets.empty());
        for (std::uint64_t seed = 0; seed < 120; ++seed) {
            const Snapshot start = randomCase(seed);
            Reference reference(start, 41 + 34);
            std::vector<std::pair<int, CellMap>> wanted;
            for (const int generations : {1, 1, 1, 6, 25}) {
                for (int i = 0; i < generations; ++i)
                    reference.step();
                wanted.emplace_back(generations, reference.cells());
            }
            for (const auto target : targets) {
                hwy::SetSupportedTargetsForTest(target);
                for (const EngineKind kind : {EngineKind::Tiles, EngineKind::Hash}) {
                    const auto engine = makeEngine(start, {kind});
                    for (const auto& [generations, cells] : wanted) {
                        must(engine->advance(generations, false));
                        QVERIFY2(mapOf(engine->snapshot().cells) == cells,
                                 qPrintable(QString("seed %1, engine %2, %3, %4")
                                                .arg(seed)
                                                .arg(static_cast<int>(kind))
                                                .arg(start.rule.text(), hwy::TargetName(target))));
                    }
                }
            }
        }
    }

    void sleepingTilesWakeWhenSomethingArrives()
    {
        for (const char* rule : {"B3/S23:P130,130", "B3/S23:T64,62", "B3/S23:K96*,64", "B3/S23:S64"}) {
            const Snapshot start = soup(rule, 70, 5);
            Reference reference(start, 70);
            for (int i = 0; i < 1000; ++i)
                reference.step();
            QVERIFY2(mapOf(after(start, 1000).cells) == reference.cells(), rule);
        }
    }

    void allEnginesAgreeOnLongRunsLookedAtOften()
    {
        for (const char* rule : {"B3/S23", "B36/S23", "B3/S2-i34q", "23/3/3", "LifeHistory", "B017/S1"}) {
            const Snapshot start = soup(rule, 40, 11);
            const Snapshot end = after(start, 6001, {EngineKind::Hash});
            for (const EngineKind kind : everyKind) {
                const auto engine = makeEngine(start, {kind});
                for (const int generations : {1, 700, 33, 2266, 3001}) {
                    must(engine->advance(generations, false));
                    engine->snapshot();
                }
                QVERIFY2(engine->snapshot() == end, rule);
            }
        }
        QVERIFY(after(soup("Life", 50, 2), 150'000) ==
                after(soup("Life", 50, 2), 150'000, {EngineKind::Tiles}));
    }

    void threadsChangeNothing()
    {
        for (const char* rule : {"B3/S23", "B3/S23:T700,513", "/2/3"}) {
            const Snapshot start = soup(rule, 400, 7);
            QVERIFY(after(start, 100, {EngineKind::Tiles, 3}) == after(start, 100, {EngineKind::Tiles, 1}));
        }
    }

    void hashLifeOnTwoThreadsChangesNothing()
    {
        // The smaller memory also makes the threads stop for collections.
        for (const std::size_t memory : {memoryLimit, std::size_t{2} << 20}) {
            for (const char* rule : {"B3/S23", "LifeHistory", "LifeSuper"}) {
                const Snapshot start = soup(rule, 40, 4);
                QVERIFY2(after(start, 1501, {EngineKind::Hash, 2, memory}) ==
                             after(start, 1501, {EngineKind::Tiles}),
                         rule);
            }
        }
    }

    void aGunRunsForAnyNumberOfGenerations()
    {
        constexpr std::int64_t periods = farthest / 30;
        for (const EngineKind kind : {EngineKind::Hash, EngineKind::Auto})
            QVERIFY(after(patternFrom(gun), 30 * periods, {kind}).cells.population() ==
                    36 + 5 * Population{periods});
    }

    void aFiniteGridSkipsWholeCycles()
    {
        const Snapshot start = patternFrom("x = 3, y = 3, rule = B3/S23:T11,13\nbo$2bo$3o!");
        constexpr std::int64_t cycle = 4 * 11 * 13;
        const Snapshot end = after(start, farthest / cycle * cycle - cycle + 5);
        QVERIFY(end.cells == after(start, 5).cells);
        QCOMPARE(end.generation, farthest / cycle * cycle - cycle + 5);
    }

    void collectingGarbageChangesNothing()
    {
        const Snapshot start = soup("Life", 60, 4);
        QVERIFY(after(start, 5000, {EngineKind::Hash, 1, 1 << 20}) ==
                after(start, 5000, {EngineKind::Tiles}));
    }

    void theMemoryLimitStopsARunWithThePatternIntact()
    {
        const Snapshot start = soup("B2/S", 10, 1);
        for (const EngineKind kind : everyKind) {
            const auto engine = makeEngine(start, {kind, 1, 1 << 20});
            VERIFY_CONTAINS(messageOf(engine->advance(100'000, false)), "memory limit of 1 MB");
            QVERIFY(engine->generation() > 100);
            QVERIFY(engine->snapshot() == after(start, engine->generation(), {EngineKind::Tiles}));
        }
    }

    void aVastPatternRunsWithoutBeingExpanded()
    {
        const Snapshot start{Cells::filled(Rect::around({}, std::int64_t{1} << 40), 1)};
        QVERIFY(after(start, 1).cells.population() == 4 + 4 * ((Population{1} << 41) - 1));
        VERIFY_CONTAINS(messageOf(makeEngine(start, {EngineKind::Tiles})->advance(1, false)), "memory limit");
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
        VERIFY_CONTAINS(messageOf(makeEngine(end)->advance(2, false)), "2^62");
    }

    void theEdgeOfThePlaneStopsARunWithThePatternIntact()
    {
        for (const EngineKind kind : everyKind) {
            const auto engine =
                makeEngine(patternFrom("#CXRLE Pos=4611686018427387800,0\nx = 3, y = 3\nbo$2bo$3o!"), {kind});
            VERIFY_CONTAINS(messageOf(engine->advance(10'000, false)), "2^62");
            QCOMPARE(populationOf(engine->snapshot()), 5);
        }
    }

    void aRunThatIsAlwaysInterruptedStillGetsThere()
    {
        const Snapshot start = soup("Life", 60, 9);
        for (const EngineKind kind : everyKind) {
            const auto engine = makeEngine(start, {kind, 1, 2 << 20});
            int calls = 0;
            for (; engine->generation() < 2000 && calls < 1'000'000; ++calls)
                must(engine->advance(2000 - engine->generation(), true));
            QVERIFY(calls > 10);
            QVERIFY(engine->snapshot() == after(start, 2000));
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
