#include "core/daleks/replay.h"

#include "core/base/text.h"
#include "core/daleks/expedition/expedition.h"
#include "core/daleks/expedition/explorer.h"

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
    if (set.name == expeditionName) {
        archive.number("grade", set.grade, 1, hardestGrade);
        archive.number("kit", set.kit, 0, std::ssize(startingKits) - 1);
    }
    archive.require(set.baseDaleks + set.daleksPerBoard + set.fastPerBoard > 0 && set.mostDaleks > 0,
                    Text::tr("the rules deal no robots"));
}

/// Takes one move off the front of the text, which has no blanks.
std::optional<Move> takeMove(std::string_view& text, const RuleSet* set)
{
    const char letter = toLower(text.front());
    text.remove_prefix(1);
    const bool goesOn = set && letter == textOf(Move::NextBoard).front();
    if (!set || !set->isExpedition())
        return goesOn ? Move::NextBoard : moveFromLetter(letter);

    const auto gadget = gadgetWithLetter(letter);
    if ((!goesOn && !gadget) || text.empty())
        return moveFromLetter(letter);
    const char second = toLower(text.front());
    text.remove_prefix(1);
    if (const auto prize = gadgetWithLetter(second); goesOn && prize)
        return nextBoardWith(*prize);
    if (const auto aim = moveFromLetter(second); gadget && aim && isStep(*aim))
        return useOf(*gadget, wayOf(*aim));
    return std::nullopt;
}

/// Plays moves up to the first that is refused. Returns how many it played, and why it stopped.
std::pair<std::size_t, QString> playUntilRefused(Game& game, std::span<const Move> moves,
                                                 const std::vector<Board>& laterBoards)
{
    for (std::size_t done = 0; done < moves.size();) {
        if (isNextBoard(moves[done])) {
            if (!game.hasNextBoard() || game.laterBoards().size() >= laterBoards.size())
                return {done, Text::tr("there is no next board.")};
            game.startNextBoard(laterBoards[game.laterBoards().size()], prizeTakenBy(moves[done]));
            ++done;
            continue;
        }
        const std::span<const Move> rest = moves.subspan(done);
        const std::span<const Move> onThisBoard(rest.begin(), std::ranges::find_if(rest, isNextBoard));
        const std::size_t played = game.playAll(onThisBoard);
        done += played;
        if (played < onThisBoard.size())
            return {done, play(game.position(), moves[done]).error().cause};
    }
    return {moves.size(), {}};
}

} // namespace

void Replay::playOn(Move move)
{
    const std::int64_t score = game.position().score;
    const int boardNumber = game.boardNumber();
    const Gear& gear = game.position().gear;
    if (!game.hasNextBoard())
        game.play(move);
    else if (game.ruleSet()->isExpedition())
        game.startNextBoard({}, choosePrize(prizesOffered(game.seed(), boardNumber, gear), gear));
    else
        game.startNextBoard();
    const bool hasProgressed = game.position().score > score || game.boardNumber() > boardNumber;
    movesWithoutScore = hasProgressed ? 0 : movesWithoutScore + 1;
}

Result<void> playMoves(Game& game, const QString& moves, const std::vector<Board>& laterBoards)
{
    const QString letters = moves.simplified().remove(' ');
    const std::string latin = letters.toLatin1().toStdString();
    std::vector<Move> parsed;
    QString unknown;
    for (std::string_view rest = latin; !rest.empty() && unknown.isEmpty();) {
        const qsizetype at = letters.size() - std::ssize(rest);
        if (const auto move = takeMove(rest, game.ruleSet()))
            parsed.push_back(*move);
        else
            unknown = letters.mid(at, letters.size() - std::ssize(rest) - at);
    }

    const auto [played, why] = playUntilRefused(game, parsed, laterBoards);
    const auto which = [number = played + 1](const QString& text) {
        return Text::tr("move %1 (%2)").arg(number).arg(quoted(text));
    };
    if (played < parsed.size())
        return fail(Text::tr("%1 is refused: %2").arg(which(toQString(textOf(parsed[played]))), why));
    if (!unknown.isEmpty())
        return fail(Text::tr("%1 is not one of 1-9, s, t, f and w").arg(which(unknown)));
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
    game.aids() = {value["usedUndo"].flag(false), value["usedHints"].flag(false),
                   value["knownSeed"].flag(false)};

    std::vector<Board> boards;
    for (const JsonValue& rows : value["laterBoards"].items()) {
        boards.push_back(readBoard(rows));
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
    if (game.aids().knownSeed)
        json.add("knownSeed", true);
    json.add("moves", game.moves());
    if (!game.ruleSet())
        return;
    RuleSet set = *game.ruleSet();
    JsonArchive numbers;
    archiveRuleSet(numbers, set);
    std::vector<Json> boards;
    for (const Board& board : game.laterBoards())
        boards.push_back(writeBoard(board));
    json.add("ruleSet", numbers.written()).add("laterBoards", Json::rows(boards));
}

} // namespace gridcade::daleks
