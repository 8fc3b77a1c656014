// Scrapyard's sessions, modes and high scores, without a window.
#include "app/model/daleks/daleks_session.h"
#include "app/model/daleks/levels.h"
#include "core/base/files.h"
#include "core/daleks/player.h"
#include "tests/support/support.h"

#include <QSignalSpy>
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

/// A game that has scored, and differs from seed to seed.
Replay scoring(std::uint64_t seed, const QString& player = "Ann")
{
    Game game(classicRules(), seed);
    while (game.position().score == 0 && !game.isOver())
        must(game.play(chooseMove(game.position())));
    return {game, player, "2026-01-31"};
}

LoadedLevel campaignPuzzle(std::size_t index)
{
    return must(loadLevel(campaignOf(GameId::Daleks).at(index).path));
}

/// A session that is being played, made as the Workspace makes it.
struct Yard {
    explicit Yard(const LoadedLevel& loaded)
        : document(loaded.level),
          session(document, {storage, {4}, 4, false, loaded.savedGame ? &*loaded.savedGame : nullptr})
    {
        session.setEditing(false);
    }

    const Game& game() const { return *session.game(); }
    LiveGame& live() const { return *session.live(); }
    void play(Move move) const { must(live().play({move})); }

    void addWall(Cell cell)
    {
        Level edited = document.level();
        std::get<Setup>(edited.content).board[cell] = Square::Wall;
        document.replace(edited, "Wall");
    }

    Storage storage;
    editor::BoardDocument document;
    DaleksSession session;
};

LoadedLevel runThatHasScored()
{
    const Game game = scoring(1).game;
    return {endlessLevel(classicRules(), 1).level, {}, game};
}

} // namespace

class DaleksModelTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theGuardRefusesWithAReasonAndStandsAsideWhenNoStepIsSafe()
    {
        const FreshHome home;
        Yard yard({puzzle({"@.D"})});
        VERIFY_CONTAINS(messageOf(yard.live().play({Move::East})), "would catch Pip there");
        VERIFY_CONTAINS(messageOf(yard.live().play({Move::LastStand})), "would not survive");
        QVERIFY(!yard.live().play({Move::West}) && !yard.live().undo() && yard.game().moves().empty());

        yard.play(Move::Stay);
        QVERIFY(!yard.live().play({.move = Move::Stay, .isHeld = true}));
        yard.play(Move::Stay);
        QCOMPARE(yard.game().position().outcome(), Outcome::Lost);
        QVERIFY(!yard.live().play({Move::Stay}) && !yard.live().askHint());
    }

    void aHeldKeyIsGuardedEvenWithTheGuardOff()
    {
        const FreshHome home;
        Yard yard({puzzle({"@.D", "...", "..."})});
        yard.storage.preferences.set(preference::guard, false);
        QVERIFY(!yard.live().play({.move = Move::East, .isHeld = true}));
        yard.play(Move::East);
        QVERIFY(yard.game().isOver());
    }

    void hintsLeadToAWinInParThatEarnsTwoStars()
    {
        const FreshHome home;
        Yard yard(campaignPuzzle(3));
        const QString key = campaignOf(GameId::Daleks).at(3).recordKey;
        QTRY_VERIFY(yard.session.designed()->par());
        std::vector<Move> moves;
        while (!yard.game().isOver()) {
            must(yard.live().askHint());
            QTRY_VERIFY(yard.live().advisor().hint());
            moves.push_back(must(must(yard.live().advisor().hint()).move));
            yard.play(moves.back());
        }
        QCOMPARE(moves.size(), must(yard.session.designed()->par()));
        QCOMPARE(Records().stars(key), 2);

        yard.session.restart();
        for (const Move move : moves)
            yard.play(move);
        QCOMPARE(Records().stars(key), 3);

        LevelSource next;
        connect(&yard.session, &GameSession::replacementWanted,
                [&](const LevelSource& wanted) { next = wanted; });
        yard.session.moveOn();
        QCOMPARE(next.path, campaignOf(GameId::Daleks).at(4).path);
        yard.session.setPlaceInPack(GameSession::PlaceInPack{});
        QCOMPARE(yard.session.sequel(), DaleksSession::Sequel::Pack);
    }

    void aBoardThatIsWonBeforeItsParIsKnownStillEarnsItsStars()
    {
        const FreshHome home;
        const Level level = puzzle({"D.D", "...", "...", ".@."});
        Yard yard({level});
        yard.play(Move::Stay);
        QCOMPARE(Records().stars(Records::keyOf(level)), 0);
        QTRY_COMPARE(Records().stars(Records::keyOf(level)), 3);
    }

    void theNoticeComesWhenTheWinIsGoneAndUndoTakesItBack()
    {
        const FreshHome home;
        Yard yard(campaignPuzzle(9));
        yard.storage.preferences.set(preference::warnWhenLost, true);
        int losingSteps = 0;
        for (const Cell way : safeSteps(yard.game().position())) {
            yard.play(stepToward(way));
            const bool isLost = solve(yard.game().position()).verdict == Solution::Verdict::Unwinnable;
            QTRY_COMPARE(yard.live().advisor().isKnownLost(), isLost);
            losingSteps += isLost ? 1 : 0;
            yard.session.undoMove();
            QVERIFY(!yard.live().advisor().isKnownLost() && yard.game().moves().empty());
        }
        QVERIFY(losingSteps > 0 && !yard.game().aids().hints);
    }

    void aSessionCanGoWhileTheSolverIsAtWork()
    {
        const FreshHome home;
        Random random(1);
        {
            const Level level{
                Setup{scatterBoard({.width = 120, .height = 120, .baseDaleks = 150}, 1, random)}};
            const Yard yard({level});
            must(yard.live().askHint());
            QVERIFY(yard.live().advisor().isThinking() && yard.session.verdict().isSolving());
        }
        QVERIFY(jobThreads().waitForDone(60'000));
        QCoreApplication::processEvents();
    }

    void anEndlessGameIsTitledByItsRulesAndSeed()
    {
        const FreshHome home;
        Yard yard(endlessLevel(classicRules(), 4));
        QCOMPARE(yard.document.level().credits.title, "Scrapyard, Classic #4");
        QVERIFY(!must(yard.session.gameInProgress()).isWorthKeeping);
        yard.session.startRun({classicRules(), 42});
        QCOMPARE(must(yard.session.gameInProgress()).level.credits.title, "Scrapyard, Classic #42");
        QVERIFY(!yard.document.isModified() && must(yard.session.gameInProgress()).isWorthKeeping);
    }

    void aRunThatHasScoredEndsOnlyByAgreementAndItsScoreCounts()
    {
        const FreshHome home;
        Yard yard(runThatHasScored());
        const Game before = yard.game();
        std::optional<NewRun> wanted;
        connect(&yard.session, &DaleksSession::agreementWanted, [&](const NewRun& run) { wanted = run; });
        int newLevels = 0;
        connect(&yard.session, &GameSession::newRunWanted, [&] { ++newLevels; });

        yard.session.startRun({*ruleSetNamed("bsd"), 1});
        QVERIFY(newLevels == 1 && !wanted);
        yard.session.restart();
        QVERIFY(yard.game() == before && readScores(classicRules()).scores.empty());
        yard.session.replaceRun(must(wanted));
        QVERIFY(yard.game().position() == Game(classicRules(), 2).position());
        QCOMPARE(readScores(classicRules()).scores.at(0).score, before.position().score);
        QCOMPARE(yard.live().highScore(), before.position().score);
    }

    void editingARunShowsItsPositionAndTheVerdictIsAHint()
    {
        const FreshHome home;
        Yard yard(endlessLevel(*ruleSetNamed("fair"), 7));
        yard.play(chooseMove(yard.game().position()));
        yard.session.setEditing(true);
        QVERIFY(yard.document.setup().board == yard.game().position().board && !yard.game().aids().hints);
        QTRY_VERIFY(yard.session.hasSolution());
        yard.session.setEditing(false);
        QVERIFY(yard.session.run() && yard.game().moves().size() == 1 && yard.game().aids().hints);
    }

    void anEditedBoardTakesTheRunsPlace()
    {
        const FreshHome home;
        Yard yard(runThatHasScored());
        const QSignalSpy setAside(&yard.session, &DaleksSession::runSetAside);
        yard.session.setEditing(true);
        yard.addWall({0, 0});
        yard.session.setEditing(false);
        QVERIFY(yard.session.designed() && setAside.size() == 1);
    }

    void theSolutionPlaysOutOnACopyAndCountsAsAHint()
    {
        const FreshHome home;
        const Level level = puzzle({"D.D", "...", "...", "...", "@.."});
        Yard yard({level});
        yard.session.setEditing(true);
        QTRY_VERIFY(yard.session.hasSolution());
        QVERIFY(!yard.game().aids().hints);

        const QSignalSpy changes(&yard.session, &DaleksSession::solutionWalkChanged);
        yard.session.stepSolution(SolutionWalk::Pace::Running);
        QVERIFY(yard.session.shownBoard() != yard.document.setup().board && yard.game().aids().hints);
        while (yard.session.isRunning())
            yard.session.wait(100);
        QCOMPARE(changes.size(), must(yard.session.verdict().solution()).moves.size() + 1);
        QVERIFY(yard.document.level() == level && yard.session.shownBoard() == yard.document.setup().board);

        yard.session.stepSolution(SolutionWalk::Pace::MoveByMove);
        yard.addWall({2, 4});
        QVERIFY(!yard.session.solutionWalk());
    }

    void aReplayRunsThroughItsBoardsAndThenFromTheStart()
    {
        const FreshHome home;
        Replay replay{Game(*ruleSetNamed("fair"), 3)};
        while (replay.game.boardNumber() < 2)
            replay.playOn(chooseMove(replay.game.position()));
        Yard yard({levelOf(replay), {}, replay});
        QVERIFY(!yard.session.live() && !yard.session.canUndoMove());
        while (yard.session.isRunning())
            yard.session.wait(100);
        ReplayViewer& viewer = *yard.session.replay();
        QVERIFY(viewer.shown() == replay.game.now());
        viewer.setRunning(true);
        QVERIFY(viewer.isRunning() && viewer.shown() == replay.game.after(0));
    }

    void aDamagedScoreIsReportedOnceSomeoneCanListen()
    {
        const FreshHome home;
        must(writeFile(must(enterScore(scoring(2))), "{ torn"));
        const Yard yard(endlessLevel(classicRules(), 4));
        const QSignalSpy errors(&yard.session, &GameSession::fileErrorOccurred);
        QTRY_COMPARE(errors.size(), 1);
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
};

QTEST_GUILESS_MAIN(DaleksModelTest)
#include "daleks_test.moc"
