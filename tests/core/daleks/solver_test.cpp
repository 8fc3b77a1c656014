#include "core/daleks/difficulty.h"
#include "core/daleks/game.h"
#include "core/daleks/generator.h"
#include "core/daleks/solver/breadth_first.h"
#include "core/daleks/solver/move_generator.h"
#include "tests/support/support.h"

#include <QJsonDocument>
#include <deque>
#include <set>

using namespace gridcade;
using namespace gridcade::daleks;
using namespace gridcade::test;
using Verdict = Solution::Verdict;

namespace {

constexpr int noWin = -1;
constexpr Rules walkingOnly{.blasts = 0, .teleports = 0};

Position randomPosition(std::uint64_t seed)
{
    Random random(seed);
    Board board(random.between(3, 7), random.between(2, 6));
    const auto anywhere = [&] { return Cell{random.below(board.width()), random.below(board.height())}; };
    const std::array squares{random.percent(50) ? Square::Wall : Square::Floor, Square::Pile, Square::Dalek,
                             Square::Dalek, Square::FastDalek};
    for (int i = random.between(2, 11); i > 0; --i)
        board[anywhere()] = random.pick(squares);
    board[anywhere()] = Square::Doctor;
    return {board,
            {.blasts = random.pick(std::array{0, 0, 1, 2, unlimited}), .pushPiles = random.percent(50)}};
}

int plainShortestWin(const Position& start)
{
    std::deque<std::pair<Position, int>> open{{start, 0}};
    std::set<std::pair<std::vector<Square>, int>> seen;
    for (; !open.empty(); open.pop_front()) {
        const auto& [position, length] = open.front();
        if (position.outcome() == Outcome::Won)
            return length;
        for (const char letter : std::string_view("123456789s")) {
            const auto turn = play(position, static_cast<Move>(letter));
            if (!turn)
                continue;
            const bool isNew = seen.emplace(turn->after.board.values(), turn->after.rules.blasts).second;
            if (isNew)
                open.emplace_back(turn->after, length + 1);
        }
    }
    return noWin;
}

/// Returns the length of the solver's win, after playing it by the real rules.
int checkedShortestWin(Position position)
{
    const Solution solution = solve(position);
    if (solution.verdict == Verdict::Unwinnable)
        return noWin;
    for (const Move move : solution.moves)
        position = must(play(position, move)).after;
    if (position.outcome() != Outcome::Won)
        throw std::runtime_error("the solution does not win");
    return static_cast<int>(solution.moves.size());
}

Position farApart()
{
    Board board(largestBoardSide, largestBoardSide);
    board[{128, 128}] = Square::Doctor;
    for (const Cell corner : {Cell{0, 0}, Cell{255, 0}, Cell{0, 255}, Cell{255, 255}})
        board[corner] = Square::Dalek;
    return {board};
}

} // namespace

class SolverTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void cases_data()
    {
        QTest::addColumn<QJsonObject>("puzzle");
        const QJsonArray puzzles = readJson("tests/data/daleks.json")["puzzles"].toArray();
        QCOMPARE(puzzles.size(), 30);
        for (int i = 0; i < puzzles.size(); ++i)
            QTest::addRow("%d", i) << puzzles[i].toObject();
    }

    void cases()
    {
        QFETCH(const QJsonObject, puzzle);
        const Game game(std::get<Setup>(levelFrom(puzzle["level"].toObject()).content), 0);
        QCOMPARE(checkedShortestWin(game.position()), puzzle["shortest"].toInt(noWin));
    }

    void agreesWithAPlainSearchOverTheRealRules()
    {
        int wins = 0;
        for (int seed = 0; seed < 600; ++seed) {
            const Position position = randomPosition(seed);
            const int length = plainShortestWin(position);
            QVERIFY2(checkedShortestWin(position) == length, qPrintable(QString::number(seed)));
            wins += length > 0 ? 1 : 0;
        }
        QVERIFY(wins > 100 && wins < 500);
    }

    void decidedPositionsNeedNoMoves()
    {
        const Solution won = solve({boardFrom({"@*."})});
        QCOMPARE(won.verdict, Verdict::Winnable);
        QVERIFY(won.moves.empty());
        QCOMPARE(solve(must(play({boardFrom({"@D"})}, Move::Stay)).after).verdict, Verdict::Unwinnable);
    }

    void blastsAreCounted()
    {
        const Board board = boardFrom({"@.D..D..D"});
        QCOMPARE(checkedShortestWin({board, {.blasts = 2}}), noWin);
        QVERIFY(checkedShortestWin({board, {.blasts = 3}}) > 0);
        QVERIFY(checkedShortestWin({board, {.blasts = unlimited}}) > 0);
    }

    void theFarCornerOfTheLargestBoardIsLikeAnyOther()
    {
        Position position{Board(largestBoardSide, largestBoardSide), {.blasts = 0, .pushPiles = true}};
        position.board[{0, 0}] = Square::Wall;
        position.board[{253, 255}] = Square::Doctor;
        position.board[{254, 255}] = Square::Pile;
        position.board[{255, 255}] = Square::FastDalek;
        QCOMPARE(checkedShortestWin(position), 1);
    }

    void isUndecidedAtALimitOrWhenStopped()
    {
        const Position position = farApart();
        QCOMPARE(solve(position, 500), (Solution{Verdict::Undecided, {}, 500}));

        MoveGenerator moveGenerator(position.board, position.rules);
        QCOMPARE(searchBreadthFirst(moveGenerator, {.mostWork = 10'000}).solution.verdict,
                 Verdict::Undecided);
        QVERIFY(moveGenerator.work() < 11'000);

        const std::stop_source source;
        source.request_stop();
        QCOMPARE(solve(position, usualSolverLimit, source.get_token()),
                 (Solution{Verdict::Undecided, {}, 1}));
    }

    void difficultyCountsParAndLuck()
    {
        // Staying is his only move, and it wins.
        QCOMPARE(rate(boardFrom({"@*.D"}), walkingOnly).difficulty, 20);
        // He can stay or step back, and either wins.
        QCOMPARE(rate(boardFrom({".@*D"}), walkingOnly).difficulty, 10);
        // He survives staying and stepping down, but only staying draws the Dalek onto a pile.
        QCOMPARE(rate(boardFrom({"@**D", ".*.."}), walkingOnly).difficulty, 20);
        QCOMPARE(rate(boardFrom({"@..D"}), walkingOnly).par, 0);
    }

    void fairBoardsAreWinnableAndFollowTheirRecipe()
    {
        for (const int number : {1, 2, 5, 9, 14, hardestFairBoard, std::numeric_limits<int>::max()}) {
            Random random(number);
            Random again = random;
            const Board board = fairBoard(number, random);
            QVERIFY(board == fairBoard(number, again));
            QCOMPARE(board.bounds(), (Rect{0, 0, 14, 14}));
            QVERIFY(problems(board).empty());
            QCOMPARE(countDaleks(board), 3 + std::min(number, hardestFairBoard));
            QCOMPARE(std::ranges::count(board.values(), Square::Wall) > 0, number >= 5);
            QCOMPARE(std::ranges::count(board.values(), Square::FastDalek) > 0, number >= 9);
            QVERIFY(checkedShortestWin({board, walkingOnly}) > 0);
        }
    }

    void fairBoardsGrowHarder()
    {
        int previous = 0;
        for (const int number : {1, 6, 12, 20}) {
            int total = 0;
            for (int seed = 0; seed < 3; ++seed) {
                Random random(seed);
                total += rate(fairBoard(number, random), walkingOnly).difficulty;
            }
            QVERIFY(total > previous);
            previous = total;
        }
    }
};

QTEST_GUILESS_MAIN(SolverTest)
#include "solver_test.moc"
