#include "core/base/files.h"
#include "core/life/analysis/census.h"
#include "core/life/analysis/free_ships.h"
#include "core/life/analysis/library.h"
#include "core/life/analysis/object_at.h"
#include "core/life/analysis/search.h"
#include "core/life/analysis/settling.h"
#include "core/life/engines/engine.h"
#include "core/life/formats/apgcode.h"
#include "core/life/soup.h"
#include "tests/support/support.h"

#include <QTemporaryDir>

using namespace gridcade;
using namespace gridcade::life;
using namespace gridcade::test;

namespace {

const std::atomic<bool> never = false;
constexpr const char* rPentomino = "b2o$2o$bo!";
constexpr const char* samplePath = "tests/data/formats/version-1/sample.search.jsonl";

Snapshot pattern(const QString& body, const QString& rule = "B3/S23")
{
    return patternFrom(QString("x = 3, y = 3, rule = %1\n%2").arg(rule, body).toUtf8());
}

QString summaryOf(const Identity& found)
{
    return QString("%1 %2 %3 %4")
        .arg(patternKindNames[static_cast<std::size_t>(found.kind)].data())
        .arg(found.lifespan > 0 ? found.lifespan : found.period)
        .arg(speedText(found.shift, found.period), found.apgcode.c_str())
        .simplified();
}

QString summaryOf(const Census& census)
{
    QStringList parts;
    for (const CensusEntry& entry : census.entries)
        parts << QString("%1 %2").arg(entry.count()).arg(describeApgcode(entry.apgcode));
    return census.isSettled() ? parts.join(", ") : census.limit;
}

SearchResults searched(SeedRange seeds, int threads = 1)
{
    return must(searchSoups({.seeds = seeds, .threads = threads}, never));
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void apgcodesAreCatagolues()
    {
        for (const auto& [code, name] : {std::pair{"xs4_33", "block"},
                                         {"xs6_696", "beehive"},
                                         {"xp2_7", "blinker"},
                                         {"xq4_153", "glider"},
                                         {"xq4_6frc", "lightweight spaceship"},
                                         {"xp15_4r4z4r4", "pentadecathlon"},
                                         {"xs14_g88m952z121", "half-bakery"},
                                         {"xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "pulsar"}}) {
            const Identity found = identify(patternFrom(QByteArray(" ") + code + '\n'), 100, never);
            QCOMPARE(found.apgcode.c_str(), code);
            QCOMPARE(found.name, name);
        }
    }

    void shapesSurviveCoding()
    {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            Shape shape{{{0, 0}, 1}};
            for (int cell = random.below(30); cell > 0; --cell)
                shape.push_back(
                    {{random.below(150), random.below(30)}, static_cast<State>(random.between(1, 5))});
            const Cells cells = Cells().with(shape);
            QVERIFY(must(cellsOfApgcode("xp2_" + apgcodeShape(shapeOf(cells)))) == cells);
        }
    }

    void faultyApgcodesAreExplained()
    {
        for (const auto& [code, cause] : {std::pair{"xs4_3?", "digits and small letters"},
                                          {"xs4_3y", "without its count"},
                                          {"xs4_", "no live cell"},
                                          {"ov_p30", "holds no shape"},
                                          {"glider", "not an apgcode"}})
            VERIFY_CONTAINS(messageOf(cellsOfApgcode(code)), cause);
    }

    void shapesRunAsEnginesDo()
    {
        Random random(2);
        for (const char* text :
             {"B3/S23", "B2/S34H", "B13/S012V", "345/2/4", "B03/S23", "B0123478/S01234678", "B2-a/S12"}) {
            const Snapshot start{withSoup({}, {-9, -9, 9, 9}, 1, 4, random), must(parseRule(text)), 1};
            const ShapeRunner runner(start.rule);
            Shape shape = shapeOf(start.cells);
            for (int generation = 1; generation <= 11; ++generation)
                shape = runner.step(shape, generation);
            QVERIFY2(shiftBetween(shape, shapeOf(advanced(start, 11, never).cells)) == Cell{}, text);
        }
    }

    void libraryTellsTheTruth_data()
    {
        QTest::addColumn<int>("index");
        QVERIFY(builtInLibrary().patterns.size() >= 60);
        for (int index = 0; const LibraryPattern& entry : builtInLibrary().patterns)
            QTest::newRow(qPrintable(entry.name)) << index++;
    }

    void libraryTellsTheTruth()
    {
        QFETCH(int, index);
        const LibraryPattern& entry = builtInLibrary().patterns[index];
        const Identity found = identify({entry.cells}, usualGenerations, never);
        QCOMPARE(summaryOf({found.kind, found.period, {}, found.lifespan, {}, found.apgcode}),
                 summaryOf({entry.kind, entry.period, {}, entry.lifespan, {}, entry.apgcode}));
        QCOMPARE(populationOf({entry.cells}), entry.population);
        QCOMPARE(found.name, entry.name);
    }

    void namedRulesParse()
    {
        QVERIFY(builtInLibrary().rules.size() >= 20);
        for (const NamedRule& named : builtInLibrary().rules) {
            QCOMPARE(must(parseRule(named.rule.toStdString(), {})).text(), named.rule);
            QCOMPARE(must(parseRule(named.name.toStdString(), {})).text(), named.rule);
        }
    }

    void identifies_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("summary");
        QTest::newRow("nothing") << "!"
                                 << "B3/S23"
                                 << "dies 0";
        QTest::newRow("a pre-block") << "2o$o!"
                                     << "B3/S23"
                                     << "settles 1";
        QTest::newRow("a glider on a torus") << "bo$2bo$3o!"
                                             << "B3/S23:T20,20"
                                             << "spaceship 4 c/4 diagonal xq4_153";
        QTest::newRow("history is no part") << "BA$2.A$3A!"
                                            << "LifeHistory"
                                            << "spaceship 4 c/4 diagonal xq4_153";
        QTest::newRow("B0 with S8") << "3o!"
                                    << "B0123478/S01234678"
                                    << "oscillator 2 xp2_7";
        QTest::newRow("many states") << "2A$2B!"
                                     << "/2/3"
                                     << "spaceship 1 c orthogonal xq1_03_3";
        QTest::newRow("an explosion") << "2o$obo!"
                                      << "B1/S1"
                                      << "unknown 0";
    }

    void identifies()
    {
        QFETCH(QString, body);
        QFETCH(QString, rule);
        QFETCH(QString, summary);
        QCOMPARE(summaryOf(identify(pattern(body, rule), 300, never)), summary);
    }

    void aGunsPeriodIncludesWhatCatchesItsShips()
    {
        // Simkin's gun, with a snake that turns every other glider into a boat.
        const Snapshot gun = pattern("2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$"
                                     "26bo5$24bob2o$24b2obo!");
        QCOMPARE(summaryOf(identify(gun, usualGenerations, never)), "gun 240");
    }

    void findsTheEndOfWhatACensusCannotTakeApart()
    {
        // A square loses its corners for six generations. No census is taken in Larger than Life.
        const Snapshot square{Cells::filled(Rect::around({}, 10), 1),
                              must(parseRule("R2,C0,M1,S13..25,B13..25,NM"))};
        const Identity found = identify(square, usualGenerations, never);
        QVERIFY(found.kind == PatternKind::Settles);
        QCOMPARE(found.lifespan, 6);
        QCOMPARE(found.period, 1);
    }

    void measuresHeatAndSpeed()
    {
        QCOMPARE(must(identify(patternFrom("xq4_6frc"), 10, never).measures).heat, 11.0);
        QCOMPARE(speedText({0, -2}, 7), "2c/7 orthogonal");
        QCOMPARE(speedText({-1, 2}, 6), "(2,1)c/6 oblique");
    }

    void measuresModBoxAndVolatility()
    {
        const auto measuresOf = [](const char* code) {
            return must(identify(patternFrom(code), 100, never).measures);
        };
        const Measures blinker = measuresOf("xp2_7");
        QCOMPARE(blinker.mod, 1);
        QCOMPARE(blinker.size, (Cell{3, 3}));
        QCOMPARE(must(blinker.volatility), 0.8);
        QCOMPARE(measuresOf("xq4_153").mod, 2);
        QVERIFY(!measuresOf("xq4_153").volatility);
        QCOMPARE(measuresOf("xp15_4r4z4r4").mod, 15);
        QCOMPARE(must(measuresOf("xs4_33").volatility), 0.0);
    }

    void isNotMisledByWhatAPatternLeftBehind()
    {
        const auto identityOf = [](const QString& name) {
            return identify(patternFrom(must(readFile(sourcePath("tests/data/identify/" + name)))),
                            usualGenerations, never);
        };
        QCOMPARE(summaryOf(identityOf("gun-called-puffer.rle")), "gun 30");
        const Identity engine = identityOf("switch-engine-speed.cells");
        QCOMPARE(summaryOf(engine), "puffer 384 c/12 diagonal");
        QCOMPARE(std::abs(engine.shift.x), 32);
        // These are one object, turned by a sixth of a circle.
        QVERIFY(!identityOf("hex-a.rle").apgcode.empty());
        QCOMPARE(summaryOf(identityOf("hex-a.rle")), summaryOf(identityOf("hex-b.rle")));
    }

    void hugePatternsAreNotExpanded()
    {
        QString macrocell = "[M2]\n$.***$\n";
        for (int node = 1; node < 25; ++node)
            macrocell += QString("%1 %2 %2 %2 %2\n").arg(node + 3).arg(node);
        const Cells blinkers = patternFrom(macrocell.toUtf8()).cells;
        QCOMPARE(summaryOf(identify({blinkers}, 100, never)), "oscillator 2 ov_p2");
        VERIFY_CONTAINS(takeCensus({blinkers}, 100, never).limit, "more than");
    }

    void countsObjects_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("summary");
        QTest::newRow("bi-block") << "2ob2o$2ob2o!"
                                  << "B3/S23"
                                  << "2 block";
        QTest::newRow("block on table") << "2o$2o2$4o$o2bo!"
                                        << "B3/S23"
                                        << "1 block on table";
        QTest::newRow("traffic light") << "3o$bo!"
                                       << "B3/S23"
                                       << "4 blinker";
        QTest::newRow("a gun never settles") << "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$"
                                                "2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"
                                             << "B3/S23"
                                             << "it has not settled in 2000 generations";
    }

