#pragma once

#include "editor/documents/document.h"
#include "editor/surface.h"

class QKeyEvent;
class QPainter;

namespace gridcade::editor {

enum class Tool : std::uint8_t { Brush, Eraser, Fill };

/// Turns pointer and keys into gestures of the chosen tool, and draws the cursor over the level.
class Controller : public QObject {
    Q_OBJECT
public:
    Controller(Document& document, Surface& surface);

    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    const PaletteEntry& entry() const { return m_entry; }
    void setEntry(const PaletteEntry& entry);
    void rotateStamp();
    void flipStamp();

    void press(Cell cell);
    void moveTo(Cell cell);
    void release();
    void hideCursor();
    /// Returns whether the key was the editor's.
    bool pressKey(const QKeyEvent& key);

    void paintOverlay(QPainter& painter) const;

Q_SIGNALS:
    void toolChanged();

private:
    void apply(Cell from, Cell to);
    void tap(Tool tool);
    bool placesOnce() const { return m_entry.isUnique || !m_entry.stamp.empty(); }

    Document& m_document;
    Surface& m_surface;
    Tool m_tool = Tool::Brush;
    PaletteEntry m_entry;
    std::optional<Cell> m_cursor;
    /// The tool of the gesture in progress.
    std::optional<Tool> m_pressed;
    int m_erasedLayer = 0;
};

} // namespace gridcade::editor
