// A document's undo steps, and the limit on their memory.
#include "editor/documents/document.h"

namespace gridcade::editor {

/// An edit that has been made. Each pair is before and after.
struct Document::Record {
    enum class Kind : std::uint8_t { Cells, Content, Credits };

    Kind kind;
    QString name;
    std::array<Region, 2> selections;
    Patch patch;
    std::array<Level, 2> levels;
    /// What is saved of a pattern, which need not be the generation that the edit was made on.
    std::array<life::Snapshot, 2> lastEdits;
    bool merges = false;
    std::size_t bytes = 0;
};

class Document::Step final : public QUndoCommand {
public:
    Step(Document& document, std::shared_ptr<Record> record)
        : QUndoCommand(record->name), m_document(document), m_record(std::move(record))
    {
    }

    const std::shared_ptr<Record>& record() const { return m_record; }
    int id() const override { return m_record->merges ? 1 : -1; }
    void undo() override { go(false); }

    void redo() override
    {
        if (!std::exchange(m_isNew, false))
            go(true);
    }

    bool mergeWith(const QUndoCommand* next) override
    {
        if (next->text() != text())
            return false;
        m_record->levels[1] = static_cast<const Step*>(next)->m_record->levels[1];
        return true;
    }

private:
    void go(bool forward)
    {
        const Record& record = *m_record;
        const std::size_t side = forward ? 1 : 0;
        m_document.cancelGesture();
        if (record.kind == Record::Kind::Cells)
            m_document.write(m_document.m_level, forward ? record.patch : reversed(record.patch));
        else if (record.kind == Record::Kind::Content)
            restoreContent(side);
        else
            m_document.m_level.credits = record.levels[side].credits;
        if (record.selections[0] != record.selections[1])
            m_document.select(record.selections[side]);
        m_document.announce();
    }

    void restoreContent(std::size_t side)
    {
        m_document.m_level = m_record->levels[side];
        m_document.m_lastEdit = m_record->lastEdits[side];
    }

    Document& m_document;
    std::shared_ptr<Record> m_record;
    /// Pushing a step redoes it, though its edit is made already.
    bool m_isNew = true;
};

void Document::recordPatch(const QString& name, const Region& selectedBefore, Patch patch)
{
    const std::size_t bytes = patch.size() * sizeof(Change);
    push({.kind = Record::Kind::Cells,
          .name = name,
          .selections = {selectedBefore, m_selection},
          .patch = std::move(patch),
          .bytes = bytes});
}

const Document::Record* Document::firstEditOfThisGeneration() const
{
    const auto* pattern = std::get_if<life::Snapshot>(&m_level.content);
    const Record* first = nullptr;
    for (int index = m_undoStack.index() - 1; pattern && index >= 0; --index) {
        const Record& record = *static_cast<const Step*>(m_undoStack.command(index))->record();
        if (record.kind != Record::Kind::Content)
            continue;
        if (std::get<life::Snapshot>(record.levels[0].content).generation != pattern->generation)
            break;
        first = &record;
    }
    return first;
}

void Document::recordLevel(const QString& name, const Region& selectedBefore, Level before, bool merges)
{
    Record record{.kind = Record::Kind::Credits,
                  .name = name,
                  .selections = {selectedBefore, m_selection},
                  .merges = merges};
    // Life may have run on since; undoing a title must not bring back the cells of that moment.
    if (before.content == m_level.content) {
        record.levels[0].credits = before.credits;
        record.levels[1].credits = m_level.credits;
    } else {
        record.kind = Record::Kind::Content;
        record.bytes = bytesOfStepFrom(before);
        // Cells that are clicked on and off again must not make a late generation the one that is saved.
        const Record* first = firstEditOfThisGeneration();
        const bool takesAllBack = first && first->levels[0].content == m_level.content;
        record.lastEdits = {m_lastEdit, takesAllBack ? first->lastEdits[0] : lastEditAfter(before)};
        m_lastEdit = record.lastEdits[1];
        record.levels = {std::move(before), m_level};
    }
    push(std::move(record));
}

void Document::push(Record record)
{
    announce();
    makeRoomFor(record.bytes);
    m_undoStack.push(new Step(*this, std::make_shared<Record>(std::move(record))));
}

void Document::makeRoomFor(std::size_t bytes)
{
    std::vector<std::shared_ptr<Record>> past;
    for (int index = 0; index < m_undoStack.index(); ++index) {
        past.push_back(static_cast<const Step*>(m_undoStack.command(index))->record());
        bytes += past.back()->bytes;
    }
    int forgotten = 0;
    for (; bytes > m_mostHistoryBytes && forgotten < std::ssize(past); ++forgotten)
        bytes -= past[forgotten]->bytes;
    if (forgotten == 0)
        return;

    // A QUndoStack cannot drop its oldest steps on request, so it gets the others again.
    QSignalBlocker quiet(m_undoStack);
    const int clean = m_undoStack.cleanIndex();
    m_undoStack.clear();
    if (clean != forgotten)
        m_undoStack.resetClean();
    for (int index = forgotten; index < std::ssize(past); ++index) {
        m_undoStack.push(new Step(*this, past[index]));
        if (index + 1 == clean)
            m_undoStack.setClean();
    }
    quiet.unblock();
    Q_EMIT historyShortened();
}

} // namespace gridcade::editor
