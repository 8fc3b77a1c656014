#include "app/daleks/panel/panels.h"
#include "app/model/storage/rule_codes.h"
#include "app/model/storage/campaign.h"
#include "core/base/files.h"
#include "core/daleks/player.h"
#include "tests/support/app.h"

#include <QDialog>
#include <QLineEdit>
#include <QSlider>
#include <QSpinBox>
#include <set>
#include <thread>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::daleks;
using namespace gridcade::test;

namespace {

Level puzzle(const Rows& rows)
{
    return {Setup{boardFrom(rows), {.blasts = 0, .teleports = 0}}};
}

Rows boardOf(Session& session)
{
    return rowsOf(session.screen<DaleksScreen>().shown().position.board);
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
        must(app.window.openFile(campaignOf(GameId::Daleks).at(3).path));
        auto& screen = app.screen<DaleksScreen>();
        const Markings& markings = static_cast<DaleksPainter&>(screen.painter()).markings();
        QTRY_VERIFY(screen.par());
        std::vector<Move> moves;
        while (!screen.game()->isOver()) {
            app.press(Qt::Key_H);
            QTRY_VERIFY(markings.hint);
            moves.push_back(stepToward(must(markings.hint) - screen.game()->position().doctor()));
            screen.play(moves.back());
        }
        QCOMPARE(moves.size(), must(screen.par()));
        QCOMPARE(Records().stars(campaignOf(GameId::Daleks).at(3).recordKey), 2);

        app.press(Qt::Key_R);
        for (const Move move : moves)
            screen.play(move);
        QCOMPARE(Records().stars(campaignOf(GameId::Daleks).at(3).recordKey), 3);
        app.press(Qt::Key_Return);
        QTRY_COMPARE(app.window.currentTab()->path(), campaignOf(GameId::Daleks).at(4).path);
    }

    void aBoardThatCannotBeWonSaysSoAndIsStillPlayed()
    {
        App app;
        app.open(puzzle({"@....D"}));
        QTRY_VERIFY(app.text("detail").contains("cannot be won"));
        app.press(Qt::Key_Right);
        QCOMPARE(boardOf(app), Rows{".@..D."});
        app.window.currentTab()->setEditing(true);
        QTRY_COMPARE(app.text("verdict"), "Cannot be won");
    }

    void theNoticeComesWhenTheWinIsGoneAndUndoTakesItBack()
    {
        App app;
        app.services.preferences.set(preference::warnWhenLost, true);
        must(app.window.openFile(campaignOf(GameId::Daleks).at(9).path));
        auto& screen = app.screen<DaleksScreen>();
        QTRY_VERIFY(screen.par());
        int losingSteps = 0;
        for (const Cell way : safeSteps(screen.game()->position())) {
            const bool isLost = solve(must(play(screen.game()->position(), stepToward(way))).after).verdict ==
                                Solution::Verdict::Unwinnable;
            screen.play(stepToward(way));
            QTRY_COMPARE(screen.isKnownLost(), isLost);
            losingSteps += isLost ? 1 : 0;
            app.press(Qt::Key_Z);
            QVERIFY(!screen.isKnownLost() && screen.game()->moves().empty());
        }
        QVERIFY(losingSteps > 0);
        app.open(puzzle({"@....D"}));
        QTRY_COMPARE(app.text("outcome"), "No way on foot");
    }

    void aLongSearchCanBeCancelledAndNeverHoldsUpAMove()
    {
        App app;
        Random random(1);
        app.open({Setup{scatterBoard({.width = 120, .height = 120, .baseDaleks = 150}, 1, random)}});
        auto& screen = app.screen<DaleksScreen>();
        app.press(Qt::Key_H);
        QVERIFY(screen.isThinking());
        app.press(Qt::Key_Escape);
        QVERIFY(!screen.isThinking());
        app.press(Qt::Key_H);
        app.press(Qt::Key_S);
        QTest::qWait(100);
        QVERIFY(screen.game()->moves() == "s" && !screen.isThinking() && !screen.game()->aids().hints);
    }

    void restingOnAStepShowsWhereTheRobotsGo()
    {
        App app;
        app.open(puzzle({"D.D", "...", "...", ".@."}));
        auto& screen = app.screen<DaleksScreen>();
        const Markings& markings = static_cast<DaleksPainter&>(screen.painter()).markings();
        screen.movePointer(app.window.currentTab()->canvas().camera().toView({1, 3}, {0.5, 0.5}));
        QVERIFY((markings.preview.size() == 1 && markings.preview[0].crashes.at(0).at == Cell{1, 1}));
        QVERIFY(screen.game()->moves().empty());
        app.press(Qt::Key_Left);
        QVERIFY(markings.preview.empty());
    }

