#pragma once

#include "core/daleks/beat.h"
#include "core/daleks/gadgets.h"
#include "core/daleks/rule_sets.h"

namespace gridcade::daleks {

enum class Outcome : std::uint8_t { Playing, Won, Lost };

/// Everything that decides what a move does. The board holds exactly one Doctor.
struct Position {
    Board board;
    Rules rules;
    Random random;
    std::int64_t score = 0;
    Gear gear;
    /// These are the turns that have passed on this board. A last stand counts as the turns that it lasted.
    int turns = 0;
    /// Once Pip is caught, these are the last steps of whatever shares his square.
    std::vector<Beat::Motion> captors;

    Cell doctor() const { return findDoctor(board).value_or(Cell{}); }
    Outcome outcome() const { return outcomeGiven(doctor(), std::ranges::any_of(board.values(), isDalek)); }

    /// This spares a search of the board for someone who keeps track of the pieces.
    Outcome outcomeGiven(Cell pip, bool hasRobots) const
    {
        if (board[pip] == Square::DeadDoctor)
            return Outcome::Lost;
        const bool hasLasted = board.goal == Goal::Survive && turns >= board.turnsToLast;
        const bool isWon =
            board.goal == Goal::Exit ? board.floorAt(pip) == Floor::Exit : !hasRobots || hasLasted;
        return isWon ? Outcome::Won : Outcome::Playing;
    }

    bool operator==(const Position&) const = default;
};

} // namespace gridcade::daleks
