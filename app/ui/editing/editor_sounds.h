#pragma once

#include "app/ui/audio/audio.h"
#include "app/ui/canvas/canvas.h"
#include "editor/controller.h"

namespace gridcade::app {

/// Gives a sound to each step in a level's history, to the choice of a tool or of something to paint, and to
/// each refusal.
class EditorSounds final : public QObject {
public:
    /// All three outlive this.
    EditorSounds(editor::Controller& controller, const Canvas& board, Audio& audio);

    /// Without the tools, only what is drawn, undone or redone is heard.
    void setToolsShown(bool shown) { m_areToolsShown = shown; }
    /// Runs the edit, and plays the sound if that has changed the level.
    void edit(Sound sound, const std::function<void()>& act);
    /// Runs a press or a release of the tool in hand, and plays that tool's sound if it has done something.
    void useTool(const std::function<void()>& act);
    /// Runs a command that may leave the level as it is, and plays its sound unless it is refused.
    void command(Sound sound, const std::function<void()>& act);

private:
    enum class Outcome : std::uint8_t { Unchanged, Changed, Refused };

    /// Runs the action with no sound but that of a refusal.
    Outcome runSilently(const std::function<void()>& act);
    void followHistory();
    void followTool();

    editor::Controller& m_controller;
    const Canvas& m_board;
    Audio& m_audio;
    bool m_areToolsShown = false;
    bool m_isSilent = false;
    int m_changes = 0;
    int m_refusals = 0;

    /// These tell an undo and a redo from a new step.
    const QUndoCommand* m_stepToRedo = nullptr;
    const QUndoCommand* m_stepToUndo = nullptr;

    const editor::Tool* m_tool;
    QString m_entry;
};

} // namespace gridcade::app
