// The floor, the newer robots and the goals: their rules, their files, the solver and the analysis.
#include "core/base/files.h"
#include "core/daleks/suggestions.h"
#include "core/daleks/turn/referee.h"
#include "tests/support/support.h"

#include <deque>
#include <set>

using namespace gridcade;
using namespace gridcade::daleks;
using namespace gridcade::test;

namespace {

/// A row may hold letters of both layers, and a second picture adds floor under pieces.
Position yard(const Rows& rows, const Rows& under = {})
{
    Board board(static_cast<int>(rows[0].size()), static_cast<int>(rows.size()));
    board.forEach([&](Cell cell, Square) {
        for (const Rows* picture : {&rows, &under}) {
            const char letter = picture->empty() ? '.' : QString((*picture)[cell.y]).toStdString()[cell.x];
            if (const std::size_t floor = floorLetters.find(letter); floor != std::string::npos && floor > 0)
                board.setFloor(cell, static_cast<Floor>(floor));
            else if (letter != '.')
                board[cell] = static_cast<Square>(squareLetters.find(letter));
        }
        if (board.floorAt(cell) == Floor::Exit)
            board.goal = Goal::Exit;
    });
    return {board, {.blasts = 1, .teleports = 0, .pushPiles = true}};
}

/// Returns the board after the moves, with its rows joined by slashes, or else why a move is refused.
QString after(Position position, const QString& moves)
{
    for (const QChar letter : moves) {
        const auto turn = play(position, must(moveFromLetter(letter.toLatin1())));
        if (!turn)
            return turn.error().cause;
        position = turn->after;
    }
    QString text;
    position.board.forEach([&](Cell cell, Square square) {
        if (cell.x == 0 && cell.y > 0)
            text += '/';
        text += square == Square::Floor ? floorLetters[static_cast<std::size_t>(position.board.floorAt(cell))]
                                        : squareLetters[static_cast<std::size_t>(square)];
    });
    return text;
}

Position randomYard(std::uint64_t seed)
{
    Random random(seed);
    Board board(random.between(4, 6), random.between(3, 5));
    const auto anywhere = [&] { return Cell{random.below(board.width()), random.below(board.height())}; };
    for (int count = random.between(2, 6); count > 0; --count)
        board[anywhere()] = static_cast<Square>(random.between(1, static_cast<int>(Square::BareForeman)));
    board[anywhere()] = Square::Doctor;
    for (int count = random.between(1, 7); count > 0; --count) {
        const Cell cell = anywhere();
        const auto floor = static_cast<Floor>(random.between(1, static_cast<int>(Floor::BeltWest)));
        if (board[cell] == Square::Floor ||
            (floor != Floor::Pit && floor != Floor::Exit && board[cell] != Square::Wall))
            board.setFloor(cell, floor);
    }
    board.goal = static_cast<Goal>(random.below(3));
    board.turnsToLast = 4;
    return {board, {.blasts = random.below(2), .teleports = 0, .pushPiles = random.percent(50)}};
}

/// Searches with `play` alone, which keeps nothing from one turn to the next.
std::size_t slowShortestWin(const Position& start, std::size_t longest)
{
    std::deque open{start};
    std::set<std::tuple<std::vector<Square>, std::vector<Floor>, int, int>> seen;
    for (; !open.empty() && std::cmp_less(open.front().turns, longest); open.pop_front()) {
        for (const char letter : std::string_view("123456789s")) {
            const auto turn = play(open.front(), static_cast<Move>(letter));
            if (!turn || turn->after.outcome() == Outcome::Lost)
                continue;
            const Position& next = turn->after;
            if (next.outcome() == Outcome::Won)
                return next.turns;
            if (seen.emplace(next.board.values(), next.board.floor().values(), next.rules.blasts,
                             next.board.goal == Goal::Survive ? next.turns : 0)
                    .second)
                open.push_back(next);
        }
    }
    return 0;
}

QString firstProblemOf(const QByteArray& keys)
{
    const auto loaded = parseLevel(R"({"format": "gridcade", "version": 2, "game": "daleks", )" + keys + '}');
    if (!loaded)
        return loaded.error().cause;
    const std::vector<Problem> found = problems(loaded->level);
    return found.empty() ? QString() : found.front().text;
}

} // namespace

class PiecesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aPitSwallowsRobotsAndScrapFillsIt()
    {
        QCOMPARE(after(yard({"@.OD.D"}), "5"), "@.O.D.");
        QCOMPARE(after(yard({"@O...D"}), "6"), "There is a pit there.");
        QCOMPARE(after(yard({"@*O....D"}), "66"), "..@..D..");
        QCOMPARE(after(yard({"@OB..D"}), "5"), "@O..D.");
    }

    void gatesAreOpenWhileAPlateOrAGateIsStoodOn()
    {
        QCOMPARE(after(yard({"@P.G.D"}), "5"), "@P.G.D");
        QCOMPARE(after(yard({"@P.G.D"}), "6"), ".@.GD.");
        QCOMPARE(after(yard({"@P.G.D"}), "654"), "@PDG..");
        VERIFY_CONTAINS(after(yard({"P@G..D"}), "6"), "gate is shut");
        QCOMPARE(after(yard({"@*PG...D"}), "6"), ".@*G..D.");
    }

    void beltsMoveThingsAfterTheRobots()
    {
        QCOMPARE(after(yard({"@>>...#D"}), "65"), ".>>@..#D");
        QCOMPARE(after(yard({"@>*#D"}), "6"), ".@*#D");
        QCOMPARE(after(yard({"@>O#D"}), "6"), ".>X#D");
        QCOMPARE(after(yard({"@.>D"}), "555"), "@.>D");
        QCOMPARE(after(yard({"@#*D.", "##..."}, {"..>..", "....."}), "5"), "@#>*./##...");
        QCOMPARE(after(yard({"@#*.*#D"}, {"..>.<.."}), "5"), "@#*.*#D");
        QCOMPARE(after(yard({"@#**.#D"}, {"..>>..."}), "5"), "@#>**#D");
        QCOMPARE(after(yard({"@#DD"}, {"..><"}), "5"), "@#DD");
    }

    void aRailerNeverStepsDiagonally()
    {
        QCOMPARE(after(yard({"@.", ".R"}), "5"), "@R/..");
        QCOMPARE(after(yard({"@#", "#R"}), "5"), "@#/#R");
    }

    void aBomberDestroysItsNeighboursAndOtherBombers()
    {
        QCOMPARE(after(yard({"@..*BB*#D"}), "5"), "@.....*#D");
        QCOMPARE(after(yard({"@.*B.D"}), "5"), "@...D.");
        QCOMPARE(after(yard({"@*B..D"}), "5"), "X...D.");
        QCOMPARE(after(yard({"@B...D"}), "s"), "X....D");
    }

    void aDozerPushesScrapUnlessItCannotMove()
    {
        QCOMPARE(after(yard({"@..*Z"}), "5"), "@.*Z.");
        QCOMPARE(after(yard({"@*Z"}), "5"), "XZ.");
        QCOMPARE(after(yard({"@**Z"}), "5"), "@**.");
        QCOMPARE(after(yard({"@.O*Z"}), "5"), "@..Z.");
        QCOMPARE(after(yard({"@..*Z", "....D"}), "5"), "@..*./.....");
    }

    void theForemanTakesThreeCrashes()
    {
        QCOMPARE(after(yard({"@.***K"}), "5"), "@.**L.");
        QCOMPARE(after(yard({"@.*..**K"}), "55"), "@.*.M...");
        QCOMPARE(after(yard({"@.*..**K"}), "555"), "@.*.....");
        QCOMPARE(after(yard({"@..OK"}), "5"), "@..L.");
    }

    void goalsAreWon()
    {
        QCOMPARE(must(play(yard({"@ED"}), Move::East)).after.outcome(), Outcome::Won);
        QCOMPARE(must(play(yard({"@.*DE"}), Move::Stay)).after.outcome(), Outcome::Playing);
        Position lasting = yard({"@...D"});
        lasting.board.goal = Goal::Survive;
        lasting.board.turnsToLast = 3;
        QCOMPARE(must(play(lasting, Move::LastStand)).after.outcome(), Outcome::Won);
        lasting.board.turnsToLast = 4;
        QCOMPARE(must(play(lasting, Move::LastStand)).after.outcome(), Outcome::Lost);
    }

    void aLastStandOnARoundBeltEnds()
    {
        // It stops once Pip has been seen to come round again.
        QCOMPARE(must(play(yard({"@v#D", "^<#."}, {">...", "...."}), Move::LastStand)).after.turns, 9);
    }

    void whatCaughtPipIsRemembered()
    {
        const Position caught = must(play(yard({"@D"}), Move::Stay)).after;
        QVERIFY(caught.captors == (std::vector<Beat::Motion>{{Square::Dalek, {1, 0}, {0, 0}}}));
    }

    void theOddsOfATeleportAreCounted()
    {
        // Of five landings, the robot's square and the one beside it are fatal.
        QCOMPARE(teleportOdds(yard({"@....D"})), 60);
        QCOMPARE(teleportOdds(yard({"@O...R"})), 50);
    }

    void oneRefereeItsBeatsAndFreshTurnsAgree()
    {
        for (std::uint64_t seed = 0; seed < 1500; ++seed) {
            Position position = randomYard(seed);
            position.gear = {.energy = 99};
            std::ranges::transform(allGadgets(), std::back_inserter(position.gear.found),
                                   &GadgetSpec::gadget);
            Referee referee(position);
            Random random(seed, {1});
            for (int made = 0; made < 8; ++made) {
                const Move move = random.percent(70)
                                      ? stepToward({random.between(-1, 1), random.between(-1, 1)})
                                      : useOf(static_cast<Gadget>(random.below(11)), random.pick(eightWays));
                const auto turn = play(position, move);
                QCOMPARE(referee.play(move) == Refusal::None, turn.has_value());
                Board shown = position.board;
                for (const Beat& beat : turn ? turn->beats : std::vector<Beat>())
                    beat.applyTo(shown);
                position = turn ? turn->after : position;
                QVERIFY2(shown == position.board && referee.position().board == shown,
                         qPrintable(QString::number(seed)));
                QCOMPARE(referee.position().score, position.score);
                QCOMPARE(std::ssize(referee.yard().robots()), countDaleks(shown));
            }
        }
    }

    void theSolverAgreesWithTheTurnOnBoardsWithEveryPiece()
    {
        constexpr std::size_t longest = 5;
        int wins = 0;
        int losses = 0;
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            const Position start = randomYard(seed);
            if (start.outcome() != Outcome::Playing)
                continue;
            const std::vector<Move> moves = solve(start, 20'000).moves;
            QCOMPARE(moves.size() <= longest ? moves.size() : 0, slowShortestWin(start, longest));
            Position end = start;
            for (const Move move : moves)
                end = must(play(end, move)).after;
            QCOMPARE(end.outcome() == Outcome::Won, !moves.empty());
            ++(moves.empty() ? losses : wins);
        }
        QVERIFY2(wins > 20 && losses > 20, "The boards must include both kinds.");
    }

    void theAnalysisSaysWhatTheWinNeeds()
    {
        const Position start = yard({"#.@O.D", "######"});
        const Analysis analysis = analyse(start);
        QCOMPARE(textOf(analysis.solution.moves), "55");
        QCOMPARE(textOf(analysis.firstMoves), "54");
        QVERIFY(analysis.needs == std::vector{Need::Pit} && analysis.greedyWins && analysis.isComplete);
        QVERIFY(analysis.needless == (std::vector{Need::Wall, Need::Blast, Need::Push}));
        const std::vector<Cell> idle = idleSquares(start, analysis.solution);
        QVERIFY(std::ranges::count(idle, Cell{0, 0}) == 1 && std::ranges::count(idle, Cell{3, 0}) == 0);
    }

    void suggestionsDoWhatTheySay()
    {
        for (Position start :
             {yard({".....", ".@...", "....D"}), yard({"D....D", "......", "......", "..@...", "......"})}) {
            start.rules.blasts = 0;
            const Analysis before = analyse(start);
            const std::vector<Suggestion> suggestions = suggestChanges(start);
            QVERIFY(!suggestions.empty());
            for (const Suggestion& suggestion : suggestions) {
                Position changed = start;
                suggestion.applyTo(changed.board);
                const Analysis now = analyse(changed);
                QCOMPARE(std::ssize(now.solution.moves), suggestion.par);
                QCOMPARE(std::ssize(now.firstMoves), suggestion.firstMoves);
                QVERIFY(before.solution.moves.empty() || now.greedyWins < before.greedyWins ||
                        now.firstMoves.size() <= before.firstMoves.size());
            }
        }
    }

    void badBoardsGetNamedProblems()
    {
        VERIFY_CONTAINS(firstProblemOf(R"("board": ["@.D"], "floor": [".G."])"), "no plate");
        VERIFY_CONTAINS(firstProblemOf(R"("board": ["@.D"], "goal": "exit")"), "has no exit");
        VERIFY_CONTAINS(firstProblemOf(R"("board": ["@.D"], "floor": [".E."])"),
                        "the goal is not to reach it");
        VERIFY_CONTAINS(firstProblemOf(R"("board": ["@.D"], "floor": ["..O"])"), "starts on a pit");
        VERIFY_CONTAINS(firstProblemOf(R"("board": ["@.Q"])"), "unknown letter");
        VERIFY_CONTAINS(firstProblemOf(R"("board": ["@.D"], "floor": [".?."])"), "unknown letter");
        VERIFY_CONTAINS(firstProblemOf(R"("board": ["@.D"], "floor": [".."])"), "the floor is 2 x 1");
        VERIFY_CONTAINS(firstProblemOf(R"("board": ["@.D"], "goal": "survive")"), "turns");
        QCOMPARE(firstProblemOf(R"("board": ["@.."], "floor": ["..E"], "goal": "exit")"), "");
    }

    void versionTwoOpensWholeAndVersionOneKeepsItsOwnKeys()
    {
        const QByteArray sample =
            must(readFile(sourcePath("tests/data/formats/version-2/sample.daleks.json")));
        QCOMPARE(levelToJson(must(parseLevel(sample)).level), sample);

        LoadedLevel old = must(parseLevel(
            R"({"format": "gridcade", "version": 1, "game": "daleks", "board": ["@.D"], "floor": "oak"})"));
        VERIFY_CONTAINS(old.warnings.join(' '), "needs version 2");
        VERIFY_CONTAINS(QString(levelToJson(old.level)), R"("floor": "oak")");
        std::get<Setup>(old.level.content).board.setFloor({1, 0}, Floor::Pit);
        VERIFY_CONTAINS(QString(levelToJson(old.level)), R"("my-floor": "oak")");
        QVERIFY(must(parseLevel(levelToJson(old.level))).level.content == old.level.content);
        addExtra(old.level.extras, "mood", "sunny");
        const QByteArray renamed = levelToJson(old.level);
        QCOMPARE(levelToJson(must(parseLevel(renamed)).level), renamed);
    }
};

QTEST_GUILESS_MAIN(PiecesTest)
#include "pieces_test.moc"
