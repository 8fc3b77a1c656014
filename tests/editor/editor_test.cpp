#include "core/life/engines/engine.h"
#include "editor/controller.h"
#include "editor/documents/board_document.h"
#include "editor/documents/life_document.h"
#include "editor/documents/town_document.h"
#include "tests/support/support.h"

#include <QJsonDocument>
#include <QKeyEvent>

using namespace gridcade;
using namespace gridcade::editor;
using namespace gridcade::test;

namespace {

struct BlankSurface final : Surface {
    Cell cellAt(QPointF) const override { return {}; }
    Cell middleCell() const override { return {1, 0}; }
    QPolygonF outline(Cell) const override { return QRectF(0, 0, 10, 10); }
    void reveal(Cell) override {}
    void refresh() override {}
    void say(const QString& message) override { said = message; }
    QIcon thumbnail(const PaletteEntry&) const override { return {}; }
    QIcon icon(const QString&) const override { return {}; }

    QString said;
};

template <typename Kind>
struct Bench {
    explicit Bench(Level level) : document(std::move(level)) {}

    void choose(const QString& name)
    {
        const auto entries = document.palette();
        controller.setEntry(
            entries.at(std::ranges::find(entries, name, &PaletteEntry::name) - entries.begin()));
    }

    void drag(Cell from, Cell to)
    {
        controller.press(from);
        controller.moveTo(to);
        controller.release();
    }

    QString set(const QString& label, const QVariant& value)
    {
        const auto settings = document.settings();
        Level level = document.level();
        const auto note = settings.at(std::ranges::find(settings, label, &Setting::label) - settings.begin())
                              .set(level, value);
        if (note)
            document.replace(level, label);
        return note ? *note : note.error().cause;
    }

    Kind document;
    BlankSurface surface;
    Controller controller{document, surface};
};

Level boardLevel(const Rows& rows)
{
    return {daleks::Setup{boardFrom(rows)}};
}

template <typename Kind>
void checkUndoAndRedo(const Level& start)
{
    Bench<Kind> bench(start);
    Random random(9);
    QUndoStack& history = bench.document.undoStack();
    std::vector<Level> levels{start};
    for (int gesture = 0; gesture < 150; ++gesture) {
        bench.controller.setEntry(random.pick(bench.document.palette()));
        bench.controller.setTool(random.pick(std::array{Tool::Brush, Tool::Brush, Tool::Eraser, Tool::Fill}));
        const auto somewhere = [&] { return Cell{random.between(-2, 8), random.between(-4, 8)}; };
        bench.drag(somewhere(), somewhere());
        if (history.count() == std::ssize(levels))
            levels.push_back(bench.document.level());
        QVERIFY(bench.document.level() == levels.back());
    }
    QVERIFY(history.count() > 20);
    for (int i = 0; i < 100; ++i) {
        history.setIndex(random.below(history.count() + 1));
        QVERIFY(bench.document.level() == levels[history.index()]);
    }
}

} // namespace

class EditorTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyGestureIsOneStepThatUndoesExactly()
    {
        checkUndoAndRedo<BoardDocument>(blankLevel(GameId::Daleks));
        checkUndoAndRedo<TownDocument>(
            must(loadLevel(sourcePath("tests/data/formats/version-1/sample.town.json"))).level);
        checkUndoAndRedo<LifeDocument>({life::Snapshot{.rule = {.width = 20, .height = 20}}});
    }

    void aFastStrokeHasNoGapsAndFillStopsAtIt()
    {
        Bench<BoardDocument> bench(boardLevel({"....", "....", "...."}));
        bench.choose("Wall");
        bench.drag({0, 0}, {5, 5});
        bench.choose("Scrap");
        bench.controller.setTool(Tool::Fill);
        bench.drag({3, 0}, {3, 0});
        QCOMPARE(rowsOf(bench.document.setup().board), (Rows{"#***", ".#**", "..#*"}));
    }

    void draggingAUniquePieceMovesItAndLeavesNoTrail()
    {
        Bench<BoardDocument> bench(boardLevel({"@.D.@"}));
        bench.choose("Pip");
        bench.drag({2, 0}, {3, 0});
        QCOMPARE(rowsOf(bench.document.setup().board), Rows{"..D@."});
        QVERIFY(bench.document.problems().empty());
    }

    void theEraserTakesAnObjectBeforeTheGroundUnderIt()
    {
        Bench<TownDocument> bench({townFrom({"HpH"})});
        bench.controller.setTool(Tool::Eraser);
        bench.drag({0, 0}, {2, 0});
        QVERIFY(bench.document.town() == townFrom({"ppp"}));
        bench.drag({0, 0}, {1, 0});
        QVERIFY(bench.document.town() == townFrom({"ggp"}));
    }

    void fillingWithObjectsKeepsToOneKindOfGround()
    {
        Bench<TownDocument> bench({townFrom({"pprp"})});
        bench.choose("Tree");
        bench.controller.setTool(Tool::Fill);
        bench.drag({0, 0}, {0, 0});
        QVERIFY(bench.document.town() == townFrom({"TTrp"}));
    }

    void fillingTheEndlessPlaneIsRefused()
    {
        Bench<LifeDocument> bench({patternFrom("3o$obo$3o!")});
        bench.controller.setTool(Tool::Fill);
        bench.drag({9, 9}, {9, 9});
        VERIFY_CONTAINS(bench.surface.said, "too large");
        bench.drag({1, 1}, {1, 1});
        QCOMPARE(populationOf(bench.document.snapshot()), 9);
    }

    void theKeyboardPaintsAndErases()
    {
        Bench<BoardDocument> bench(boardLevel({"....."}));
        bench.choose("Snapper");
        for (const auto key : {Qt::Key_Right, Qt::Key_Space, Qt::Key_Right, Qt::Key_Space, Qt::Key_Right,
                               Qt::Key_Space, Qt::Key_Left, Qt::Key_Delete})
            QVERIFY(bench.controller.pressKey(QKeyEvent(QEvent::KeyPress, key, {})));
        QCOMPARE(rowsOf(bench.document.setup().board), Rows{".D.D."});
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

    void settingsThatCutSomethingOffSaySoAndUndo()
    {
        const Level start{townFrom({"ppH"})};
        Bench<TownDocument> town(start);
        VERIFY_CONTAINS(town.set("Columns", 2), "cut off by the new edge: 1");
        town.document.undoStack().undo();
        QVERIFY(town.document.level() == start);

        Bench<LifeDocument> life({patternFrom("9o!")});
        VERIFY_CONTAINS(life.set("Rule", "B9"), "at most 8");
        QVERIFY(!life.document.isModified());
        VERIFY_CONTAINS(life.set("Rule", "B36/S23:P6,6"), "edges: 6");
    }

    void starterPatternsDoWhatTheirNotesSay()
    {
        const QJsonArray starters = readJson("resources/patterns/starters.json").array();
        QCOMPARE(LifeDocument({}).palette().size(), starters.size() + 1U);
        for (const QJsonValue starter : starters) {
            const life::Snapshot start = patternFrom(starter["rle"].toString().toUtf8());
            const auto engine = life::makeEngine(start);
            const auto after = [&](int generations) {
                must(engine->advance(generations, false));
                return engine->snapshot();
            };
            const auto shapeOf = [](const life::Snapshot& snapshot) {
                return QJsonDocument::fromJson(levelToJson({snapshot}))["rle"];
            };
            if (const int period = starter["period"].toInt()) {
                for (int generation = 1; generation <= period; ++generation)
                    QCOMPARE(shapeOf(after(1)) == shapeOf(start), generation == period);
            } else if (const int gunPeriod = starter["gunPeriod"].toInt()) {
                QCOMPARE(populationOf(after(10 * gunPeriod)), populationOf(start) + 50);
            } else {
                QCOMPARE(populationOf(after(starter["generations"].toInt())),
                         starter["population"].toInteger());
            }
        }
    }
};

QTEST_GUILESS_MAIN(EditorTest)
#include "editor_test.moc"
