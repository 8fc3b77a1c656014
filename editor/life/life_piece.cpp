#include "editor/life/life_piece.h"

#include "core/grid/hexagons.h"
#include "core/life/analysis/shape.h"

#include <numeric>

namespace gridcade::editor {

using life::Cells;
using life::Combine;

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

Result<Cells> masked(const Cells& cells, const Region& region, Combine how)
{
    if (const auto rects = region.rects(); rects.size() == 1)
        return how == Combine::And ? cells.clipped(rects.front()) : cells.without(rects.front());
    return cellsFilling(region, 1).and_then([&](const Cells& mask) { return cells.combined(mask, how); });
}

LifePiece::LifePiece(Region shape, Result<Cells> cells, Cell middle, Cells marks, bool isHexagonal)
    : Piece(std::move(shape)), m_cells(std::move(cells)), m_middle(middle), m_marks(std::move(marks)),
      m_isHexagonal(isHexagonal)
{
    constexpr std::size_t mostBytesMovedLive = 1 << 20;
    m_isQuickToMove = m_cells && m_cells->bytes() <= mostBytesMovedLive;
}

Result<Cells> mappedCells(const Result<Cells>& cells, Symmetry symmetry)
{
    Result<Cells> mapped = symmetry.flips ? cells.and_then(&Cells::flippedAcross) : cells;
    for (int turn = 0; turn < symmetry.quarterTurns; ++turn)
        mapped = mapped.and_then(&Cells::turned);
    return mapped;
}

Cells mappedHexagonCells(const Cells& cells, Symmetry symmetry)
{
    // Hexagons are mapped one by one, since their turns take no square of the tree to another.
    life::Shape shape = life::shapeOf(cells);
    for (life::CellChange& cell : shape)
        cell.at = mappedHexagon(cell.at, symmetry);
    return Cells().with(shape);
}

Cells LifePiece::cellsAt(Cell at) const
{
    return m_cells.value_or(Cells()).moved(at - m_middle).value_or(Cells());
}

Cells LifePiece::marksAt(Cell at) const
{
    return m_marks.moved(at - m_middle).value_or(Cells());
}

SharedPiece LifePiece::mappedAsHexagons(Symmetry symmetry) const
{
    if (std::max(shape().bounds().width(), shape().bounds().height()) > longestMappedHexagons)
        return std::make_shared<LifePiece>(
            shape(),
            fail(QObject::tr("hexagons can be turned or flipped only up to %1 a side")
                     .arg(longestMappedHexagons)),
            m_middle, Cells(), true);
    const auto cells = m_cells.map([&](const Cells&) { return mappedHexagonCells(cellsAt({}), symmetry); });
    return std::make_shared<LifePiece>(mappedHexagons(shape(), symmetry), cells, Cell{}, Cells(), true);
}

SharedPiece LifePiece::mapped(Symmetry symmetry) const
{
    if (m_isHexagonal)
        return mappedAsHexagons(symmetry);
    return std::make_shared<LifePiece>(shape().mapped(symmetry), mappedCells(m_cells, symmetry),
                                       symmetry(m_middle), mappedCells(m_marks, symmetry).value_or(Cells()));
}

Result<Cells> LifePiece::onto(const life::Snapshot& under, Cell at, PasteMode mode) const
{
    const Region covered = shape().moved(at) & Region(under.rule.grid());
    // The rule may have changed while the piece was in hand, and then lack some of its states.
    std::array<life::State, life::mostStates> knownStates{};
    std::iota(knownStates.begin(), knownStates.begin() + under.rule.states, 0);
    const auto combine = [&](const Cells& moved) -> Result<Cells> {
        const Cells cells = moved.clipped(under.rule.grid()).recoloured(knownStates);
        if (mode == PasteMode::Or || mode == PasteMode::Xor)
            return under.cells.combined(cells, mode == PasteMode::Or ? Combine::Or : Combine::Xor);
        const auto inside = mode == PasteMode::Copy ? cells : under.cells.combined(cells, Combine::And);
        const auto outside = masked(under.cells, covered, Combine::Without);
        if (!inside)
            return inside;
        return outside.and_then([&](const Cells& rest) { return rest.combined(*inside, Combine::Or); });
    };
    return m_cells.and_then([&](const Cells& cells) { return cells.moved(at - m_middle); }).and_then(combine);
}

life::Population LifePiece::cellsOutside(const Rect& grid, Cell at) const
{
    if (!m_cells)
        return 0;
    // The grid's part of the shape is taken back to where the cells are, which spares moving them.
    const Region inside = Region(shape().moved(at).bounds()) & Region(grid);
    if (inside.isEmpty())
        return m_cells->population();
    return m_cells->population() - m_cells->clipped(inside.moved(m_middle - at).bounds()).population();
}

} // namespace gridcade::editor
