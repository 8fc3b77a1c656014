#pragma once

#include "app/ui/canvas/canvas.h"
#include "app/ui/services.h"

namespace gridcade::editor {
class Controller;
}

namespace gridcade::app {

class EditorView;

/// What a screen is shown with. The canvas and the editor outlive the screen.
struct ScreenContext {
    Services& services;
    Canvas& canvas;
    editor::Controller& editor;
};

/// Shows one GameSession in a tab, and passes the player's actions to it. It holds no rules. Its keys and
/// menu entries are commands, which its game registers once for all tabs.
class Screen : public QObject, public Ticker {
    Q_OBJECT
public:
    virtual BoardPainter& painter() = 0;

    /// Each of these is asked for once. The caller owns the widget, and deletes it before the screen.
    virtual QWidget* makeBar() = 0;
    /// A game with no choices has no panel.
    virtual QWidget* makePanel() { return nullptr; }
    /// If this makes one, it takes the place of the editor's usual panel.
    virtual QWidget* makeEditorPanel(EditorView& /*view*/) { return nullptr; }
    /// The footer lies under the board.
    virtual QWidget* makeFooter() { return new QWidget; }
    /// This is what the game adds to the bar while the level is being edited. If it is null, the game's own
    /// bar stays.
    virtual QWidget* makeEditorBar() { return new QWidget; }
    /// While this returns a widget, it is shown in place of the bar, the board and the panel. The tab becomes
    /// its owner, and deletes it before the screen. Its window title names the tab meanwhile.
    virtual QWidget* cover() { return nullptr; }

    /// Is called when the game's card on the home screen has opened it. A game with several ways to play
    /// offers them.
    virtual void showFrontDoor() {}

    /// Is asked after each setEditing().
    virtual bool showsPanel() const { return true; }

    /// Returns the line under the board, which names the keys now in force.
    virtual QString keyHints() const = 0;
    /// Returns a few words for the window's title.
    virtual QString status() const = 0;
    /// If the screen does not show the level's description, the tab does for a moment.
    virtual bool showsDescription() const { return false; }

    /// Asks the player first, if opening the editor would cost the game something.
    virtual bool agreesToEdit() { return true; }
    /// Is called just after the session has been told the same, and once when the tab has been built.
    virtual void setEditing(bool editing) = 0;

    /// Returns the objects whose commands are in force, in the order in which they are offered a key. They
    /// come before the editor's, unless the editor is in the middle of a gesture or a paste.
    virtual QList<QObject*> commandTargets() = 0;

    /// Returns whether the game has used a press that the editor would otherwise get.
    virtual bool interceptPress() { return false; }
    /// These two get what no item of the scene has taken, unless the editor has the pointer.
    virtual void pressPointer(QPointF /*point*/) {}
    virtual void movePointer(QPointF /*point*/) {}

Q_SIGNALS:
    /// What status() returns has changed.
    void statusChanged();
    /// What keyHints() returns has changed. The tab asks again by itself when a key is rebound.
    void hintsChanged();
    /// What cover() returns has changed.
    void coverChanged();
    /// Asks for the editor's bars and panel, in a game that is edited while it is played.
    void toolsWanted();
    /// Asks for the home screen, with this game's levels.
    void galleryWanted();
};

} // namespace gridcade::app
