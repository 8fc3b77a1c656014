// Times the Scrapyard solver, generator and turn, and scores the computer player beside BSD robots' own.
#include "core/daleks/difficulty.h"
#include "core/daleks/game.h"
#include "core/daleks/generator.h"
#include "core/daleks/player.h"
#include "core/daleks/replay.h"
#include "tests/bench/timing.h"
#include "tests/support/support.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QtEndian>
#include <cstdio>
#include <deque>
#include <future>

using namespace gridcade;
using namespace gridcade::daleks;
using namespace gridcade::test;

namespace {

constexpr int games = 1000;
constexpr const char* peerPath = "/usr/games/robots";

void benchPuzzles()
{
    std::pair<double, QString> slowest;
    for (const QString& path : campaignLevels("daleks")) {
        const Game game(std::get<Setup>(must(loadLevel(path)).level.content), 0);
        slowest =
            std::max(slowest, {millisecondsOf([&] { solve(game.position()); }), QFileInfo(path).fileName()});
    }
    std::printf("Slowest puzzle: %.1f ms (%s)\n", slowest.first, qPrintable(slowest.second));
}

void benchFairBoards(Random& random)
{
    constexpr int boardsPerNumber = 25;
    std::printf("Fair boards, medians of %d:\n  number   par  difficulty     ms  worst ms\n",
                boardsPerNumber);
    for (const int number : {1, 2, 3, 5, 8, 11, 14, 18, hardestFairBoard}) {
        std::vector<double> times;
        std::vector<double> pars;
        std::vector<double> difficulties;
        for (int i = 0; i < boardsPerNumber; ++i) {
            Board board;
            times.push_back(millisecondsOf([&] { board = fairBoard(number, random); }));
            const Rating rating = rate(board, {.blasts = 0});
            pars.push_back(rating.par);
            difficulties.push_back(rating.difficulty);
        }
        std::printf("  %6d %5.0f %11.0f %6.1f %9.1f\n", number, median(pars), median(difficulties),
                    median(times), std::ranges::max(times));
    }
}

Position crowdedPosition(Random& random)
{
    constexpr Cell centre{largestBoardSide / 2, largestBoardSide / 2};
    Board board(largestBoardSide, largestBoardSide);
    board[centre] = Square::Doctor;
    for (auto [square, count] :
         {std::pair{Square::Wall, 8000}, {Square::Dalek, 8000}, {Square::FastDalek, 2000}}) {
        while (count > 0) {
            const Cell cell{random.below(largestBoardSide), random.below(largestBoardSide)};
            // He must live through the turn, or the fast Daleks' second step would go untimed.
            if (board[cell] == Square::Floor && stepsBetween(cell, centre) > 3) {
                board[cell] = square;
                --count;
            }
        }
    }
    return {board, {.safeTeleports = 1}, random};
}

void benchBigTurn(Random& random)
{
    std::vector<double> turns;
    std::vector<double> steps;
    std::vector<double> teleports;
    for (int i = 0; i < 21; ++i) {
        const Position position = crowdedPosition(random);
        turns.push_back(millisecondsOf([&] { must(play(position, Move::North)); }));
        steps.push_back(millisecondsOf([&] { safeSteps(position); }));
        teleports.push_back(millisecondsOf([&] { must(play(position, Move::SafeTeleport)); }));
    }
    std::printf("10,000 robots on a walled 256 x 256 board: a turn %.2f ms, safe steps %.2f ms, "
                "a safe teleport %.2f ms\n",
                median(turns), median(steps), median(teleports));
}

std::vector<double> playerScores(std::uint64_t firstSeed, int count)
{
    const RuleSet& bsd = *std::ranges::find(ruleSets(), "bsd", &RuleSet::name);
    std::vector<double> scores;
    for (int i = 0; i < count; ++i) {
        Game game(bsd, firstSeed + i);
        while (game.position().outcome() == Outcome::Playing) {
            must(game.play(chooseMove(game.position())));
            game.startNextBoard();
        }
        scores.push_back(static_cast<double>(game.position().score));
    }
    return scores;
}

/// Pip wanders all over a large board with many walls, while the robots are shut in.
void benchLongReplay(Random& random)
{
    constexpr std::size_t length = 20'000;
    Board board(largestBoardSide, largestBoardSide);
    board.forEach([&](Cell cell, Square) {
        board[cell] = cell.x == 3 || random.percent(10) ? Square::Wall : Square::Floor;
    });
    board[{1, 1}] = Square::Dalek;
    board[{128, 128}] = Square::Doctor;
    Game played({board}, 0);
    while (played.history().size() < length) {
        std::vector<Move> moves(std::min<std::size_t>(64, length - played.history().size()));
        std::ranges::generate(moves, [&] { return stepToward(random.pick(eightWays)); });
        played.playAll(moves);
    }
    Game checked({board}, 0);
    std::printf("Checking a replay of 20,000 moves on a walled 256 x 256 board: %.0f ms\n",
                millisecondsOf([&] { must(playMoves(checked, QString::fromStdString(played.moves()))); }));
}

void benchPlayer(std::uint64_t firstSeed)
{
    std::vector<double> scores;
    const double time = millisecondsOf([&] {
        auto otherHalf = std::async(std::launch::async, playerScores, firstSeed + games / 2, games / 2);
        scores = playerScores(firstSeed, games / 2);
        std::ranges::copy(otherHalf.get(), std::back_inserter(scores));
    });
    std::printf("Computer player, bsd rules: median %.0f over %d games, in %.0f s on two threads\n",
                median(scores), games, time / 1000);
}

/// One game of `robots -A`, with a score file of its own.
class PeerGame {
public:
    explicit PeerGame(const QString& scorePath) : m_scores(scorePath)
    {
        if (!m_scores.open(QIODevice::WriteOnly))
            return;
        m_scores.close();
        m_process.setEnvironment({"TERM=vt100", "LINES=24", "COLUMNS=80"});
        m_process.setStandardInputFile(QProcess::nullDevice());
        m_process.setStandardOutputFile(QProcess::nullDevice());
        m_process.setStandardErrorFile(QProcess::nullDevice());
        m_process.start(peerPath, {"-Aj", scorePath});
    }

