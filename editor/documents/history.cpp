#include "editor/documents/history.h"

#include <memory>
#include <vector>

namespace gridcade::editor {
namespace {

struct StepRecord {
    QString name;
    /// It is shared so that a step can be put on the stack again without copying a large edit.
    std::shared_ptr<Edit> edit;
    bool merges;
};

class UndoStep final : public QUndoCommand {
public:
    explicit UndoStep(StepRecord record) : QUndoCommand(record.name), m_record(std::move(record)) {}

    const StepRecord& record() const { return m_record; }
    int id() const override { return m_record.merges ? 1 : -1; }
    void undo() override { m_record.edit->undo(); }

    void redo() override
    {
        // Qt redoes a step as it is pushed, but by then the edit has been made.
        if (m_isPushed)
            m_record.edit->redo();
        m_isPushed = true;
    }

    bool mergeWith(const QUndoCommand* next) override
    {
        if (next->text() != text())
            return false;
        m_record.edit->redo = static_cast<const UndoStep*>(next)->m_record.edit->redo;
        return true;
    }

private:
    StepRecord m_record;
    bool m_isPushed = false;
};

} // namespace

void History::record(const QString& name, Edit edit, bool merges)
{
    makeRoomFor(edit.bytes);
    m_stack.push(new UndoStep({name, std::make_shared<Edit>(std::move(edit)), merges}));
}

void History::makeRoomFor(std::size_t bytes)
{
    std::vector<StepRecord> past;
    for (int index = 0; index < m_stack.index(); ++index) {
        past.push_back(static_cast<const UndoStep*>(m_stack.command(index))->record());
        bytes += past.back().edit->bytes;
    }
    int forgotten = 0;
    for (; bytes > m_mostBytes && forgotten < std::ssize(past); ++forgotten)
        bytes -= past[forgotten].edit->bytes;
    if (forgotten == 0)
        return;

    // A QUndoStack cannot drop its oldest steps on request, so it is cleared and gets the others again.
    QSignalBlocker quiet(m_stack);
    const int clean = m_stack.cleanIndex();
    m_stack.clear();
    if (clean != forgotten)
        m_stack.resetClean();
    for (int index = forgotten; index < std::ssize(past); ++index) {
        m_stack.push(new UndoStep(past[index]));
        if (index + 1 == clean)
            m_stack.setClean();
    }
    quiet.unblock();
    Q_EMIT shortened();
}

} // namespace gridcade::editor
