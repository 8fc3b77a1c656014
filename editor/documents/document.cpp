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

/// Takes the selection along if the step moved it.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& name, Region selectedBefore)
        : QUndoCommand(name), m_document(document),
          m_selections{std::move(selectedBefore), document.m_selection}
    {
    }

    void undo() final { go(false); }
    void redo() final { go(true); }

protected:
    virtual void apply(Document& document, bool forward) = 0;

private:
    void go(bool forward)
    {
        m_document.cancelGesture();
        apply(m_document, forward);
        if (m_selections[0] != m_selections[1])
            m_document.select(m_selections[forward ? 1 : 0]);
        m_document.announce();
    }

    Document& m_document;
    std::array<Region, 2> m_selections;
};

class Document::PaintCells final : public Step {
public:
    PaintCells(Document& document, const QString& name)
        : Step(document, name, document.m_selectionBeforeGesture),
          m_patch(std::exchange(document.m_gesture, {}))
    {
    }

private:
    void apply(Document& document, bool forward) override
    {
        if (!forward)
            document.write(document.m_level, reversed(m_patch));
        else if (!std::exchange(m_isWritten, false))
            document.write(document.m_level, m_patch);
    }

    Patch m_patch;
    /// By the gesture, so that the first redo has nothing to do.
    bool m_isWritten = true;
};

class Document::ReplaceLevel final : public Step {
public:
    ReplaceLevel(Document& document, const QString& name, Region selectedBefore, Level before, bool merges)
        : Step(document, name, std::move(selectedBefore)), m_before(std::move(before)),
          m_after(document.m_level), m_merges(merges), m_changesContent(m_before.content != m_after.content)
    {
    }

    int id() const override { return m_merges ? 1 : -1; }

    bool mergeWith(const QUndoCommand* next) override
    {
        if (next->text() != text())
            return false;
        m_after = static_cast<const ReplaceLevel*>(next)->m_after;
        return true;
    }

private:
    void apply(Document& document, bool forward) override
    {
        // Life may have run on since; changing a title must not bring back the cells of that moment.
        if (const Level& level = forward ? m_after : m_before; m_changesContent)
            document.m_level = level;
        else
            document.m_level.credits = level.credits;
    }

    Level m_before;
    Level m_after;
    bool m_merges;
    bool m_changesContent;
};

void Document::select(const Region& region)
{
    if (Region inside = region.isEmpty() ? region : region & area(); inside != m_selection) {
        m_selection = std::move(inside);
        Q_EMIT selectionChanged();
    }
}

void Document::setLayers(Layers hidden, Layers locked)
{
    m_hidden = hidden;
    m_locked = locked;
    updatePreview();
    Q_EMIT shownChanged();
}

void Document::setFloating(SharedPiece piece, Cell at, PasteMode mode)
{
    if (const Floating wanted = piece ? Floating{std::move(piece), at, mode} : Floating{};
        wanted != m_floating) {
        m_floating = wanted;
        updatePreview();
        Q_EMIT shownChanged();
    }
}

void Document::updatePreview()
{
    if (m_floating.piece)
        m_preview = pasted(*m_floating.piece, m_floating.at, m_floating.mode);
}

void Document::announce()
{
    updatePreview();
    Q_EMIT changed();
}

void Document::beginGesture()
{
    if (std::exchange(m_isInGesture, true))
        return;
    m_selectionBeforeGesture = m_selection;
    if (runs())
        m_beforeGesture = m_level;
}

void Document::extendGesture(Patch patch)
{
    if (patch.empty())
        return;
    beginGesture();
    write(m_level, patch);
    if (m_gesture.empty())
        m_gesture = std::move(patch);
    else
        m_gesture.insert(m_gesture.end(), patch.begin(), patch.end());
    announce();
}

void Document::extendGesture(const life::Snapshot& snapshot)
{
    if (snapshot == std::get<life::Snapshot>(m_level.content))
        return;
    beginGesture();
    m_level.content = snapshot;
    announce();
}

void Document::showContent(const life::Snapshot& snapshot)
{
    m_level.content = snapshot;
    updatePreview();
}

void Document::takeGestureBack()
{
    if (runs())
        m_level = m_beforeGesture;
    else
        write(m_level, reversed(std::exchange(m_gesture, {})));
    select(m_selectionBeforeGesture);
    announce();
}

void Document::rewindGesture()
{
    if (m_isInGesture)
        takeGestureBack();
}

void Document::cancelGesture()
{
    if (std::exchange(m_isInGesture, false))
        takeGestureBack();
}

void Document::commitGesture(const QString& name)
{
    if (!std::exchange(m_isInGesture, false))
        return;
    if (runs() ? m_level == m_beforeGesture : m_gesture.empty())
        announce();
    else if (runs())
        m_undoStack.push(new ReplaceLevel(*this, name, m_selectionBeforeGesture,
                                          std::exchange(m_beforeGesture, {}), false));
    else
        m_undoStack.push(new PaintCells(*this, name));
}

void Document::replace(Level level, const QString& name, bool merges)
{
    cancelGesture();
    if (level == m_level)
        return;
    const Region selected = m_selection;
    const auto frameBefore = frame();
    std::swap(level, m_level);
    if (frame() != frameBefore)
        select({});
    m_undoStack.push(new ReplaceLevel(*this, name, selected, std::move(level), merges));
}

void Document::adopt(Level level)
{
    m_level = std::move(level);
    select({});
    announce();
}

} // namespace gridcade::editor
