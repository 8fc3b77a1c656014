#pragma once

#include "core/base/error.h"
#include "core/daleks/beat.h"
#include "core/daleks/rule_sets.h"

namespace gridcade::daleks {

/// Each move's value is its letter as text; steps are laid out as on a keypad.
enum class Move : char {
    SouthWest = '1',
    South = '2',
    SouthEast = '3',
    West = '4',
    Stay = '5',
    East = '6',
    NorthWest = '7',
    North = '8',
    NorthEast = '9',
    Blast = 's',
    Teleport = 't',
    SafeTeleport = 'f',
    LastStand = 'w',
};

std::optional<Move> moveFromLetter(char letter);
/// `way` is one of the eight ways, or zero for staying.
Move stepToward(Cell way);

enum class Outcome : std::uint8_t { Playing, Won, Lost };

/// Everything that decides what a move does. The board holds exactly one Doctor.
struct Position {
    Board board;
    Rules rules;
    Random random;
    std::int64_t score = 0;

    Cell doctor() const { return findDoctor(board).value_or(Cell{}); }
    Outcome outcome() const;
    bool operator==(const Position&) const = default;
};

struct Turn {
    Position after;
    /// What happened, in order. A very long last stand records only its beginning.
    std::vector<Beat> beats;
};

/// Plays one turn. If the rules refuse the move, the error tells the player why.
Result<Turn> play(const Position& position, Move move);

/// Returns whether the move is allowed and certain to kill the Doctor. A teleport is a gamble, so it never
/// counts as fatal.
bool isFatal(const Position& position, Move move);
/// Returns the ways that the Doctor can step and live, staying included.
std::vector<Cell> safeSteps(const Position& position);

} // namespace gridcade::daleks
