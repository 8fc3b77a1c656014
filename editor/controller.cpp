#include "editor/controller.h"

#include "editor/command_ids.h"
#include "editor/documents/cutting.h"
#include "editor/tools/layers.h"
#include "editor/tools/placing.h"
#include "editor/tools/standard_tools.h"

namespace gridcade::editor {
namespace {

QString remarksOn(const Cutting& cutting, const Document& document)
{
    QStringList remarks = cutting.warnings;
    remarks << document.remarkOn(cutting);
    remarks.removeAll({});
    return remarks.join('\n');
}

} // namespace

Controller::Controller(Document& document, Surface& surface)
    : m_context{.document = document,
                .surface = surface,
                .entry = document.palette().front(),
                .pick = [this](Cell cell) { pick(cell); }},
      m_tool(&standardTool<BrushTool>())
{
    // The history moves under a gesture only if something else has moved it.
    connect(&document.undoStack(), &QUndoStack::indexChanged, this, [this] {
        m_lastStepIsCut = false;
        if (m_gesture)
            cancel();
        m_isGhostResting = true;
        if (!pieceInHand())
            m_context.document.setFloating(nullptr);
    });
    connect(&document, &Document::paletteChanged, this, &Controller::followPalette);
    connect(&document, &Document::selectionChanged, this, &Controller::cursorChanged);
}

void Controller::setTool(const Tool& tool)
{
    cancel();
    m_tool = &tool;
    m_isGhostResting = false;
    showCursor();
    Q_EMIT toolChanged();
}

void Controller::setOwnTools(std::vector<const Tool*> tools)
{
    if (std::ranges::count(m_ownTools, m_tool) > 0)
        setTool(standardTool<BrushTool>());
    m_ownTools = std::move(tools);
}

void Controller::setOptions(const Options& options)
{
    if (!m_context.options.mirrorsAcross && !m_context.options.mirrorsDown)
        m_context.mirrorCentre = surface().middleCell();
    m_context.options = options;
    m_isGhostResting = false;
    showCursor();
    Q_EMIT toolChanged();
}

void Controller::hold(const PaletteEntry& entry, SharedPiece stamp, std::optional<Cutting> source)
{
    m_context.entry = entry;
    m_context.stamp = std::move(stamp);
    m_context.stampSource = std::move(source);
    setTool(m_tool->staysForEntry(m_context) ? *m_tool : standardTool<BrushTool>());
}

void Controller::setEntry(const PaletteEntry& entry)
{
    hold(entry, document().stampOf(entry), std::nullopt);
}

void Controller::setStamp(const Cutting& cutting)
{
    hold({.name = tr("a stamp")}, document().pieceOf(cutting), cutting);
    surface().say(remarksOn(cutting, document()));
}

void Controller::pick(Cell cell)
{
    if (!document().contains(cell))
        return;
    if (const auto picked =
            document().entryAt(cell, topLayerAt(document(), cell, ~document().hiddenLayers())))
        setEntry(*picked);
    else
        setTool(standardTool<EraserTool>());
}

void Controller::followPalette()
{
    if ((m_paste || m_context.stamp) && document().traits().piecesOutlivePalette)
        return;
    // A piece in hand was made for the old palette, and may hold values that the level can no longer have.
    const std::vector<PaletteEntry> palette = document().palette();
    const bool isOffered = std::ranges::count(palette, entry().name, &PaletteEntry::name) > 0;
    if (m_paste || !isOffered)
        setEntry(palette.front());
}

SharedPiece Controller::pieceInHand() const
{
    if (m_paste)
        return m_paste;
    return m_tool->placesStamps() ? m_context.stamp : nullptr;
}

void Controller::paste(const Cutting& cutting)
{
    cancel();
    m_paste = document().pieceOf(cutting);
    m_cursor = m_cursor.value_or(surface().middleCell());
    surface().say(remarksOn(cutting, document()));
    showCursor();
    Q_EMIT toolChanged();
}

void Controller::replacePiece(SharedPiece piece)
{
    (m_paste ? m_paste : m_context.stamp) = std::move(piece);
    showCursor();
}

void Controller::pin(SharedPiece piece, Cell at)
{
    m_paste = std::move(piece);
    m_cursor = at;
    m_isPinned = true;
    showCursor();
    Q_EMIT toolChanged();
}

void Controller::moveSelection(Cell offset)
{
    cancel();
    if (mayChangeAnyLayer())
        m_mover.move(m_context, offset);
}

StartedGesture Controller::startPasting()
{
    return startPlacing(m_context, m_paste, tr("Paste"), [this](Cell at) {
        const SharedPiece pasted = std::exchange(m_paste, nullptr);
        unpin();
        document().select(pasted->shape().moved(at));
        surface().say({});
        Q_EMIT toolChanged();
    });
}

void Controller::transform(Symmetry symmetry)
{
    if (m_gesture)
        return;
    if (pieceInHand()) {
        replacePiece(pieceInHand()->mapped(symmetry));
    } else if (document().selection().isEmpty()) {
        turnEntry(symmetry);
    } else if (mayChangeAnyLayer()) {
        m_turner.turn(m_context, symmetry);
    }
}

void Controller::turnEntry(Symmetry symmetry)
{
    const Paint faced = document().faced(entry().paint, m_cursor);
    if (document().facingOf(faced).isEmpty()) {
        surface().refuse(tr("Select something first, or take a stamp.") +
                         withKeys(surface(), tr(" %1 selects all."), {ids::selectAll}));
        return;
    }
    m_context.entry.paint = document().mapped(faced, symmetry);
    surface().say(tr("%1 now faces %2.").arg(entry().name, document().facingOf(entry().paint)));
    m_isGhostResting = false;
    showCursor();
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
        begin(standardTool<EraserTool>(), {*m_cursor});
        release();
    } else {
        surface().refuse(tr("Select what to delete first, or point at it."));
    }
}

