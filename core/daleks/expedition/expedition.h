#pragma once

#include "core/daleks/game.h"

// An expedition is a run through three yards of five boards, and then the Foreman's board.
namespace gridcade::daleks {

constexpr std::string_view expeditionName = "expedition";
constexpr int boardsPerYard = 5;
constexpr int yardCount = 3;
constexpr int expeditionLength = yardCount * boardsPerYard + 1;
constexpr int expeditionSide = 11;
constexpr int hardestGrade = 3;

/// Every kit has the Hop, and one of these beside it. Each win opens the next.
inline constexpr std::array startingKits{Gadget::Shove, Gadget::Hook, Gadget::Decoy, Gadget::Swap};

RuleSet expeditionRules(int grade, int kit);
Gear startingGear(int grade, int kit);

/// Returns the yard of a board, counted from 0. The Foreman waits in the last.
constexpr int yardOf(int boardNumber)
{
    return std::min((boardNumber - 1) / boardsPerYard, yardCount - 1);
}

/// The last board of each yard cannot be won on foot, and is proved winnable with one Hop. Every other board
/// is proved winnable on foot. Each new board brings one energy, so whoever spends none in between can always
/// pay for that Hop, and so every expedition can be won.
constexpr bool needsHop(int boardNumber)
{
    return boardNumber % boardsPerYard == 0;
}

/// Returns the number of the next board that takes a Hop, which may be this one. It is past the end for the
/// last.
constexpr int nextHopFrom(int boardNumber)
{
    return (boardNumber + boardsPerYard - 1) / boardsPerYard * boardsPerYard;
}

/// Returns the energy with which Pip must leave this board, to be sure of paying for the next Hop after it.
int energyToKeep(const Gear& gear, int boardNumber);

int energyPerBoard(const Gear& gear);
/// When Pip's hands are full, a new gadget takes the place of the one that he has had longest, the Hop aside.
std::optional<Gadget> gadgetReplacedBy(Gadget prize, const Gear& gear);

/// Returns the three prizes to choose from after a board.
std::vector<Gadget> prizesOffered(std::uint64_t seed, int boardNumber, const Gear& gear);
/// Gives Pip a prize, and the energy that a new board brings.
void restWith(Gadget prize, Position& position);

} // namespace gridcade::daleks
