#include "editor/controller.h"

#include "core/grid/shapes.h"
#include "editor/overlay.h"
#include "editor/tools/selecting.h"

namespace gridcade::editor {

Controller::Controller(Document& document, Surface& surface)
    : m_kit{document, surface, document.palette().front()}
{
    // The history moves under a gesture only if something else has moved it.
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, [this] {
        m_lastStepIsCut = false;
        if (m_gesture)
            cancel();
    });
    connect(&document, &Document::paletteChanged, this, &Controller::followPalette);
    connect(&document, &Document::selectionChanged, this, [this] {
        m_kit.surface.refresh();
        Q_EMIT cursorChanged();
    });
}

void Controller::setTool(Tool tool)
{
    cancel();
    m_tool = tool;
    showCursor();
    Q_EMIT toolChanged();
}

void Controller::setOptions(const Options& options)
{
    if (!m_kit.options.mirrorsAcross && !m_kit.options.mirrorsDown)
        m_kit.mirrorCentre = surface().middleCell();
    m_kit.options = options;
    showCursor();
    Q_EMIT toolChanged();
}

bool Controller::aimsAtObjects(Tool tool) const
{
    const bool objectsAreOpen =
        hasLayer(document().openLayers(), static_cast<int>(document().layerNames().size()) - 1);
    return !m_paste && ((tool == Tool::Eraser && objectsAreOpen) || tool == Tool::Picker || selects(tool));
}

Result<std::unique_ptr<Gesture>> Controller::start(Tool tool, const Aim& aim)
{
    if ((m_paste || (tool == Tool::Brush && m_stamp)) && !mayChangeAnyLayer())
        return nullptr;
    if (m_paste) {
        return startPlacing(m_kit, m_paste, tr("Paste"), [this](Cell at) {
            document().select(std::exchange(m_paste, nullptr)->shape().moved(at));
            surface().say({});
            Q_EMIT toolChanged();
        });
    }
    if (selects(tool))
        return startSelecting(m_kit, tool, aim);
    if (tool == Tool::Picker)
        pick(aim.top);
    if (tool == Tool::Picker || tool == Tool::Pan)
        return nullptr;
    if (tool == Tool::Extra)
        return m_startExtra(aim.ground);
    if (tool == Tool::Brush && m_stamp)
        return startPlacing(m_kit, m_stamp, tr("Place %1").arg(entry().name));
    // A stamp is no paint, and the tools that need one say so.
    if (m_stampSource && tool != Tool::Eraser)
        return fail(tr("A stamp goes down with the brush. For this tool, pick something from the palette."));
    return startPainting(m_kit, tool, aim);
}

void Controller::begin(Tool tool, const Aim& aim)
{
    m_grip = tool == Tool::Eraser && aimsAtObjects(tool) ? aim.top - aim.ground : Cell{};
    const Cell cell = aim.ground + m_grip;
    m_cursor = cell;
    ++m_kit.scatterSeed;
    if (auto gesture = start(tool, {cell, aim.top, aim.modifiers}))
        m_gesture = std::move(*gesture);
    else
        surface().say(gesture.error().cause);
    if (m_gesture)
        m_gesture->moveTo(cell);
    showCursor();
}

void Controller::press(const Aim& aim)
{
    release();
    begin(m_tool, aim);
}

void Controller::moveTo(const Aim& aim)
{
    setLedByKeys(false);
    moveCursor(m_gesture ? aim.ground + m_grip : aimsAtObjects(m_tool) ? aim.top : aim.ground);
}

void Controller::setLedByKeys(bool isLed)
{
    // A game's own tool takes the signal for a new start, and has one hint for both.
    if (std::exchange(m_isLedByKeys, isLed) != isLed && m_tool != Tool::Extra)
        Q_EMIT toolChanged();
}

void Controller::moveCursor(Cell cell)
{
    if (std::exchange(m_cursor, cell) == cell)
        return;
    if (m_gesture)
        m_gesture->moveTo(cell);
    showCursor();
}

void Controller::release()
{
    if (const auto gesture = std::move(m_gesture)) {
        gesture->finish();
        showCursor();
    }
}

void Controller::cancel()
{
    if (!isBusy())
        return;
    m_gesture.reset();
    if (std::exchange(m_paste, nullptr))
        surface().say({});
    document().setFloating(nullptr);
    document().cancelGesture();
    showCursor();
    Q_EMIT toolChanged();
}

void Controller::hideCursor()
{
    if (m_gesture)
        return;
    // A paste stays in sight while the pointer goes to the buttons that turn it.
    m_cursor = m_paste ? std::optional(surface().middleCell()) : std::nullopt;
    showCursor();
}

void Controller::showCursor()
{
    if (!m_gesture)
        document().setFloating(m_cursor ? pieceInHand() : nullptr, m_cursor.value_or(Cell{}),
                               options().pasteMode);
    surface().refresh();
    Q_EMIT cursorChanged();
}

void Controller::cut()
{
    const int stepsBefore = document().undoStack().index();
    eraseSelection(document(), tr("Cut"));
    m_lastStepIsCut = document().undoStack().index() != stepsBefore;
}

bool Controller::takeBackUnfinishedMove()
{
    if (!m_paste || !m_lastStepIsCut)
        return false;
    cancel();
    document().undoStack().undo();
    return true;
}

void Controller::erase()
{
    cancel();
    if (!document().selection().isEmpty()) {
        if (mayChangeAnyLayer())
            eraseSelection(document(), tr("Delete"));
    } else if (m_cursor) {
        begin(Tool::Eraser, {*m_cursor});
        release();
    } else {
        surface().say(tr("Select what to delete first, or point at it."));
    }
}

bool Controller::mayChangeAnyLayer() const
{
    const bool may = (document().openLayers() & ((1U << document().layerNames().size()) - 1)) != 0;
    if (!may)
        surface().say(tr("Every layer is hidden or locked."));
    return may;
}

Region Controller::marked() const
{
    const Region marquee = m_gesture ? m_gesture->marquee() : Region();
    return marquee.isEmpty() ? document().selection() : marquee;
}

void Controller::paintOverlay(QPainter& painter) const
{
    for (const Reflection& mirror : mirrorsOf(m_kit, surface().middleCell()))
        paintMirror(painter, surface(), mirror, mirror.symmetry == flipAcross(document().isIsometric()));
    const Region marquee = m_gesture ? m_gesture->marquee() : Region();
    // A selection that has been taken up is where the marquee is.
    if (marquee.isEmpty() || !document().isInGesture())
        paintRegion(painter, surface(), document().selection(), Marking::Selection);
    if (!marquee.isEmpty()) {
        paintRegion(painter, surface(), marquee, Marking::Marquee);
    } else if (const SharedPiece piece = pieceInHand(); piece && m_cursor) {
        paintRegion(painter, surface(), piece->shape().moved(*m_cursor), Marking::Marquee);
    } else if (m_cursor && m_tool != Tool::Pan && document().contains(*m_cursor)) {
        const bool hasSize =
            m_tool == Tool::Eraser || (m_tool <= Tool::Line && !document().isUnique(entry().paint));
        paintRegion(painter, surface(), sweptBy(std::array{*m_cursor}, hasSize ? options().size : 1),
                    Marking::Cursor);
    }
}

} // namespace gridcade::editor
