// The editor never drops or changes what the user gave it without saying so.
#include "core/base/files.h"
#include "tests/editor/bench.h"

using namespace gridcade;
using namespace gridcade::editor;
using namespace gridcade::test;

class LossesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void cellsThatFallOffABoundedGridAreCounted()
    {
        const Level row{patternFrom("25o!")};
        Bench<LifeDocument> bench({patternFrom("x = 0, y = 0, rule = B3/S23:P17,32\n!")});
        const Cutting cutting{row, bench.document.contentOf(row)};
        bench.controller.paste(cutting);
        bench.click({0, 0});
        QCOMPARE(populationOf(bench.document.snapshot()), 17);
        VERIFY_CONTAINS(bench.surface.said, "8 cells fell outside");

        bench.controller.setTool(standardTool<SelectTool>());
        bench.drag({0, 0}, {1, 0});
        VERIFY_CONTAINS(bench.surface.said, "One cell fell outside");

        bench.controller.setStamp(cutting);
        bench.click({0, 100});
        VERIFY_CONTAINS(bench.surface.said, "25 cells fell outside");
    }

    void aPasteThatWasReadInDoubtSaysSo()
    {
        Bench<LifeDocument> bench({patternFrom("o!")});
        const QByteArray text = must(readFile(sourcePath("tests/data/reading/dollars-lost.rle")));
        bench.controller.paste(must(readCutting(bench.document, text)));
        VERIFY_CONTAINS(bench.surface.said, "header");
    }

    void emptySpaceOverTheEdgeIsNoLoss()
    {
        const Level start{daleks::Setup{boardFrom({"D..", "...", "..@"})}};
        Bench<BoardDocument> bench(start);
        bench.controller.setStamp({start, Region(Rect{0, 0, 2, 0})});
        bench.click({2, 1});
        QVERIFY(bench.document.isModified() && bench.surface.said.isEmpty());
        bench.click({0, 1});
        VERIFY_CONTAINS(bench.surface.said, "over the edge");
    }

    void aNewRuleOrAStrayClickAfterARunKeepsTheDrawing()
    {
        const life::Snapshot drawn = patternFrom("3o!");
        Bench<LifeDocument> bench({drawn});
        bench.document.showGeneration({{}, drawn.rule, 200});
        bench.click({5, 5});
        bench.click({7, 7});
        QCOMPARE(bench.document.lastEdit().generation, 200);
        bench.click({5, 5});
        bench.click({7, 7});
        QVERIFY(bench.document.lastEdit() == drawn);

        bench.set("Rule", "B36/S23");
        QCOMPARE(bench.document.lastEdit().rule.text(), "B36/S23");
        bench.set("Rule", "B36/S23:P2,2");
        QVERIFY(bench.document.lastEdit().cells == drawn.cells && bench.document.lastEdit().generation == 0);
        bench.document.undoStack().setIndex(0);
        QVERIFY(bench.document.lastEdit() == drawn);
    }

    void changingTheLayoutCostsOnlyATownThatHasAShape()
    {
        VERIFY_CONTAINS(Bench<TownDocument>({townFrom({"rrr", "ggg"})}).set("Layout", 0), "come apart");
        QCOMPARE(Bench<TownDocument>({townFrom({"ggg", "ggg"})}).set("Layout", 0), "");
    }
};

QTEST_GUILESS_MAIN(LossesTest)
#include "losses_test.moc"
