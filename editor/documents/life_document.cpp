#include "editor/documents/life_document.h"

#include "core/level/level_file.h"
#include "core/life/formats/rle_file.h"

namespace gridcade::editor {
namespace {

using life::Cells;
using life::Combine;

constexpr auto snapshotOf = [](auto& level) -> auto& { return std::get<life::Snapshot>(level.content); };

Result<Cells> cellsFilling(const Region& region, life::State state)
{
    // Scattered cells go in together; a large rectangle shares its nodes, whatever its size.
    constexpr std::uint64_t mostListed = 64;
    std::vector<life::CellChange> changes;
    Result<Cells> large = Cells();
    for (const Rect& rect : region.rects()) {
        if (std::max(rect.width(), rect.height()) <= mostListed)
            forEachCell(rect, [&](Cell cell) { changes.push_back({cell, state}); });
        else if (large)
            large = large->combined(Cells::filled(rect, state), Combine::Or);
    }
    return large.map([&](const Cells& cells) { return cells.with(changes); });
}

/// `how` is And for the part inside the region, or Without for the rest.
Result<Cells> masked(const Cells& cells, const Region& region, Combine how)
{
    if (const auto rects = region.rects(); rects.size() == 1)
        return how == Combine::And ? cells.clipped(rects.front()) : cells.without(rects.front());
    return cellsFilling(region, 1).and_then([&](const Cells& mask) { return cells.combined(mask, how); });
}

/// The cells stay where they were cut, since moving a huge pattern is the slow part and need happen only
/// once.
class Pattern final : public Piece {
public:
    Pattern(Region shape, Result<Cells> cells, Cell middle)
        : Piece(std::move(shape)), m_cells(std::move(cells)), m_middle(middle),
          m_isNimble(m_cells && m_cells->bytes() <= mostNimbleBytes)
    {
    }

    /// Whether it can follow the pointer; otherwise only its outline does.
    bool isNimble() const { return m_isNimble; }

    SharedPiece mapped(Symmetry symmetry) const override
    {
        Result<Cells> cells = symmetry.flips ? m_cells.and_then(&Cells::flippedAcross) : m_cells;
        for (int turn = 0; turn < symmetry.quarterTurns; ++turn)
            cells = cells.and_then(&Cells::turned);
        return std::make_shared<Pattern>(shape().mapped(symmetry), cells, symmetry(m_middle));
    }

    Result<Cells> onto(const life::Snapshot& under, Cell at, PasteMode mode) const
    {
        const Region covered = shape().moved(at) & Region(under.rule.grid());
        const auto combine = [&](const Cells& moved) -> Result<Cells> {
            const Cells cells = moved.clipped(under.rule.grid());
            if (mode == PasteMode::Or || mode == PasteMode::Xor)
                return under.cells.combined(cells, mode == PasteMode::Or ? Combine::Or : Combine::Xor);
            const auto inside = mode == PasteMode::Copy ? cells : under.cells.combined(cells, Combine::And);
            const auto outside = masked(under.cells, covered, Combine::Without);
            return inside && outside ? outside->combined(*inside, Combine::Or) : inside ? outside : inside;
        };
        return m_cells.and_then([&](const Cells& cells) { return cells.moved(at - m_middle); })
            .and_then(combine);
    }

private:
    static constexpr std::size_t mostNimbleBytes = 1 << 20;

