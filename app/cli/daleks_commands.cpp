#include "app/cli/batch.h"
#include "app/cli/command.h"
#include "core/base/text.h"
#include "core/daleks/analysis.h"
#include "core/daleks/difficulty.h"
#include "core/daleks/expedition/expedition.h"
#include "core/daleks/player.h"
#include "core/daleks/replay.h"
#include "core/daleks/solver.h"
#include "core/grid/letter_rows.h"

#include <QDir>

namespace gridcade::cli {
namespace {

/// Loads the board, and refuses it unless it has exactly one Doctor.
Result<daleks::Setup> setupOf(const Arguments& arguments)
{
    return arguments.level(GameId::Daleks).and_then([&](const Level& level) -> Result<daleks::Setup> {
        const auto& setup = std::get<daleks::Setup>(level.content);
        if (const auto found = daleks::doctorProblems(setup.board); !found.empty())
            return fail(Error{.cause = found.front().text}, arguments.file());
        return setup;
    });
}

Result<Answer> play(const Arguments& arguments)
{
    const auto moves = arguments.text("moves");
    if (!moves)
        return fail(moves.error());
    const auto seed = arguments.text("seed").and_then(parseSeed);
    if (!seed)
        return fail(seed.error());
    const auto setup = setupOf(arguments);
    if (!setup)
        return fail(setup.error());

    daleks::Game game(*setup, *seed);
    const auto played = playMoves(game, *moves);
    if (!played)
        return fail(played.error(), arguments.file());
    constexpr std::array<std::string_view, 3> states{"playing", "won", "lost"};
    const daleks::Position& position = game.position();
    JsonObject json;
    json.add("state", states[static_cast<std::size_t>(position.outcome())])
        .add("score", position.score)
        .add("board", Json::list(writeLetterRows(position.board, daleks::squareLetters)));
    if (setup->board.hasFloorPieces())
        json.add("floor", Json::list(writeLetterRows(position.board.floor(), daleks::floorLetters)));
    return Answer{json};
}

void addAnalysis(const daleks::Position& start, const daleks::Analysis& analysis, JsonObject& json)
{
    const auto moves = [](const std::vector<daleks::Move>& list) {
        std::vector<Json> texts;
        std::ranges::transform(list, std::back_inserter(texts),
                               [](daleks::Move move) { return textOf(move); });
        return Json::list(texts);
    };
    const auto names = [](const std::vector<daleks::Need>& list) {
        std::vector<Json> texts;
        std::ranges::transform(list, std::back_inserter(texts), [](daleks::Need need) {
            return daleks::needNames[static_cast<std::size_t>(need)];
        });
        return Json::list(texts);
    };
    std::vector<Json> idle;
    if (!analysis.solution.moves.empty()) {
        for (const Cell cell : idleSquares(start, analysis.solution))
            idle.push_back(Json::list({cell.x, cell.y}));
    }
    json.add("firstMoves", moves(analysis.firstMoves))
        .add("survivingMoves", moves(analysis.survivingMoves))
        .add("needs", names(analysis.needs))
        .add("needless", names(analysis.needless))
        .add("idleSquares", Json::list(idle))
        .add("greedyWins", analysis.greedyWins)
        .add("difficulty",
             analysis.solution.moves.empty() ? Json() : Json(rate(start.board, start.rules).difficulty))
        .add("complete", analysis.isComplete);
}

Result<Answer> solve(const Arguments& arguments)
{
    const auto limit = arguments.integer("limit", 1, INT32_MAX);
    if (!limit)
        return fail(limit.error());
    return setupOf(arguments).map([&](const daleks::Setup& setup) {
        using Verdict = daleks::Solution::Verdict;
        const daleks::Position start{setup.board, setup.rules};
        const daleks::Analysis analysis = arguments.has("analyse")
                                              ? analyse(start, *limit)
                                              : daleks::Analysis{daleks::solve(start, *limit)};
        const daleks::Solution& solution = analysis.solution;
        if (solution.verdict == Verdict::Undecided)
            printToStandardError(
                Text::tr(
                    "undecided after %1 positions; the limit is %2, and lower for a large or crowded board")
                    .arg(solution.positions)
                    .arg(*limit));
        const bool isWinnable = solution.verdict == Verdict::Winnable;
        JsonObject json;
        json.add("solvable", solution.verdict == Verdict::Undecided ? Json() : Json(isWinnable))
            .add("moves", isWinnable ? Json(textOf(solution.moves)) : Json())
            .add("positions", solution.positions)
            .add("limit", *limit);
        if (arguments.has("analyse"))
            addAnalysis(start, analysis, json);
        return Answer{json};
    });
}

daleks::Replay playedByComputer(const daleks::RuleSet& set, std::uint64_t seed, std::int64_t mostBoards)
{
    daleks::Replay replay{.game = {set, seed}, .player = Text::tr("The computer"), .isLive = true};
    const daleks::Game& game = replay.game;
    while (replay.awaitsMove() && (!game.hasNextBoard() || game.boardNumber() < mostBoards))
        replay.playOn(daleks::chooseMove(game));
    return replay;
}

Result<void> makeWritableFolder(const QString& folder)
{
    const bool exists = QDir().mkpath(folder);
    if (!exists)
        return fail(Text::tr("this folder cannot be made"));
    if (!QFileInfo(folder).isWritable())
        return fail(Text::tr("this folder cannot be written to"));
    return {};
}

Result<Answer> playAutomatically(const Arguments& arguments)
{
    QStringList names;
    for (const daleks::RuleSet& set : daleks::ruleSets())
        names << toQString(set.name);
    names << toQString(daleks::expeditionName);
    const auto rules = arguments.choice("rules", names);
    const auto games = arguments.integer("games", 1, 1'000'000);
    const auto seed = arguments.text("seed").and_then(parseSeed);
    const auto mostBoards = arguments.integer("boards", 1, 1000);
    if (!rules)
        return fail(rules.error());
    if (!games)
        return fail(games.error());
    if (!seed)
        return fail(seed.error());
    if (!mostBoards)
        return fail(mostBoards.error());
    const QString folder = arguments.text("replays").value_or(QString());
    if (arguments.has("replays")) {
        const Result<void> made = makeWritableFolder(folder);
        if (!made)
            return fail(made.error(), folder);
    }

    std::vector<Json> scores(*games);
    std::vector<Json> boards(*games);
    std::vector<Json> wins(*games);
    std::vector<Result<void>> saves(*games);
    Progress progress(Text::tr("games"), *games);
    forEachInParallel(*games, [&](std::int64_t index) {
        const auto replay =
            playedByComputer(*daleks::ruleSetNamed(names[*rules]), *seed + index, *mostBoards);
        scores[index] = replay.game.position().score;
        boards[index] = replay.game.boardNumber();
        wins[index] = replay.game.isOver() && replay.game.position().outcome() == daleks::Outcome::Won;
        const QString name = QString("%1-%2").arg(names[*rules]).arg(replay.game.seed());
        if (arguments.has("replays"))
            saves[index] = saveLevel({replay.game.start(), {.title = name}},
                                     QDir(folder).filePath(name + ".replay.json"), replay);
        progress.countOne();
    });
    if (const auto failed = std::ranges::find_if(saves, std::logical_not()); failed != saves.end())
        return fail(failed->error());
    JsonObject json;
    json.add("scores", Json::list(scores)).add("boards", Json::list(boards));
    if (daleks::ruleSetNamed(names[*rules])->isExpedition())
        json.add("won", Json::list(wins));
    return Answer{json};
}

} // namespace

std::vector<Command> daleksCommands()
{
    return {
        {"daleks play",
         Text::tr("Play moves on a Scrapyard board."),
         {"FILE"},
         {{"moves",
           Text::tr("Keypad digits to step (8 is up, 5 stays), s to blast, t to teleport, f to teleport "
                    "safely, w for a last stand."),
           "TEXT"},
          {"seed", Text::tr("Decides where teleports land; 0 if left out."), "N", "0"}},
         play},
        {"daleks solve",
         Text::tr("Find a shortest win of steps, stays and blasts, or prove that there is none."),
         {"FILE"},
         {{"limit",
           Text::tr("Give up after this many positions; %1 if left out.").arg(daleks::usualSolverLimit), "N",
           QString::number(daleks::usualSolverLimit)},
          {"analyse",
           Text::tr("Also tell which first moves win, what the win needs, and whether greed wins.")}},
         solve},
        {"daleks auto",
         Text::tr("Have the computer play endless games."),
         {},
         {{"rules", Text::tr("classic (the default), bsd, robots2, fair or expedition."), "NAME", "classic"},
          {"games", Text::tr("How many; 1 if left out."), "N", "1"},
          {"seed", Text::tr("The first game's, and each further game has the next; 0 if left out."), "N",
           "0"},
          {"boards",
           Text::tr("Stop a game that has cleared this many, since the computer never loses a fair one; "
                    "30 if left out."),
           "N", "30"},
          {"replays", Text::tr("Write each game's replay into this folder."), "DIR"}},
         playAutomatically}};
}

} // namespace gridcade::cli
