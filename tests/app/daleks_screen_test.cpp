#include "app/daleks/daleks_screen.h"
#include "app/model/daleks/levels.h"
#include "app/model/storage/rule_codes.h"
#include "app/ui/commands/key_bindings.h"
#include "core/base/files.h"
#include "core/daleks/player.h"
#include "editor/key_caps.h"
#include "tests/support/app.h"

#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QSignalSpy>
#include <QSlider>
#include <QSpinBox>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::daleks;
using namespace gridcade::test;

namespace {

Level puzzle(const Rows& rows)
{
    return {Setup{boardFrom(rows), {.blasts = 0, .teleports = 0}}};
}

DaleksSession& yardOf(Session& app)
{
    return app.session<DaleksSession>();
}

Rows boardOf(Session& app)
{
    return rowsOf(yardOf(app).shownBoard());
}

void makeMove(Session& app, Move move)
{
    must(yardOf(app).live()->play({move}));
}

std::vector<BoardPieceItem*> pieceItemsOf(const Canvas& canvas)
{
    std::vector<BoardPieceItem*> pieces;
    for (QGraphicsItem* item : canvas.items()) {
        if (auto* piece = dynamic_cast<BoardPieceItem*>(item))
            pieces.push_back(piece);
    }
    return pieces;
}

/// Returns whether the scene's items come out as the painter alone would draw the board.
bool looksAsPainted(const DaleksScreen& screen)
{
    const Camera& camera = screen.canvas().camera();
    QImage items(camera.view().size(), QImage::Format_RGB32);
    QImage painted = items.copy();
    {
        QPainter onItems(&items);
        screen.canvas().scene()->render(&onItems, camera.view(), camera.view());
        QPainter onPainted(&painted);
        DaleksPainter(screen.scene().animation()).paint(onPainted, camera);
    }
    return items == painted;
}

/// A game that has scored, and differs from seed to seed.
Replay scoring(std::uint64_t seed, const QString& player = "Ann")
{
    Game game(classicRules(), seed);
    while (game.position().score == 0 && !game.isOver())
        must(game.play(chooseMove(game.position())));
    return {game, player, "2026-01-31"};
}

void throughDialog(const std::function<void()>& open, const std::function<void(QDialog&)>& work)
{
    QTimer::singleShot(0, [work] { work(dynamic_cast<QDialog&>(*QApplication::activeModalWidget())); });
    open();
}

} // namespace

class DaleksScreenTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void hintsLeadToAWinInParThatEarnsTwoStars()
    {
        App app;
        must(app.openFile(campaignOf(GameId::Daleks).at(3).path));
        auto& screen = app.screen<DaleksScreen>();
        const Markings& markings = screen.scene().markings();
        QTRY_VERIFY(yardOf(app).designed()->par());
        // The first two hints give the idea and a square, and every later one a move.
        QSignalSpy hints(&yardOf(app), &DaleksSession::hintGiven);
        for (const int grade : {1, 2}) {
            app.press(Qt::Key_H);
            QTRY_COMPARE(hints.size(), grade);
        }
        std::vector<Move> moves;
        while (!yardOf(app).game()->isOver()) {
            app.press(Qt::Key_H);
            QTRY_VERIFY(markings.hint);
            moves.push_back(stepToward(must(markings.hint) - yardOf(app).game()->position().doctor()));
            makeMove(app, moves.back());
        }
        QCOMPARE(moves.size(), must(yardOf(app).designed()->par()));
        QCOMPARE(Records().stars(campaignOf(GameId::Daleks).at(3).recordKey), 2);

        app.press(Qt::Key_R);
        for (const Move move : moves)
            makeMove(app, move);
        QCOMPARE(Records().stars(campaignOf(GameId::Daleks).at(3).recordKey), 3);
        app.press(Qt::Key_Return);
        QTRY_COMPARE(app.level().source().path, campaignOf(GameId::Daleks).at(4).path);
    }

    void aBoardThatCannotBeWonSaysSoAndIsStillPlayed()
    {
        App app;
        app.open(puzzle({"@....D"}));
        QTRY_VERIFY(app.text("detail").contains("cannot be won"));
        app.press(Qt::Key_Right);
        QCOMPARE(boardOf(app), Rows{".@..D."});
        app.level().setEditing(true);
        QTRY_COMPARE(app.text("verdict"), "Cannot be won");
    }

    void theHeadlineSaysWhenNoWinIsLeft()
    {
        App app;
        app.services.preferences.set(preference::warnWhenLost, true);
        app.open(puzzle({"@....D"}));
        QTRY_COMPARE(app.text("outcome"), "No way on foot");
    }

    void aLongSearchCanBeCancelledAndNeverHoldsUpAMove()
    {
        App app;
        Random random(1);
        app.open({Setup{scatterBoard({.width = 120, .height = 120, .baseDaleks = 150}, 1, random)}});
        app.press(Qt::Key_H);
        QVERIFY(yardOf(app).live()->advisor().isThinking());
        app.press(Qt::Key_Escape);
        QVERIFY(!yardOf(app).live()->advisor().isThinking());
        app.press(Qt::Key_H);
        app.press(Qt::Key_S);
        QTest::qWait(100);
        QVERIFY(yardOf(app).game()->moves() == "s" && !yardOf(app).live()->advisor().isThinking() &&
                !yardOf(app).game()->aids().hints);
    }

    void restingOnAStepShowsWhereTheRobotsGo()
    {
        App app;
        app.open(puzzle({"D.D", "...", "...", ".@."}));
        auto& screen = app.screen<DaleksScreen>();
        const Markings& markings = screen.scene().markings();
        screen.movePointer(app.window.currentTab()->canvas().camera().toView({1, 3}, {0.5, 0.5}));
        QVERIFY((markings.preview.size() == 1 && markings.preview[0].crashes.at(0).at == Cell{1, 1}));
        QVERIFY(yardOf(app).game()->moves().empty());
        app.press(Qt::Key_Left);
        QVERIFY(markings.preview.empty());
    }

    void keysReboundInTheFirstReleaseCarryOver()
    {
        const FreshHome home;
        {
            Preferences preferences;
            preferences.set(Preference<QString>{"daleks/keys/east", {}}, QString("D"));
            preferences.set(Preference<QString>{"daleks/keys/west", {}}, QString("T"));
            preferences.set(Preference<QString>{"daleks/keys/teleport", {}}, QString("J"));
        }
        Session session(home);
        QCOMPARE(session.services.commands.keyLabel("daleks.teleport"), "J");
        session.open(puzzle({"@.........D"}));
        session.press(Qt::Key_D, Qt::ShiftModifier);
        session.press({Qt::Key_L, Qt::Key_Right, Qt::Key_T});
        QCOMPARE(yardOf(session).game()->moves(), "664");
    }

    void reboundKeysAreShownAtOnceAndSurviveARestart()
    {
        const FreshHome home;
        {
            Session first(home);
            first.open(puzzle({"D.D", "...", "...", ".@."}));
            const auto bind = [&commands = first.services.commands](const QString& id, Qt::Key key) {
                must(commands.bindings().bind(commands[id], 0,
                                              KeyPress(QKeyEvent(QEvent::KeyPress, key, {}))));
            };
            bind("daleks.east", Qt::Key_D);
            bind("daleks.moveOn", Qt::Key_N);
            QCOMPARE(dynamic_cast<QAbstractButton&>(widgetNamed(first.window, "Right")).text(), "6 or D");
            first.press({Qt::Key_K, Qt::Key_K, Qt::Key_K});
            QCOMPARE(first.text("toast"), "This board is cleared. N goes on.");
            VERIFY_CONTAINS(first.screen<DaleksScreen>().keyHints(), editor::asKeyCap("N") + " goes on");
            first.click("Play again (N)");
        }
        Session second(home);
        second.open(puzzle({"@.........D"}));
        second.press({Qt::Key_D, Qt::Key_L});
        QCOMPARE(yardOf(second).game()->moves(), "6");
    }

    void theGameMenuOpensByItsKey()
    {
        App app;
        app.workspace.quickPlay(GameId::Daleks);
        app.press(Qt::Key_G);
        auto* menu = app.window.findChild<QMenu*>("gameMenu");
        QVERIFY(menu);
        QTest::keyClick(menu, Qt::Key_B);
        app.click("Play today's board");
        QVERIFY(app.level().title().startsWith("Board of the day"));
    }

    void aQuestionOutlivesItsTab()
    {
        App app;
        app.workspace.quickPlay(GameId::Daleks);
        while (yardOf(app).game()->position().score == 0)
            makeMove(app, chooseMove(yardOf(app).game()->position()));
        throughDialog([&] { app.run("daleks.restart"); },
                      [&](QDialog& dialog) {
                          app.closeLevel();
                          QTest::qWait(50);
                          QTest::keyClick(&dialog, Qt::Key_Return);
                      });
        QVERIFY(!app.workspace.current() && readScores(classicRules()).scores.empty());
    }

    void theTitleAndTheHintsAreAnnouncedOnlyWhenTheyChange()
    {
        App app;
        app.services.preferences.set(preference::reduceMotion, true);
        app.open(puzzle({"D...D", ".....", ".....", ".....", "..@.."}));
        const QSignalSpy status(&app.screen<DaleksScreen>(), &Screen::statusChanged);
        const QSignalSpy hints(&app.screen<DaleksScreen>(), &Screen::hintsChanged);
        app.press(Qt::Key_Space);
        QVERIFY(status.isEmpty() && hints.isEmpty());
        app.press(Qt::Key_Space);
        QVERIFY(status.size() == 1 && hints.size() == 1);
    }

    void aRobotKeepsItsItemAsItMovesAndTheItemNamesIt()
    {
        App app;
        app.open(puzzle({"F.......@"}));
        QApplication::processEvents();
        auto& screen = app.screen<DaleksScreen>();
        const auto itemAt = [&canvas = screen.canvas()](Cell cell) {
            return canvas.scene()->itemAt(canvas.camera().toView(cell, {0.5, 0.5}), {});
        };
        const QGraphicsItem* darter = itemAt({0, 0});
        VERIFY_CONTAINS(darter->toolTip(), "Darter");
        QTest::mouseClick(screen.canvas().viewport(), Qt::LeftButton, {},
                          screen.canvas().camera().toView({0, 0}, {0.5, 0.5}).toPoint());
        screen.finishTurn();
        QCOMPARE(boardOf(app), Rows{"..F....@."});
        QCOMPARE(itemAt({2, 0}), darter);
        app.level().setEditing(true);
        QVERIFY(pieceItemsOf(screen.canvas()).empty());
    }

    void itemsLookAsThePainterDrawsAndACrowdHasNone()
    {
        App app;
        app.open(
            {Setup{boardFrom({"D.D.....F", ".........", "....#....", "....D....", "...@*....", "D........"}),
                   {.pushPiles = true}}});
        QApplication::processEvents();
        auto& screen = app.screen<DaleksScreen>();
        QCOMPARE(pieceItemsOf(screen.canvas()).size(), 6);
        app.services.preferences.set(preference::guard, false);
        for (const Move move : {Move::Blast, Move::East, Move::Teleport}) {
            makeMove(app, move);
            for (; screen.scene().animation().isPlaying(); screen.tick()) {
                screen.frame(0);
                QVERIFY(looksAsPainted(screen));
            }
            if (yardOf(app).live()->isDecided())
                yardOf(app).undoMove();
        }

        Random random(1);
        app.open({Setup{scatterBoard({.width = 40, .height = 40, .baseDaleks = 400}, 1, random)}});
        QVERIFY(pieceItemsOf(app.screen<DaleksScreen>().canvas()).empty());
        QVERIFY(looksAsPainted(app.screen<DaleksScreen>()));
    }

    void continueResumesAnEndlessGame()
    {
        const FreshHome home;
        std::optional<Game> before;
        {
            Session first(home);
            first.workspace.quickPlay(GameId::Daleks);
            yardOf(first).startRun({*ruleSetNamed("fair"), 77});
            makeMove(first, chooseMove(yardOf(first).game()->position()));
            before = *yardOf(first).game();
            QVERIFY(first.window.close());
        }
        Session second(home);
        second.click("Continue: Scrapyard, Fair #77");
        QVERIFY(*yardOf(second).game() == before);
    }

    void aNewGameForgetsTheLastOnesFile()
    {
        App app;
        const LoadedLevel saved = endlessLevel(classicRules(), 3);
        must(saveLevel(saved.level, app.home.filePath("mine.json"), saved.savedGame));
        must(app.openFile(app.home.filePath("mine.json")));
        QVERIFY(!app.level().gameSource().path.isEmpty());
        app.press(Qt::Key_R);
        QVERIFY(app.level().gameSource().path.isEmpty());
    }

    void theFirstHighScoreAsksForANameAndEnterThenGoesOn()
    {
        App app;
        QVERIFY(QTest::qWaitForWindowActive(&app.window));
        app.workspace.quickPlay(GameId::Daleks);
        app.services.preferences.set(preference::guard, false);
        while (!yardOf(app).game()->isOver()) {
            const Position& position = yardOf(app).game()->position();
            if (yardOf(app).game()->hasNextBoard())
                yardOf(app).moveOn();
            else
                makeMove(app, position.score == 0 ? chooseMove(position) : Move::Stay);
        }
        QTRY_COMPARE(QApplication::focusWidget()->accessibleName(), "Your name");
        QTest::keyClicks(QApplication::focusWidget(), "Ruth\r");
        QVERIFY(yardOf(app).game()->isOver());
        QCOMPARE(readScores(classicRules()).scores.at(0).player, "Ruth");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QVERIFY(yardOf(app).game()->moves().empty());

        throughDialog([&] { app.run("daleks.scores"); },
                      [](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        QVERIFY(yardOf(app).replay());
    }

    void keysWorkFromThePanelAndUndoKeepsItsPlaceWhenTheBoardEnds()
    {
        App app;
        QVERIFY(QTest::qWaitForWindowActive(&app.window));
        app.open(puzzle({"D.D", "...", "...", ".@."}));
        QApplication::processEvents();
        const auto placeOfUndo = [&] { return widgetNamed(app.window, "Undo").mapTo(&app.window, QPoint()); };
        const QPoint before = placeOfUndo();
        widgetNamed(app.window, "Up").setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_K);
        QTRY_COMPARE(app.text("outcome"), "Board cleared!");
        QApplication::processEvents();
        QVERIFY(app.window.currentTab()->canvas().hasFocus());
        QCOMPARE(placeOfUndo(), before);
        app.press(Qt::Key_Left);
        VERIFY_CONTAINS(app.text("toast"), "is cleared");
    }

    void aClickOrAKeyEndsTheSolutionAndPaintsNothing()
    {
        App app;
        const Level level = puzzle({"D.D", "...", "...", "...", "@.."});
        app.open(level);
        LevelTab& tab = *app.window.currentTab();
        app.level().setEditing(true);
        QTRY_VERIFY(app.text("verdict").startsWith("Winnable"));
        const auto click = [&] {
            QTest::mouseClick(tab.canvas().viewport(), Qt::LeftButton, {},
                              tab.canvas().camera().toView({1, 2}, {0.5, 0.5}).toPoint());
        };
        for (const std::function<void()>& interrupt :
             {std::function<void()>(click), {[&] { app.press(Qt::Key_Space); }}}) {
            app.click("Show the solution (T)");
            interrupt();
            QVERIFY(app.level().document().level().content == level.content);
        }
        click();
        QVERIFY(app.level().document().level().content != level.content);
    }

    void aBoardThatScrollsStopsAtItsEdges()
    {
        App app;
        Board board(200, 200);
        board[{1, 1}] = Square::Doctor;
        board[{199, 199}] = Square::Dalek;
        app.open({Setup{board}});
        QApplication::processEvents();
        app.press({Qt::Key_Up, Qt::Key_Left, Qt::Key_Space});
        QCOMPARE(app.window.currentTab()->canvas().camera().toView(Cell{}), QPointF(0, 0));
    }

    void theDialogTakesASharedCodeOrCustomNumbers()
    {
        App app;
        app.workspace.quickPlay(GameId::Daleks);
        const auto game = [&] { return *yardOf(app).game(); };
        const auto newGame = [&](const std::function<void(QDialog&)>& fill) {
            throughDialog([&] { app.run("daleks.newGame"); },
                          [&](QDialog& dialog) {
                              fill(dialog);
                              dialog.accept();
                              if (dialog.isVisible())
                                  dialog.reject();
                          });
        };
        const auto typing = [](const QString& text) {
            return [text](QDialog& dialog) {
                dynamic_cast<QLineEdit&>(widgetNamed(dialog, "Seed")).setText(text);
            };
        };
        newGame(
            [](QDialog& dialog) { dynamic_cast<QSpinBox&>(widgetNamed(dialog, "Columns")).setValue(11); });
        const Game custom = game();
        QVERIFY(custom.position().board.width() == 11 && custom.ruleSet()->name == customName);
        newGame(typing(" “BSD 42”. "));
        Game shared(*ruleSetNamed("bsd"), 42);
        shared.aids().knownSeed = true;
        QVERIFY(game() == shared);
        for (const char* nonsense : {"chess 4", "-3", "1e9", "custom:1:2 5", ""})
            newGame(typing(nonsense));
        QCOMPARE(shareCodeOf(game()), "bsd 42");
        newGame(typing(shareCodeOf(custom)));
        QVERIFY(game().position() == custom.position() && shareCodeOf(game()) == shareCodeOf(custom));
    }

    void aSavedWinOpensAsItEndedAndEarnsNothing()
    {
        App app;
        const Level level = puzzle({"D.D", "...", "...", ".@."});
        Game won(std::get<Setup>(level.content), 1);
        must(won.play(Move::Stay));
        must(saveLevel(level, app.home.filePath("won.json"), won));
        must(app.openFile(app.home.filePath("won.json")));
        QTRY_VERIFY(yardOf(app).designed()->par());
        QVERIFY(*yardOf(app).game() == won);
        QCOMPARE(app.text("outcome"), "Board cleared!");
        QCOMPARE(Records().stars(Records::keyOf(level)), 0);
    }

    void aDamagedScoreIsSetAsideAndCostsNoOther()
    {
        const FreshHome home;
        must(enterScore(scoring(1)));
        const QString path = must(enterScore(scoring(2)));
        must(writeFile(path, "{ torn"));
        Session session(home);
        session.workspace.quickPlay(GameId::Daleks);
        QApplication::processEvents();
        VERIFY_CONTAINS(session.text("notice"), "could not be read, because its file is damaged");
        QCOMPARE(must(readFile(path + ".damaged")), "{ torn");
        QCOMPARE(readScores(classicRules()).scores.size(), 1);
    }

    void aReplayOpensLikeALevelAndStepsAndScrubs()
    {
        App app;
        const Replay replay = scoring(1);
        must(saveLevel(levelOf(replay), app.home.filePath("r.json"), replay));
        must(app.openFile(app.home.filePath("r.json")));
        const auto at = [&](int place) { return rowsOf(replay.game.after(place).position.board); };
        app.press({Qt::Key_Right, Qt::Key_Right, Qt::Key_Left, Qt::Key_T});
        QCOMPARE(boardOf(app), at(1));
        dynamic_cast<QSlider&>(widgetNamed(app.window, "Place in the replay")).setValue(2);
        QCOMPARE(boardOf(app), at(2));
        app.press(Qt::Key_Space);
        while (yardOf(app).isRunning())
            app.services.loop.advance(0.2);
        QCOMPARE(boardOf(app), rowsOf(replay.game.position().board));
        QVERIFY(app.window.minimumSizeHint().height() <= 640);
    }

    void theComputerDemonstratesInATabOfItsOwn()
    {
        App app;
        app.open(puzzle({"D.D", "...", "...", "...", "@.."}));
        const DaleksSession& own = yardOf(app);
        QVERIFY(app.run("daleks.watchComputer"));
        QTRY_COMPARE_WITH_TIMEOUT(app.screen<DaleksScreen>().shownOutcome(), Outcome::Won, 20'000);
        QVERIFY(own.game()->moves().empty() && own.game()->aids().hints);
    }
};

QTEST_MAIN(DaleksScreenTest)
#include "daleks_screen_test.moc"
