// What is special about editing a pattern: its rules, its size and its running.
#include "core/life/analysis/shape.h"
#include "core/life/engines/engine.h"
#include "tests/editor/bench.h"

using namespace gridcade;
using namespace gridcade::editor;
using namespace gridcade::test;

class LifeDocumentTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void eachPasteModeCombinesAsItsNameSays()
    {
        for (const auto& [mode, row] : {std::pair{PasteMode::Or, "5o!"},
                                        {PasteMode::Copy, "obobo!"},
                                        {PasteMode::Xor, "b4o!"},
                                        {PasteMode::And, "o3bo!"}}) {
            Bench<LifeDocument> bench({patternFrom("2ob2o!")});
            bench.controller.setOptions({.pasteMode = mode});
            bench.controller.paste({{patternFrom("obo!")}, Region({0, 0, 3, 0})});
            bench.click({1, 0});
            QVERIFY2(bench.document.snapshot().cells == patternFrom(row).cells, row);
        }
    }

    void aPieceOrABrushFromAnotherRuleLeavesNoStateThatThisRuleLacks()
    {
        const life::Snapshot fading = patternFrom("x = 3, y = 1, rule = 345/2/4\nABC!");
        Bench<LifeDocument> bench({fading});
        const SharedPiece piece = bench.document.pieceOf({{fading}, Region({0, 0, 2, 0})});
        bench.document.replace({}, "Rule");
        must(bench.document.paste(*piece, {1, 0}, PasteMode::Or));
        bench.document.paint(Region({5, 5, 5, 5}), {0, 2});
        QVERIFY(bench.document.snapshot().cells == patternFrom("o!").cells);
    }

    void hexagonsTurnByASixthAndFlipAsTheyAreSeen()
    {
        const auto hexagons = [](const QByteArray& body) {
            return patternFrom("x = 3, y = 3, rule = B2/S34H\n" + body);
        };
        // The pattern is a row of three, with a fourth cell below and to the right of its end.
        for (const auto& [symmetry, body] : {std::pair{turnRight, "o$bo$2bo$2bo!"},
                                             {flipAcross(false), "3o$o!"},
                                             {flipDown(false), "2bo$3o!"}}) {
            Bench<LifeDocument> bench({hexagons("3o$3bo!")});
            bench.document.select(Region({0, 0, 3, 1}));
            bench.controller.transform(symmetry);
            QVERIFY2(life::shiftBetween(life::shapeOf(bench.document.snapshot().cells),
                                        life::shapeOf(hexagons(body).cells))
                         .has_value(),
                     body);
        }
    }

    void hexagonsAreMirroredAsTheyAreSeen()
    {
        // The mirrors cross in the middle of the view, or else in a cell in the middle of the grid.
        for (const auto& [rule, centre] :
             {std::pair{"B2/S34H", Cell{1, 0}}, {"B2/S34H:T20,20", Cell{-1, -1}}}) {
            const life::Snapshot empty = patternFrom(QByteArray("x = 0, y = 0, rule = ") + rule + "\n!");
            std::vector<life::CellChange> images;
            for (const Cell cell :
                 {Cell{3, 1}, {4, 1}, {-2, 1}, {-3, 1}, {2, -1}, {3, -1}, {-3, -1}, {-4, -1}})
                images.push_back({centre + cell, 1});
            for (const bool isPasted : {false, true}) {
                Bench<LifeDocument> bench({empty});
                bench.controller.setOptions({.mirrorsAcross = true, .mirrorsDown = true});
                if (isPasted) {
                    bench.controller.paste({{patternFrom("2o!")}, Region({0, 0, 1, 0})});
                    bench.click(centre + Cell{3, 1});
                } else {
                    bench.drag(centre + Cell{3, 1}, centre + Cell{4, 1});
                }
                QVERIFY2(bench.document.snapshot().cells == life::Cells().with(images), rule);
            }
        }
    }

    void aPatternTravelsAsRleAndAnotherRuleIsRemarkedOn()
    {
        Bench<LifeDocument> from({patternFrom("x = 3, y = 3, rule = B36/S23\nbo5bo$2bo$3o!")});
        const QByteArray text = from.document.textOf(must(cutFrom(from.document, Region({0, 0, 4, 4}))));
        VERIFY_CONTAINS(text, "x = 3, y = 3, rule = B36/S23\nbo$2bo$3o!");

        Bench<LifeDocument> to({});
        to.controller.paste(must(readCutting(to.document, text)));
        VERIFY_CONTAINS(to.surface.said, "made for B36/S23");
        to.click({1, 1});
        QVERIFY(to.document.snapshot() == patternFrom("bo$2bo$3o!"));
        VERIFY_CONTAINS(messageOf(readCutting(to.document, levelToJson(boardLevel({"@.D"})))),
                        "another game");
    }

    void aHugePatternFarFromTheOriginIsEditedAsATree()
    {
        constexpr std::int64_t far = std::int64_t{1} << 61;
        constexpr std::int64_t side = std::int64_t{1} << 40;
        const Rect slab{far, -far, far + side - 1, -far + 3 * side - 1};
        const Level start{life::Snapshot{life::Cells::filled(slab, 1)}};
        Bench<LifeDocument> bench(start);
        const auto cells = [&] { return bench.document.snapshot().cells; };
        bench.click(slab.topLeft());
        const life::Population population = life::Population{3} * side * side - 1;
        QVERIFY(cells().population() == population);

        bench.document.select(bench.document.contentOf(bench.document.level()));
        bench.controller.transform(turnRight);
        const Rect turned = must(cells().bounds());
        QVERIFY(turned.width() == slab.height() && !cells().isAlive({turned.right, turned.top}));
        bench.controller.paste(must(
            readCutting(bench.document, bench.document.textOf({bench.document.level(), Region(turned)}))));
        bench.click({-far + 7, far - 3});
        QVERIFY(cells().population() == 2 * population);
        bench.document.undoStack().setIndex(0);
        QVERIFY(bench.document.level() == start);
    }

    void aManyStateRuleOffersEveryState()
    {
        Bench<LifeDocument> bench({});
        bench.set("Rule", "345/2/4");
        bench.choose("Fading 2");
        bench.click({0, 0});
        QCOMPARE(bench.document.at({0, 0}, 0), 3);
        VERIFY_CONTAINS(bench.set("Rule", "B3/S23"), "lacks: 1");
        QCOMPARE(bench.controller.entry().name, "Cell");
    }

    void undoingAChangeOfGridRestoresRuleAndCells()
    {
        const Level start{patternFrom("x = 9, y = 1, rule = B36/S23\n9o!")};
        Bench<LifeDocument> bench(start);
        QCOMPARE(bench.set("Grid", 2), "");
        VERIFY_CONTAINS(bench.set("Columns", 6), "edges: 6");
        bench.set("Shift across", 1);
        QCOMPARE(bench.document.snapshot().rule.text(), "B36/S23:T6+1,64");
        bench.document.undoStack().setIndex(0);
        QVERIFY(bench.document.level() == start);
    }

    void aCancelledStrokeNeverMovesLifesResetPoint()
    {
        Bench<LifeDocument> bench({patternFrom("3o!")});
        bench.document.showGeneration({patternFrom("o$o$o!").cells, {}, 35});
        bench.controller.press({{9, 9}});
        bench.controller.cancel();
        QCOMPARE(bench.document.lastEdit().generation, 0);
    }

    void runningLifeIsNoEditAndUndoGoesBackToBeforeTheLastOne()
    {
        Bench<LifeDocument> bench({patternFrom("3o!")});
        const auto engine = life::makeEngine(bench.document.snapshot());
        must(engine->advance(7, false));
        bench.document.showGeneration(engine->snapshot());
        QVERIFY(!bench.document.isModified());
        QCOMPARE(bench.document.lastEdit().generation, 0);

        bench.choose("Glider");
        bench.drag({20, 20}, {20, 20});
        QCOMPARE(populationOf(bench.document.lastEdit()), 8);
        bench.document.undoStack().undo();
        QVERIFY(bench.document.snapshot() == engine->snapshot());
        QVERIFY(bench.document.levelAsEdited() == Level{patternFrom("3o!")});
        bench.document.undoStack().redo();
        QCOMPARE(populationOf(bench.document.lastEdit()), 8);
    }

    void aTitleChangeNeverMovesLifesResetPoint()
    {
        const life::Snapshot drawn = patternFrom("3o!");
        LifeDocument document({drawn});
        document.showGeneration({patternFrom("o$o$o!").cells, {}, 35});
        Level titled = document.level();
        titled.credits.title = "Mine";
        document.replace(titled, "Title");
        QVERIFY(document.lastEdit() == drawn);
        document.showGeneration(drawn);
        document.undoStack().undo();
        QVERIFY(document.level() == Level{drawn} && document.lastEdit() == drawn);
    }

    void thePaletteOffersThePatternsThatWorkInTheRule()
    {
        Bench<LifeDocument> bench({});
        const auto offeredIn = [&](const char* rule) {
            bench.set("Rule", rule);
            QStringList names;
            for (const PaletteEntry& entry : bench.document.palette()) {
                if (!entry.stamp.empty())
                    names << entry.name;
            }
            return names;
        };
        QCOMPARE(offeredIn("B3/S23:T9,9").size(), 12);
        QCOMPARE(offeredIn("LifeHistory").size(), 12);
        const QStringList inHighLife = offeredIn("HighLife");
        QVERIFY(inHighLife.contains("Glider") && !inHighLife.contains("Glider gun") &&
                !inHighLife.contains("Acorn"));
        bench.choose("Glider");
        QCOMPARE(offeredIn("B2/S"), QStringList());
        QCOMPARE(bench.controller.entry().name, "Cell");
    }

    void theBrushLosesAStateWhenTheTimelineLeavesItsRule()
    {
        Bench<LifeDocument> bench({});
        bench.set("Rule", "345/2/4");
        bench.choose("Fading 2");
        bench.document.showGeneration(patternFrom("3o!"));
        QCOMPARE(bench.controller.entry().name, "Cell");
    }

    void aRuleWithoutMarksSaysThatTheyGo()
    {
        Bench<LifeDocument> bench({patternFrom("x = 2, y = 1, rule = LifeHistory\nAC!")});
        VERIFY_CONTAINS(bench.set("Rule", "B3/S23"), "become plain");
    }

    void aTurnAfterTheLevelHasRunIsAStepOfItsOwn()
    {
        Bench<LifeDocument> bench({patternFrom("3o$o!")});
        bench.document.select(Region({0, 0, 2, 2}));
        bench.controller.transform(turnRight);
        bench.controller.transform(turnRight);
        QCOMPARE(bench.document.undoStack().count(), 1);
        bench.document.showGeneration({patternFrom("2o$o!").cells, {}, 1});
        bench.controller.transform(turnRight);
        QCOMPARE(bench.document.undoStack().count(), 2);
        QCOMPARE(populationOf(bench.document.snapshot()), 3);
    }
};

QTEST_GUILESS_MAIN(LifeDocumentTest)
#include "life_document_test.moc"