    Result<Cells> m_cells;
    Cell m_middle;
    bool m_isNimble;
};

QString textWithoutGrid(life::Rule rule)
{
    rule.topology = {};
    return rule.text();
}

} // namespace

LifeDocument::LifeDocument(Level level)
    : Document(std::move(level)), m_lastEdit(snapshot()), m_settled(snapshot())
{
    connect(this, &Document::changed, this, &LifeDocument::noteChange);
}

void LifeDocument::noteChange()
{
    if (isInGesture() || snapshot() == m_settled)
        return;
    const life::Rule before = m_settled.rule;
    m_lastEdit = m_settled = snapshot();
    if (before.states != snapshot().rule.states || before.family != snapshot().rule.family)
        Q_EMIT paletteChanged();
}

void LifeDocument::showGeneration(const life::Snapshot& snapshot)
{
    showContent(m_settled = snapshot);
    if (snapshot.generation < m_savedGeneration && undoStack().isClean())
        undoStack().resetClean();
}

QString LifeDocument::noteSaved()
{
    m_savedGeneration = snapshot().generation;
    if (m_savedGeneration <= m_lastEdit.generation)
        return {};
    return tr("Saved generation %1. To keep the pattern as it started instead, press Ctrl+R and save again.")
        .arg(m_savedGeneration);
}

Cells LifeDocument::selectedCells() const
{
    return masked(snapshot().cells, selection(), Combine::And).value_or(Cells());
}

std::optional<Frame> LifeDocument::frame() const
{
    return snapshot().rule.isFinite() ? std::optional(Frame{.slots = snapshot().rule.grid()}) : std::nullopt;
}

Region LifeDocument::contentOf(const Level& level) const
{
    const auto bounds = snapshotOf(level).cells.bounds();
    return bounds ? Region(*bounds) : Region();
}

SharedPiece LifeDocument::pieceOf(const Cutting& cutting) const
{
    const life::Snapshot& source = snapshotOf(cutting.level);
    const Cell middle = middleOf(cutting.shape.bounds());
    const auto cells = masked(source.cells, cutting.shape, Combine::And).map([&](const Cells& inside) {
        return life::restated(inside, source.rule, snapshot().rule);
    });
    return std::make_shared<Pattern>(cutting.shape.moved(Cell{} - middle), cells, middle);
}

SharedPiece LifeDocument::stampOf(const PaletteEntry& entry) const
{
    if (entry.stamp.empty())
        return nullptr;
    const Region cells = Region::of(entry.stamp);
    return std::make_shared<Pattern>(Region(cells.bounds()), cellsFilling(cells, 1), Cell{});
}

QString LifeDocument::remarkOn(const Cutting& cutting) const
{
    const QString theirs = textWithoutGrid(snapshotOf(cutting.level).rule);
    const QString ours = textWithoutGrid(snapshot().rule);
    return theirs == ours ? QString()
                          : tr("This pattern was made for %1. Here it will run under %2.").arg(theirs, ours);
}

QByteArray LifeDocument::textOf(const Cutting& cutting) const
{
    // Past this, RLE could fill the memory, and a level file holds the pattern as a tree.
    constexpr life::Population mostAsRle = 20'000'000;
    const life::Snapshot& source = snapshotOf(cutting.level);
    life::Snapshot part{masked(source.cells, cutting.shape, Combine::And).value_or(Cells()), source.rule};
    part.rule.topology = {};
    const auto rle = part.cells.population() <= mostAsRle ? life::writeRle({part}) : fail(QString());
    return rle ? *rle : levelToJson({part});
}

QString LifeDocument::setRule(Level& level, const life::Rule& rule)
{
    life::Snapshot& edited = snapshotOf(level);
    const life::Population before = edited.cells.population();
    const Cells inside = edited.cells.clipped(rule.grid());
    edited.cells = life::restated(inside, edited.rule, rule);
    edited.rule = rule;
    QStringList losses;
    if (const life::Population cut = before - inside.population(); cut > 0)
        losses << tr("Cells outside the new edges: %1.").arg(life::toDecimal(cut));
    if (const life::Population faded = inside.population() - edited.cells.population(); faded > 0)
        losses << tr("Cells removed, in states that the new rule lacks: %1.").arg(life::toDecimal(faded));
    return losses.join(' ');
}

Result<QString> LifeDocument::resize(Level& level, const Rect& slots) const
{
    if (slots.isEmpty())
        return fail(tr("a grid needs at least one cell"));
    life::Snapshot& edited = snapshotOf(level);
    life::Rule wanted = edited.rule;
    wanted.topology.width = static_cast<std::int64_t>(slots.width());
    wanted.topology.height = static_cast<std::int64_t>(slots.height());
    // A grid is centred on the origin, so it is the cells that move.
    return life::parseRule(wanted.text().toStdString())
        .and_then([&](const life::Rule& rule) -> Result<QString> {
            if (rule.topology.height != wanted.topology.height)
                return fail(tr("a sphere is as tall as it is wide"));
            return edited.cells.moved(rule.grid().topLeft() - slots.topLeft()).map([&](const Cells& cells) {
                edited.cells = cells;
                return setRule(level, rule);
            });
        });
}

Result<QString> LifeDocument::crop(Level& level, const Region& region) const
{
    return masked(snapshotOf(level).cells, region, Combine::And).map([&](const Cells& cells) {
        snapshotOf(level).cells = cells;
        return QString();
    });
}

Result<Region> LifeDocument::allLike(Cell cell, int layer) const
{
    constexpr life::Population mostListed = 1'000'000;
    const Cells& cells = snapshot().cells;
    const int state = at(cell, layer);
    if (state == 0)
        return fail(tr("Click a live cell to select all in its state."));
    if (cells.population() > mostListed)
        return fail(tr("There are too many cells to select one by one. Drag a rectangle instead."));
    std::vector<Cell> alike;
    cells.forEachAlive([&](Cell other) {
        if (cells.stateAt(other) == state)
            alike.push_back(other);
    });
    return Region::of(alike);
}

void LifeDocument::setCells(const Cells& cells)
{
    extendGesture({cells, snapshot().rule, snapshot().generation});
}

void LifeDocument::paint(const Region& region, Paint paint)
{
    const Region inside = region & area();
    const auto cover = [this](const Cells& cells) { return snapshot().cells.combined(cells, Combine::Or); };
    if (const auto cells = paint.value == 0
                               ? masked(snapshot().cells, inside, Combine::Without)
                               : cellsFilling(inside, static_cast<life::State>(paint.value)).and_then(cover))
        setCells(*cells);
}

Result<void> LifeDocument::paste(const Piece& piece, Cell at, PasteMode mode)
{
    return static_cast<const Pattern&>(piece).onto(snapshot(), at, mode).map([this](const Cells& cells) {
        setCells(cells);
    });
}

Level LifeDocument::pasted(const Piece& piece, Cell at, PasteMode mode) const
{
    life::Snapshot preview = snapshot();
    if (const auto& pattern = static_cast<const Pattern&>(piece); pattern.isNimble())
        preview.cells = pattern.onto(snapshot(), at, mode).value_or(preview.cells);
    return {preview};
}

} // namespace gridcade::editor
