#include "core/base/files.h"
#include "core/daleks/player.h"
#include "core/daleks/replay.h"
#include "core/daleks/solver.h"
#include "tests/support/support.h"

using namespace gridcade;
using namespace gridcade::daleks;
using namespace gridcade::test;

namespace {

/// Returns the computer's game on the first seed that takes it to this board.
Game reaching(int board, const RuleSet& set, std::vector<Moment>* moments = nullptr)
{
    for (int seed = 0; seed < 50; ++seed) {
        Game game(set, seed);
        std::vector<Moment> seen;
        while (!game.isOver() && game.boardNumber() < board) {
            seen.push_back(game.now());
            if (game.hasNextBoard())
                game.startNextBoard();
            else
                must(game.play(chooseMove(game.position())));
        }
        if (moments)
            *moments = seen;
        if (!game.isOver())
            return game;
    }
    throw std::runtime_error("the computer never got there");
}

QByteArray saved(const Game& game)
{
    return levelToJson({game.start()}, Replay{game, "Ann <b>&", "2026-01-31"});
}

Replay opened(const QByteArray& bytes)
{
    return std::get<Replay>(must(must(parseLevel(bytes)).savedGame));
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aReplayHoldsTheWholeGameAndEveryMomentOfIt()
    {
        const RuleSet custom{.name = customName,
                             .rules = {.blasts = unlimited,
                                       .pushPiles = true,
                                       .teleportsAvoidDaleks = true,
                                       .mostEarnedSafeTeleports = 2},
                             .width = 9,
                             .height = 7,
                             .baseDaleks = 2,
                             .fastPerBoard = 1};
        std::vector<RuleSet> sets(ruleSets().begin(), ruleSets().end());
        sets.push_back(custom);
        for (const RuleSet& set : sets) {
            std::vector<Moment> moments;
            const Game game = reaching(3, set, &moments);
            const Replay replay = opened(saved(game));
            QVERIFY(replay.game == game);
            QCOMPARE(replay.player, "Ann <b>&");
            for (std::size_t place = 0; place < moments.size(); ++place)
                QVERIFY(replay.game.after(place) == moments[place]);
        }
    }

    void aSeedDealsTheSameBoardsHoweverTheyArePlayed()
    {
        RuleSet armed = classicRules();
        armed.rules.blasts = unlimited;
        const auto secondBoard = [&](int seed, const char* opening) {
            Game game(armed, seed);
            must(playMoves(game, opening));
            while (!game.hasNextBoard())
                must(game.play(Move::Blast));
            game.startNextBoard();
            return game.position().board;
        };
        armed.rules.safeTeleports = 2;
        QVERIFY(secondBoard(5, "") == secondBoard(5, "ff") && secondBoard(5, "") != secondBoard(6, ""));
    }

    void everyFairBoardIsWinnable()
    {
        const Game game = reaching(6, *ruleSetNamed("fair"));
        QCOMPARE(game.boardNumber(), 6);
        QCOMPARE(countDaleks(game.position().board), 3 + 6);
        QCOMPARE(solve(game.position()).verdict, Solution::Verdict::Winnable);
    }

    void undoIsUnlimitedOnADesignedBoardAndRepeatsATeleport()
    {
        Game game({boardFrom({"@#......", ".#......", "##.....D"})}, 1);
        const Position start = game.position();
        for (int move = 0; move < 20; ++move)
            must(playMoves(game, "28"));
        must(game.play(Move::Teleport));
        const Position landed = game.position();
        must(game.undo());
        must(game.play(Move::Teleport));
        QVERIFY(game.position() == landed);
        while (!game.moves().empty())
            must(game.undo());
        QVERIFY(game.position() == start && game.aids().undo);
    }

    void inAnEndlessGameUndoStopsAtATeleportAndAtANewBoard()
    {
        Game game(*ruleSetNamed("robots2"), 2);
        must(game.play(Move::SafeTeleport));
        must(game.play(stepToward(safeSteps(game.position()).at(0))));
        QVERIFY(!game.aids().any());
        must(game.undo());
        VERIFY_CONTAINS(messageOf(game.undo()), "teleport cannot be undone");
        QVERIFY(opened(saved(game)).game.aids().undo);
        VERIFY_CONTAINS(messageOf(reaching(2, classicRules()).undo()), "no move on this board");
    }

    void aRunIsKnownAgainAfterUndoButNotInAFreshGameOnItsSeed()
    {
        const Game reached = reaching(2, classicRules());
        Game died = reached;
        must(died.play(Move::LastStand));
        Game undone = died;
        must(undone.undo());
        must(undone.play(Move::Stay));
        QVERIFY(continuesRun(reached, died) && continuesRun(died, undone));

        Game again(classicRules(), reached.seed());
        must(again.play(Move::Stay));
        must(again.undo());
        QVERIFY(!continuesRun(died, again));
        QVERIFY(!continuesRun(Game(classicRules(), reached.seed() + 1), died));
    }

    void aLastStandCountsItsTurnsAgainstPar()
    {
        Game game({boardFrom({"@*...D"})}, 1);
        must(playMoves(game, "5w"));
        QCOMPARE(game.turnsTaken(), 4);
        QCOMPARE((QList{starsFor(4, 4, false), starsFor(4, 4, true), starsFor(6, 4, false),
                        starsFor(7, 4, false)}),
                 (QList{3, 2, 2, 1}));
    }

    void aReplayIsRefusedAtTheMoveThatDoesNotFit()
    {
        Game game({boardFrom({"@......D"})}, 1);
        must(playMoves(game, "64"));
        const auto errorWith = [&](const char* moves) {
            return messageOf(parseLevel(saved(game).replace("\"64\"", moves)));
        };
        VERIFY_CONTAINS(errorWith("\"644\""), "move 3 (\"4\") is refused: That is the edge");
        VERIFY_CONTAINS(errorWith("\"6 x\""), "move 2 (\"x\")");
        VERIFY_CONTAINS(errorWith("\"w5\""), "move 2 (\"5\") is refused: The game is over");
        QCOMPARE(errorWith("64"), "");

        const QByteArray endless = saved(reaching(2, classicRules()));
        VERIFY_CONTAINS(messageOf(parseLevel(QByteArray(endless).replace("\"moves\": \"", "\"moves\": \"n"))),
                        "move 1 (\"n\") is refused");
        VERIFY_CONTAINS(messageOf(parseLevel(QByteArray(endless).replace(endless.lastIndexOf('@'), 1, "."))),
                        "board 2 cannot be played");
    }

    void releasedReplaysAndGamesStillOpen()
    {
        const QString folder = sourcePath("tests/data/saves/version-1/");
        const Replay replay = opened(must(readFile(folder + "bsd.replay.json")));
        QVERIFY(replay.game.boardNumber() == 3 && replay.game.aids().hints && replay.date == "2026-01-31");
        QCOMPARE(replay.game.position().score, 307);
        const auto game = std::get<Game>(must(must(loadLevel(folder + "chase.game.json")).savedGame));
        QVERIFY((game.boardNumber() == 2 && game.position().doctor() == Cell{13, 3}));
    }
};

QTEST_GUILESS_MAIN(GameTest)
#include "game_test.moc"
