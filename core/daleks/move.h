#pragma once

#include "core/daleks/gadgets.h"
#include "core/grid/cell.h"

namespace gridcade::daleks {

/// A move's value is its text, with the first letter in the low byte. Steps are laid out as on a keypad. An
/// expedition's own moves have two letters, and are made by the functions below.
enum class Move : std::uint16_t {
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
    /// This is the step from a cleared board to the next, which only a Game can take.
    NextBoard = 'n',
};

/// Knows only the moves that are played on a board and have one letter.
std::optional<Move> moveFromLetter(char letter);
std::string textOf(Move move);
std::string textOf(std::span<const Move> moves);

/// `way` is one of the eight ways, or zero for staying.
Move stepToward(Cell way);
/// Staying counts as a step.
bool isStep(Move move);
/// Returns where a step leads or a gadget is aimed. Any other move leads nowhere.
Cell wayOf(Move move);

/// As text, this is the gadget's letter and then the step that it is aimed along, which is 5 for no aim.
Move useOf(Gadget gadget, Cell way);
std::optional<Gadget> gadgetUsedBy(Move move);

/// As text, this is n and then the prize's letter.
Move nextBoardWith(Gadget prize);
bool isNextBoard(Move move);
std::optional<Gadget> prizeTakenBy(Move move);

} // namespace gridcade::daleks
