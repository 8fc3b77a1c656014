#include "editor/controller.h"

#include "core/grid/shapes.h"
#include "editor/tools/tools.h"

#include <QKeyEvent>
#include <QPainter>

namespace gridcade::editor {
namespace {

std::optional<Cell> arrowWay(int key)
{
    constexpr std::array keys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const auto* found = std::ranges::find(keys, key);
    return found == keys.end() ? std::nullopt : std::optional(fourWays[found - keys.begin()]);
}

} // namespace

Controller::Controller(Document& document, Surface& surface)
    : m_document(document), m_surface(surface), m_entry(document.palette().front())
{
}

void Controller::setTool(Tool tool)
{
    m_tool = tool;
    m_surface.refresh();
    Q_EMIT toolChanged();
}

void Controller::setEntry(const PaletteEntry& entry)
{
    m_entry = entry;
    setTool(m_tool == Tool::Fill && !placesOnce() ? Tool::Fill : Tool::Brush);
}

void Controller::rotateStamp()
{
    for (Cell& cell : m_entry.stamp)
        cell = {-cell.y, cell.x};
    m_surface.refresh();
}

void Controller::flipStamp()
{
    for (Cell& cell : m_entry.stamp)
        cell.x = -cell.x;
    m_surface.refresh();
}

void Controller::press(Cell cell)
{
    release();
    if (m_surface.outline(cell).boundingRect().width() < 1) {
        m_surface.say(tr("Zoom in to draw: the cells are smaller than a pixel."));
        return;
    }
    if (m_tool == Tool::Fill && placesOnce()) {
        m_surface.say(tr("%1 cannot fill an area. Pick something else from the palette.").arg(m_entry.name));
        return;
    }
    m_cursor = cell;
    m_pressed = m_tool;
    m_erasedLayer = topLayerAt(m_document, cell);
    if (m_pressed != Tool::Fill)
        apply(cell, cell);
    else if (const auto patch = fill(m_document, cell, m_entry.paint))
        m_document.extendGesture(*patch);
    else
        m_surface.say(patch.error().cause);
}

void Controller::moveTo(Cell cell)
{
    const auto from = std::exchange(m_cursor, cell);
    if (from == cell)
        return;
    if (m_pressed && from)
        apply(*from, cell);
    m_surface.refresh();
}

void Controller::apply(Cell from, Cell to)
{
    // Zooming out in the middle of a stroke can put its two ends any distance apart.
    constexpr std::int64_t longestStroke = 20'000;
    if (stepsBetween(from, to) > longestStroke)
        return;
    if (m_pressed == Tool::Eraser) {
        m_document.extendGesture(paintCells(m_document, lineBetween(from, to), {m_erasedLayer, 0}));
    } else if (m_pressed == Tool::Brush && placesOnce()) {
        m_document.cancelGesture();
        m_document.extendGesture(place(m_document, to, m_entry));
    } else if (m_pressed == Tool::Brush) {
        m_document.extendGesture(paintCells(m_document, lineBetween(from, to), m_entry.paint));
    }
}

void Controller::release()
{
    if (const auto tool = std::exchange(m_pressed, std::nullopt))
        m_document.commitGesture(tool == Tool::Eraser ? tr("Erase")
                                 : tool == Tool::Fill ? tr("Fill")
                                                      : tr("Paint %1").arg(m_entry.name));
}

void Controller::hideCursor()
{
    if (!m_pressed)
        m_cursor.reset();
    m_surface.refresh();
}

void Controller::tap(Tool tool)
{
    const Tool chosen = std::exchange(m_tool, tool);
    press(m_cursor.value_or(m_surface.middleCell()));
    release();
    m_tool = chosen;
    m_surface.refresh();
}

bool Controller::pressKey(const QKeyEvent& key)
{
    if (const auto way = arrowWay(key.key())) {
        const Cell from = m_cursor && m_document.contains(*m_cursor) ? *m_cursor : m_surface.middleCell();
        const Cell to = m_cursor == from && m_document.contains(from + *way) ? from + *way : from;
        if (key.modifiers().testFlag(Qt::ShiftModifier)) {
            press(from);
            moveTo(to);
            release();
        }
        moveTo(to);
        m_surface.reveal(to);
        return true;
    }
    switch (key.key()) {
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter: tap(m_tool); return true;
    case Qt::Key_Delete:
    case Qt::Key_Backspace: tap(Tool::Eraser); return true;
    case Qt::Key_Escape:
        m_pressed.reset();
        m_document.cancelGesture();
        return true;
    default: return false;
    }
}

void Controller::paintOverlay(QPainter& painter) const
{
    if (!m_cursor || !m_document.contains(*m_cursor))
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_tool != Tool::Eraser && !m_pressed) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(255, 255, 255, 130));
        for (const Cell offset : m_entry.stamp)
            painter.drawPolygon(m_surface.outline(*m_cursor + offset));
    }
    // Light on dark, so that it shows on any ground.
    painter.setBrush(QColor(255, 255, 255, 28));
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 150), 4), QPen(Qt::white, 2)}) {
        painter.setPen(pen);
        painter.drawPolygon(m_surface.outline(*m_cursor));
    }
}

} // namespace gridcade::editor