    void reboundKeysSurviveARestart()
    {
        const FreshHome home;
        {
            Preferences preferences;
            Keys keys(preferences);
            must(keys.bind(Action::East, Qt::Key_D));
            must(keys.bind(Action::West, Qt::Key_T));
            QVERIFY(!keys.bind(Action::Stay, Qt::Key_Return) &&
                    !keys.bind(Action::Stay, Qt::CTRL | Qt::Key_A));
        }
        Session session(home);
        QCOMPARE(Keys(session.services.preferences).labelOf(Action::Teleport), "J");
        session.open(puzzle({"@.........D"}));
        session.press(Qt::Key_D, Qt::ShiftModifier);
        session.press({Qt::Key_L, Qt::Key_Right, Qt::Key_T});
        QCOMPARE(session.screen<DaleksScreen>().game()->moves(), "664");
    }

    void continueResumesAnEndlessGame()
    {
        const FreshHome home;
        std::optional<Game> before;
        {
            Session first(home);
            first.window.quickPlay(GameId::Daleks);
            first.screen<DaleksScreen>().startEndless(*ruleSetNamed("fair"), 77);
            auto& screen = first.screen<DaleksScreen>();
            screen.play(chooseMove(screen.game()->position()));
            before = *screen.game();
            QVERIFY(first.window.close());
        }
        Session second(home);
        second.click("Continue: Scrapyard, Fair #77");
        QVERIFY(*second.screen<DaleksScreen>().game() == before);
    }

    void aNewGameForgetsTheLastOnesFile()
    {
        App app;
        const LoadedLevel saved = endlessLevel(classicRules(), 3);
        must(saveLevel(saved.level, app.home.filePath("mine.json"), saved.savedGame));
        must(app.window.openFile(app.home.filePath("mine.json")));
        QVERIFY(!app.window.currentTab()->gamePath().isEmpty());
        app.press(Qt::Key_R);
        QVERIFY(app.window.currentTab()->gamePath().isEmpty());
    }

    void anEndlessGameIsTitledByItsRulesAndSeed()
    {
        App app;
        app.window.quickPlay(GameId::Daleks);
        QCOMPARE(app.window.currentTab()->title(), "Scrapyard, Classic #4");
        auto& screen = app.screen<DaleksScreen>();
        screen.startEndless(classicRules(), 42);
        QCOMPARE(must(screen.gameInProgress()).level.credits.title, "Scrapyard, Classic #42");
        QVERIFY(!app.window.currentTab()->document().isModified());
    }

