#pragma once

#include "app/model/open_level.h"
#include "app/ui/editing/editor_view.h"
#include "app/ui/screen.h"

class QLabel;
class QPushButton;
class QStackedWidget;

namespace gridcade::app {

class Cards;
class HintLine;

/// Shows one open level: its canvas, with either the game's bar and panel or the editor's round it.
class LevelTab : public QWidget {
    Q_OBJECT
public:
    LevelTab(std::shared_ptr<OpenLevel> level, Services& services, QWidget* parent);
    ~LevelTab() override;

    OpenLevel& level() const { return *m_level; }
    editor::Document& document() const { return m_level->document(); }
    Screen& gameScreen() { return *m_screen; }
    Canvas& canvas() { return *m_canvas; }
    editor::Controller& controller() { return m_controller; }

    QString name() const;
    /// Shows who made the level and what they say of it, and whether it has been kept on the Received shelf.
    void introduceAsReceived(bool isOnShelf);

    /// Returns the objects whose commands are in force while this tab is in front.
    QList<QObject*> commandTargets();

    /// Returns whether the editor is on show, and can make something of a picture.
    bool takesPictures() const;
    void takePicture(const QByteArray& file, const QString& name);

    /// Ends a stroke and applies a half-typed field, so that the document holds what the user sees.
    void finishInput();

    /// Undo takes back an edit or a move of the game. In the middle of a gesture or a paste, it cancels that.
    bool canUndo() const;
    void undo();
    bool canRedo() const;
    void redo();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void layOut();
    QLayout* makeTopBar();
    QWidget* makeSide();
    void makeEditorWidgets();
    void connectBoard();
    void showMode();
    void showCover();
    void showSwitch();
    void showErrand();
    void showHints();
    void introduceLevel();

    std::shared_ptr<OpenLevel> m_level;
    Services& m_services;
    Canvas* m_canvas;
    editor::Controller m_controller;
    std::unique_ptr<Screen> m_screen;
    std::unique_ptr<EditorView> m_editor;
    /// It is null unless the level has just been received.
    std::unique_ptr<Cards> m_introduction;

    QStackedWidget* m_bars;
    QStackedWidget* m_panels;
    QPushButton* m_switch;
    QPushButton* m_errand;
    HintLine* m_hints;
    QLabel* m_place;
    QWidget* m_toolBar;
    QWidget* m_optionBar;
    /// It holds the usual page first, and then each of the screen's covers that has been shown.
    QStackedWidget* m_pages = nullptr;
    QWidget* m_side = nullptr;
    QWidget* m_footer = nullptr;
    QWidget* m_gameBar = nullptr;
    QWidget* m_gamePanel = nullptr;
    /// It is null for a game that keeps its own bar.
    QWidget* m_editorBar = nullptr;
    /// Unless it is the game's own, it is null until the level is first edited.
    QWidget* m_editorPanel = nullptr;
};

} // namespace gridcade::app
