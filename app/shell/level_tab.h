#pragma once

#include "app/model/storage/game_keeper.h"
#include "app/shell/games.h"
#include "editor/panels/actions.h"

class QLabel;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace gridcade::app {

/// One open level: its document, its canvas and its game, which is either being played or being edited.
/// level_tab_editing.cpp has the editor's part.
class LevelTab : public QWidget {
    Q_OBJECT
public:
    LevelTab(Level level, Services& services, std::uint64_t seed, bool isQuickPlay,
             const SavedGame* savedGame, QWidget* parent = nullptr);
    ~LevelTab() override;

    editor::Document& document() { return *m_document; }
    Screen& gameScreen() { return *m_screen; }
    Canvas& canvas() { return *m_canvas; }
    editor::Controller& controller() { return m_controller; }
    const editor::Actions& editorActions() const { return *m_actions; }

    /// Where it was opened from or last saved; empty for a new level.
    const QString& path() const { return m_path; }
    void setPath(const QString& path);
    /// The saved game that it was opened from or last saved as.
    const QString& gamePath() const { return m_gamePath; }
    void setGamePath(const QString& path) { m_gamePath = path; }
    /// The stampOf a file when this tab last read or wrote it; empty if it has done neither.
    QString seenStamp(const QString& path) const { return m_seenStamps.value(path); }
    void setSeenStamp(const QString& path, const QString& stamp) { m_seenStamps[path] = stamp; }
    GameKeeper& keeper() { return m_keeper; }
    QString title() const;

    bool isEditing() const { return m_editing; }
    bool takesEdits() const { return m_editing || m_screen->editsWhilePlaying(); }
    /// A level with problems stays in the editor, which says why.
    void setEditing(bool editing);
    /// Ends a stroke and applies a half-typed field, so that the document holds what the user sees.
    void finishInput();
    /// The same before saving or closing, when cells that are cut and not yet put down must not be left out.
    /// Returns whether any were put back.
    bool finishWork();
    /// An edit, or a move of the game. In the middle of a gesture or a paste, it only cancels that.
    bool canUndo() const;
    void undo();
    void redo();

Q_SIGNALS:
    /// Title, status, mode or whether it is saved.
    void changed();
    void saveWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeTopBar();
    QWidget* makeSide();
    void showMode(bool editing);

    void routeInput();
    bool pressKey(const QKeyEvent& key);
    void makeEditor();
    void followEditor();
    void showHints();
    void showPlace();

    std::unique_ptr<editor::Document> m_document;
    Canvas* m_canvas;
    editor::Controller m_controller;
    std::unique_ptr<Screen> m_screen;
    editor::Actions* m_actions = nullptr;
    QString m_path;
    QString m_gamePath;
    QHash<QString, QString> m_seenStamps;
    GameKeeper m_keeper;
    bool m_editing = true;

    QWidget* m_side = nullptr;
    /// For a game whose panel is of use while editing too.
    QTabBar* m_panelChoice = nullptr;
    QWidget* m_footer = nullptr;
    QWidget* m_gameBar = nullptr;
    QWidget* m_gamePanel = nullptr;
    QWidget* m_editorPanel = nullptr;
    QWidget* m_editorBar = nullptr;
    QStackedWidget* m_bars;
    QStackedWidget* m_panels;
    QPushButton* m_switch;
    QLabel* m_hints;
    QLabel* m_place;
    QWidget* m_toolBar;
    QWidget* m_optionBar;
};

} // namespace gridcade::app
