#pragma once

#include "editor/tools/tool.h"

class QWidget;

namespace gridcade::editor {

class EditorPanel;

/// What one game adds to the editor's panel. All of it may be left out. The panel takes over the widgets.
struct PanelAdditions {
    /// The page comes forward when its tool is taken, and choosing the page takes the tool.
    QWidget* page = nullptr;
    QString pageName;
    const Tool* pageTool = nullptr;

    /// Makes what goes under the list of problems.
    std::function<QWidget*(EditorPanel&)> makeFooter;

    QWidget* paletteButtons = nullptr;
    std::function<QIcon(const PaletteEntry&)> entryPicture;
    /// Draws the whole of a stamp, for a game whose stamps need large pictures.
    std::function<QIcon(const Cutting&, QSize)> stampPicture;
};

} // namespace gridcade::editor
