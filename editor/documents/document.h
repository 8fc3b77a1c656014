#pragma once

#include "editor/documents/patch.h"
#include "editor/documents/setting.h"

#include <QUndoStack>

namespace gridcade::editor {

/// An open level with its history, seen as layers of cells so that tools need not know the game.
class Document : public QObject {
    Q_OBJECT
public:
    const Level& level() const { return m_level; }
    QUndoStack& undoStack() { return m_undoStack; }
    bool isModified() const { return !m_undoStack.isClean() || isInGesture(); }
    std::vector<Problem> problems() const { return gridcade::problems(m_level); }

    virtual std::vector<PaletteEntry> palette() const = 0;
    virtual std::vector<Setting> settings() const = 0;
    virtual int layers() const { return 1; }
    virtual bool contains(Cell cell) const = 0;
    /// The cell must be in the document.
    virtual int at(Cell cell, int layer) const = 0;
    /// What placing a unique paint at `to` does: it takes the place of those like it.
    virtual Patch moveUnique(Paint /*paint*/, Cell /*to*/) const { return {}; }

    /// A gesture shows at once, piece by piece, and becomes one undo step when it is committed.
    void extendGesture(const Patch& patch);
    void commitGesture(const QString& name);
    void cancelGesture();
    bool isInGesture() const { return !m_gesture.empty(); }

    /// One undo step. With `merges`, it joins the step before if that has the same name.
    void replace(Level level, const QString& name, bool merges = false);

    /// With no undo step, and so only while there are none: for a level that stands for a game in progress.
    void adopt(Level level)
    {
        m_level = std::move(level);
        Q_EMIT changed();
    }

Q_SIGNALS:
    /// By an edit, an undo or a piece of a gesture.
    void changed();

protected:
    explicit Document(Level level) : m_level(std::move(level)) {}

    Level& mutableLevel() { return m_level; }
    /// Gives each cell its `after`.
    virtual void write(const Patch& patch) = 0;
    /// For a level that also changes between edits, where undoing cell by cell would make nonsense.
    virtual bool undoesBySnapshot() const { return false; }

private:
    class PaintCells;
    class ReplaceLevel;

    Level m_level;
    Patch m_gesture;
    Level m_beforeGesture;
    QUndoStack m_undoStack;
};

} // namespace gridcade::editor
