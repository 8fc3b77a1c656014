#include "core/daleks/game.h"
#include "core/daleks/generator.h"
#include "core/daleks/player.h"
#include "tests/support/support.h"

using namespace gridcade;
using namespace gridcade::daleks;
using namespace gridcade::test;

namespace {

/// Throws if a move is refused.
Outcome playedOut(Position position)
{
    for (int moves = 0; moves < 2000 && position.outcome() == Outcome::Playing; ++moves)
        position = must(play(position, chooseMove(position))).after;
    return position.outcome();
}

} // namespace

class PlayerTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void usesEachAidWhenItShould()
    {
        const auto choice = [](const Rows& rows, const Rules& rules) {
            return chooseMove({boardFrom(rows), rules});
        };
        const Rows cornered{"@D......", "DD......"};
        QCOMPARE(choice({"@*..D.D"}, {}), Move::LastStand);
        QCOMPARE(choice(cornered, {.blasts = 1}), Move::Blast);
        QCOMPARE(choice(cornered, {.blasts = 0, .safeTeleports = 1}), Move::SafeTeleport);
        QCOMPARE(choice(cornered, {.blasts = 0}), Move::Teleport);
        QCOMPARE(choice(cornered, {.blasts = 0, .teleports = 0}), Move::Stay);
        QCOMPARE(choice({"@D", "DD"}, {.blasts = 0, .safeTeleports = 1, .teleportsAvoidDaleks = true}),
                 Move::Stay);
        QCOMPARE(choice({"@*."}, {}), Move::Stay);
    }

    void playsEveryRuleSetWithoutSeeingTheRandomNumbers()
    {
        for (const RuleSet& set : ruleSets()) {
            Game game(set, 7);
            for (int moves = 0; game.position().outcome() == Outcome::Playing && game.boardNumber() < 4;
                 ++moves) {
                QVERIFY(moves < 2000);
                Position other = game.position();
                other.random = Random(moves);
                const Move move = chooseMove(game.position());
                QCOMPARE(chooseMove(other), move);
                must(game.play(move));
                game.startNextBoard();
            }
        }
    }

    void winsFairBoards()
    {
        for (const int number : {1, 6, 12, hardestFairBoard}) {
            Random random(number);
            QCOMPARE(playedOut({fairBoard(number, random), {.blasts = 0, .teleports = 0}}), Outcome::Won);
        }
    }

    void doesNotRunForEver()
    {
        const Board pillar = boardFrom({"@....", ".###.", ".###.", ".###.", "....D"});
        QCOMPARE(playedOut({pillar, {.blasts = 0, .teleports = 0}}), Outcome::Lost);
        QCOMPARE(playedOut({pillar, {.blasts = 0}}), Outcome::Lost);
        QCOMPARE(playedOut({pillar, {.blasts = 0, .safeTeleports = unlimited}}), Outcome::Lost);
    }

    void endsRandomBoardsUnderRandomRules()
    {
        for (int seed = 0; seed < 150; ++seed) {
            Random random(seed);
            Board board(9, 7);
            // Walls only on odd squares, so that nothing is shut in.
            for (int i = seed % 2 * 8; i > 0; --i)
                board[{1 + 2 * random.below(4), 1 + 2 * random.below(3)}] = Square::Wall;
            const std::array squares{Square::Pile, Square::Dalek, Square::Dalek, Square::FastDalek};
            for (int i = random.between(1, 9); i > 0; --i)
                board[{random.below(9), random.below(7)}] = random.pick(squares);
            board[{random.below(9), random.below(7)}] = Square::Doctor;
            const std::array charges{0, 0, 2, unlimited};
            const Rules rules{random.pick(charges), random.pick(charges), random.pick(charges),
                              random.percent(50)};
            QVERIFY2(playedOut({board, rules, random}) != Outcome::Playing,
                     qPrintable(QString::number(seed)));
        }
    }
};

QTEST_GUILESS_MAIN(PlayerTest)
#include "player_test.moc"