    /// A game still running at the deadline counts as better than any other, which can only flatter it.
    std::optional<double> finalScore(QDeadlineTimer deadline)
    {
        // The file is big-endian words: a limit for each user, then the best game's user and score.
        constexpr int scoreOffset = 8;
        if (!m_process.waitForFinished(static_cast<int>(deadline.remainingTime()) + 1)) {
            if (m_process.state() != QProcess::Running)
                return std::nullopt;
            m_process.kill();
            m_process.waitForFinished();
            return std::numeric_limits<double>::infinity();
        }
        if (m_process.exitStatus() != QProcess::NormalExit || m_process.exitCode() != 0 ||
            !m_scores.open(QIODevice::ReadOnly))
            return std::nullopt;
        // A game that scores nothing is not written down.
        const QByteArray score = m_scores.readAll().mid(scoreOffset, sizeof(quint32));
        m_scores.close();
        return score.size() == sizeof(quint32) ? qFromBigEndian<quint32>(score.constData()) : 0;
    }

private:
    QFile m_scores;
    QProcess m_process;
};

/// It sleeps for a second at every teleport and has no switch against that, so all its games run at once.
std::vector<double> peerScores()
{
    constexpr int peerGames = 300;
    const QTemporaryDir folder;
    std::deque<PeerGame> running;
    for (int i = 0; i < peerGames; ++i)
        running.emplace_back(folder.filePath(QString::number(i)));
    const QDeadlineTimer deadline(std::chrono::seconds(45));
    std::vector<double> scores;
    for (PeerGame& game : running) {
        if (const auto score = game.finalScore(deadline))
            scores.push_back(*score);
    }
    return scores;
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    const std::uint64_t seed = QRandomGenerator::global()->generate();
    std::printf("Scrapyard, seed %llu\n", static_cast<unsigned long long>(seed));
    Random random(seed);
    benchPuzzles();
    benchFairBoards(random);
    benchBigTurn(random);
    benchLongReplay(random);

    if (!QFileInfo(peerPath).isExecutable()) {
        benchPlayer(seed);
        std::printf("BSD robots is absent; Debian's bsdgames has it.\n");
        return 0;
    }
    auto player = std::async(std::launch::async, benchPlayer, seed);
    const std::vector<double> scores = peerScores();
    player.get();
    if (scores.empty())
        std::printf("BSD robots finished no game.\n");
    else
        std::printf("BSD robots -A: median %.0f over %zu games, %td of them unfinished\n", median(scores),
                    scores.size(), std::ranges::count(scores, std::numeric_limits<double>::infinity()));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
