#pragma once

#include "editor/panels/panel_additions.h"
#include "editor/panels/stamp_page.h"

class QTabWidget;

namespace gridcade::editor {

class PalettePage;
class ProblemList;

/// The side panel. It has the palette, the stamps, the level's form, the history and the level's problems.
class EditorPanel : public QWidget {
    Q_OBJECT
public:
    /// Each of `sizing` gets a button under the level's form.
    EditorPanel(Controller& controller, const QList<QAction*>& sizing, StampShelf shelf,
                const PanelAdditions& additions);

    /// Sets the words for a level without problems, which may name the key that plays it.
    void setReadyText(const QString& text);
    /// Unless it is empty, this takes the place of those words.
    void setCaveat(const QString& text);
    void searchPalette();

Q_SIGNALS:
    /// The user is done here, and the keys should go back to the level.
    void picked();

private:
    void addToolPage(const PanelAdditions& additions);

    Controller& m_controller;
    QTabWidget* m_pages;
    PalettePage* m_palette;
    /// It is null for a level that cannot have problems.
    ProblemList* m_problems = nullptr;
};

} // namespace gridcade::editor
