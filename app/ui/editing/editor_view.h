#pragma once

#include "app/ui/canvas/canvas.h"
#include "app/ui/editing/editor_sounds.h"
#include "app/ui/services.h"
#include "editor/controller.h"

namespace gridcade::app {

class EditorItems;
struct CommandScope;

/// The editor's part of a tab: its bars, its panel, its items in the scene and its hints. It is the target
/// of the editor's commands.
class EditorView : public QObject {
    Q_OBJECT
public:
    enum class Mode : std::uint8_t {
        Off,         ///< A game is being played, and the editor gets no input.
        ToolsHidden, ///< The level can be drawn in while it runs, but the bars and the panel are put away.
        ToolsShown,
    };

    /// The canvas already has its painter, and all three outlive the view.
    EditorView(editor::Controller& controller, Canvas& canvas, Services& services);
    ~EditorView() override;

    /// Unless the mode is Off, the view takes the canvas's pointer. It first offers each press to
    /// `intercept`, which returns whether the game has used it.
    void setMode(Mode mode);
    void setPressInterceptor(std::function<bool()> intercept);

    /// Each of these is asked for once, when the tools are first shown. The caller owns the widget, and
    /// deletes it before the view.
    QWidget* makeToolBar();
    QWidget* makeOptionBar();
    QWidget* makePanel();
    /// Returns the actions for the buttons under a level's form. The view owns them.
    QList<QAction*> makeSizingActions();

    /// Returns one line on how to use what is in hand, or nothing if the game's hints should show.
    QString hint() const;
    /// Returns the cursor's place and the size of what is marked, in words.
    QString place() const;

    editor::Controller& controller() const { return m_controller; }
    EditorSounds& sounds() { return m_sounds; }
    Canvas& canvas() const { return m_canvas; }
    CommandRegistry& commands() const { return m_services.commands; }

    /// Emits toolsWanted() if the tools are hidden.
    void bringOutTools();
    /// The keys of the cursor are left to the game and the view while the tools are hidden, except for a
    /// paste.
    bool takesCursorKeys() const { return m_mode == Mode::ToolsShown || m_controller.isPasting(); }
    /// Returns the labels of the command's keys, without those that this game has taken for itself.
    QStringList keysLeftFor(const QString& id) const;

    bool showsGrid() const { return m_showsGrid; }
    void toggleGrid();
    bool showsMinimap() const { return m_showsMinimap; }
    void toggleMinimap();

Q_SIGNALS:
    /// A command was used that needs the tools, and they are hidden.
    void toolsWanted();
    void hintChanged();
    void placeChanged();
    /// One of the editor's commands may have been enabled, disabled, checked or unchecked.
    void commandsChanged();

private:
    void takePointer();
    void followTool();
    void dropStraySelection();
    QString panningHint() const;

    editor::Controller& m_controller;
    Canvas& m_canvas;
    Services& m_services;
    EditorSounds m_sounds{m_controller, m_canvas, m_services.audio};
    Mode m_mode = Mode::Off;
    std::function<bool()> m_intercept = [] { return false; };
    bool m_showsGrid;
    bool m_showsMinimap;
    std::unique_ptr<EditorItems> m_items;
};

/// Registers the commands whose target is an EditorView.
void registerEditorCommands(CommandRegistry& registry);

/// Registers the command that chooses one of Controller::ownTools().
void registerOwnToolCommand(CommandRegistry& registry, const CommandScope& scope,
                            const editor::ToolInfo& info);

} // namespace gridcade::app