    void countsObjects()
    {
        QFETCH(QString, body);
        QFETCH(QString, rule);
        QFETCH(QString, summary);
        QCOMPARE(summaryOf(takeCensus(pattern(body, rule), 2000, never)), summary);
    }

    void everyPeriodicLibraryPatternIsOneObject()
    {
        for (const LibraryPattern& entry : builtInLibrary().patterns) {
            if (!entry.apgcode.empty())
                QCOMPARE(summaryOf(takeCensus({entry.cells}, usualGenerations, never)), "1 " + entry.name);
        }
    }

    void splitsWhatOnlySplitsInThree()
    {
        const Snapshot triple =
            pattern("6b2o$2bobo2bo$bob2obo$bo4b2o$2ob2o$3b2ob2o$2o4bo$bob2obo$o2bobo$2o!");
        std::int64_t objects = 0;
        for (const CensusEntry& entry : takeCensus(triple, 500, never).entries)
            objects += entry.count();
        QVERIFY(objects >= 3);
    }

    void joinsAnObjectAcrossASeam()
    {
        const Snapshot corners = patternFrom("x = 8, y = 8, rule = B3/S23:T8,8\no6bo7$o6bo!");
        QCOMPARE(summaryOf(takeCensus(corners, 500, never)), "1 block");
    }

