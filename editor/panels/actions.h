#pragma once

#include "editor/controller.h"

#include <QAction>

namespace gridcade::editor {

/// The editor's commands, with Tiled's keys and, in Life, Golly's. Bars, menus and pages show the same ones.
class Actions : public QObject {
    Q_OBJECT
public:
    /// The keys work while `board` is on screen, and dialogs open over it.
    Actions(Controller& controller, QWidget& board);

    /// While a game is being played, the keys are the game's.
    void setKeysActive(bool active);
    /// One line on how to use what is in hand.
    QString hint() const;

    QList<QAction*> tools;
    QList<QAction*> clipboard;
    QList<QAction*> transforms;
    QList<QAction*> selecting;
    /// Resize and crop.
    QList<QAction*> sizing;
    QList<QAction*> mirrors;
    /// Show and lock, for each layer of a level that has several.
    QList<QAction*> layers;
    QAction* fillShapes = nullptr;
    QAction* scatter = nullptr;
    QAction* grid = nullptr;
    QAction* minimap = nullptr;

    static constexpr int largestBrush = 32;

Q_SIGNALS:
    /// One has been chosen, and is about to act.
    void used();

private:
    using Keys = QList<QKeySequence>;

    QAction* add(const QString& icon, const QString& text, const Keys& keys,
                 const std::function<void()>& act);
    QAction* addOption(const QString& icon, const QString& text, const Keys& keys, bool Options::*flag);
    Keys withGollys(Keys keys, const QKeySequence& golly) const;
    QAction* needingSelection(QAction* action) const;
    void addTools();
    void addEdits();
    void addOptions();
    void addViews();
    void copy();
    void paste();

    Controller& m_controller;
    Document& m_document;
    QWidget& m_board;
};

} // namespace gridcade::editor
