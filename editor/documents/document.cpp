#include "editor/documents/document.h"

namespace gridcade::editor {

Document::Document(Level level) : m_level(std::move(level))
{
    markAsLastEdit();
}

void Document::markAsLastEdit()
{
    if (const auto* pattern = std::get_if<life::Snapshot>(&m_level.content))
        m_lastEdit = *pattern;
}

bool Document::hasRunSinceEdit() const
{
    const auto* pattern = std::get_if<life::Snapshot>(&m_level.content);
    return pattern && pattern->generation != m_lastEdit.generation;
}

Level Document::levelAsEdited() const
{
    Level level = m_level;
    if (runs())
        level.content = m_lastEdit;
    return level;
}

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
        recordLevel(name, m_selectionBeforeGesture, std::exchange(m_beforeGesture, {}), false);
    else
        recordPatch(name, m_selectionBeforeGesture, std::exchange(m_gesture, {}));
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
    recordLevel(name, selected, std::move(level), merges);
}

void Document::adopt(Level level)
{
    m_level = std::move(level);
    markAsLastEdit();
    select({});
    announce();
}

} // namespace gridcade::editor
