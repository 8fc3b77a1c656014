#pragma once

#include "core/daleks/robots.h"

namespace gridcade::daleks {

/// One visible moment of a turn. An animation that applies a turn's beats to its own copy of the board ends
/// where the game does.
struct Beat {
    enum class Kind : std::uint8_t { Step, Blast, Teleport, Gadget, Chase, Belt, Explosion };

    struct Motion {
        Square piece;
        Cell from;
        Cell to;

        bool operator==(const Motion&) const = default;
    };

    /// A square where more happens than a piece's arrival, and what is left there.
    struct Crash {
        /// A Fall is into a pit. With Building, scrap or a pit is made and nothing is harmed.
        enum class Kind : std::uint8_t { Wreck, Fall, Building };

        Cell at;
        Square left;
        Floor floor = Floor::Plain;
        Kind kind = Kind::Wreck;
        int points = 0;
    };

    Kind kind = Kind::Step;
    std::vector<Motion> motions;
    std::vector<Crash> crashes;
    /// These are the bombs that go off, or the square that a gadget is aimed at.
    std::vector<Cell> spots;
    int kills = 0;
    int points = 0;

    void applyTo(Board& board) const
    {
        for (const Motion& motion : motions)
            board[motion.from] = Square::Floor;
        for (const Motion& motion : motions)
            board[motion.to] = motion.piece;
        for (const Crash& crash : crashes) {
            board[crash.at] = crash.left;
            board.setFloor(crash.at, crash.floor);
        }
    }
};

} // namespace gridcade::daleks
