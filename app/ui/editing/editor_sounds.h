#pragma once

#include "app/ui/audio/audio.h"
#include "editor/controller.h"

class QWidget;

namespace gridcade::app {

/// Gives a sound to each step in a level's history, and to the choice of a tool or of something to paint.
class EditorSounds final : public QObject {
public:
    /// All three outlive this.
    EditorSounds(editor::Controller& controller, const QWidget& board, Audio& audio);

    /// Without the tools, only what is drawn, undone or redone is heard.
    void setToolsShown(bool shown) { m_areToolsShown = shown; }
    /// Runs the edit, and plays the sound if that has changed the level.
    void edit(Sound sound, const std::function<void()>& act);
    /// Runs a press or a release of the tool in hand, and plays that tool's sound if it has done something.
    void useTool(const std::function<void()>& act);
    /// Runs a command that may leave the level as it is, and plays its sound and no other.
    void command(Sound sound, const std::function<void()>& act);

private:
    /// Runs the action without any sound, and returns whether it has changed the level.
    bool runSilently(const std::function<void()>& act);
    void followHistory();
    void followTool();

    editor::Controller& m_controller;
    const QWidget& m_board;
    Audio& m_audio;
    bool m_areToolsShown = false;
    bool m_isSilent = false;
    int m_changes = 0;

    /// These tell an undo and a redo from a new step.
    const QUndoCommand* m_stepToRedo = nullptr;
    const QUndoCommand* m_stepToUndo = nullptr;

    const editor::Tool* m_tool;
    QString m_entry;
};

} // namespace gridcade::app
