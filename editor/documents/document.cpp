#include "editor/documents/document.h"

namespace gridcade::editor {
namespace {

Patch reversed(Patch patch)
{
    std::ranges::reverse(patch);
    for (Change& change : patch)
        std::swap(change.before, change.after);
    return patch;
}

} // namespace

class Document::PaintCells : public QUndoCommand {
public:
    PaintCells(Document& document, Patch patch, const QString& name)
        : QUndoCommand(name), m_document(document), m_patch(std::move(patch))
    {
    }

    void undo() override { apply(reversed(m_patch)); }
    void redo() override { apply(m_patch); }

private:
    void apply(const Patch& patch)
    {
        m_document.write(patch);
        Q_EMIT m_document.changed();
    }

    Document& m_document;
    Patch m_patch;
};

class Document::ReplaceLevel : public QUndoCommand {
public:
    ReplaceLevel(Document& document, Level before, Level after, const QString& name, bool merges)
        : QUndoCommand(name), m_document(document), m_before(std::move(before)), m_after(std::move(after)),
          m_merges(merges), m_changesContent(m_before.content != m_after.content)
    {
    }

    void undo() override { apply(m_before); }
    void redo() override { apply(m_after); }
    int id() const override { return m_merges ? 1 : -1; }

    bool mergeWith(const QUndoCommand* next) override
    {
        if (next->text() != text())
            return false;
        m_after = static_cast<const ReplaceLevel*>(next)->m_after;
        return true;
    }

private:
    void apply(const Level& level)
    {
        // Life may have run on since; changing a title must not bring back the cells of that moment.
        if (m_changesContent)
            m_document.m_level = level;
        else
            m_document.m_level.credits = level.credits;
        Q_EMIT m_document.changed();
    }

    Document& m_document;
    Level m_before;
    Level m_after;
    bool m_merges;
    bool m_changesContent;
};

void Document::extendGesture(const Patch& patch)
{
    if (patch.empty())
        return;
    if (!isInGesture() && undoesBySnapshot())
        m_beforeGesture = m_level;
    m_gesture.insert(m_gesture.end(), patch.begin(), patch.end());
    write(patch);
    Q_EMIT changed();
}

void Document::commitGesture(const QString& name)
{
    if (!isInGesture())
        return;
    Patch patch = std::exchange(m_gesture, {});
    if (undoesBySnapshot())
        m_undoStack.push(new ReplaceLevel(*this, std::exchange(m_beforeGesture, {}), m_level, name, false));
    else
        m_undoStack.push(new PaintCells(*this, std::move(patch), name));
}

void Document::cancelGesture()
{
    if (!isInGesture())
        return;
    write(reversed(std::exchange(m_gesture, {})));
    Q_EMIT changed();
}

void Document::replace(Level level, const QString& name, bool merges)
{
    cancelGesture();
    if (level != m_level)
        m_undoStack.push(new ReplaceLevel(*this, m_level, std::move(level), name, merges));
}

} // namespace gridcade::editor
