#pragma once

#include "editor/tools/gesture.h"
#include "editor/tools/tool_context.h"

namespace gridcade::editor {

/// Takes the selection up when the pointer first moves, and puts it down where the gesture ends.
std::unique_ptr<Gesture> startMovingSelection(ToolContext& context, Cell start);

/// Each of these two makes one undo step, and needs a selection. Cropping returns what is lost, in words.
void eraseSelection(Document& document, const QString& name);
Result<QString> cropToSelection(Document& document);

/// Turns and flips the selection. Doing so several times in a row counts as one undo step, and only the final
/// position covers what lies beneath. Otherwise a long shape would wipe out all that it swept over.
class SelectionTurner {
public:
    /// There must be a selection.
    void turn(ToolContext& context, Symmetry symmetry);

private:
    struct Turn {
        SharedPiece piece;
        QString name;
        int undoIndex = 0;
        Region selection;
    };

    bool followsLastTurn(Document& document) const;

    std::optional<Turn> m_lastTurn;
};

/// Moves the selection by steps. As with turns, several in a row count as one, so that the selection passes
/// over what lies in its way.
class SelectionMover {
public:
    /// There must be a selection.
    void move(ToolContext& context, Cell offset);

private:
    struct Move {
        Cell offset;
        int undoIndex = 0;
        Region selection;
    };

    std::optional<Move> m_lastMove;
};

} // namespace gridcade::editor
