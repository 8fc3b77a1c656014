#pragma once

#include "app/daleks/daleks_screen.h"

namespace gridcade::app {

/// The target of the commands with which a designed board or an endless run is played. It is in force only
/// while the session has a LiveGame.
class MoveControls final : public QObject {
    Q_OBJECT
public:
    explicit MoveControls(DaleksScreen& screen) : m_screen(screen) {}

    static void registerCommands(CommandRegistry& registry);
    static QString keyHints(const CommandRegistry& registry, daleks::Outcome shownOutcome, const Aim& aim);
    /// Returns the id of the command that takes up the gadget in this place, counted from 0.
    static QString commandOfSlot(std::size_t slot) { return "daleks.gadget" + QString::number(slot + 1); }

    void play(MoveRequest request);

private:
    DaleksSession& session() const { return m_screen.session(); }
    LiveGame& live() const { return *session().live(); }
    static void registerPlanning(CommandRegistry& registry);
    /// Takes a move from a key or a button, which may first only aim it.
    void press(MoveRequest request);
    void takeUpGadget(std::size_t slot);
    void moveOn();
    void undo(bool isHeld);
    void redo(bool isHeld);
    void rewind();
    void askOrCancelHint();
    void sayBoardIsDecided();

    DaleksScreen& m_screen;
};

} // namespace gridcade::app
