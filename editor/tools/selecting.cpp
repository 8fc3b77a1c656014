#include "editor/tools/selecting.h"

#include "editor/tools/painting.h"

namespace gridcade::editor {
namespace {

void blank(Document& document, const Region& region)
{
    for (int layer = 0; layer < document.layerNames().size(); ++layer)
        document.paint(region, {layer, 0});
}

SharedPiece liftSelection(const Document& document)
{
    return document.pieceOf({document.level(), document.selection(), document.openLayers()});
}

/// Ends a gesture that has taken the selection up.
void putDown(Kit& kit, const Piece& piece, Cell at, const QString& name)
{
    Document& document = kit.document;
    if (const auto pasted = document.paste(piece, at, PasteMode::Or); !pasted) {
        document.cancelGesture();
        kit.surface.say(Document::tr("It cannot go there: %1.").arg(pasted.error().cause));
        return;
    }
    document.select(piece.shape().moved(at));
    sayWhatIsLostAtEdges(kit, piece, at);
    document.commitGesture(name);
}

class Marquee final : public Gesture {
public:
    Marquee(const Aim& aim, std::function<void(const Region&)> done)
        : m_aim(aim), m_box(rectBetween(aim.top, aim.top)), m_done(std::move(done))
    {
    }

    void moveTo(Cell cell) override
    {
        m_isDragged = m_isDragged || cell != m_aim.ground;
        if (m_isDragged)
            m_box = rectBetween(m_aim.ground, cell);
    }
    void finish() override { m_done(marquee()); }
    Region marquee() const override { return Region(m_box); }

private:
    Aim m_aim;
    Rect m_box;
    bool m_isDragged = false;
    std::function<void(const Region&)> m_done;
};

/// The selection is taken up when the pointer first moves, and floats until it is let go.
class Moving final : public Gesture {
public:
    Moving(Kit& kit, Cell start)
        : m_kit(kit), m_start(start), m_home(middleOf(kit.document.selection().bounds()))
    {
    }

    void moveTo(Cell cell) override
    {
        constexpr std::int64_t reach = (std::int64_t{1} << 62) - 4;
        const auto moved = [](std::int64_t from, std::int64_t by) {
            return from + std::clamp(by, -reach - from, reach - from);
        };
        m_at = {moved(m_home.x, cell.x - m_start.x), moved(m_home.y, cell.y - m_start.y)};
        if (!m_piece && cell != m_start) {
            m_piece = liftSelection(m_kit.document);
            blank(m_kit.document, m_kit.document.selection());
        }
        m_kit.document.setFloating(m_piece, m_at);
    }

    void finish() override
    {
        m_kit.document.setFloating(nullptr);
        if (m_piece && m_at != m_home)
            putDown(m_kit, *m_piece, m_at, Document::tr("Move"));
        else
            m_kit.document.cancelGesture();
    }

    Region marquee() const override { return m_piece ? m_piece->shape().moved(m_at) : Region(); }

private:
    Kit& m_kit;
    Cell m_start;
    Cell m_home;
    Cell m_at;
    SharedPiece m_piece;
};

/// With everything selected, the edges turn too.
void turnLevel(Kit& kit, const Piece& piece, const QString& name)
{
    Document& document = kit.document;
    auto level = document.levelAround(piece);
    if (!level) {
        kit.surface.say(Document::tr("It cannot be turned: %1.").arg(level.error().cause));
        return;
    }
    document.replace(std::move(*level), name);
    document.select(document.area());
}

void turnInPlace(Kit& kit, const Piece& piece, const QString& name)
{
    const Rect before = kit.document.selection().bounds();
    const Rect after = piece.shape().bounds();
    // Toward zero, so that a turn and a later one back end where they began.
    const auto half = [](std::uint64_t from, std::uint64_t to) {
        return static_cast<std::int64_t>(from - to) / 2;
    };
    const Cell corner =
        before.topLeft() + Cell{half(before.width(), after.width()), half(before.height(), after.height())};
    blank(kit.document, kit.document.selection());
    putDown(kit, piece, corner - after.topLeft(), name);
}

} // namespace

std::unique_ptr<Gesture> startMarquee(const Aim& aim, std::function<void(const Region&)> done)
{
    return std::make_unique<Marquee>(aim, std::move(done));
}

Result<std::unique_ptr<Gesture>> startSelecting(Kit& kit, Tool tool, const Aim& aim)
{
    Document& document = kit.document;
    const bool hasKeys = aim.modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const SelectMode mode = kit.options.selectMode;
    const bool adds = hasKeys ? aim.modifiers.testFlag(Qt::ShiftModifier) : mode == SelectMode::Add;
    const bool takes = hasKeys ? aim.modifiers.testFlag(Qt::ControlModifier) : mode == SelectMode::Remove;
    if (!adds && !takes &&
        (document.selection().contains(aim.top) || document.selection().contains(aim.ground)))
        return std::make_unique<Moving>(kit, aim.ground);
    const auto choose = [&document, adds, takes](const Region& region) {
        const Region& old = document.selection();
        document.select(adds && takes ? old & region : adds ? old | region : takes ? old - region : region);
    };
    if (tool == Tool::Select)
        return startMarquee(aim, choose);

    const int layer = topLayerAt(document, aim.top, ~document.hiddenLayers());
    const auto alike = !document.contains(aim.top) ? Region()
                       : tool == Tool::Wand        ? patchAround(document, aim.top, layer, layer)
                                                   : document.allLike(aim.top, layer);
    return alike.map([&](const Region& region) {
        choose(region);
        return std::unique_ptr<Gesture>();
    });
}

void eraseSelection(Document& document, const QString& name)
{
    blank(document, document.selection());
    document.commitGesture(name);
}

void mapSelection(Kit& kit, Symmetry symmetry)
{
    // Turns in a row are one step, or a long shape would wipe out all that it swept over on the way.
    Document& document = kit.document;
    QUndoStack& history = document.undoStack();
    const auto* pattern = std::get_if<life::Snapshot>(&document.level().content);
    const std::int64_t generation = pattern ? pattern->generation : 0;
    const auto last = std::exchange(kit.turning, std::nullopt);
    const bool goesOn = last && last->undoIndex == history.index() && last->name == history.undoText() &&
                        last->selection == document.selection() && last->generation == generation;
    if (goesOn)
        history.undo();
    const SharedPiece piece = (goesOn ? last->piece : liftSelection(document))->mapped(symmetry);
    const QString name = symmetry.flips ? Document::tr("Flip") : Document::tr("Turn");
    const int indexBefore = history.index();
    if (!document.runs() && document.openLayers() == allLayers && document.selection() == document.area())
        turnLevel(kit, *piece, name);
    else
        turnInPlace(kit, *piece, name);
    if (history.index() > indexBefore)
        kit.turning = {piece, name, history.index(), document.selection(), generation};
}

Result<void> cropToSelection(Document& document)
{
    Level level = document.level();
    return document.crop(level, document.selection()).map([&](const QString& /*loss*/) {
        document.replace(std::move(level), Document::tr("Crop"));
    });
}

} // namespace gridcade::editor
