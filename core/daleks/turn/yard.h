#pragma once

#include "core/daleks/position.h"

namespace gridcade::daleks {

/// A position in the middle of a turn. The rules plan a beat here, and the yard works out what comes of
/// pieces that end on the same square.
class Yard {
public:
    explicit Yard(Position start);

    /// Goes on from another position, with the same walls, belts, plates and gates.
    void resume(const Position& other);
    /// Has every beat appended to this list, until it is replaced with null.
    void recordInto(std::vector<Beat>* beats) { m_record = beats; }

    const Position& position() const { return m_position; }
    Position& position() { return m_position; }
    const Board& board() const { return m_position.board; }
    Cell pip() const { return m_pip; }
    const std::vector<Cell>& robots() const { return m_robots; }
    const std::vector<Cell>& belts() const { return m_belts; }
    bool areGatesOpen() const { return m_areGatesOpen; }
    Outcome outcome() const { return m_position.outcomeGiven(m_pip, !m_robots.empty()); }
    /// Returns whether the square is off the board, a wall or a shut gate.
    bool isSolid(Cell cell) const;

    /// These five plan the next beat, and change nothing yet.
    void move(Cell from, Cell to);
    /// Destroys a robot there and leaves no scrap.
    void strike(Cell cell) { m_struck.push_back(cell); }
    void dropScrap(Cell cell) { m_arrivals.push_back({Square::Pile, cell, cell}); }
    void dig(Cell cell) { m_dug = cell; }
    void aimAt(Cell cell) { m_beat.spots.push_back(cell); }

    /// Lets all that is planned happen at once, and then sets off any bombs that it has wrecked.
    void carryOut(Beat::Kind kind);
    const std::vector<Beat::Motion>& plannedMoves() const { return m_beat.motions; }
    /// Returns how many robots have been wrecked since the last call.
    int takeKills() { return std::exchange(m_kills, 0); }

private:
    void findPieces();
    void land();
    void settle(std::span<const Beat::Motion> arrivals);
    void catchPip();
    /// Scores a blow to a robot, and returns what is left of it.
    Square hit(Square robot, Beat::Crash& crash);
    void destroy(Cell cell);
    void enter(const Beat::Crash& crash);
    void endBeat(Beat::Kind kind);

    Position m_position;
    Cell m_pip;
    std::vector<Cell> m_robots;
    std::vector<Cell> m_belts;
    std::vector<Cell> m_switches;
    bool m_areGatesOpen = false;
    int m_kills = 0;
    std::vector<Beat>* m_record = nullptr;

    Beat m_beat;
    /// These end on a square that is taken or has a pit.
    std::vector<Beat::Motion> m_arrivals;
    std::vector<Cell> m_struck;
    std::optional<Cell> m_dug;
    std::vector<Cell> m_litBombs;
};

} // namespace gridcade::daleks
