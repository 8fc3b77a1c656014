#include "editor/tools/selection_edits.h"

#include "editor/tools/placing.h"

namespace gridcade::editor {
namespace {

void blankSelection(Document& document)
{
    document.clear(document.selection());
}

/// Something large may have been put across the selection's edge since it was made.
void selectWholeThings(Document& document)
{
    document.select(document.withWholeThings(document.selection()));
}

SharedPiece liftSelection(const Document& document)
{
    return document.pieceOf({document.level(), document.selection(), document.openLayers()});
}

/// Ends a gesture that has taken the selection up.
void putDown(ToolContext& context, const Piece& piece, Cell at, const QString& name)
{
    const bool isPasted = pasteOrCancel(context, piece, at, PasteMode::Or);
    if (!isPasted)
        return;
    context.document.select(piece.shape().moved(at));
    sayWhatIsLostAtEdges(context, piece, at);
    context.document.commitGesture(name);
}

class MovingGesture final : public Gesture {
public:
    MovingGesture(ToolContext& context, Cell start)
        : m_context(context), m_start(start), m_home(middleOf(context.document.selection().bounds()))
    {
    }

    void moveTo(Cell cell) override
    {
        // The piece stays where its coordinates cannot overflow.
        constexpr std::int64_t reach = (std::int64_t{1} << 62) - 4;
        const auto moved = [](std::int64_t from, std::int64_t by) {
            return from + std::clamp(by, -reach - from, reach - from);
        };
        m_at = {moved(m_home.x, cell.x - m_start.x), moved(m_home.y, cell.y - m_start.y)};
        if (!m_piece && cell != m_start) {
            m_piece = liftSelection(m_context.document);
            blankSelection(m_context.document);
        }
        m_context.document.setFloating(m_piece, m_at);
    }

    void finish() override
    {
        m_context.document.setFloating(nullptr);
        if (m_piece && m_at != m_home)
            putDown(m_context, *m_piece, m_at, Document::tr("Move"));
        else
            m_context.document.cancelGesture();
    }

    Region carriedShape() const override { return m_piece ? m_piece->shape().moved(m_at) : Region(); }

private:
    ToolContext& m_context;
    Cell m_start;
    Cell m_home;
    Cell m_at;
    SharedPiece m_piece;
};

/// With everything selected, the edges turn too.
void turnLevel(ToolContext& context, const Piece& piece, const QString& name)
{
    Document& document = context.document;
    auto level = document.levelAround(piece);
    if (!level) {
        context.surface.refuse(Document::tr("It cannot be turned: %1.").arg(level.error().cause));
        return;
    }
    document.replace(std::move(*level), name);
    document.select(document.area());
}

void turnInPlace(ToolContext& context, const Piece& piece, const QString& name)
{
    const Rect before = context.document.selection().bounds();
    const Rect after = piece.shape().bounds();
    // It rounds toward zero, so that a turn and a later one back end where they began.
    const auto half = [](std::uint64_t from, std::uint64_t to) {
        return static_cast<std::int64_t>(from - to) / 2;
    };
    const Cell corner =
        before.topLeft() + Cell{half(before.width(), after.width()), half(before.height(), after.height())};
    blankSelection(context.document);
    putDown(context, piece, corner - after.topLeft(), name);
}

} // namespace

std::unique_ptr<Gesture> startMovingSelection(ToolContext& context, Cell start)
{
    selectWholeThings(context.document);
    return std::make_unique<MovingGesture>(context, start);
}

void eraseSelection(Document& document, const QString& name)
{
    selectWholeThings(document);
    blankSelection(document);
    document.commitGesture(name);
}

Result<QString> cropToSelection(Document& document)
{
    selectWholeThings(document);
    Level level = document.level();
    return document.crop(level, document.selection()).map([&](const QString& loss) {
        document.replace(std::move(level), Document::tr("Crop"));
        return loss;
    });
}

void SelectionMover::move(ToolContext& context, Cell offset)
{
    Document& document = context.document;
    QUndoStack& history = document.undoStack();
    const QString name = Document::tr("Shift");
    const std::optional<Move> last = std::exchange(m_lastMove, std::nullopt);
    if (last && last->undoIndex == history.index() && history.undoText() == name &&
        last->selection == document.selection() && !document.hasRunSinceEdit()) {
        history.undo();
        offset = offset + last->offset;
    }
    const int indexBefore = history.index();
    selectWholeThings(document);
    const SharedPiece piece = liftSelection(document);
    const Cell home = middleOf(document.selection().bounds());
    blankSelection(document);
    putDown(context, *piece, home + offset, name);
    if (history.index() > indexBefore)
        m_lastMove = Move{offset, history.index(), document.selection()};
}

bool SelectionTurner::followsLastTurn(Document& document) const
{
    const QUndoStack& history = document.undoStack();
    return m_lastTurn && m_lastTurn->undoIndex == history.index() && m_lastTurn->name == history.undoText() &&
           m_lastTurn->selection == document.selection() && !document.hasRunSinceEdit();
}

void SelectionTurner::turn(ToolContext& context, Symmetry symmetry)
{
    Document& document = context.document;
    QUndoStack& history = document.undoStack();
    SharedPiece piece;
    if (followsLastTurn(document)) {
        history.undo();
        piece = m_lastTurn->piece->mapped(symmetry);
    } else {
        selectWholeThings(document);
        piece = liftSelection(document)->mapped(symmetry);
    }
    m_lastTurn.reset();

    const QString name = symmetry.flips ? Document::tr("Flip") : Document::tr("Turn");
    const int indexBefore = history.index();
    const bool isWholeLevel = document.openLayers() == allLayers && document.selection() == document.area();
    if (isWholeLevel && document.traits().turnsWithEdges)
        turnLevel(context, *piece, name);
    else
        turnInPlace(context, *piece, name);
    if (history.index() > indexBefore)
        m_lastTurn = Turn{piece, name, history.index(), document.selection()};
}

} // namespace gridcade::editor
