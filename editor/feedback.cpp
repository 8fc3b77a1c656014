#include "editor/feedback.h"

#include "editor/command_ids.h"

namespace gridcade::editor {
namespace {

/// Returns the cells that the gesture marks out or carries.
Region markedByGesture(const Controller& controller)
{
    const Gesture* gesture = controller.gesture();
    return gesture ? gesture->marquee() | gesture->carriedShape() : Region();
}

} // namespace

Outlines outlinesOf(const Controller& controller)
{
    if (const Gesture* gesture = controller.gesture()) {
        Outlines outlines{.marquee = gesture->marquee(), .piece = gesture->carriedShape()};
        if (!outlines.marquee.isEmpty() || !outlines.piece.isEmpty())
            return outlines;
    }
    const std::optional<Cell>& cursor = controller.cursor();
    if (!cursor)
        return {};
    if (const SharedPiece piece = controller.pieceInHand())
        return {.piece = piece->shape().moved(*cursor)};
    if (!controller.document().contains(*cursor))
        return {};
    return {.cursor = controller.tool().footprint(controller.context(), *cursor)};
}

bool isSelectionLifted(const Controller& controller)
{
    return controller.document().isInGesture() && !markedByGesture(controller).isEmpty();
}

QStringList hintsFor(const Controller& controller, const HintWriter& writer)
{
    QStringList hints;
    if (controller.isPasting()) {
        const QString clickOrPress =
            writer.withKeys(Controller::tr("Click or press %1 to put it down"), {ids::use});
        hints << (clickOrPress.isEmpty() ? Controller::tr("Click to put it down") : clickOrPress)
              << writer.withAllKeys(Controller::tr("%1 move it"), ids::moveCursor) << writer.turning()
              << writer.withKeys(Controller::tr("%1 cancels"), {ids::backOut});
    } else if (controller.isLedByKeys()) {
        hints = controller.tool().keyboardHints(controller.context(), writer);
    } else {
        hints = controller.tool().pointerHints(controller.context(), writer);
    }
    hints.removeAll(QString());
    return hints;
}

QStringList describeCursor(const Controller& controller)
{
    const Document& document = controller.document();
    const Region byGesture = markedByGesture(controller);
    const Region& marked = byGesture.isEmpty() ? document.selection() : byGesture;
    QStringList parts;
    if (!marked.isEmpty())
        parts << Controller::tr("%1 × %2").arg(marked.bounds().width()).arg(marked.bounds().height());
    if (const auto& cell = controller.cursor(); cell && document.contains(*cell))
        parts << document.describePlace(*cell);
    return parts;
}

} // namespace gridcade::editor
