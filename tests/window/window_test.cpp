#include "app/model/daleks/daleks_session.h"
#include "app/model/lemonade/lemonade_session.h"
#include "app/model/life/life_session.h"
#include "tests/support/support.h"
#include "tests/window/driver.h"

#include <QAbstractButton>
#include <QListWidget>
#include <QMessageBox>
#include <QProcess>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

class WindowTest : public QObject {
    Q_OBJECT

    /// Saves under a new name, closes the tab and opens the file again.
    static Level saveAndReopen(Driver& app, const QString& name)
    {
        const QString path = app.home.filePath(name);
        app.throughFileDialog("ctrl+s", path);
        app.keys("ctrl+w");
        if (app.window.currentTab())
            throw std::runtime_error("the tab did not close");
        app.throughFileDialog("ctrl+o", path);
        return must(loadLevel(path)).level;
    }

private Q_SLOTS:
    void lifeIsPaintedSavedReopenedAndPlayed()
    {
        Driver app;
        app.click("New pattern");
        app.drag({-6, -5}, {-4, -5});
        app.click("Search the library");
        app.keys("g l i d e r Return");
        app.click(Cell{4, 4});
        const auto saved = std::get<life::Snapshot>(saveAndReopen(app, "mine.life.json").content);
        QCOMPARE(must(saved.cells.bounds()), (Rect{-6, -5, 5, 5}));

        app.keys("space space space space");
        QTRY_VERIFY(app.window.windowTitle().contains("Generation 4 "));
        QCOMPARE(app.text("Population"), "8");
        auto& played = app.session<LifeSession>();
        QCOMPARE(must(played.snapshot().cells.bounds()), (Rect{-6, -5, 4, 4}));
        app.keys("Return");
        QTRY_VERIFY(played.snapshot().generation > 10);
        app.keys("ctrl+r");
        QVERIFY(played.snapshot() == saved);
        app.click(Cell{-5, -5});
        QCOMPARE(app.text("Population"), "7");
    }

    void aBoardIsPaintedSavedReopenedAndPlayed()
    {
        Driver app;
        app.click("New board");
        app.keys("F5");
        VERIFY_CONTAINS(app.text("toast"), "Not playable yet");
        app.click(Cell{7, 6});
        app.pick("Snapper");
        app.drag({6, 2}, {8, 2});
        app.keys("e");
        app.click(Cell{7, 2});
        app.pick("Wall");
        app.drag({0, 10}, {14, 10});
        app.keys("ctrl+z");
        const Rows rows =
            rowsOf(std::get<daleks::Setup>(saveAndReopen(app, "mine.daleks.json").content).board);
        QCOMPARE(rows[2] + rows[6] + rows[10], "......D.D......"
                                               ".......@......."
                                               "...............");

        app.keys("Down");
        QTRY_COMPARE(app.text("outcome"), "Board cleared!");
        QCOMPARE(app.text("Score"), "20");
        QCOMPARE(app.text("High score"), "20");
        QTRY_VERIFY(!app.services.loop.isRunning());
        app.keys("F5");
        QVERIFY(app.level().isEditing());
    }

