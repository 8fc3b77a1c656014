#pragma once

#include "core/daleks/robots.h"

namespace gridcade::daleks {

/// One visible moment of a turn. The rules change a board only by applying beats, so an animation that
/// applies the same beats to its own copy cannot drift from the game.
struct Beat {
    enum class Kind : std::uint8_t { Step, Blast, Teleport, Chase };
    struct Motion {
        Square piece;
        Cell from;
        Cell to;
    };
    /// A square where Daleks are destroyed or the Doctor dies, and what is left there.
    struct Crash {
        Cell at;
        Square left;
    };

    Kind kind = Kind::Step;
    std::vector<Motion> motions;
    std::vector<Crash> crashes;
    int kills = 0;
    int points = 0;

    void destroy(Square dalek)
    {
        ++kills;
        points += specOf(dalek).points;
    }

    void applyTo(Board& board) const
    {
        for (const Motion& motion : motions)
            board[motion.from] = Square::Floor;
        for (const Motion& motion : motions)
            board[motion.to] = motion.piece;
        for (const Crash& crash : crashes)
            board[crash.at] = crash.left;
    }
};

} // namespace gridcade::daleks
