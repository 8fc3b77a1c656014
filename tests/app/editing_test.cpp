// The editor inside the app: its keys, pages and clipboard, and what each game adds to it.
#include "app/model/daleks/daleks_session.h"
#include "app/model/job.h"
#include "app/model/life/life_session.h"
#include "app/ui/commands/key_bindings.h"
#include "core/daleks/robots.h"
#include "core/lemonade/town/generator/names.h"
#include "core/life/soup.h"
#include "editor/lemonade/town_document.h"
#include "tests/support/app.h"

#include <QAction>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QScopeGuard>
#include <QSpinBox>
#include <QTabWidget>
#include <QTimer>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

struct Editor : App {
    explicit Editor(const Level& content, bool showsTools = true)
    {
        open(content);
        level().setEditing(showsTools);
        window.activateWindow();
        if (!QTest::qWaitForWindowActive(&window))
            throw std::runtime_error("the window did not become active");
        QApplication::processEvents();
    }

    LevelTab& tab() const { return *window.currentTab(); }
    editor::Document& document() const { return tab().document(); }
    Rows board() const { return rowsOf(std::get<daleks::Setup>(document().level().content).board); }
    const lemonade::Town& town() const { return std::get<lemonade::Town>(document().level().content); }

    const LifeSession& lifeSession() const { return static_cast<LifeSession&>(level().session()); }
    const CanvasItem& item(const QString& name) const
    {
        for (QGraphicsItem* found : tab().canvas().items()) {
            if (found->toGraphicsObject()->objectName() == name)
                return static_cast<CanvasItem&>(*found);
        }
        throw std::runtime_error("the scene has no such item");
    }
    QString toolTipOf(const QString& commandId) const
    {
        return tab().findChild<QAction*>(commandId)->toolTip();
    }
    QString toolId() const { return tab().controller().tool().info().id; }

    /// The key goes the way that a real one does.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(&tab().canvas(), key, modifiers);
    }
    QPoint pointOf(Cell cell) const { return tab().canvas().outline(cell).boundingRect().center().toPoint(); }
    void mouse(QTest::MouseAction action, QPoint point, Qt::MouseButton button = Qt::LeftButton) const
    {
        QTest::mouseEvent(action, tab().canvas().viewport(), button, {}, point);
    }
    void hold(Cell from, Cell to, Qt::MouseButton button = Qt::LeftButton) const
    {
        mouse(QTest::MousePress, pointOf(from), button);
        Q_EMIT tab().canvas().moved(pointOf(to));
    }
    void drag(Cell from, Cell to, Qt::MouseButton button = Qt::LeftButton) const
    {
        hold(from, to, button);
        mouse(QTest::MouseRelease, pointOf(to), button);
    }

    template <typename Widget>
    Widget& widget(const QString& name) const
    {
        return dynamic_cast<Widget&>(widgetNamed(window, name));
    }
    void showPage(int page) const
    {
        auto& pages = widget<QTabWidget>("editorPages");
        pages.setCurrentIndex(page < 0 ? pages.count() + page : page);
        QApplication::processEvents();
    }
    void clickRow(const QString& name, int row) const
    {
        auto& list = widget<QListWidget>(name);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
    }
};

constexpr int stampsPage = 1;
/// It counts from the end, since a town has one page more before it.
constexpr int levelPage = -2;
int wallRow()
{
    return 2 + static_cast<int>(daleks::allRobots().size());
}

Level boardLevel(const Rows& rows)
{
    return {daleks::Setup{boardFrom(rows)}};
}

/// Answers the next dialog, which runs an event loop of its own.
void inDialog(const std::function<void(QDialog&)>& answer)
{
    QTimer::singleShot(0, [answer] { answer(dynamic_cast<QDialog&>(*QApplication::activeModalWidget())); });
}

} // namespace

class EditingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void undoInMidDragCancelsTheGestureAndLeavesTheHistoryWhole()
    {
        const Editor app(boardLevel({"....", "....", "...."}));
        app.clickRow("palette", wallRow());
        app.hold({0, 0}, {3, 0});
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.board()[0], "....");

        app.drag({0, 0}, {1, 0});
        app.drag({0, 1}, {1, 1});
        app.key(Qt::Key_Z, Qt::ControlModifier);
        app.hold({0, 2}, {2, 2});
        app.key(Qt::Key_Z, Qt::ControlModifier);
        Q_EMIT app.tab().canvas().moved(app.pointOf({3, 2}));
        app.mouse(QTest::MouseRelease, app.pointOf({3, 2}));
        QCOMPARE(app.board(), (Rows{"##..", "....", "...."}));
        app.key(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(app.board(), (Rows{"##..", "##..", "...."}));
        QCOMPARE(app.document().undoStack().count(), 2);
    }

    void pastingTwiceWithThePointerOffTheCanvasLandsInOnePlace()
    {
        const Editor app({});
        QGuiApplication::clipboard()->setText("x = 3, y = 3\nbo$2bo$3o!");
        const LifeSession& session = app.lifeSession();
        for (int paste = 0; paste < 2; ++paste) {
            Q_EMIT app.tab().canvas().pointerLeft();
            app.key(Qt::Key_V, Qt::ControlModifier);
            app.key(Qt::Key_Return);
            QCOMPARE(populationOf(session.snapshot()), 5);
            QVERIFY(session.snapshot().cells.bounds() == Rect::around(app.tab().canvas().middleCell(), 1));
        }
        QVERIFY(!session.isRunning());
        app.key(Qt::Key_Y);
        app.key(Qt::Key_X, Qt::ControlModifier);
        VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "3o$2bo$bo!");
        QCOMPARE(populationOf(session.snapshot()), 0);
    }

    void aBlinkerClearedAndRestoredByUndoStillBlinks()
    {
        const life::Snapshot blinker = patternFrom("3o!");
        const Editor app({blinker});
        const LifeSession& session = app.lifeSession();
        app.key(Qt::Key_A, Qt::ControlModifier);
        app.key(Qt::Key_Delete);
        QCOMPARE(populationOf(session.snapshot()), 0);
        app.key(Qt::Key_Z, Qt::ControlModifier);
        app.key(Qt::Key_Space);
        QTRY_VERIFY(session.snapshot().cells.bounds() == (Rect{1, -1, 1, 1}));
        app.key(Qt::Key_Space);
        QTRY_VERIFY(session.snapshot().cells == blinker.cells);
    }

    void lifeRunsWithItsToolsOutAndAFloatingStampIsNotRun()
    {
        const Editor app({patternFrom("2o$2o!")});
        const LifeSession& session = app.lifeSession();
        app.widget<QLineEdit>("Search the library").setText("glider");
        QTest::keyClick(&app.widget<QLineEdit>("Search the library"), Qt::Key_Return);
        Q_EMIT app.tab().canvas().moved(app.pointOf({4, 4}));
        QTRY_VERIFY(app.tab().controller().pieceInHand());
        app.click("Run");
        QTRY_VERIFY(session.snapshot().generation > 2);
        QVERIFY(app.level().isEditing() && populationOf(session.snapshot()) == 4 &&
                !app.document().isModified());
        QCOMPARE(populationOf(std::get<life::Snapshot>(app.document().shown().content)), 9);
    }

    void theGridFormExplainsABadRuleAndAsksBeforeItCuts()
    {
        Editor app({patternFrom("9o!")});
        app.run("life.showLevel");
        const auto enter = [&](const QString& rule) {
            const QList<QLineEdit*> fields = app.window.findChildren<QLineEdit*>();
            QLineEdit* field = *std::ranges::find(fields, "Rule", &QLineEdit::accessibleName);
            field->setText(rule);
            QTest::keyClick(field, Qt::Key_Return);
        };
        enter("B9/S23");
        VERIFY_CONTAINS(app.text("formNote"), "at most 8");
        enter("B3/S23:T6,6");
        VERIFY_CONTAINS(app.text("formNote"), "outside the new edges: 6");
        QVERIFY(!app.document().isModified());
        app.click("Cut them off");
        QCOMPARE(app.text("Population"), "3");
        QApplication::processEvents();
        QCOMPARE(app.widget<QDoubleSpinBox>("Columns").value(), 6.0);
    }

    void aTownsFormTakesGermanAmountsAndAsksBeforeScramblingTheStreets()
    {
        const auto restoreLocale = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale("de_DE"));
        const Editor app({townFrom({"rrr", "pSp"})});
        app.showPage(levelPage);
        const auto enter = [&](const QString& label, const QString& text) {
            auto& field = app.widget<QDoubleSpinBox>(label);
            field.selectAll();
            QTest::keyClicks(&field, text + '\r');
        };
        enter("Starting cash", "12.50");
        QCOMPARE(app.town().scenario.startCash, 1250);
        enter("Days", "1.5");
        VERIFY_CONTAINS(app.text("formNote"), "not a whole number");
        QCOMPARE(app.town().scenario.days, 0);

        app.widget<QComboBox>("Layout").setCurrentText("Zig-zag");
        QCOMPARE(app.town().layout, Layout::Diamond);
        app.click("Change it");
        QCOMPARE(app.town().layout, Layout::ZigzagOdd);
    }

    void savingInTheMiddleOfACutAndPasteLosesNothing()
    {
        for (const Level& level : {Level{patternFrom("3o!")}, Level{townFrom({"rrr", "pSp"})}}) {
            Editor app(level);
            for (const Qt::Key key : {Qt::Key_A, Qt::Key_X, Qt::Key_V})
                app.key(key, Qt::ControlModifier);
            QVERIFY(app.tab().controller().isPasting() && app.document().level() != level);
            QVERIFY(app.saver().saveLevel());
            VERIFY_CONTAINS(app.text("toast"), "back in its place");
            QVERIFY(must(loadLevel(app.level().source().path)).level == level);
        }
    }

    void aClickOnARoofPicksThatBuilding()
    {
        lemonade::Town town = townFrom({"sss", "sss", "sss"});
        town.objects.put({2, 2}, {.type = lemonade::ObjectType::Office, .variant = 1});
        const Editor app({town});
        const QPoint roof = app.pointOf({1, 1});
        app.mouse(QTest::MouseClick, roof, Qt::RightButton);
        QCOMPARE(app.widget<QListWidget>("palette").currentItem()->text(), "Office");
        app.key(Qt::Key_E);
        app.mouse(QTest::MouseClick, roof);
        QVERIFY(app.town() == townFrom({"sss", "sss", "sss"}));
    }

    void anEditedTownLooksAsIfItWerePaintedAfresh()
    {
        const Editor app(must(loadLevel(":/levels/lemonade/junction.town.json")).level);
        Canvas& canvas = app.tab().canvas();
        Random random(3);
        for (int edit = 0; edit < 30; ++edit) {
            canvas.grab();
            app.tab().controller().setEntry(random.pick(app.document().palette()));
            const Cell cell = canvas.middleCell() + Cell{random.between(-6, 6), random.between(-6, 6)};
            app.drag(cell, cell + random.pick(eightWays));
            canvas.panBy(QPointF(random.between(-40, 40), random.between(-40, 40)));
        }
        const QImage patched = canvas.grab().toImage();
        app.key(Qt::Key_G, Qt::ControlModifier);
        QVERIFY(canvas.grab().toImage() != patched);
        app.key(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(canvas.grab().toImage(), patched);
    }

    void theRouteToolAndFootTrafficFollowTheTown()
    {
        const Editor app({townFrom({"HpppH", "rrrrr"})});
        app.click("Route");
        app.drag({1, 0}, {3, 0});
        QVERIFY2(app.text("tip").startsWith("On foot: 2 steps") && app.text("tip").endsWith("By car: no way"),
                 qPrintable(app.text("tip")));
        app.drag({0, 1}, {0, 1});
        app.drag({4, 1}, {4, 1});
        VERIFY_CONTAINS(app.text("tip"), "By car: 4 steps");
        QVERIFY(!app.document().isModified());

        app.key(Qt::Key_B);
        app.click("Foot traffic");
        Q_EMIT app.tab().canvas().moved(app.pointOf({2, 0}));
        QTRY_VERIFY(app.text("tip").contains("cross this tile"));
    }

    void aGeneratedTownIsPlayableAndResizesAndUndoes()
    {
        const Level blank = blankLevel(GameId::Lemonade);
        const Editor app(blank);
        inDialog([](QDialog& dialog) {
            dynamic_cast<QSpinBox&>(widgetNamed(dialog, "Seed")).setValue(7);
            dialog.accept();
        });
        app.click("Generate a town…");
        VERIFY_CONTAINS(app.text("readiness"), "Playable");
        QCOMPARE(app.town().scenario.programme.objectives.size(), lemonade::objectivesPerTown);
        QVERIFY(lemonade::isMadeUpTownName(app.document().level().credits.title));
        const int rows = app.town().ground.height();

        app.showPage(levelPage);
        inDialog([](QDialog& dialog) {
            dynamic_cast<QSpinBox&>(widgetNamed(dialog, "Top")).setValue(1);
            dialog.accept();
        });
        app.click("Resize…");
        QVERIFY(app.town().ground.height() == rows + 1 && app.town().layout == Layout::ZigzagEven);
        app.document().undoStack().setIndex(0);
        QVERIFY(app.document().level() == blank);
    }

    void aClickOnAProblemGoesToThePlace()
    {
        daleks::Board board(200, 200);
        board[{1, 1}] = board[{190, 190}] = daleks::Square::Doctor;
        board[{5, 5}] = daleks::Square::Dalek;
        Editor app({daleks::Setup{board}});
        QTRY_COMPARE(app.text("readiness"), "Before it can be played");
        QApplication::processEvents();
        QVERIFY(!app.tab().canvas().cellsInView().contains(Cell{190, 190}));
        app.clickRow("problems", 0);
        QVERIFY(app.tab().canvas().cellsInView().contains(Cell{190, 190}));
        QVERIFY(app.saver().saveLevel());

        // The minimap is in the top right corner, and leads back.
        app.window.grab();
        app.mouse(QTest::MouseClick, {app.tab().canvas().width() - 105, 14});
        QVERIFY(app.tab().canvas().cellsInView().contains(Cell{1, 1}));
    }

    void theSolutionPlaysInPlaceAndChangesNothing()
    {
        const Editor app(boardLevel({"D...D", ".....", ".....", "..@.."}));
        QTRY_VERIFY(app.text("verdict").startsWith("Winnable"));
        const QImage before = app.tab().canvas().grab().toImage();
        app.click("showSolution");
        VERIFY_CONTAINS(app.text("solutionProgress"), "Move 1 of");
        QTRY_VERIFY(app.tab().canvas().grab().toImage() != before);
        QTRY_COMPARE_WITH_TIMEOUT(app.text("solutionProgress"), "", 30'000);
        QCOMPARE(app.tab().canvas().grab().toImage(), before);
        QVERIFY(app.level().isEditing() && !app.document().isModified());
    }

    void aKeptStampServesAnotherLevelUnderItsNewName()
    {
        Editor app(boardLevel({"#*..", "...."}));
        app.showPage(stampsPage);
        app.drag({0, 0}, {1, 0}, Qt::RightButton);
        app.click("Keep");
        QTest::keyClicks(QApplication::focusWidget(), "../<b>Gate");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QTRY_VERIFY(app.tab().canvas().hasFocus());

        app.open(boardLevel({"....", "...."}));
        app.level().setEditing(true);
        app.showPage(stampsPage);
        QCOMPARE(app.widget<QListWidget>("stamps").item(0)->text(), "../<b>Gate");
        app.clickRow("stamps", 0);
        app.drag({2, 1}, {2, 1});
        QCOMPARE(app.board(), (Rows{"....", "..#*"}));
    }

    void theKeysGoIntoAPageThroughItInOrderAndBackToTheBoard()
    {
        const Editor app(boardLevel({"#*..", "...."}));
        app.key(Qt::Key_L, Qt::AltModifier);
        QStringList stops;
        for (int stop = 0; stop < 12; ++stop) {
            stops << QApplication::focusWidget()->accessibleName();
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        }
        QCOMPARE(
            stops.join(','),
            "Title,Author,About,Columns,Rows,To win,First hint,Blasts,Teleports,Safe teleports,Special rule,"
            "Pushable scrap");
        QCOMPARE(QApplication::focusWidget(), &app.widget<QWidget>("Resize…"));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
        QVERIFY(app.tab().canvas().hasFocus());

        app.drag({0, 0}, {1, 0}, Qt::RightButton);
        app.key(Qt::Key_P, Qt::AltModifier);
        QVERIFY(app.widget<QWidget>("palette").hasFocus() && app.tab().controller().stamp());
    }

    void theCursorKeysPaintDrawAndErase()
    {
        const Editor app(boardLevel({".....", "....."}));
        app.tab().controller().moveTo({{0, 0}});
        app.press({Qt::Key_PageDown, Qt::Key_Space, Qt::Key_Right, Qt::Key_Enter, Qt::Key_Down});
        app.key(Qt::Key_Right, Qt::ShiftModifier);
        app.key(Qt::Key_Right, Qt::ShiftModifier);
        app.press({Qt::Key_Left, Qt::Key_Backspace});
        QCOMPARE(app.board(), (Rows{"DD...", ".D.D."}));
        VERIFY_CONTAINS(app.text("hints"), "Space paints");
        QCOMPARE(app.text("place"), "Column 2, row 1");
    }

    void aGameKeepsItsOwnKeysAndTheEditorNamesThoseThatAreLeft()
    {
        {
            const Editor town({townFrom({"pSp"})});
            QCOMPARE(town.toolTipOf("editor.fill"), "Fill (F)");
            town.key(Qt::Key_F);
            QCOMPARE(town.toolId(), "editor.fill");
        }
        const Editor app({patternFrom("o!")});
        QCOMPARE(app.toolTipOf("editor.fill"), "Fill (G)");
        app.tab().controller().moveTo({{1, 0}});
        app.press({Qt::Key_F, Qt::Key_Left});
        VERIFY_CONTAINS(app.text("hints"), "Shift+Enter paints");
        // Life has no step to go back to, and yet the key must not erase.
        app.key(Qt::Key_Backspace);
        QCOMPARE(populationOf(app.lifeSession().snapshot()), 1);
        app.key(Qt::Key_Space, Qt::ShiftModifier);
        QCOMPARE(populationOf(app.lifeSession().snapshot()), 0);

        QGuiApplication::clipboard()->setText("x = 3, y = 1\n3o!");
        app.key(Qt::Key_V, Qt::ControlModifier);
        app.key(Qt::Key_F);
        QVERIFY(app.tab().controller().isPasting());
    }

    void withoutItsToolsLifeIsPannedByTheArrowsUntilAToolIsChosen()
    {
        const Editor app({patternFrom("3o!")}, false);
        const Cell middle = app.tab().canvas().middleCell();
        app.press({Qt::Key_Right, Qt::Key_Right, Qt::Key_Escape, Qt::Key_Backspace});
        QVERIFY(app.tab().canvas().middleCell() != middle && !app.level().isEditing());
        app.key(Qt::Key_F4);
        QVERIFY(app.level().isEditing());
        QCOMPARE(app.toolId(), "editor.select");

        app.press({Qt::Key_M, Qt::Key_F5});
        QVERIFY(!app.tab().controller().options().mirrorsAcross);
    }

    void barsAndHintsShowAKeyThatWasRebound()
    {
        Editor app(boardLevel({"..."}));
        CommandRegistry& commands = app.services.commands;
        app.key(Qt::Key_O);
        must(commands.bindings().bind(commands["editor.solidShapes"], 0,
                                      KeyPress(QKeyEvent(QEvent::KeyPress, Qt::Key_J, {}))));
        VERIFY_CONTAINS(app.text("hints"), "J makes it solid");
        VERIFY_CONTAINS(app.toolTipOf("editor.solidShapes"), "(J)");
        app.key(Qt::Key_J);
        QVERIFY(app.tab().findChild<QAction*>("editor.solidShapes")->isChecked());
    }

    void theSelectionIsAnItemThatOffersToBeMoved()
    {
        const Editor app(boardLevel({"##...", ".....", "....."}));
        QWidget& viewport = *app.tab().canvas().viewport();
        const auto cursorAt = [&](Cell cell, Qt::KeyboardModifiers modifiers = {}) {
            const QPointF point = app.pointOf(cell);
            QMouseEvent move(QEvent::MouseMove, point, viewport.mapToGlobal(point), Qt::NoButton, {},
                             modifiers);
            QApplication::sendEvent(&viewport, &move);
            return viewport.cursor().shape();
        };
        app.key(Qt::Key_R);
        app.drag({0, 0}, {1, 1});
        QVERIFY(app.item("selection").contains(app.pointOf({1, 1})) &&
                !app.item("selection").contains(app.pointOf({2, 1})));
        QCOMPARE(cursorAt({1, 1}), Qt::SizeAllCursor);
        QCOMPARE(cursorAt({0, 1}, Qt::ShiftModifier), Qt::ArrowCursor);
        QCOMPARE(cursorAt({1, 1}), Qt::SizeAllCursor);
        QCOMPARE(cursorAt({3, 1}), Qt::ArrowCursor);
        QVERIFY(app.item("cursor").contains(app.pointOf({3, 1})));

        app.hold({0, 0}, {3, 1});
        QVERIFY(!app.item("selection").isVisible() &&
                app.item("floatingPiece").contains(app.pointOf({4, 2})));
        app.key(Qt::Key_Escape);
        app.mouse(QTest::MouseRelease, app.pointOf({3, 1}));
        QCOMPARE(cursorAt({1, 1}), Qt::SizeAllCursor);
        app.key(Qt::Key_H);
        QCOMPARE(cursorAt({0, 1}), Qt::OpenHandCursor);
    }

    void aLargeCopyIsPastedAtOnceAndGetsItsTextLater()
    {
        Random random(1);
        const life::Snapshot soup{life::withSoup({}, {0, 0, 699, 699}, 1, 3, random)};
        const Editor app({soup});
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_X, Qt::Key_V})
            app.press(key, Qt::ControlModifier);
        QVERIFY(app.tab().controller().isPasting() && QGuiApplication::clipboard()->text().isEmpty());
        QTRY_VERIFY(QGuiApplication::clipboard()->text().contains("x = 700, y = 700"));
        app.key(Qt::Key_Return);
        QCOMPARE(populationOf(app.lifeSession().snapshot()), populationOf(soup));

        // The text must not take the place of something that was copied in the meantime.
        app.press(Qt::Key_C, Qt::ControlModifier);
        QGuiApplication::clipboard()->setText("later");
        jobThreads().waitForDone();
        QApplication::processEvents();
        QCOMPARE(QGuiApplication::clipboard()->text(), "later");
    }

    void theToolsKeysAreTheGamesAgainWhilePlaying()
    {
        const Editor app(boardLevel({"@.......D"}));
        app.key(Qt::Key_F5);
        app.key(Qt::Key_L);
        QVERIFY(!app.level().isEditing());
        QCOMPARE(rowsOf(static_cast<DaleksSession&>(app.level().session()).game()->position().board),
                 Rows{".@.....D."});
    }
};

QTEST_MAIN(EditingTest)
#include "editing_test.moc"
