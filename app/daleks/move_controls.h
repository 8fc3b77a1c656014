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
    static QString keyHints(const CommandRegistry& registry, daleks::Outcome shownOutcome);

    void play(MoveRequest request);

private:
    DaleksSession& session() const { return m_screen.session(); }
    LiveGame& live() const { return *session().live(); }
    void undo(bool isHeld);
    void askOrCancelHint();
    void sayBoardIsDecided();

    DaleksScreen& m_screen;
};

} // namespace gridcade::app
