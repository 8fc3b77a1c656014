#pragma once

#include "core/daleks/setup.h"
#include "core/daleks/solver.h"

// What makes a designed board a good puzzle, or a poor one.
namespace gridcade::daleks {

/// A kind of piece, or an aid. Plates count with their gates.
enum class Need : std::uint8_t {
    Wall,
    Scrap,
    Pit,
    Gate,
    Conveyor,
    Exit,
    Darter,
    Railer,
    Bomber,
    Dozer,
    Foreman,
    Blast,
    Push
};
constexpr std::array<std::string_view, 13> needNames{"wall",    "scrap",  "pit",    "gate",   "conveyor",
                                                     "exit",    "darter", "railer", "bomber", "dozer",
                                                     "foreman", "blast",  "push"};

/// A win within this many moves of par earns two stars, and its first move counts as a winning one.
constexpr int slackOverPar = 2;

struct Analysis {
    Solution solution;
    /// These are the first moves that Pip survives, and those of them that win within the slack.
    std::vector<Move> survivingMoves;
    std::vector<Move> firstMoves;
    /// Of what the board has, the solution changes without the first of these, and not without the second.
    std::vector<Need> needs;
    std::vector<Need> needless;
    bool greedyWins = false;
    /// This is false if one of the searches reached its limit, so that the lists may be short.
    bool isComplete = true;
};

/// Only the solution and the surviving moves are filled in for a board that has no known win.
Analysis analyse(const Position& start, std::int64_t limit = usualSolverLimit,
                 const std::stop_token& stop = {});

/// Returns the first moves that win in at most this many moves, or nothing if the limit is reached.
std::optional<std::vector<Move>> firstMovesWithin(const Position& start, int mostMoves, std::int64_t limit,
                                                  const std::stop_token& stop = {});

/// Returns the squares whose piece, taken away by itself, leaves the solution as it is. It tries only as
/// many as a few seconds allow.
std::vector<Cell> idleSquares(const Position& start, const Solution& solution,
                              const std::stop_token& stop = {});
/// Takes away what stands on the square, or if nothing does, what lies on its floor.
void clearSquare(Board& board, Cell cell);

/// Warns of a board that a short search proves cannot be won. It has nothing to say of one with problems.
std::vector<Problem> adviceOn(const Setup& setup);

/// The greedy player always takes the survivable move that wrecks most, and then the one that ends farthest
/// from the nearest robot, or nearest to the exit if that is the goal.
bool greedyWins(const Position& start);

} // namespace gridcade::daleks
