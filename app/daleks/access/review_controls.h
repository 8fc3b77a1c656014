#pragma once

#include "app/daleks/daleks_screen.h"

namespace gridcade::app {

/// The target of the commands that describe the board without making a move. Their answers are shown over the
/// board, and so reach a screen reader too. It is in force in a game and in a replay.
class ReviewControls final : public QObject {
    Q_OBJECT
public:
    explicit ReviewControls(DaleksScreen& screen) : m_screen(screen) {}

    static void registerCommands(CommandRegistry& registry);

private:
    const daleks::Position& position() const { return m_screen.session().mode()->shown().position; }
    /// Returns the square that is being read, which is Pip's after each move.
    Cell cursor() const { return m_screen.reviewed().value_or(position().doctor()); }
    void say(const QString& words) { m_screen.canvas().say(words); }
    void read(Cell cell, const QString& more = {});
    void readNeighbour(Cell way);
    /// Goes outwards from Pip if `step` is 1, and back if it is -1.
    void readPiece(int step);
    void sayBoard();
    void sayThreats();

    DaleksScreen& m_screen;
};

} // namespace gridcade::app
