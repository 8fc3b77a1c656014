#pragma once

#include "editor/tools/selection_edits.h"
#include "editor/tools/tool.h"

namespace gridcade::editor {

/// Holds the chosen tool, what is in hand and the cursor, and turns presses and moves into the tool's
/// gestures.
class Controller : public QObject {
    Q_OBJECT
public:
    Controller(Document& document, Surface& surface);

    Document& document() const { return m_context.document; }
    Surface& surface() const { return m_context.surface; }
    const ToolContext& context() const { return m_context; }
    const Tool& tool() const { return *m_tool; }
    /// The tool may be a game's own. It must live until another is set.
    void setTool(const Tool& tool);
    /// These are the game's own tools, which the bar offers beside the standard ones. They must live until
    /// others are set.
    const std::vector<const Tool*>& ownTools() const { return m_ownTools; }
    void setOwnTools(std::vector<const Tool*> tools);
    const Options& options() const { return m_context.options; }
    void setOptions(const Options& options);

    const PaletteEntry& entry() const { return m_context.entry; }
    void setEntry(const PaletteEntry& entry);
    /// The brush puts the stamp down until something else is chosen.
    void setStamp(const Cutting& cutting);
    /// Returns nothing unless the brush holds a stamp that was given to setStamp().
    const std::optional<Cutting>& stamp() const { return m_context.stampSource; }
    /// Returns the paste, or else the stamp if the tool places it. It is null if there is neither.
    SharedPiece pieceInHand() const;
    /// The cutting floats under the cursor, or else in the middle of the view, until it is put down once.
    void paste(const Cutting& cutting);
    /// Puts another piece in place of the one in hand, of which there must be one.
    void replacePiece(SharedPiece piece);
    /// Makes the piece a paste that stays at this cell, wherever the pointer goes. A key still moves it.
    void pin(SharedPiece piece, Cell at);
    void unpin() { m_isPinned = false; }
    /// Moves the selection and what is in it.
    void moveSelection(Cell offset);
    /// Turns or flips the first there is of a paste, a stamp, the selection and the brush's object.
    void transform(Symmetry symmetry);
    /// Erases the selection, which the caller has copied.
    void cut();
    /// If what was just cut is still floating as a paste, puts it back where it was and returns true.
    bool takeBackUnfinishedMove();
    /// Erases the selection, or else what is under the cursor.
    void erase();

    void press(const Aim& aim);
    /// Starts to drag out a stamp. If the pointer does not move, it picks what is there.
    void pressToCapture(const Aim& aim);
    void moveTo(const Aim& aim);
    void moveByKeyTo(Cell cell);
    void release();
    void hideCursor();
    /// Returns whether it was a key and not the pointer that last moved the cursor.
    bool isLedByKeys() const { return m_isLedByKeys; }
    /// Returns the gesture in progress, or null.
    const Gesture* gesture() const { return m_gesture.get(); }
    bool isPasting() const { return m_paste != nullptr; }
    /// Returns whether a gesture or a paste is unfinished.
    bool isBusy() const { return m_gesture || m_paste; }
    /// Drops the gesture or the paste, and leaves the level and its history as they were before.
    void cancel();
    /// Goes back to the plain brush, with nothing in hand or selected.
    void putAway();

    const std::optional<Cell>& cursor() const { return m_cursor; }

Q_SIGNALS:
    /// The tool, its options or what is in hand has changed.
    void toolChanged();
    /// The cursor, the selection or the gesture has changed.
    void cursorChanged();
    void ledByKeysChanged();

private:
    void begin(const Tool& tool, const Aim& aim);
    StartedGesture startPasting();
    void hold(const PaletteEntry& entry, SharedPiece stamp, std::optional<Cutting> source);
    void pick(Cell cell);
    void followPalette();
    void turnEntry(Symmetry symmetry);
    /// If every layer is locked or hidden, tells the user and returns false.
    bool mayChangeAnyLayer() const;
    void moveCursor(Cell cell);
    void setLedByKeys(bool isLed);
    void showCursor();

    ToolContext m_context;
    const Tool* m_tool;
    std::vector<const Tool*> m_ownTools;
    SharedPiece m_paste;
    bool m_lastStepIsCut = false;
    bool m_isPinned = false;
    SelectionTurner m_turner;
    SelectionMover m_mover;

    std::optional<Cell> m_cursor;
    bool m_isLedByKeys = false;
    /// The ghost would hide what an edit or an undo has just done, so it waits until the cursor moves on.
    bool m_isGhostResting = false;
    std::unique_ptr<Gesture> m_gesture;
    /// The step from the ground under the pointer to the cursor, for a gesture that began on a roof.
    Cell m_cursorOffset;
};

} // namespace gridcade::editor
