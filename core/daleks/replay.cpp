#include "core/daleks/replay.h"

#include "core/base/text.h"
#include "core/grid/letter_rows.h"

namespace gridcade::daleks {
namespace {

/// A replay carries every number of its rule set, and the boards as dealt, so that it outlives any retuning.
void archiveRuleSet(JsonArchive& archive, RuleSet& set)
{
    QString name = toQString(set.name);
    archive.text("name", name);
    const RuleSet* known = ruleSetNamed(name);
    set.name = known ? known->name : customName;
    archive.number("width", set.width, smallestSetSide, largestBoardSide);
    archive.number("height", set.height, smallestSetSide, largestBoardSide);
    constexpr int mostSquares = largestBoardSide * largestBoardSide;
    archive.number("baseRobots", set.baseDaleks, 0, mostSquares);
    archive.number("robotsPerBoard", set.daleksPerBoard, 0, mostPerBoard);
    archive.number("mostRobots", set.mostDaleks, 0, mostSquares);
    archive.number("fastPerBoard", set.fastPerBoard, 0, mostPerBoard);
    archive.number("blastsPerBoard", set.blastsPerBoard, 0, mostPerBoard);
    archive.flag("startsInCentre", set.doctorInCentre);
    archive.flag("fair", set.isFair);
    archive.number("blasts", set.rules.blasts, unlimited, mostCharges);
    archive.number("teleports", set.rules.teleports, unlimited, mostCharges);
    archive.number("safeTeleports", set.rules.safeTeleports, unlimited, mostCharges);
    archive.number("mostEarnedSafeTeleports", set.rules.mostEarnedSafeTeleports, 0, mostCharges);
    archive.flag("pushPiles", set.rules.pushPiles);
    archive.flag("teleportsAvoidRobots", set.rules.teleportsAvoidDaleks);
    archive.require(set.baseDaleks + set.daleksPerBoard + set.fastPerBoard > 0 && set.mostDaleks > 0,
                    Text::tr("the rules deal no robots"));
}

} // namespace

void Replay::playOn(Move move)
{
    const std::int64_t score = game.position().score;
    if (game.hasNextBoard())
        game.startNextBoard();
    else
        game.play(move);
    movesWithoutScore = game.position().score > score ? 0 : movesWithoutScore + 1;
}

Result<void> playMoves(Game& game, const QString& moves, const std::vector<Board>& laterBoards)
{
    int number = 0;
    for (const QChar letter : moves) {
        if (letter.isSpace())
            continue;
        ++number;
        const auto which = [&] { return Text::tr("move %1 (%2)").arg(number).arg(quoted(letter)); };
        if (game.ruleSet() && letter.toLower() == nextBoardLetter) {
            if (!game.hasNextBoard() || game.laterBoards().size() >= laterBoards.size())
                return fail(Text::tr("%1 is refused: there is no next board.").arg(which()));
            game.startNextBoard(laterBoards[game.laterBoards().size()]);
            continue;
        }
        const auto move = moveFromLetter(letter.toLatin1());
        if (!move)
            return fail(Text::tr("%1 is not one of 1-9, s, t, f and w").arg(which()));
        const auto played = game.play(*move);
        if (!played)
            return fail(Text::tr("%1 is refused: %2").arg(which(), played.error().cause));
    }
    return {};
}

Game readGame(const JsonValue& value, const Setup& start)
{
    JsonArchive archive(value);
    std::uint64_t seed = 0;
    archive.seed("seed", seed);
    std::optional<RuleSet> set;
    if (value["ruleSet"].exists())
        archive.object("ruleSet", [&](JsonArchive& numbers) { archiveRuleSet(numbers, set.emplace()); });
    Game game(start, seed, set);
    game.aids() = {value["usedUndo"].flag(false), value["usedHints"].flag(false)};

    std::vector<Board> boards;
    for (const JsonValue& rows : value["laterBoards"].items()) {
        boards.push_back(readLetterRows<Square>(rows, livingSquareLetters, largestBoardSide));
        if (const auto found = doctorProblems(boards.back()); !found.empty())
            rows.refuse(
                Text::tr("board %1 cannot be played. %2").arg(boards.size() + 1).arg(found.front().text));
        if (boards.back().bounds() != start.board.bounds())
            rows.refuse(Text::tr("board %1 is not the size of the first").arg(boards.size() + 1));
    }
    const QString moves = value.required("moves").text();
    if (static_cast<std::size_t>(moves.size()) > mostReplayMoves)
        value["moves"].refuse(Text::tr("there are more moves than the limit of %1").arg(mostReplayMoves));
    if (value.hasFailed())
        return game;
    const auto played = playMoves(game, moves, boards);
    if (!played)
        value["moves"].refuse(played.error().cause);
    return game;
}

void writeGame(const Game& game, JsonObject& json)
{
    json.add("seed", std::to_string(game.seed()));
    if (game.aids().undo)
        json.add("usedUndo", true);
    if (game.aids().hints)
        json.add("usedHints", true);
    json.add("moves", game.moves());
    if (!game.ruleSet())
        return;
    RuleSet set = *game.ruleSet();
    JsonArchive numbers;
    archiveRuleSet(numbers, set);
    std::vector<Json> boards;
    for (const Board& board : game.laterBoards())
        boards.push_back(Json::list(writeLetterRows(board, squareLetters)));
    json.add("ruleSet", numbers.written()).add("laterBoards", Json::rows(boards));
}

} // namespace gridcade::daleks
