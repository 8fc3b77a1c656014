// Editing without a pointer.
#include "editor/controller.h"

#include <QKeyEvent>

namespace gridcade::editor {
namespace {

std::optional<Cell> arrowWay(int key)
{
    constexpr std::array keys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const auto* found = std::ranges::find(keys, key);
    return found == keys.end() ? std::nullopt : std::optional(fourWays[found - keys.begin()]);
}

} // namespace

void Controller::moveByKey(Cell way, bool paints)
{
    const Cell from = m_cursor && document().contains(*m_cursor) ? *m_cursor : surface().middleCell();
    const Cell to = m_cursor == from && document().contains(from + way) ? from + way : from;
    if (paints && !isBusy()) {
        const bool isStroke = m_tool == Tool::Brush || selects(m_tool);
        press({.ground = from, .modifiers = isStroke ? Qt::ShiftModifier : Qt::NoModifier});
        moveCursor(to);
        release();
    }
    moveCursor(to);
    surface().reveal(to);
}

void Controller::useByKey(Qt::KeyboardModifiers modifiers)
{
    // A tool that is dragged takes one press to start and another to finish.
    const bool isDragged =
        !m_paste && m_tool != Tool::Brush && m_tool != Tool::Eraser && m_tool != Tool::Fill;
    const bool finishes = m_gesture || !isDragged;
    if (!m_gesture)
        press({.ground = m_cursor.value_or(surface().middleCell()), .modifiers = modifiers});
    if (finishes)
        release();
}

void Controller::chooseNextEntry(int step)
{
    const std::vector<PaletteEntry> palette = document().palette();
    const auto count = std::ssize(palette);
    const auto now = std::ranges::find(palette, entry().name, &PaletteEntry::name) - palette.begin();
    setEntry(palette[now == count ? 0 : (now + step + count) % count]);
    surface().say(entry().name);
}

void Controller::escape()
{
    if (isBusy())
        cancel();
    else if (m_stamp && m_tool == Tool::Brush)
        setEntry(document().palette().front());
    else
        document().select({});
}

bool Controller::pressKey(const QKeyEvent& key)
{
    if (const auto way = arrowWay(key.key())) {
        setLedByKeys(true);
        moveByKey(*way, key.modifiers().testFlag(Qt::ShiftModifier));
        return true;
    }
    switch (key.key()) {
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        // In Life these keys run the pattern, so there Shift is what brings them here.
        useByKey(document().runs() ? Qt::NoModifier : key.modifiers());
        return true;
    case Qt::Key_PageUp: chooseNextEntry(-1); return true;
    case Qt::Key_PageDown: chooseNextEntry(1); return true;
    case Qt::Key_Delete:
    case Qt::Key_Backspace: erase(); return true;
    case Qt::Key_Escape: escape(); return true;
    default: return false;
    }
}

} // namespace gridcade::editor
