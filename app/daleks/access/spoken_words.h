#pragma once

#include "core/daleks/turn.h"

// Scrapyard in words, for a player who does not see the board. Places are counted from Pip, and the
// directions have the names of the steps.
namespace gridcade::app::spoken {

/// Returns words such as "2 left 1 up".
QString offset(Cell fromPip);
/// Returns words such as "column 3, row 1". Both count from 1.
QString place(Cell cell);
/// Returns what stands and lies on a square, such as "Snapper on plate".
QString contents(const daleks::Board& board, Cell cell);
/// Returns the contents and where they are. In the editor there may be no Pip to count from.
QString square(const daleks::Board& board, Cell cell, std::optional<Cell> pip);
/// Returns the rules of the robot and the floor piece on a square, if it has any.
QString rulesAt(const daleks::Board& board, Cell cell);
/// Returns a row from left to right, with each run of like squares counted.
QString row(const daleks::Board& board, int index);

/// Returns what is on the eight squares round Pip, and under him.
QString surroundings(const daleks::Position& position);
/// Returns the safe steps, the nearest robots, and how the goal stands. A decided board has no threats.
QString threats(const daleks::Position& position);
/// Returns the goal, the board's size, Pip's place, and what he has to help him.
QString overview(const daleks::Position& position);
/// Tells what a move brings about, in the present tense, so that it also serves for a move not yet made.
QString turn(daleks::Move move, const std::vector<daleks::Beat>& beats, const daleks::Position& after);

/// Returns the squares that hold anything but Pip, walls and plain floor, nearest to Pip first.
std::vector<Cell> piecesByDistance(const daleks::Position& position);

/// Joins those of the sentences that are not empty.
QString joined(QStringList sentences);

} // namespace gridcade::app::spoken