    void waitsForAShipThatWillHit()
    {
        const Census census = takeCensus(pattern("bo$2bo$3o500$501b2o$501b2o!"), usualGenerations, never);
        QVERIFY(census.isSettled());
        QVERIFY(census.settled.generation > 1900);
    }

    void censusOfTheRPentomino()
    {
        const Census census = takeCensus(pattern(rPentomino), usualGenerations, never);
        QCOMPARE(census.settled.generation, 1103);
        QCOMPARE(summaryOf(census), "8 block, 6 glider, 4 blinker, 4 beehive, 1 boat, 1 ship, 1 loaf");
        for (const CensusEntry& entry : census.entries) {
            for (const Rect& place : entry.places) {
                const Cell cell = shapeOf(census.settled.cells.clipped(place)).at(0).at;
                const SpottedObject spotted = must(objectAt(census.settled, cell));
                QCOMPARE(spotted.name, entry.name);
                QVERIFY(spotted.bounds == place);
            }
        }
        QVERIFY(!objectAt(census.settled, {5000, 5000}));
        QVERIFY(!objectAt(pattern(rPentomino), {1, 1}));
    }

    void csvHoldsNoFormula()
    {
        const Census census{.entries = {{"xs4_33", "=1+1,\"", {}, {Rect{}}}}};
        QCOMPARE(censusCsv(census), "apgcode,name,count\r\nxs4_33,\"'=1+1,\"\"\",1\r\n");
    }

