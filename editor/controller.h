#pragma once

#include "editor/tools/gesture.h"

class QKeyEvent;
class QPainter;

namespace gridcade::editor {

/// Turns pointer and keys into gestures of the chosen tool, and draws the cursor over the level.
/// controller_hand.cpp has what is in hand: the palette's entry, a stamp, or a paste.
/// controller_keys.cpp has the keys.
class Controller : public QObject {
    Q_OBJECT
public:
    Controller(Document& document, Surface& surface);

    Document& document() const { return m_kit.document; }
    Surface& surface() const { return m_kit.surface; }
    Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    void setExtraTool(std::function<std::unique_ptr<Gesture>(Cell)> start)
    {
        m_startExtra = std::move(start);
    }
    const Options& options() const { return m_kit.options; }
    void setOptions(const Options& options);

    const PaletteEntry& entry() const { return m_kit.entry; }
    void setEntry(const PaletteEntry& entry);
    /// The brush puts it down until something else is chosen.
    void setStamp(const Cutting& cutting);
    /// Nothing unless the brush holds one that was given to setStamp.
    const std::optional<Cutting>& stamp() const { return m_stampSource; }
    /// It floats under the cursor, or else in the middle of the view, until it is put down once.
    void paste(const Cutting& cutting);
    /// Turns or flips the first there is of a paste, a stamp, the selection and the brush's object.
    void transform(Symmetry symmetry);
    /// Erases the selection, which the caller has copied.
    void cut();
    /// If what was just cut is still floating as a paste, puts it back where it was and returns true.
    bool takeBackUnfinishedMove();
    /// The selection, or else what is under the cursor.
    void erase();

    void press(const Aim& aim);
    /// Drags out a stamp; a click picks.
    void pressToCapture(const Aim& aim);
    void moveTo(const Aim& aim);
    void release();
    void hideCursor();
    /// Returns whether the key was the editor's.
    bool pressKey(const QKeyEvent& key);
    /// Whether it was an arrow key and not the pointer that last moved the cursor.
    bool isLedByKeys() const { return m_isLedByKeys; }
    bool isPasting() const { return m_paste != nullptr; }
    /// In the middle of a gesture or a paste.
    bool isBusy() const { return m_gesture || m_paste; }
    /// Drops either, and leaves the level and its history as they were before.
    void cancel();
    /// Back to the plain brush, with nothing in hand or selected. Life goes on being drawn in, so it also
    /// loses the options that could no longer be seen.
    void putAway();

    const std::optional<Cell>& cursor() const { return m_cursor; }
    /// The cells that a gesture is marking out, or else the selection.
    Region marked() const;
    void paintOverlay(QPainter& painter) const;

Q_SIGNALS:
    /// The tool, its options, what is in hand, or whether the keys lead.
    void toolChanged();
    void cursorChanged();

private:
    Result<std::unique_ptr<Gesture>> start(Tool tool, const Aim& aim);
    void begin(Tool tool, const Aim& aim);
    bool aimsAtObjects(Tool tool) const;
    /// Says why not.
    bool mayChangeAnyLayer() const;
    void pick(Cell cell);
    void followPalette();
    void moveCursor(Cell cell);
    void setLedByKeys(bool isLed);
    void chooseNextEntry(int step);
    void moveByKey(Cell way, bool paints);
    void useByKey(Qt::KeyboardModifiers modifiers);
    void escape();
    SharedPiece pieceInHand() const;
    void hold(const PaletteEntry& entry, SharedPiece stamp, std::optional<Cutting> source);
    void showCursor();

    Kit m_kit;
    Tool m_tool = Tool::Brush;
    std::function<std::unique_ptr<Gesture>(Cell)> m_startExtra;
    SharedPiece m_stamp;
    std::optional<Cutting> m_stampSource;
    SharedPiece m_paste;
    bool m_lastStepIsCut = false;

    std::optional<Cell> m_cursor;
    bool m_isLedByKeys = false;
    std::unique_ptr<Gesture> m_gesture;
    /// From the ground under the pointer to the cursor, for a gesture that began on a roof.
    Cell m_grip;
};

} // namespace gridcade::editor
