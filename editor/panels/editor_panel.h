#pragma once

#include "editor/controller.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace gridcade::editor {

/// The side panel: tools, palette, the level's form, and what keeps the level from being played.
class EditorPanel : public QWidget {
    Q_OBJECT
public:
    EditorPanel(Document& document, Controller& controller, Surface& surface);

Q_SIGNALS:
    /// The user has picked something with the pointer, and the keys should go back to the level.
    void picked();

private:
    QLayout* makeToolRow();
    QWidget* makePalette();
    void listProblems();

    Document& m_document;
    Controller& m_controller;
    Surface& m_surface;
    QLabel* m_verdict;
    QListWidget* m_problemList;
    std::vector<Problem> m_problems;
};

} // namespace gridcade::editor