    void cancelling()
    {
        std::atomic<bool> cancel = true;
        QCOMPARE(identify(pattern(rPentomino), farthest, cancel).limit, cancelledText());
        QCOMPARE(takeCensus(pattern(rPentomino), farthest, cancel).limit, cancelledText());
        cancel = false;
        const auto stop = [&](const SearchResults&) { cancel = true; };
        const SearchResults partial = must(searchSoups({.seeds = {0, lastSeed}, .onProgress = stop}, cancel));
        QVERIFY(partial == searched(partial.seeds.at(0)));
    }

    void searchesMergeExactly()
    {
        const SearchResults whole = searched({1, 100}, 3);
        SearchResults parts = searched({41, 100});
        must(parts.merge(
            must(readSearchResults(writeSearchResults(searched({1, 40})).document().toStdString()))));
        QVERIFY(parts == whole);
        VERIFY_CONTAINS(messageOf(parts.merge(searched({100, 101}))), "100..100 would be counted twice");
        VERIFY_CONTAINS(messageOf(parts.merge({must(parseRule("B36/S23"))})), "B36/S23");
        const Find rarest = whole.finds().front();
        const Census census = takeCensus(searchSoup(rarest.tally.seed, {}), usualGenerations, never);
        QCOMPARE(std::ranges::count(census.entries, rarest.apgcode, &CensusEntry::apgcode), 1);
    }

    void aSearchCountsWhatACensusOfEachSoupCounts()
    {
        for (const char* text : {"B3/S23", "B36/S23", "B3/S2-i34q"}) {
            const Rule rule = must(parseRule(text));
            std::map<std::string, std::int64_t> counted;
            for (std::int64_t seed = 1; seed <= 40; ++seed) {
                for (const CensusEntry& entry :
                     takeCensus(searchSoup(seed, rule), soupLimits.generations, never).entries)
                    counted[entry.apgcode] += entry.count();
            }
            std::map<std::string, std::int64_t> found;
            for (const Find& find : must(searchSoups({.rule = rule, .seeds = {1, 40}}, never)).finds())
                found[find.apgcode] = find.tally.count;
            QVERIFY2(found == counted, text);
        }
    }

    void aFreeShipStillMeetsWhatLiesInItsWay()
    {
        const Shape glider = shapeOf(patternFrom("bo$2bo$3o!").cells);
        for (const char* obstacle : {"2o$2o!", "3o$o$bo!"}) {
            for (int side = -8; side <= 8; ++side) {
                Shape both = movedBy(shapeOf(patternFrom(obstacle).cells), {300 + side, 300});
                both.insert(both.end(), glider.begin(), glider.end());
                ObjectSeparator separator({});
                Dish dish({});
                FreeShips ships(dish, separator);
                dish.add(both);
                const auto engine = makeEngine({Cells().with(both)});
                for (int round = 0; round < 70; ++round) {
                    must(engine->advance(FreeShips::interval, never));
                    QCOMPARE(ships.advance(never), populationOf(engine->snapshot()));
                    std::size_t inDish = 0;
                    for (const Plate* plate : dish.occupiedPlates())
                        inDish += plate->population;
                    // A glider is out of the dish for most of its way.
                    if (round == 10)
                        QCOMPARE(inDish, both.size() - glider.size());
                }
            }
        }
    }