    void theFirstHighScoreAsksForANameAndEnterThenGoesOn()
    {
        App app;
        QVERIFY(QTest::qWaitForWindowActive(&app.window));
        app.window.quickPlay(GameId::Daleks);
        auto& screen = app.screen<DaleksScreen>();
        app.services.preferences.set(preference::guard, false);
        while (!screen.game()->isOver()) {
            const Position& position = screen.game()->position();
            if (screen.game()->hasNextBoard())
                screen.moveOn();
            else
                screen.play(position.score == 0 ? chooseMove(position) : Move::Stay);
        }
        QTRY_COMPARE(QApplication::focusWidget()->accessibleName(), "Your name");
        QTRY_VERIFY(QApplication::focusWidget()->accessibleName() == "Your name");
        QTest::keyClicks(QApplication::focusWidget(), "Ruth\r");
        QVERIFY(screen.game()->isOver());
        QCOMPARE(readScores(classicRules()).scores.at(0).player, "Ruth");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
        QVERIFY(screen.game()->moves().empty());

        throughDialog([&] { showScoresDialog(screen, &app.window); },
                      [](QDialog& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        QVERIFY(app.screen<DaleksScreen>().playback());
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
        tab.setEditing(true);
        QTRY_VERIFY(app.text("verdict").startsWith("Winnable"));
        const auto click = [&] {
            QTest::mouseClick(tab.canvas().viewport(), Qt::LeftButton, {},
                              tab.canvas().camera().toView({1, 2}, {0.5, 0.5}).toPoint());
        };
        for (const std::function<void()>& interrupt :
             {std::function<void()>(click), {[&] { app.press(Qt::Key_Space); }}}) {
            app.click("Show the solution (T)");
            interrupt();
            QVERIFY(tab.document().level().content == level.content);
        }
        click();
        QVERIFY(tab.document().level().content != level.content);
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
        app.window.quickPlay(GameId::Daleks);
        const auto game = [&] { return *app.screen<DaleksScreen>().game(); };
        const auto newGame = [&](const std::function<void(QDialog&)>& fill) {
            throughDialog([&] { showNewGameDialog(app.screen<DaleksScreen>(), &app.window); },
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
        QVERIFY(game() == Game(*ruleSetNamed("bsd"), 42));
        for (const char* nonsense : {"chess 4", "-3", "1e9", "custom:1:2 5", ""})
            newGame(typing(nonsense));
        QCOMPARE(shareCodeOf(game()), "bsd 42");
        newGame(typing(shareCodeOf(custom)));
        QVERIFY(game() == custom);
    }

    void theBoardOfTheDayDependsOnTheDateAloneAndCanBeWon()
    {
        const QDate date(2027, 3, 4);
        const auto setup = std::get<Setup>(boardOfTheDay(date).level.content);
        QVERIFY(boardOfTheDay(date).level == boardOfTheDay(date).level &&
                boardOfTheDay(date).level.content != boardOfTheDay(date.addDays(7)).level.content);
        QCOMPARE(solve({setup.board, setup.rules}).verdict, Solution::Verdict::Winnable);
    }

    void scoresEnteredAtOnceAreAllKeptEachWithItsReplay()
    {
        const FreshHome home;
        {
            std::vector<std::jthread> copies;
            copies.reserve(8);
            for (int seed = 0; seed < 8; ++seed)
                copies.emplace_back([replay = scoring(seed, QString::number(seed))] { enterScore(replay); });
        }
        must(enterScore(scoring(3, "again")));
        const ScoreTable table = readScores(classicRules());
        QCOMPARE(table.scores.size(), 8);
        for (const HighScore& score : table.scores)
            QVERIFY(std::get<Replay>(must(must(loadLevel(score.path)).savedGame)).game ==
                    scoring(score.player.toInt()).game);
        QVERIFY(readScores(*ruleSetNamed("bsd")).scores.empty());
    }

    void aRunHasOnePlaceInTheTableHoweverOftenItDiesAndUndoes()
    {
        const FreshHome home;
        Game run = scoring(5).game;
        const Game other = scoring(6).game;
        must(enterScore({other}));
        std::int64_t best = 0;
        int deaths = 0;
        while (run.position().outcome() == Outcome::Playing) {
            for (const char letter : std::string("12346789w")) {
                if (!isFatal(run.position(), static_cast<Move>(letter)) ||
                    !run.play(static_cast<Move>(letter)))
                    continue;
                best = std::max(best, run.position().score);
                ++deaths;
                must(enterScore({run}));
                must(run.undo());
            }
            must(run.play(chooseMove(run.position())));
        }
        QVERIFY(deaths > 3);
        std::multiset<std::int64_t> scores;
        for (const HighScore& score : readScores(classicRules()).scores)
            scores.insert(score.score);
        QCOMPARE(scores, (std::multiset{best, other.position().score}));
    }

    void aScoreFromANewerGridcadeIsLeftAlone()
    {
        const FreshHome home;
        const QString path = must(enterScore(scoring(2)));
        const QByteArray newer = must(readFile(path)).replace(R"({"version": 1)", R"({"version": 100)");
        must(writeFile(path, newer));
        must(enterScore(scoring(2)));
        const ScoreTable table = readScores(classicRules());
        QVERIFY(table.scores.empty() && table.warnings.isEmpty() && table.fromNewerVersions == 1);
        QCOMPARE(must(readFile(path)), newer);
    }

    void aSavedWinOpensAsItEndedAndEarnsNothing()
    {
        App app;
        const Level level = puzzle({"D.D", "...", "...", ".@."});
        Game won(std::get<Setup>(level.content), 1);
        must(won.play(Move::Stay));
        must(saveLevel(level, app.home.filePath("won.json"), won));
        must(app.window.openFile(app.home.filePath("won.json")));
        QTRY_VERIFY(app.screen<DaleksScreen>().par());
        QVERIFY(*app.screen<DaleksScreen>().game() == won);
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
        session.window.quickPlay(GameId::Daleks);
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
        must(app.window.openFile(app.home.filePath("r.json")));
        const auto at = [&](int place) { return rowsOf(replay.game.after(place).position.board); };
        app.press({Qt::Key_Right, Qt::Key_Right, Qt::Key_Left, Qt::Key_T});
        QCOMPARE(boardOf(app), at(1));
        dynamic_cast<QSlider&>(widgetNamed(app.window, "Place in the replay")).setValue(2);
        QCOMPARE(boardOf(app), at(2));
        app.press(Qt::Key_Space);
        while (app.screen<DaleksScreen>().isRolling())
            app.services.loop.advance(0.2);
        QCOMPARE(boardOf(app), rowsOf(replay.game.position().board));
        QVERIFY(app.window.minimumSizeHint().height() <= 640);
    }

    void theComputerDemonstratesInATabOfItsOwn()
    {
        App app;
        app.open(puzzle({"D.D", "...", "...", "...", "@.."}));
        auto& own = app.screen<DaleksScreen>();
        own.watchComputer();
        QTRY_COMPARE_WITH_TIMEOUT(app.screen<DaleksScreen>().shownOutcome(), Outcome::Won, 20'000);
        QVERIFY(own.game()->moves().empty() && own.game()->aids().hints);
    }
};

QTEST_MAIN(DaleksScreenTest)
#include "daleks_screen_test.moc"