    void aTownIsPaintedSavedReopenedAndPlayed()
    {
        Driver app;
        app.click("New town");
        app.drag({5, 2}, {16, 2});
        app.pick("House");
        app.click(Cell{5, 1});
        app.pick("Office");
        app.click(Cell{16, 1});
        app.pick("Stand");
        app.click(Cell{10, 1});
        const auto town = std::get<lemonade::Town>(saveAndReopen(app, "mine.town.json").content);
        QCOMPARE(std::ranges::count(town.ground.values(), lemonade::Ground::Pavement), 12);
        QCOMPARE(town.find(lemonade::ObjectType::Stand), (std::vector<Cell>{{10, 1}}));

        app.keys("Return");
        VERIFY_CONTAINS(app.text("toast"), "nothing to sell");
        app.keys("b b minus minus");
        QCOMPARE(app.text("Cash"), "$14.78");
        app.click("Open the stand (Enter)");
        auto& played = app.session<LemonadeSession>();
        app.keys("3");
        QTRY_VERIFY_WITH_TIMEOUT(played.businessGame()->business().books().sold > 0, 60'000);
        app.keys("space plus plus plus plus");
        QCOMPARE(app.text("Price"), "$0.70");
        QVERIFY(!app.services.loop.isRunning());
        app.keys("bracketright period comma i");
        QCOMPARE(app.text("Sugar") + app.text("Ice per cup"), "52");
        QCOMPARE(played.businessGame()->business().books().costs(), 522 + 96);
        app.keys("bracketleft 4");
        QTRY_VERIFY_WITH_TIMEOUT(played.phase() == lemonade::Phase::Evening, 60'000);

        const lemonade::Cents takings = played.businessGame()->business().books().revenue;
        QCOMPARE(app.text("Cups sold"), "24");
        QVERIFY(takings > 24 * lemonade::Cents{50} && takings < 24 * lemonade::Cents{70});
        app.keys("Return");
        QCOMPARE(app.text("Day"), "2");
        // The new morning has stocked up as yesterday did.
        QCOMPARE(played.businessGame()->business().books().openingCash, 1478 - 96 + takings);
        QCOMPARE(played.businessGame()->business().cupsLeft(), 24);

        // Playing a changed town would end the business, so it asks; undoing the change brings the game back.
        app.keys("F5");
        app.click(Cell{10, 4});
        app.throughDialog("F5", [](QWidget&) { return QStringList{"key", "Escape"}; });
        QVERIFY(app.level().isEditing());
        app.keys("ctrl+z F5");
        QCOMPARE(app.text("Day"), "2");
    }

    void aRiverTownIsBuiltSavedReopenedAndPlayed()
    {
        using namespace lemonade;
        Driver app;
        app.click("New town");
        const auto choose = [&](const QString& name) {
            app.keys("ctrl+f");
            Driver::xdotool({"type", name});
            app.keys("Return");
        };
        const auto name = [&](Cell cell, const QString& text) {
            app.keys("q");
            app.click(cell);
            Driver::xdotool({"type", text});
            app.keys("Return");
        };

        choose("water");
        app.drag({12, -4}, {12, 7});
        app.drag({13, -4}, {13, 7});
        app.keys("a");
        app.drag({5, 2}, {19, 2});
        app.keys("b");
        choose("school");
        app.click(Cell{8, -1});
        choose("house");
        app.drag({15, 4}, {17, 4});
        choose("stand");
        app.click(Cell{10, 4});
        name({8, -1}, "Riverside School");
        name({7, 2}, "Mill Lane");
        name({17, 2}, "Bridge Street");

        const auto town = std::get<Town>(saveAndReopen(app, "river.town.json").content);
        QCOMPARE(town.groundAt({12, 2}), Ground::RoadBridge);
        QCOMPARE(town.groundAt({13, 3}), Ground::Footbridge);
        const TownObject school = town.objects.at(town.find(ObjectType::School).at(0));
        QVERIFY(school.size.area() == 6 && school.name == "Riverside School");
        QCOMPARE(town.labels.at({7, 2}).text + ", " + town.labels.at({17, 2}).text,
                 "Mill Lane, Bridge Street");

        app.keys("b b Return 3");
        const auto& played = app.session<LemonadeSession>();
        const auto isOnBridge = [&](const Walker& walker) {
            return town.contains(walker.motion.tile()) &&
                   town.groundAt(walker.motion.tile()) == Ground::Footbridge;
        };
        QTRY_VERIFY_WITH_TIMEOUT(played.day() && std::ranges::any_of(played.day()->walkers(), isOnBridge),
                                 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(played.businessGame()->business().books().sold > 0, 60'000);
    }

    void everySetOfKeysStepsTheSameWay()
    {
        Driver app;
        Rows rows(9, QString(60, '.'));
        rows[4] = "....@" + QString(53, '.') + "#D";
        rows[3].replace(58, 2, "##");
        rows[5].replace(58, 2, "##");
        must(saveLevel({daleks::Setup{boardFrom(rows)}}, app.home.filePath("open.json")));
        must(app.openFile(app.home.filePath("open.json")));
        const auto& played = app.session<DaleksSession>();
        const auto check = [&](const QString& clockwise) {
            for (int way = 0; way < 8; ++way) {
                const Cell before = played.game()->position().doctor();
                app.keys(clockwise.section(' ', way, way));
                QTRY_COMPARE(played.game()->position().doctor(), before + eightWays[way]);
            }
        };
        // The keypad by key code; 77 is Num Lock and 66 Caps Lock.
        const QString keypad = "80 81 85 89 88 87 83 79";
        const QString letters = "i o l period comma m j u";
        check("Up Prior Right Next Down End Left Home");
        check(keypad);
        check(letters);
        app.keys("77 66");
        check(keypad);
        check(letters);
        app.keys("77 66");
        app.click(Cell{20, 5});
        QCOMPARE(played.game()->position().doctor(), (Cell{5, 4}));
    }

    void losingTheFocusPausesUnlessTheSettingIsOff()
    {
        Driver app;
        app.click("Play Lemonade Stand");
        app.keys("b Return F3");
        const lemonade::Day& day = *app.session<LemonadeSession>().day();
        QTRY_VERIFY(app.text("frameRate").contains("ms each"));
        QWidget other;
        other.show();
        app.activate(other);
        const int ticks = day.ticks();
        QTest::qWait(300);
        QVERIFY(!app.services.loop.isRunning() && day.ticks() == ticks);
        VERIFY_CONTAINS(app.text("banner"), "Paused");

        app.activate(app.window);
        QTRY_VERIFY(day.ticks() > ticks);
        app.services.preferences.set(preference::pauseWhenInactive, false);
        app.activate(other);
        QVERIFY(app.services.loop.isRunning());
    }

    void aDoubleClickOnACardOnlyOpensItsLevel()
    {
        Driver app;
        const Level board{daleks::Setup{boardFrom({"D............", "......@......", "............D"})}};
        for (const Level& level : {board, Level{patternFrom("3o!")}}) {
            const QString path = app.home.filePath("mine" + usualSuffix(level.game()));
            must(saveLevel(level, path));
            app.services.preferences.addOwnFile(path);
            app.workspace.quickPlay(GameId::Life);
            app.closeLevel();
            app.window.showHome();
            auto& gallery = dynamic_cast<QListWidget&>(widgetNamed(app.window, "gallery"));
            const QString name = QFileInfo(path).fileName();
            QTRY_COMPARE(gallery.findItems(name, Qt::MatchStartsWith).size(), 1);
            const QListWidgetItem* item = gallery.findItems(name, Qt::MatchStartsWith).front();
            gallery.scrollToItem(item);
            const QPoint card = gallery.visualItemRect(item).center();
            Driver::xdotool(Driver::clickOn(*gallery.viewport(), card) << "sleep"
                                                                       << "0.15"
                                                                       << "click"
                                                                       << "1");
            QCOMPARE(app.tab().level().source().path, path);
            QTest::qWait(300);
            const auto game = app.level().session().gameInProgress();
            QVERIFY(!app.tab().document().isModified() && !(game && game->isWorthKeeping));
        }
    }

    void closingAsksBeforeDroppingChanges()
    {
        Driver app;
        app.click("New board");
        app.click(Cell{1, 1});
        const auto answer = [&](const char* keys, QMessageBox::StandardButton button) {
            app.throughDialog(keys, [button](QWidget& dialog) {
                const QWidget& target = *static_cast<QMessageBox&>(dialog).button(button);
                return Driver::clickOn(target, target.rect().center());
            });
        };
        answer("ctrl+q", QMessageBox::Cancel);
        QVERIFY(app.window.isVisible() && app.tab().document().isModified());
        answer("ctrl+w", QMessageBox::Discard);
        QVERIFY(!app.window.currentTab());
    }

    void theProgramExitsCleanlyWhileBusyOrPaused()
    {
        const FreshHome home;
        const QString gun = sourcePath("resources/levels/life/glider-gun.life.json");
        const QList<std::pair<QStringList, QString>> runs{{{gun}, "Return" + QString(" plus").repeated(8)},
                                                          {{"--game", "lemonade"}, "b Return space"}};
        for (const auto& [arguments, keys] : runs) {
            QProcess program;
            program.start(programPath("gridcade"), arguments);
            Driver::xdotool({"search", "--sync", "--onlyvisible", "--all", "--pid",
                             QString::number(program.processId()), "--name", "Gridcade", "windowactivate",
                             "--sync"});
            Driver::xdotool(QStringList{"key"} << keys.split(' '));
            QTest::qWait(300);
            Driver::xdotool({"key", "ctrl+q"});
            QTRY_COMPARE_WITH_TIMEOUT(program.state(), QProcess::NotRunning, 20'000);
            QVERIFY(program.exitStatus() == QProcess::NormalExit && program.exitCode() == 0);
        }
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
