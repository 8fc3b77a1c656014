#include "core/daleks/turn.h"

#include "core/daleks/turn/referee.h"

namespace gridcade::daleks {

Result<Turn> play(const Position& position, Move move)
{
    Referee referee(position);
    std::vector<Beat> beats;
    if (const Refusal refusal = referee.play(move, &beats); refusal != Refusal::None)
        return fail(describe(refusal));
    return Turn{referee.position(), std::move(beats)};
}

bool isFatal(const Position& position, Move move)
{
    if (move == Move::Teleport || move == Move::SafeTeleport)
        return false;
    Referee referee(position);
    return referee.play(move) == Refusal::None && referee.outcome() == Outcome::Lost;
}

std::vector<Cell> safeSteps(const Position& position)
{
    std::vector<Cell> ways;
    Referee referee(position);
    for (const std::int64_t y : {-1, 0, 1}) {
        for (const std::int64_t x : {-1, 0, 1}) {
            if (referee.play(stepToward({x, y})) != Refusal::None)
                continue;
            if (referee.outcome() != Outcome::Lost)
                ways.push_back({x, y});
            referee.resume(position);
        }
    }
    return ways;
}

bool isTrapped(const Position& position)
{
    const auto survives = [&](Move move) {
        const auto turn = play(position, move);
        return turn && turn->after.outcome() != Outcome::Lost;
    };
    return position.outcome() == Outcome::Playing && safeSteps(position).empty() &&
           std::ranges::none_of(gadgetMoves(position.gear), survives);
}

int countCaptors(const Position& position)
{
    return static_cast<int>(std::ranges::count_if(position.captors, isDalek, &Beat::Motion::piece));
}

std::vector<Move> gadgetMoves(const Gear& gear)
{
    std::vector<Move> moves;
    for (const Gadget gadget : gear.inHand()) {
        if (gear.costOf(gadget) > gear.energy)
            continue;
        if (!specOf(gadget).isAimed) {
            moves.push_back(useOf(gadget, {}));
            continue;
        }
        for (const Cell way : eightWays)
            moves.push_back(useOf(gadget, way));
    }
    return moves;
}

std::optional<int> teleportOdds(const Position& position)
{
    constexpr std::size_t mostTried = 1500;
    Referee referee(position);
    const std::vector<Cell> landings = landingsIn(referee.yard());
    if (landings.empty() || (landings.size() > mostTried && !isPlain(position.board)))
        return std::nullopt;
    const auto safe = std::ranges::count_if(landings, [&](Cell cell) { return referee.isSafeLanding(cell); });
    return static_cast<int>(100 * safe / std::ssize(landings));
}

} // namespace gridcade::daleks
