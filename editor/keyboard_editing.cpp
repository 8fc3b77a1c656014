#include "editor/keyboard_editing.h"

namespace gridcade::editor {
namespace {

struct CursorStep {
    Cell from;
    Cell to;
};

CursorStep planStep(const Controller& controller, Cell way)
{
    const Document& document = controller.document();
    const std::optional<Cell>& cursor = controller.cursor();
    const Cell from = cursor && document.contains(*cursor) ? *cursor : controller.surface().middleCell();
    const bool moves = cursor == from && document.contains(from + way);
    return {from, moves ? from + way : from};
}

} // namespace

void stepCursor(Controller& controller, Cell way)
{
    const Cell to = planStep(controller, way).to;
    controller.moveByKeyTo(to);
    controller.surface().reveal(to);
}

void drawStep(Controller& controller, Cell way)
{
    if (controller.isBusy()) {
        stepCursor(controller, way);
        return;
    }
    const auto [from, to] = planStep(controller, way);
    controller.press({.ground = from, .modifiers = controller.tool().modifiersForKeyStroke()});
    controller.moveByKeyTo(to);
    controller.release();
    controller.surface().reveal(to);
}

void useToolAtCursor(Controller& controller, Qt::KeyboardModifiers modifiers)
{
    if (controller.gesture()) {
        controller.release();
        return;
    }
    const bool takesSecondPress = !controller.isPasting() && controller.tool().isDragged();
    controller.press(
        {.ground = controller.cursor().value_or(controller.surface().middleCell()), .modifiers = modifiers});
    if (!takesSecondPress)
        controller.release();
}

void stepThroughPalette(Controller& controller, int step)
{
    const std::vector<PaletteEntry> palette = controller.document().palette();
    const auto count = std::ssize(palette);
    const auto now =
        std::ranges::find(palette, controller.entry().name, &PaletteEntry::name) - palette.begin();
    const bool isInPalette = now < count;
    controller.setEntry(palette[isInPalette ? (now + step + count) % count : 0]);
    controller.surface().say(controller.entry().name);
}

void backOut(Controller& controller)
{
    if (controller.isBusy())
        controller.cancel();
    else if (controller.pieceInHand())
        controller.setEntry(controller.document().palette().front());
    else
        controller.document().select({});
}

bool canBackOut(const Controller& controller)
{
    return controller.isBusy() || controller.pieceInHand() || !controller.document().selection().isEmpty();
}

} // namespace gridcade::editor
