// The expedition: its gadgets and energy, what is proved of its boards, and its replays.
#include "core/daleks/expedition/expedition.h"
#include "core/daleks/player.h"
#include "core/daleks/replay.h"
#include "core/daleks/solver.h"
#include "tests/support/support.h"

using namespace gridcade;
using namespace gridcade::daleks;
using namespace gridcade::test;

namespace {

Position carrying(Gadget gadget, const Rows& rows)
{
    return {.board = boardFrom(rows), .rules = expeditionRules(1, 0).rules, .gear = {{gadget}, 5}};
}

Rows afterUsing(Gadget gadget, const Rows& rows)
{
    const Turn turn =
        must(play(carrying(gadget, rows), useOf(gadget, specOf(gadget).isAimed ? Cell{1, 0} : Cell{})));
    return rowsOf(turn.after.board);
}

} // namespace

class ExpeditionTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void theCatalogueIsInOrderAndItsLettersAreFree()
    {
        for (std::size_t row = 0; row < allGadgets().size(); ++row) {
            const GadgetSpec& spec = allGadgets()[row];
            QCOMPARE(static_cast<std::size_t>(spec.gadget), row);
            QVERIFY(gadgetWithLetter(spec.letter) == spec.gadget && !moveFromLetter(spec.letter) &&
                    spec.letter != 'n');
            QCOMPARE(spec.cost == 0, isImprovement(spec.gadget));
            QVERIFY(QFile::exists(
                sourcePath("resources/art/daleks/gadgets/" + QString::fromStdString(spec.id) + ".svg")));
        }
    }

    void eachGadgetDoesWhatItSays()
    {
        QCOMPARE(afterUsing(Gadget::Hop, {"@#....D"}), Rows{".#@..D."});
        QCOMPARE(afterUsing(Gadget::Shove, {"@D..D..D"}), Rows{"@...*.D."});
        QCOMPARE(afterUsing(Gadget::Hook, {"@.D.*..D"}), Rows{"@*....D."});
        QCOMPARE(afterUsing(Gadget::Decoy, {"@D...."}), Rows{"@.D..."});
        QCOMPARE(afterUsing(Gadget::Magnet, {"@D*.D."}), Rows{"@.*.D."});
        QCOMPARE(afterUsing(Gadget::Burst, {"D@D..D"}), Rows{".@..D."});
        QCOMPARE(afterUsing(Gadget::Junk, {"@.D..D"}), Rows{"@*..D."});
        QCOMPARE(afterUsing(Gadget::Stopwatch, {"@.D"}), Rows{".@D"});
        QCOMPARE(afterUsing(Gadget::Zapper, {"@..D..D"}), Rows{"@..*.D."});
        QCOMPARE(afterUsing(Gadget::Swap, {"@...D"}), Rows{".D..@"});
        QCOMPARE(afterUsing(Gadget::Drill, {"@DD..D"}), Rows{"@...D."});
    }

    void chainsEarnEnergyAndGadgetsSpendIt()
    {
        Position position = carrying(Gadget::Zapper, {"D.D.", "....", "....", ".@.."});
        position.gear.energy = 0;
        QCOMPARE(must(play(position, Move::Stay)).after.gear.energy, 0);
        VERIFY_CONTAINS(messageOf(play(position, useOf(Gadget::Zapper, {0, -1}))), "too little energy");
        VERIFY_CONTAINS(messageOf(play(position, useOf(Gadget::Hop, {0, -1}))), "does not have");
        position.board[{1, 0}] = Square::Dalek;
        QCOMPARE(must(play(position, Move::Stay)).after.gear.energy, 1);
        position.gear = {{Gadget::Zapper, Gadget::Zapper, Gadget::Dynamo}, 3};
        QCOMPARE(must(play(position, Move::Stay)).after.gear.energy, 5);
        QCOMPARE(must(play(position, useOf(Gadget::Zapper, {0, -1}))).after.gear.energy, 2);
    }

    void someLineWinsTheWholeRunWithNothingButTheHop()
    {
        for (const int grade : {1, hardestGrade}) {
            Game game(expeditionRules(grade, 0), 7);
            while (!game.isOver()) {
                Position plan{game.position().board, game.position().rules};
                if (needsHop(game.boardNumber())) {
                    QCOMPARE(solve(plan).verdict, Solution::Verdict::Unwinnable);
                    plan.gear = {{Gadget::Hop}, specOf(Gadget::Hop).cost};
                }
                const std::vector<Move> win = solve(plan).moves;
                QVERIFY(!win.empty() && problems(plan.board).empty());
                QCOMPARE(game.playAll(win), win.size());
                QCOMPARE(prizesOffered(game.seed(), game.boardNumber(), game.position().gear).size(), 3);
                game.startNextBoard({}, Gadget::Bounty);
            }
            QVERIFY(game.boardNumber() == expeditionLength && game.position().outcome() == Outcome::Won);
        }
    }

    void aRunIsReplayedExactlyAndHasNoUndo()
    {
        Replay replay{.game = {expeditionRules(2, 1), 3}, .isLive = true};
        while (replay.awaitsMove() && replay.game.boardNumber() <= boardsPerYard)
            replay.playOn(chooseMove(replay.game));
        Game game = replay.game;
        QVERIFY(
            std::ranges::any_of(game.history(), [](Move move) { return gadgetUsedBy(move).has_value(); }));
        game.aids().knownSeed = true;
        QVERIFY(std::get<Game>(must(must(parseLevel(levelToJson({game.start()}, game))).savedGame)) == game);
        VERIFY_CONTAINS(messageOf(game.undo()), "no undo");
        // Neither the kit nor the moves change the boards.
        QVERIFY(game.laterBoards().at(0) == dealtBoard(expeditionRules(2, 3), 2, 3));
        Game fresh(expeditionRules(2, 1), 3);
        VERIFY_CONTAINS(messageOf(playMoves(fresh, "hq")), "move 1 (\"hq\") is not");
    }
};

QTEST_GUILESS_MAIN(ExpeditionTest)
#include "expedition_test.moc"
