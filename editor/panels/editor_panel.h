#pragma once

#include "editor/panels/actions.h"
#include "editor/panels/stamp_page.h"

namespace gridcade::editor {

/// The side panel: palette, stamps, the level's form, the history, and what is wrong with the level.
class EditorPanel : public QWidget {
    Q_OBJECT
public:
    EditorPanel(Controller& controller, const Actions& actions, StampShelf shelf);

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
};

} // namespace gridcade::editor
