#include "editor/documents/document.h"

namespace gridcade::editor {

std::vector<Problem> Document::problems() const
{
    return hasRunSinceEdit() ? gridcade::problems(levelAsEdited()) : gridcade::problems(m_level);
}

void Document::select(const Region& region)
{
    Region inside = region.isEmpty() ? region : region & area();
    if (inside == m_selection)
        return;
    m_selection = std::move(inside);
    Q_EMIT selectionChanged();
}

void Document::setLayers(Layers hidden, Layers locked)
{
    m_hidden = hidden;
    m_locked = locked;
    updatePreview();
    Q_EMIT shownChanged();
}

std::optional<PaletteEntry> Document::entryAt(Cell cell, int layer) const
{
    const std::vector<PaletteEntry> entries = palette();
    const auto found = std::ranges::find(entries, Paint{layer, kindAt(cell, layer)}, &PaletteEntry::paint);
    return found == entries.end() ? std::nullopt : std::optional(*found);
}

void Document::clear(const Region& region)
{
    for (int layer = 0; layer < layerCount(); ++layer)
        paint(region, {layer, 0});
}

void Document::setFloating(SharedPiece piece, Cell at, PasteMode mode)
{
    letFloat(piece ? Floating{std::move(piece), at, mode} : Floating{});
}

void Document::setGhost(std::vector<Daub> daubs)
{
    letFloat({.ghost = std::move(daubs)});
}

void Document::letFloat(Floating floating)
{
    if (floating == m_floating)
        return;
    m_floating = std::move(floating);
    updatePreview();
    Q_EMIT shownChanged();
}

void Document::updatePreview()
{
    if (!m_floating.isEmpty())
        putOnPreview(m_preview, m_floating);
}

void Document::announce()
{
    updatePreview();
    Q_EMIT changed();
}

void Document::enterGesture()
{
    if (m_isInGesture)
        return;
    m_isInGesture = true;
    m_selectionBeforeGesture = m_selection;
}

void Document::takeGestureBack()
{
    revertGesture();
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
    if (!m_isInGesture)
        return;
    m_isInGesture = false;
    takeGestureBack();
}

void Document::commitGesture(const QString& name)
{
    if (!m_isInGesture)
        return;
    m_isInGesture = false;
    std::optional<Edit> edit = takeGesture();
    if (edit)
        record(name, std::move(*edit), m_selectionBeforeGesture, false);
    else
        announce();
}

void Document::replace(Level level, const QString& name, bool merges)
{
    cancelGesture();
    if (level == m_level)
        return;
    const Region selectedBefore = m_selection;
    const auto frameBefore = frame();
    Level before = std::exchange(m_level, std::move(level));
    if (frame() != frameBefore)
        select({});
    Edit edit = before.content == m_level.content ? detailsEditFrom(before) : editFrom(std::move(before));
    record(name, std::move(edit), selectedBefore, merges);
}

Edit Document::detailsEditFrom(const Level& before)
{
    // The level may have run on since, and undoing a title must not bring back the cells of that moment.
    const auto restoring = [this](const Level& level) {
        return [this, credits = level.credits, challenge = level.challenge] {
            m_level.credits = credits;
            m_level.challenge = challenge;
        };
    };
    return {restoring(before), restoring(m_level)};
}

void Document::record(const QString& name, Edit edit, const Region& selectedBefore, bool merges)
{
    // An edit that left the selection alone also leaves it alone when it is undone.
    const bool changesSelection = selectedBefore != m_selection;
    const auto inFull = [this, changesSelection](std::function<void()> changeLevel, const Region& selected) {
        return [this, changeLevel = std::move(changeLevel),
                selection = changesSelection ? std::optional(selected) : std::nullopt] {
            cancelGesture();
            changeLevel();
            if (selection)
                select(*selection);
            announce();
        };
    };
    edit.undo = inFull(std::move(edit.undo), selectedBefore);
    edit.redo = inFull(std::move(edit.redo), m_selection);
    announce();
    m_history.record(name, std::move(edit), merges);
}

void Document::adopt(Level level)
{
    m_level = std::move(level);
    select({});
    announce();
}

} // namespace gridcade::editor
