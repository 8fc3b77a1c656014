// Scrapyard's front door, the expedition and the board of the day in the window, planning, and the designer's
// analysis.
#include "app/daleks/daleks_screen.h"
#include "app/model/daleks/levels.h"
#include "tests/support/app.h"

#include <QClipboard>
#include <QMenu>
#include <QSignalSpy>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::daleks;
using namespace gridcade::test;

namespace {

constexpr int patience = 60'000;

struct Player : private std::tuple<FreshHome>, Session {
    Player() : Session(std::get<0>(static_cast<tuple&>(*this)))
    {
        services.preferences.set(preference::reduceMotion, true);
    }

    DaleksSession& yard() { return session<DaleksSession>(); }
    DaleksScreen& view() { return screen<DaleksScreen>(); }
    const Position& position() { return yard().game()->position(); }
    void openBoard(const Rows& rows) { open({Setup{boardFrom(rows), {.blasts = 0, .teleports = 0}}}); }

    void goToDoor()
    {
        workspace.quickPlay(GameId::Daleks);
        view().showFrontDoor();
    }

    void winBoard()
    {
        for (const Move move : solve({position().board, position().rules}).moves)
            must(yard().live()->play({move}));
    }
};

} // namespace

class DaleksWaysTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theDoorLeadsToEachWayAndLeavesNoEmptyTab()
    {
        Player app;
        app.goToDoor();
        VERIFY_CONTAINS(widgetNamed(app.window, "Puzzles").accessibleDescription(), "0 of 276 stars");
        app.click("Fair");
        QCOMPARE(app.yard().run()->rules().name, "fair");
        QTRY_COMPARE(app.workspace.levels().size(), 1);
        app.winBoard();
        app.run("daleks.door");
        VERIFY_CONTAINS(widgetNamed(app.window, "Fair").accessibleDescription(), "Go on with board 1");
        app.click("Puzzles");
        QTRY_VERIFY(app.yard().designed() && app.yard().designed()->puzzle()->number == 1);
    }

    void anExpeditionOffersPrizesAimsGadgetsAndIsKept()
    {
        Player app;
        app.goToDoor();
        app.click("Expedition");
        app.click("Set out");
        QCOMPARE(app.text("energy"), "Energy 4 of 6");
        app.press(Qt::Key_H);
        VERIFY_CONTAINS(app.text("toast"), "no hints");
        app.winBoard();
        app.press(Qt::Key_Return);
        const Gadget prize = prizesOffered(app.yard().game()->seed(), 1, app.position().gear).at(1);
        app.click(specOf(prize).name);
        QVERIFY(app.yard().game()->boardNumber() == 2 && app.position().gear.found.back() == prize);

        // A gadget's first press of a direction only shows what it would do.
        app.services.preferences.set(preference::guard, false);
        app.press(Qt::Key_A);
        const Cell way = app.view().scene().markings().aims.at(0) - app.position().doctor();
        const auto key = static_cast<Qt::Key>(textOf(stepToward(way)).front());
        const int energy = app.position().gear.energy;
        app.press(key);
        QVERIFY(app.position().turns == 0 && !app.view().scene().markings().preview.empty());
        app.press(key);
        QVERIFY(app.yard().game()->history().back() == useOf(Gadget::Hop, way) &&
                app.position().gear.energy < energy);

        const Game left = *app.yard().game();
        QVERIFY(app.closeLevel());
        QVERIFY(keptRuns().at(0) == left);
        QCOMPARE(ExpeditionLog(app.workspace.storage().records).furthestBoard(), 2);
    }

    void onlyTheFirstAttemptAtADayCounts()
    {
        Player app;
        const QDate today = QDate::currentDate();
        DailyLog log(app.workspace.storage().records);
        log.enter(today.addDays(-1), 9, today.addDays(-1));
        log.enter(today.addDays(-2), 9, today);
        QCOMPARE(log.streak(today), 1);
        app.goToDoor();
        app.click("Today");
        app.click("Play today's board");
        app.winBoard();
        QVERIFY(log.attemptOn(today)->isWon() && log.streak(today) == 2);

        app.yard().openBoardOfTheDay(today.addDays(-7));
        must(app.yard().live()->play({solve(app.position()).moves.at(0)}));
        app.press(Qt::Key_Z);
        app.winBoard();
        QVERIFY(app.position().outcome() == Outcome::Won && !log.attemptOn(today.addDays(-7))->isWon());
    }

    void aChosenSeedIsPractice()
    {
        Player app;
        app.workspace.quickPlay(GameId::Daleks);
        QVERIFY(!app.text("Rules and seed").contains("practice"));
        app.run("daleks.sameSeed");
        QVERIFY(app.yard().game()->aids().knownSeed);
    }

    void hintsGrowFromTheIdeaToTheMove()
    {
        Player app;
        must(app.openFile(campaignOf(GameId::Daleks).at(50).path));
        const Markings& marks = app.view().scene().markings();
        app.press(Qt::Key_H);
        QTRY_COMPARE(app.text("detail"), app.yard().game()->start().idea);
        QVERIFY(!marks.keySquare && !marks.hint);
        app.press(Qt::Key_H);
        QTRY_VERIFY(marks.keySquare && !marks.hint);
        app.press(Qt::Key_H);
        QTRY_VERIFY(marks.hint == app.position().doctor() + wayOf(solve(app.position()).moves.at(0)));
    }

    void aStepCanBeLookedAtRedoneAndRewound()
    {
        Player app;
        app.openBoard({"D.......D", ".........", ".........", ".........", ".........", "....@...."});
        app.press({Qt::Key_P, Qt::Key_Left});
        QVERIFY(app.position().turns == 0 && !app.view().scene().markings().preview.empty());
        app.press({Qt::Key_Left, Qt::Key_P, Qt::Key_Z, Qt::Key_Y});
        QCOMPARE(app.yard().game()->moves(), "4");
        app.press({Qt::Key_Left, Qt::Key_Left, Qt::Key_Left});
        QCOMPARE(solve(app.position()).verdict, Solution::Verdict::Unwinnable);
        QSignalSpy rewound(&app.yard(), &DaleksSession::rewound);
        app.press(Qt::Key_V);
        QTRY_COMPARE(rewound.size(), 1);
        VERIFY_CONTAINS(app.text("toast"), "taken back");
        QCOMPARE(solve(app.position()).verdict, Solution::Verdict::Winnable);
        app.press(Qt::Key_Y);
        QCOMPARE(solve(app.position()).verdict, Solution::Verdict::Unwinnable);
    }

    void aLosingLastStandTakesTwoPressesAndShowsTheCaptor()
    {
        Player app;
        app.openBoard({"@...D"});
        app.run("daleks.lastStand");
        QCOMPARE(app.position().outcome(), Outcome::Playing);
        app.run("daleks.lastStand");
        QCOMPARE(app.position().outcome(), Outcome::Lost);
        QVERIFY(app.text("Robots left") == "1" && app.view().scene().markings().captors.size() == 1);
        QTRY_VERIFY(app.window.findChild<BoardCard*>());
    }

    void theBoardInViewIsTheOneThatIsShared()
    {
        Player app;
        app.goToDoor();
        app.click("Fair");
        app.winBoard();
        app.press(Qt::Key_Return);
        const Board second = app.position().board;
        app.press(Qt::Key_Space);
        app.run("share.copyLine");
        const Level shared = must(parseLevel(QGuiApplication::clipboard()->text().toUtf8())).level;
        QVERIFY(std::get<Setup>(shared.content).board == second);
    }

    void continueNamesNoFinishedGame()
    {
        Player app;
        app.services.preferences.set(preference::guard, false);
        app.workspace.quickPlay(GameId::Daleks);
        while (!app.yard().game()->isOver()) {
            app.run("daleks.lastStand");
            if (app.yard().game()->hasNextBoard())
                app.yard().moveOn();
        }
        QVERIFY(app.closeLevel());
        const QList<QPushButton*> buttons = app.window.findChildren<QPushButton*>();
        QVERIFY(std::ranges::none_of(buttons, [](const QPushButton* button) {
            return button->isVisible() && button->text().startsWith("Continue");
        }));
    }

    void aReplayIsEditedWhereItNowStands()
    {
        Player app;
        app.goToDoor();
        app.click("Fair");
        app.winBoard();
        app.yard().watchReplay();
        app.yard().replay()->seek(0);
        app.level().setEditing(true);
        editor::Document& document = app.level().document();
        document.paint(Region(Rect{0, 0, 14, 0}), {0, static_cast<int>(Square::Wall)});
        document.commitGesture("Paint");
        document.undoStack().undo();
        app.level().setEditing(false);
        app.yard().replay()->seek(1);
        const Board now = app.yard().shownBoard();
        app.level().setEditing(true);
        QVERIFY(app.yard().shownBoard() == now);
    }

    void theEditorAnalysesSuggestsAndIsNotReadyForAHopelessBoard()
    {
        Player app;
        app.openBoard({".....", ".@...", "....D"});
        app.level().setEditing(true);
        QTRY_COMPARE_WITH_TIMEOUT(app.text("readiness"), "Cannot be won", patience);
        app.click("suggest");
        QTRY_VERIFY_WITH_TIMEOUT(app.window.findChild<QMenu*>("suggestions"), patience);
        auto* menu = app.window.findChild<QMenu*>("suggestions");
        menu->actions().at(0)->trigger();
        menu->close();
        QTRY_VERIFY_WITH_TIMEOUT(app.text("analysis").contains("first moves"), patience);
        VERIFY_CONTAINS(app.text("readiness"), "Ready to play");
    }

    void theEditorPaintsFloorsUnderPiecesAndTurnsBelts()
    {
        Player app;
        app.openBoard({"@..D"});
        app.level().setEditing(true);
        editor::Document& document = app.level().document();
        const auto entryNamed = [&](const char* name) {
            const std::vector<editor::PaletteEntry> palette = document.palette();
            return std::ranges::find(palette, name, &editor::PaletteEntry::name)->paint;
        };
        document.paint(Region(Rect{2, 0, 3, 0}), document.mapped(entryNamed("Belt up"), turnRight));
        document.commitGesture("Paint");
        const Board& board = app.yard().document().setup().board;
        QVERIFY((board[{3, 0}] == Square::Dalek && board.floorAt({3, 0}) == Floor::BeltEast));

        const std::vector<editor::Setting> settings = document.settings();
        const auto goal = std::ranges::find(settings, "To win", &editor::Setting::label);
        Level level = document.level();
        must(goal->set(level, 2));
        QVERIFY(std::get<Setup>(level.content).board.goal == Goal::Survive && goal->get(level).toInt() == 2);
        document.undoStack().undo();
        QVERIFY(isPlain(board));
    }
};

QTEST_MAIN(DaleksWaysTest)
#include "daleks_ways_test.moc"