bool Controller::mayChangeAnyLayer() const
{
    const auto open = checkAnyLayerIsOpen(document());
    if (!open)
        surface().refuse(open.error().cause);
    return open.has_value();
}

void Controller::begin(const Tool& tool, const Aim& aim)
{
    const Cell cell = m_paste ? aim.ground : tool.startingCell(m_context, aim);
    m_cursorOffset = cell - aim.ground;
    m_cursor = cell;
    m_context.refusal.clear();
    if (!pieceInHand())
        document().setFloating(nullptr);
    StartedGesture started = m_paste ? startPasting() : tool.start(m_context, {cell, aim.top, aim.modifiers});
    if (started)
        m_gesture = std::move(*started);
    else
        surface().refuse(started.error().cause);
    if (m_gesture)
        m_gesture->moveTo(cell);
    showCursor();
}

void Controller::press(const Aim& aim)
{
    release();
    begin(*m_tool, m_isPinned ? Aim{*m_cursor} : aim);
}

void Controller::pressToCapture(const Aim& aim)
{
    if (isBusy()) {
        cancel();
        return;
    }
    m_cursorOffset = {};
    m_cursor = aim.ground;
    m_gesture = startMarquee(aim, [this](const Region& region) {
        if (region.area() == 1)
            pick(region.bounds().topLeft());
        else if (const auto cutting = cutFrom(document(), region))
            setStamp(*cutting);
    });
    document().setFloating(nullptr);
    showCursor();
}

void Controller::moveTo(const Aim& aim)
{
    if (m_isPinned)
        return;
    setLedByKeys(false);
    if (m_gesture)
        moveCursor(aim.ground + m_cursorOffset);
    else if (m_paste)
        moveCursor(aim.ground);
    else
        moveCursor(m_tool->hoveredCell(m_context, aim));
}

void Controller::moveByKeyTo(Cell cell)
{
    unpin();
    setLedByKeys(true);
    moveCursor(cell);
}

void Controller::setLedByKeys(bool isLed)
{
    if (isLed == m_isLedByKeys)
        return;
    m_isLedByKeys = isLed;
    Q_EMIT ledByKeysChanged();
}

void Controller::moveCursor(Cell cell)
{
    if (m_cursor == cell)
        return;
    m_cursor = cell;
    m_isGhostResting = false;
    if (m_gesture)
        m_gesture->moveTo(cell);
    showCursor();
}

void Controller::release()
{
    if (!m_gesture)
        return;
    // Finishing moves the history, which would cancel a gesture that was still in progress.
    const std::unique_ptr<Gesture> gesture = std::move(m_gesture);
    const QString refusal = std::exchange(m_context.refusal, {});
    const int stepsBefore = document().undoStack().index();
    gesture->finish();
    if (!refusal.isEmpty() && document().undoStack().index() == stepsBefore)
        surface().refuse(refusal);
    ++m_context.scatterSeed;
    showCursor();
}

void Controller::cancel()
{
    if (!isBusy())
        return;
    if (m_paste)
        surface().say({});
    m_gesture.reset();
    m_paste.reset();
    unpin();
    document().setFloating(nullptr);
    document().cancelGesture();
    showCursor();
    Q_EMIT toolChanged();
}

void Controller::putAway()
{
    cancel();
    m_cursor.reset();
    document().select({});
    if (m_context.stamp)
        setEntry(document().palette().front());
    setTool(standardTool<BrushTool>());
}

void Controller::hideCursor()
{
    if (m_gesture || m_isPinned)
        return;
    // A paste stays in sight while the pointer goes to the buttons that turn it.
    m_cursor = m_paste ? std::optional(surface().middleCell()) : std::nullopt;
    showCursor();
}

void Controller::showCursor()
{
    if (!m_gesture) {
        const SharedPiece piece = pieceInHand();
        if (m_cursor && piece)
            document().setFloating(piece, *m_cursor, options().pasteMode);
        else if (m_cursor && !m_isGhostResting && document().traits().showsGhost)
            document().setGhost(m_tool->ghost(m_context, *m_cursor));
        else
            document().setFloating(nullptr);
    }
    Q_EMIT cursorChanged();
}

} // namespace gridcade::editor
