#include "app/ui/editing/editor_sounds.h"

#include <QScopedValueRollback>

namespace gridcade::app {
namespace {

Sound soundOfToolIn(const editor::Controller& controller)
{
    static const std::map<QString, Sound> sounds{
        {"editor.brush", Sound("editor/brush")},     {"editor.eraser", Sound("editor/erase")},
        {"editor.line", Sound("editor/line")},       {"editor.rectangle", Sound("editor/rectangle")},
        {"editor.ellipse", Sound("editor/ellipse")}, {"editor.fill", Sound("editor/fill")},
        {"editor.street", Sound("editor/street")},   {"editor.district", Sound("editor/district")}};
    if (controller.isPasting())
        return Sound("editor/paste");
    if (controller.pieceInHand())
        return Sound("editor/stamp");
    if (controller.tool().selects())
        return Sound("editor/move");
    const auto found = sounds.find(controller.tool().info().id);
    return found == sounds.end() ? Sound("editor/change") : found->second;
}

} // namespace

EditorSounds::EditorSounds(editor::Controller& controller, const Canvas& board, Audio& audio)
    : m_controller(controller), m_board(board), m_audio(audio), m_tool(&controller.tool()),
      m_entry(controller.entry().name)
{
    connect(&controller.document().undoStack(), &QUndoStack::indexChanged, this,
            &EditorSounds::followHistory);
    connect(&controller, &editor::Controller::toolChanged, this, &EditorSounds::followTool);
    connect(&board, &Canvas::refused, this, [this] {
        ++m_refusals;
        m_audio.play(Sound("editor/refuse"));
    });
}

EditorSounds::Outcome EditorSounds::runSilently(const std::function<void()>& act)
{
    const QScopedValueRollback silence(m_isSilent, true);
    const int changesBefore = m_changes;
    const int refusalsBefore = m_refusals;
    act();
    if (m_refusals != refusalsBefore)
        return Outcome::Refused;
    return m_changes == changesBefore ? Outcome::Unchanged : Outcome::Changed;
}

void EditorSounds::edit(Sound sound, const std::function<void()>& act)
{
    if (runSilently(act) == Outcome::Changed)
        m_audio.play(sound);
}

void EditorSounds::useTool(const std::function<void()>& act)
{
    const Sound sound = soundOfToolIn(m_controller);
    const bool wasSelecting = m_controller.gesture() && m_controller.tool().selects();
    const Region selection = m_controller.document().selection();
    const QString entry = m_entry;
    const Outcome outcome = runSilently(act);
    if (outcome == Outcome::Refused)
        return;
    if (outcome == Outcome::Changed)
        m_audio.play(sound);
    else if (m_entry != entry)
        m_audio.play(Sound("editor/pick"));
    else if (!m_controller.gesture() && (wasSelecting || m_controller.document().selection() != selection))
        m_audio.play(Sound("editor/select"));
}

void EditorSounds::command(Sound sound, const std::function<void()>& act)
{
    if (runSilently(act) != Outcome::Refused)
        m_audio.play(sound);
}

void EditorSounds::followHistory()
{
    const QUndoStack& stack = m_controller.document().undoStack();
    const QUndoCommand* wasToUndo = std::exchange(m_stepToUndo, stack.command(stack.index() - 1));
    const QUndoCommand* wasToRedo = std::exchange(m_stepToRedo, stack.command(stack.index()));
    ++m_changes;
    if (m_isSilent)
        return;
    if (m_stepToRedo && m_stepToRedo == wasToUndo)
        m_audio.play(Sound("editor/undo"));
    else if (m_stepToUndo && m_stepToUndo == wasToRedo)
        m_audio.play(Sound("editor/redo"));
    // Typing in a field makes a step for each letter, and those should not be heard.
    else if (m_areToolsShown && m_board.hasFocus())
        m_audio.play(Sound("editor/change"));
}

void EditorSounds::followTool()
{
    const bool isNewTool = std::exchange(m_tool, &m_controller.tool()) != &m_controller.tool();
    const bool isNewEntry = std::exchange(m_entry, m_controller.entry().name) != m_controller.entry().name;
    if (m_areToolsShown && !m_isSilent && (isNewTool || isNewEntry))
        m_audio.play(isNewEntry ? Sound("editor/entry") : Sound("editor/tool"));
}

} // namespace gridcade::app
