#include "core/daleks/turn.h"

#include "core/base/text.h"
#include "core/daleks/chase.h"

namespace gridcade::daleks {
namespace {

constexpr std::size_t mostBeats = 128;

void spendCharge(int& charges)
{
    if (charges != unlimited)
        --charges;
}

Result<Beat> step(const Position& position, Cell way)
{
    const Board& board = position.board;
    const Cell from = position.doctor();
    const Cell to = from + way;
    if (!board.contains(to))
        return fail(Text::tr("That is the edge of the board."));
    if (board[to] == Square::Wall)
        return fail(Text::tr("A wall is in the way."));
    if (isDalek(board[to]))
        return fail(Text::tr("A robot is standing there."));

    Beat beat{.motions = {{Square::Doctor, from, to}}};
    if (board[to] != Square::Pile)
        return beat;
    if (!position.rules.pushPiles)
        return fail(Text::tr("A pile of scrap is in the way."));
    const Square beyond = board.valueOr(to + way, Square::Wall);
    if (beyond == Square::Wall || beyond == Square::Pile)
        return fail(Text::tr("That pile has no room to slide."));
    beat.motions.push_back({Square::Pile, to, to + way});
    if (isDalek(beyond)) {
        beat.destroy(beyond);
        beat.crashes.push_back({to + way, Square::Pile});
    }
    return beat;
}

Result<Beat> blast(Position& position)
{
    if (position.rules.blasts == 0)
        return fail(Text::tr("No sonic blasts are left."));
    spendCharge(position.rules.blasts);
    Beat beat{.kind = Beat::Kind::Blast};
    const Cell doctor = position.doctor();
    for (const Cell way : eightWays) {
        if (const Square square = position.board.valueOr(doctor + way, Square::Wall); isDalek(square)) {
            beat.destroy(square);
            beat.crashes.push_back({doctor + way, Square::Floor});
        }
    }
    return beat;
}

Result<Beat> teleport(Position& position, bool safe)
{
    int& charges = safe ? position.rules.safeTeleports : position.rules.teleports;
    if (charges == 0)
        return fail(safe ? Text::tr("No safe teleports are left.") : Text::tr("No teleports are left."));
    spendCharge(charges);
    const Board& board = position.board;
    std::vector<Cell> landings;
    board.forEach([&](Cell cell, Square square) {
        const bool open =
            square == Square::Floor || (isDalek(square) && !position.rules.teleportsAvoidDaleks);
        if (open && (!safe || survivesAt(board, cell)))
            landings.push_back(cell);
    });
    if (landings.empty())
        return fail(safe ? Text::tr("No square is safe to land on.") : Text::tr("There is nowhere to land."));

    const Cell to = position.random.pick(landings);
    Beat beat{.kind = Beat::Kind::Teleport, .motions = {{Square::Doctor, position.doctor(), to}}};
    if (isDalek(board[to]))
        beat.crashes.push_back({to, Square::DeadDoctor});
    return beat;
}

Result<Beat> moveDoctor(Position& position, Move move)
{
    switch (move) {
    case Move::Blast: return blast(position);
    case Move::Teleport: return teleport(position, false);
    case Move::SafeTeleport: return teleport(position, true);
    case Move::LastStand: return Beat{};
    default: break;
    }
    const int key = static_cast<char>(move) - '1';
    return step(position, {key % 3 - 1, 1 - key / 3});
}

void record(Turn& turn, Beat beat)
{
    beat.applyTo(turn.after.board);
    turn.after.score += beat.points;
    if (turn.beats.size() < mostBeats)
        turn.beats.push_back(std::move(beat));
}

/// Moves every Dalek and then the fast ones again. Returns whether any Dalek moved.
bool moveDaleks(Turn& turn, const Chase& chase)
{
    bool moved = false;
    for (const bool onlyFast : {false, true}) {
        if (turn.after.outcome() != Outcome::Playing)
            break;
        if (Beat beat = chase.step(turn.after.board, onlyFast); !beat.motions.empty()) {
            record(turn, std::move(beat));
            moved = true;
        }
    }
    return moved;
}

void rewardLastStand(Position& position, int kills)
{
    position.score += kills;
    Rules& rules = position.rules;
    if (rules.safeTeleports != unlimited && rules.safeTeleports < rules.mostEarnedSafeTeleports)
        rules.safeTeleports = std::min(rules.safeTeleports + kills, rules.mostEarnedSafeTeleports);
}

} // namespace

std::optional<Move> moveFromLetter(char letter)
{
    if (std::string_view("123456789stfw").find(toLower(letter)) == std::string_view::npos)
        return std::nullopt;
    return static_cast<Move>(toLower(letter));
}

Move stepToward(Cell way)
{
    return static_cast<Move>('5' + way.x - 3 * way.y);
}

Outcome Position::outcome() const
{
    if (board[doctor()] == Square::DeadDoctor)
        return Outcome::Lost;
    return std::ranges::any_of(board.values(), isDalek) ? Outcome::Playing : Outcome::Won;
}

Result<Turn> play(const Position& position, Move move)
{
    if (position.outcome() != Outcome::Playing)
        return fail(Text::tr("The game is over."));
    Turn turn{position};
    auto action = moveDoctor(turn.after, move);
    if (!action)
        return fail(action.error());
    if (move != Move::Stay && move != Move::LastStand)
        record(turn, std::move(*action));

    const Chase chase(turn.after.board, turn.after.doctor());
    bool moved = moveDaleks(turn, chase);
    if (move == Move::LastStand) {
        while (moved)
            moved = moveDaleks(turn, chase);
        if (turn.after.outcome() != Outcome::Lost)
            rewardLastStand(turn.after, countDaleks(position.board) - countDaleks(turn.after.board));
    }
    return turn;
}

bool isFatal(const Position& position, Move move)
{
    if (move == Move::Teleport || move == Move::SafeTeleport)
        return false;
    const auto turn = play(position, move);
    return turn && turn->after.outcome() == Outcome::Lost;
}

std::vector<Cell> safeSteps(const Position& position)
{
    std::vector<Cell> ways;
    if (position.outcome() != Outcome::Playing)
        return ways;
    for (const std::int64_t y : {-1, 0, 1}) {
        for (const std::int64_t x : {-1, 0, 1}) {
            const auto beat = step(position, {x, y});
            if (!beat)
                continue;
            Board board = position.board;
            beat->applyTo(board);
            if (survivesAt(board, beat->motions.front().to))
                ways.push_back({x, y});
        }
    }
    return ways;
}

} // namespace gridcade::daleks
