#pragma once

#include <QUndoStack>
#include <functional>

namespace gridcade::editor {

/// An edit that has been made, as the means to take it back and to make it again.
struct Edit {
    std::function<void()> undo;
    std::function<void()> redo;
    /// Roughly the memory that the two functions hold.
    std::size_t bytes = 0;
};

/// Keeps a document's undo steps within a limit of memory. It knows nothing of what they change.
class History : public QObject {
    Q_OBJECT
public:
    QUndoStack& stack() { return m_stack; }
    const QUndoStack& stack() const { return m_stack; }

    /// Past this, the oldest steps are forgotten. The newest always stays.
    void setMostBytes(std::size_t bytes) { m_mostBytes = bytes; }

    /// Adds a step for an edit that has just been made. Steps in a row that have the same name and `merges`
    /// become one, which undoes as the first and redoes as the last.
    void record(const QString& name, Edit edit, bool merges = false);

Q_SIGNALS:
    /// The oldest steps have been forgotten.
    void shortened();

private:
    void makeRoomFor(std::size_t bytes);

    std::size_t m_mostBytes = std::size_t{256} << 20;
    QUndoStack m_stack;
};

} // namespace gridcade::editor
