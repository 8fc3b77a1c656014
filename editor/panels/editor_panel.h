#pragma once

#include "editor/panels/stamp_page.h"

namespace gridcade::editor {

class ProblemList;

/// The side panel. It has the palette, the stamps, the level's form, the history and the level's problems.
class EditorPanel : public QWidget {
    Q_OBJECT
public:
    /// Each of `sizing` gets a button under the level's form.
    EditorPanel(Controller& controller, const QList<QAction*>& sizing, StampShelf shelf);

    /// Sets the words for a level without problems, which may name the key that plays it.
    void setReadyText(const QString& text);

Q_SIGNALS:
    /// The user is done here, and the keys should go back to the level.
    void picked();

private:
    QWidget* makePalettePage();
    QWidget* makeHistory();
    void listPalette();
    void showEntry();

    Controller& m_controller;
    std::vector<PaletteEntry> m_entries;
    PictureList* m_palette;
    QLabel* m_note;
    /// It is null for a level that cannot have problems.
    ProblemList* m_problems = nullptr;
};

} // namespace gridcade::editor
