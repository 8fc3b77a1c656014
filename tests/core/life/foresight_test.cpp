// What the workbench sees in a pattern and foresees of a piece, and the notes that travel with a pattern.
#include "core/life/analysis/fates.h"
#include "core/life/analysis/library.h"
#include "core/life/analysis/placement.h"
#include "core/life/analysis/rarity.h"
#include "core/life/analysis/settling.h"
#include "core/life/analysis/whole_object.h"
#include "core/life/formats/rle_file.h"
#include "core/life/formats/viewer_script.h"
#include "core/life/soup.h"
#include "tests/support/support.h"

#include <QDir>

using namespace gridcade;
using namespace gridcade::life;
using namespace gridcade::test;

namespace {

Cells cellsAt(const char* rle, Cell corner)
{
    return must(patternFrom(rle).cells.moved(corner));
}

Cells both(const Cells& one, const Cells& other)
{
    return must(one.combined(other, Combine::Or));
}

const CircuitPart& partNamed(const QString& name)
{
    return *std::ranges::find(builtInLibrary().parts, name, &CircuitPart::name);
}

/// Its stream runs down and to the right, past 40, 26.
Snapshot firingGun()
{
    return advanced({partNamed("Gosper glider gun").cells}, 60, false);
}

QString verdictOn(const Snapshot& pattern, const Cells& piece)
{
    return describe(outcomeOf(pattern, piece, 1024, false), identify({piece}, 2000, false));
}

} // namespace

class ForesightTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void fatesAgreeWithTheEngine_data()
    {
        QTest::addColumn<QString>("rule");
        for (const char* rule : {"B3/S23", "B3/S23:T16,16", "B36/S23:K16*,16", "B2-a/S12", "B13/S012V",
                                 "345/2/4", "LifeHistory"})
            QTest::newRow(rule) << rule;
    }

    void fatesAgreeWithTheEngine()
    {
        QFETCH(const QString, rule);
        Random random(3);
        const Snapshot now = advanced(
            {withSoup({}, {-8, -8, 7, 7}, 1, 3, random), must(parseRule(rule.toStdString()))}, 2, false);
        const Snapshot next = advanced(now, 1, false);
        Shape willLive;
        for (const Fate& fate : fatesIn(now, Rect::around({}, 20))) {
            QCOMPARE(fate.isAlive, now.rule.countsAsNeighbour(now.cells.stateAt(fate.at)));
            if (fate.willLive)
                willLive.push_back({fate.at, 1});
        }
        QVERIFY(!willLive.empty() && Cells().with(willLive) == restated(next.cells, next.rule, {}));
    }

    void aFateIsPutInWords()
    {
        const auto words = [](const char* rle, Cell cell) {
            return explain(fatesIn(patternFrom(rle), rectBetween(cell, cell)).at(0), {});
        };
        QCOMPARE(words("3o!", {0, 0}), "This cell has 1 live neighbour. That is too few, so it dies.");
        QCOMPARE(words("3o!", {1, 0}), "This cell has 2 live neighbours, so it lives on.");
        QCOMPARE(words("3o!", {1, 1}), "This square has 3 live neighbours, so a cell is born here.");
        QCOMPARE(words("3o$3o!", {1, 1}), "This cell has 5 live neighbours. That is too many, so it dies.");
    }

    void objectsAreSpottedBesideChaos()
    {
        const Snapshot scene{both(cellsAt("b2o$2o$bo!", {}),
                                  both(cellsAt("2ob2o$2ob2o!", {20, 0}), cellsAt("bo$2bo$3o!", {0, 20})))};
        const Sighting sighting = ObjectSpotter({}).spot(scene, false);
        QCOMPARE(std::ranges::count(sighting.objects, "xs4_33", &StandingObject::apgcode), 2);
        QVERIFY(sighting.objects.size() == 3 && sighting.rest.size() == 5);
        const std::vector<Lane> lanes =
            lanesOf(ObjectSpotter({}).spot(advanced(firingGun(), 157, false), false));
        QVERIFY(lanes.size() == 1 && (lanes.front().heading == Cell{1, 1}));
    }

    void aGunIsOneObjectWithoutTheShipsThatHaveLeftIt()
    {
        const Snapshot gun = advanced(firingGun(), 60, false);
        const Region whole = wholeObjectAt(gun, {0, 4});
        QCOMPARE(populationOf({gun.cells.clipped(whole.bounds())}), 36);
        const Cell inLastShip = shapeOf(gun.cells).back().at;
        QCOMPARE(wholeObjectAt(gun, inLastShip).area(), 9.0);
        QVERIFY(wholeObjectAt(gun, {-20, -20}).isEmpty());
    }

    void everyCircuitPartDoesWhatItsMarksSay()
    {
        QSet<int> kinds;
        for (const CircuitPart& part : builtInLibrary().parts) {
            const Cells later = advanced({both(part.cells, part.signal)}, part.generations, false).cells;
            QVERIFY2(later == both(part.cells, part.product) && !marksOf(part.cells).isEmpty(),
                     qPrintable(part.name));
            QVERIFY(!part.discoverer.isEmpty());
            kinds << static_cast<int>(part.kind);
        }
        QCOMPARE(kinds.size(), 4);
    }

    void aVerdictSaysWhatHappens()
    {
        const Snapshot glider{cellsAt("bo$2bo$3o!", {})};
        const CircuitPart& eater = partNamed("eater 1");
        const CircuitPart& snark = partNamed("Snark");
        QCOMPARE(verdictOn({eater.signal}, eater.cells), "Glider eaten, eater 1 survives");
        QCOMPARE(verdictOn({snark.signal}, snark.cells), "Glider redirected, the piece survives");
        QCOMPARE(verdictOn(glider, cellsAt("2o$2o!", {8, 9})),
                 "Destroys a glider and a block, and leaves nothing");
        QCOMPARE(verdictOn(glider, cellsAt("2o$2o!", {30, 0})), "Touches nothing");
        QCOMPARE(verdictOn({}, cellsAt("b2o$2o$bo!", {})),
                 "Touches nothing, and settles after 1103 generations");
        const Outcome wreck = outcomeOf(firingGun(), cellsAt("b2o$2o$bo!", {14, 12}), 1024, false);
        QVERIFY(wreck.kind == Outcome::Kind::Explodes && wreck.contact > 60 &&
                wreck.lookedTo > wreck.contact);
    }

    void aGhostHoldsOnlyWhatThePieceAdds()
    {
        const Cells glider = cellsAt("bo$2bo$3o!", {});
        const Ghost ghost = ghostOf({cellsAt("3o!", {40, 0})}, glider, false);
        QVERIFY(ghost.end == must(glider.moved({32, 32})) && ghost.lanes.size() == 1);
        QVERIFY(ghost.path.isAlive({17, 18}) && ghost.path.clipped({38, -2, 44, 2}).isEmpty());
    }

    void anEaterThatAStreamFlowsOverHasNotSurvived()
    {
        const Snapshot gun{partNamed("Gosper glider gun").cells};
        const Cells eater = cellsAt("2o$o$b3o$3bo!", {});
        int survivals = 0;
        forEachCell({33, 20, 41, 22}, [&](Cell at) {
            const Cells piece = must(eater.moved(at));
            const Outcome outcome = outcomeOf(gun, piece, 1024, false);
            if (outcome.kind != Outcome::Kind::Clean || !outcome.pieceSurvives)
                return;
            ++survivals;
            Snapshot later = advanced({both(gun.cells, piece)}, outcome.lookedTo, false);
            bool isWhole = false;
            for (int step = 0; step < 60; ++step, later = advanced(later, 1, false))
                isWhole = isWhole || both(later.cells, piece) == later.cells;
            QVERIFY2(isWhole, qPrintable(QString("%1, %2").arg(at.x).arg(at.y)));
        });
        QVERIFY(survivals > 0);
    }

    void aPlaceIsFoundForAnEaterAndAReflector()
    {
        const Snapshot gun = firingGun();
        const std::vector<Placement> places =
            findPlaces(gun, must(partNamed("eater 1").cells.moved({42, 22})), false);
        QVERIFY(!places.empty());
        for (const Placement& place : places) {
            const Snapshot later = advanced({both(gun.cells, place.cells), {}, gun.generation}, 3000, false);
            QVERIFY(later.cells.population() > gun.cells.population() / 2);
            // An eater can also catch one glider as a boat, which the next one takes away.
            QVERIFY(advanced(later, 60, false).cells == later.cells);
        }

        const CircuitPart& snark = partNamed("Snark");
        const Cells astray = must(
            must(must(snark.cells.flippedAcross()).moved({snark.cells.bounds()->right, 0})).moved({2, -1}));
        const Snapshot farGlider{must(
            snark.signal.moved(ObjectSpotter({}).spot({snark.signal}, false).objects.at(0).shift * -20))};
        const std::vector<Placement> turns = findPlaces(farGlider, astray, false);
        QVERIFY(!turns.empty() && turns.front().outcome.pieceSurvives &&
                turns.front().outcome.made.contains("xq4_153"));
        QVERIFY(findPlaces(gun, cellsAt("2o$2o!", {-100, 100}), false).empty());
    }

    void rarityIsToldInWords()
    {
        QCOMPARE(describeRarity("xs4_33"), "A small random soup leaves about 7 of them.");
        QCOMPARE(describeRarity("xp2_7e"), "About one small random soup in 21 leaves it.");
        VERIFY_CONTAINS(describeRarity("xp15_4r4z4r4"), "Fewer than one");
        QCOMPARE(rarityWord("xs4_33") + rarityWord("xq4_6frc"), "CommonRare");
    }

    void commentsAfterTheEndAreKeptAndGoBackToTheForum()
    {
        const Level level =
            must(parseLevel(
                     "Look:\n[code]\n#N Mine\n#C Before\nx = 3, y = 1, rule = B36/S23\n3o! On the line\n"
                     "#C [[ ZOOM 8 THEME Inverse ]]\nAfter\n[/code]\n"))
                .level;
        QCOMPARE(level.credits.description, "Before\nOn the line\n[[ ZOOM 8 THEME Inverse ]]\nAfter");
        QCOMPARE(descriptionOf(level), "Before\nOn the line\nAfter");
        const QByteArray post = must(writeForumPost({std::get<Snapshot>(level.content), level.credits}));
        QVERIFY(post.startsWith("[code]\n#N Mine\n") && must(parseLevel(post)).level == level);
    }

    void wordsChangeAndCommandsStay()
    {
        QCOMPARE(wordsOf("[[ ZOOM 4\nLOOP 9 ]]\nA [[wiki link]] [[ X 1 ]]stays"), "A [[wiki link]] stays");
        for (const char* words : {"", "One", "Two\n", "\nThree \n\n"}) {
            const QString comments = withWords("Old [[ ZOOM 4 ]] words\n[[ THEME 3 ]]", words);
            QCOMPARE(wordsOf(comments), words);
            QCOMPARE(withWords(comments, {}), "[[ ZOOM 4 ]]\n[[ THEME 3 ]]");
        }
    }

    void aScriptGivesTheViewTheSpeedTheLoopAndTheLabels()
    {
        const ViewerScript script = readViewerScript(
            R"(ZOOM 99 [[ THUMBNAIL TITLE "No" AUTOSTART GPS 10 STEP 2 LOOP 90 X 2 ZOOM -2 "First" POI X 50 ]]
               [[ T 10 X 12 Y -4 ZOOM 8 "Second" LABELT 5 20 0 LABELTRACK 1/4 -1/4 LABEL 3 4 8 FIXED "A\nB" ]])");
        QVERIFY(script.startsRunning && script.generationsPerSecond == 20 && script.loop == 90);
        QVERIFY(script.viewAt(0).zoom == 0.5 && script.viewAt(0).x == 2 &&
                script.viewAt(0).caption == "First");
        const ViewerScript::Waypoint halfway = script.viewAt(5);
        QVERIFY(halfway.x == 7 && halfway.y == -2 && qFuzzyCompare(*halfway.zoom, 2) &&
                halfway.caption == "Second");
        QVERIFY(script.viewAt(1000).x == 12 && script.labels.size() == 1);
        const ViewerScript::Label& label = script.labels.front();
        QVERIFY(label.text == "A\nB" && label.place == QPointF(3, 4) &&
                label.velocity == QPointF(0.25, -0.25) && label.until == 20);
        QVERIFY(!readViewerScript("[[ ZOOM 1/0 LOOP -3 GPS nan X ]]").viewAt(0).zoom);
    }

    void aDozenShowpiecesHaveCaptionsAndLoop()
    {
        const QFileInfoList files = QDir(sourcePath("resources/levels/life")).entryInfoList({"show-*"});
        QVERIFY(files.size() >= 12);
        for (const QFileInfo& file : files) {
            const Level level = must(loadLevel(file.filePath())).level;
            const ViewerScript script = readViewerScript(level.credits.description);
            QVERIFY2(script.startsRunning && script.loop && !descriptionOf(level).contains('['),
                     qPrintable(file.fileName()));
            QVERIFY(script.viewAt(0).caption &&
                    script.viewAt(0).caption != script.viewAt(*script.loop).caption);
        }
    }
};

QTEST_GUILESS_MAIN(ForesightTest)
#include "foresight_test.moc"
