// What is in hand: the palette's entry, a stamp, or a paste.
#include "editor/controller.h"

#include "editor/documents/cutting.h"
#include "editor/tools/painting.h"
#include "editor/tools/selecting.h"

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

SharedPiece Controller::pieceInHand() const
{
    return m_paste ? m_paste : m_tool == Tool::Brush ? m_stamp : nullptr;
}

void Controller::hold(const PaletteEntry& entry, SharedPiece stamp, std::optional<Cutting> source)
{
    m_kit.entry = entry;
    m_stamp = std::move(stamp);
    m_stampSource = std::move(source);
    const bool toolTakesIt =
        m_tool >= Tool::Line && m_tool <= Tool::Fill && !m_stamp && !document().isUnique(entry.paint);
    setTool(toolTakesIt ? m_tool : Tool::Brush);
}

void Controller::setEntry(const PaletteEntry& entry)
{
    hold(entry, document().stampOf(entry), std::nullopt);
}

void Controller::followPalette()
{
    // A piece was made for the states that the rule had then.
    const std::vector<PaletteEntry> palette = document().palette();
    const bool isOffered = std::ranges::count(palette, entry().name, &PaletteEntry::name) > 0;
    if (m_paste || !isOffered)
        setEntry(palette.front());
}

void Controller::setStamp(const Cutting& cutting)
{
    hold({.name = tr("a stamp")}, document().pieceOf(cutting), cutting);
    surface().say(remarksOn(cutting, document()));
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

void Controller::putAway()
{
    cancel();
    m_cursor.reset();
    document().select({});
    if (document().runs())
        setOptions({.pasteMode = options().pasteMode});
    if (m_stamp)
        setEntry(document().palette().front());
    setTool(Tool::Brush);
}

void Controller::pick(Cell cell)
{
    if (!document().contains(cell))
        return;
    const int layer = topLayerAt(document(), cell, ~document().hiddenLayers());
    const std::vector<PaletteEntry> palette = document().palette();
    const auto found =
        std::ranges::find(palette, Paint{layer, document().kindAt(cell, layer)}, &PaletteEntry::paint);
    if (found == palette.end()) {
        setTool(Tool::Eraser);
        return;
    }
    // With its look and facing.
    PaletteEntry picked = *found;
    picked.paint.value = document().at(cell, layer);
    setEntry(picked);
}

void Controller::pressToCapture(const Aim& aim)
{
    if (isBusy()) {
        cancel();
        return;
    }
    m_grip = {};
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

void Controller::transform(Symmetry symmetry)
{
    if (m_gesture)
        return;
    if (pieceInHand()) {
        (m_paste ? m_paste : m_stamp) = pieceInHand()->mapped(symmetry);
        showCursor();
    } else if (!document().selection().isEmpty()) {
        if (mayChangeAnyLayer())
            mapSelection(m_kit, symmetry);
    } else if (const Paint faced = document().faced(entry().paint); !document().facingOf(faced).isEmpty()) {
        m_kit.entry.paint = document().mapped(faced, symmetry);
        surface().say(tr("%1 now faces %2.").arg(entry().name, document().facingOf(entry().paint)));
    } else {
        surface().say(tr("Select something first, or take a stamp. Ctrl+A selects all."));
    }
}

} // namespace gridcade::editor
