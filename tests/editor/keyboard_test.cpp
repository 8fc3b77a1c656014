// Editing without a pointer, and the hints that say how.
#include "editor/command_ids.h"
#include "editor/feedback.h"
#include "editor/key_caps.h"
#include "editor/keyboard_editing.h"
#include "tests/editor/bench.h"

using namespace gridcade;
using namespace gridcade::editor;
using namespace gridcade::test;

namespace {

constexpr Cell rightward{1, 0};
constexpr Cell leftward{-1, 0};

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theKeyboardPaintsAndErases()
    {
        Bench<BoardDocument> bench(boardLevel({"....."}));
        bench.choose("Snapper");
        for (int square = 0; square < 3; ++square) {
            stepCursor(bench.controller, rightward);
            useToolAtCursor(bench.controller);
        }
        stepCursor(bench.controller, leftward);
        bench.controller.erase();
        QCOMPARE(rowsOf(bench.document.setup().board), Rows{".D.D."});
    }

    void theKeyboardDragsOutAShape()
    {
        Bench<BoardDocument> bench(boardLevel({"....."}));
        bench.choose("Wall", standardTool<LineTool>());
        useToolAtCursor(bench.controller);
        stepCursor(bench.controller, rightward);
        stepCursor(bench.controller, rightward);
        useToolAtCursor(bench.controller);
        stepCursor(bench.controller, rightward);
        QCOMPARE(rowsOf(bench.document.setup().board), Rows{".###."});
    }

    void shiftAndArrowsDrawAnUnbrokenLineInLife()
    {
        Bench<LifeDocument> bench({});
        for (int step = 0; step < 5; ++step)
            drawStep(bench.controller, rightward);
        QVERIFY(bench.document.snapshot().cells == patternFrom("b5o!").cells);
    }

    void pageUpAndPageDownGoRoundThePalette()
    {
        Bench<BoardDocument> bench(boardLevel({"."}));
        QStringList names;
        for (const int step : {1, -1, -1}) {
            stepThroughPalette(bench.controller, step);
            names << bench.controller.entry().name;
        }
        QCOMPARE(names, (QStringList{"Snapper", "Pip", "Belt left"}));
    }

    void backingOutDropsThePasteThenTheStampThenTheSelection()
    {
        const Level start = boardLevel({"#*.."});
        Bench<BoardDocument> bench(start);
        const Cutting cutting{start, Region({0, 0, 1, 0})};
        bench.document.select(cutting.shape);
        bench.controller.setStamp(cutting);
        bench.controller.paste(cutting);
        backOut(bench.controller);
        QVERIFY(!bench.controller.isPasting() && bench.controller.stamp());
        backOut(bench.controller);
        QVERIFY(!bench.controller.stamp() && canBackOut(bench.controller));
        backOut(bench.controller);
        QVERIFY(bench.document.selection().isEmpty() && !canBackOut(bench.controller));
    }

    void everyToolHasHintsThatNameTheKeysInForce()
    {
        Bench<BoardDocument> bench(boardLevel({"..."}));
        const HintWriter writer(bench.surface, "the use key");
        for (const Tool* tool : standardTools()) {
            bench.controller.setTool(*tool);
            bench.controller.moveTo({{0, 0}});
            QVERIFY(!hintsFor(bench.controller, writer).isEmpty());
            stepCursor(bench.controller, rightward);
            QVERIFY(tool->pansView() ||
                    hintsFor(bench.controller, writer).front().startsWith(asKeyCap("the use key")));
        }

        bench.controller.setTool(standardTool<EllipseTool>());
        bench.surface.keys[ids::solidShapes] = "Q";
        QVERIFY(hintsFor(bench.controller, writer).contains(asKeyCap("Q") + " makes it solid"));
        bench.surface.keys[ids::solidShapes] = "";
        QVERIFY(!hintsFor(bench.controller, writer).join(' ').contains("solid"));
        QCOMPARE(joinKeyLabels({"Shift+Up", "Shift++"}), "Shift+Up/+");
        QCOMPARE(joinKeyLabels({"Up", "Ctrl+Down"}), "Up/Ctrl+Down");
    }
};

QTEST_GUILESS_MAIN(KeyboardTest)
#include "keyboard_test.moc"