    void soupsHaveTheirSymmetry()
    {
        const auto isKeptBy = [](const char* name, int quarterTurns) {
            const Cells soup = searchSoup(7, {}, must(findSoupSymmetry(name))).cells;
            Cells turned = soup;
            for (int turn = 0; turn < quarterTurns; ++turn)
                turned = must(turned.turned());
            return shiftBetween(shapeOf(soup), shapeOf(turned)).has_value();
        };
        for (const SoupSymmetry& symmetry : soupSymmetries()) {
            const std::string name(symmetry.name);
            const bool turnsByQuarters = name.starts_with("C4") || name.starts_with("D8");
            QVERIFY2(isKeptBy(name.c_str(), 1) == turnsByQuarters, name.c_str());
            const bool turnsByHalves = turnsByQuarters || name.starts_with("C2") || name.starts_with("D4");
            QVERIFY2(isKeptBy(name.c_str(), 2) == turnsByHalves, name.c_str());
        }
        VERIFY_CONTAINS(messageOf(findSoupSymmetry("C3")), "D8_1");
        SearchResults plain = searched({1, 2});
        VERIFY_CONTAINS(messageOf(plain.merge(must(searchSoups({.seeds = {3, 4}, .symmetry = 4}, never)))),
                        "symmetr");
    }

    void aSearchSaysWhenItsRuleExplodes()
    {
        const SearchResults seeds =
            must(searchSoups({.rule = must(parseRule("B2/S")), .seeds = {1, 10}}, never));
        QVERIFY(seeds.explodes());
        QCOMPARE(seeds.unsettledSeeds.size(), 10);
        QVERIFY(!searched({1, 10}).explodes());
    }

    void storedSearchesStayValid()
    {
        QByteArray text = must(readFile(sourcePath(samplePath)));
        QVERIFY(must(readSearchResults(text.toStdString())) == searched({1, 4}));
        const QByteArray symmetric =
            must(readFile(sourcePath("tests/data/formats/version-2/sample.search.jsonl")));
        QVERIFY(must(readSearchResults(symmetric.toStdString())) ==
                must(searchSoups({.seeds = {1, 4}, .symmetry = must(findSoupSymmetry("D2_+1"))}, never)));
        VERIFY_CONTAINS(
            messageOf(readSearchResults(text.replace("\"version\": 1", "\"version\": 3").toStdString())),
            "newer");
        VERIFY_CONTAINS(messageOf(readSearchResults("{}")), "not the results");
    }

    void commands()
    {
        const QTemporaryDir folder;
        const auto life = [](const QStringList& words) {
            return runProgram(programPath("gridcade-cli"), QStringList{"life"} + words);
        };
        const QString file = folder.filePath("glider.txt");
        must(writeFile(file, "xq4_153\n"));
        const QJsonObject glider = life({"identify", file}).json();
        QCOMPARE(glider["speed"].toString(), "c/4 diagonal");
        QCOMPARE(glider["heat"].toDouble(), 4.0);
        const QString csv = folder.filePath("census.csv");
        QCOMPARE(life({"census", file, "--csv", csv}).json()["objects"].toObject(),
                 (QJsonObject{{"xq4_153", 1}}));
        VERIFY_CONTAINS(must(readFile(csv)), "xq4_153,glider,1");
        must(writeFile(file, life({"search", "--seeds", "5..9"}).out));
        QCOMPARE(life({"merge", file, sourcePath(samplePath)}).json()["soups"].toInt(), 9);
        QCOMPARE(life({"merge", file, file}).exitCode, 2);
        VERIFY_CONTAINS(life({"search", "--seeds", "9..5"}).errors, "--seeds takes a range");
        VERIFY_CONTAINS(life({"search", "--seeds", "1", "--rule", "B3/S23:T8,8"}).errors, "too small");
    }
};

QTEST_GUILESS_MAIN(AnalysisTest)
#include "analysis_test.moc"
