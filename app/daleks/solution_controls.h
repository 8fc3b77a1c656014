#pragma once

#include "app/model/daleks/daleks_session.h"
#include "app/ui/screen.h"

namespace gridcade::app {

/// The target of the commands that play out the solver's win in the editor. They are offered keys before the
/// editor's own, so each is enabled only while it has something to do.
class SolutionControls final : public QObject {
    Q_OBJECT
public:
    SolutionControls(DaleksSession& session, editor::Controller& editor)
        : m_session(session), m_editor(editor)
    {
    }

    static void registerCommands(CommandRegistry& registry);

private:
    bool hasSolution() const { return m_session.hasSolution(); }
    bool isShowing() const { return m_session.solutionWalk() != nullptr; }
    void showOrEnd();
    void step(SolutionWalk::Pace pace);

    DaleksSession& m_session;
    editor::Controller& m_editor;
};

} // namespace gridcade::app
