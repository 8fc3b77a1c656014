#include "editor/life/life_edits.h"

#include "core/life/analysis/settling.h"
#include "editor/life/life_piece.h"

namespace gridcade::editor {
namespace {

using life::Cells;
using life::Combine;

/// It runs on the window's thread, so it refuses what would take long.
Result<Cells> nextGenerationOf(const Cells& cells, const life::Snapshot& pattern)
{
    constexpr life::Population mostCells = 4'000'000;
    if (life::alternates(pattern.rule))
        return fail(
            LifeDocument::tr("Under this rule the background flashes, so no part can run by itself."));
    if (cells.population() > mostCells)
        return fail(LifeDocument::tr("That is too large to run by itself."));
    return life::advanced({cells, pattern.rule, pattern.generation}, 1, false).cells;
}

Result<void> replaceCells(LifeDocument& document, const Result<Cells>& cells, const QString& name)
{
    if (!cells)
        return fail(cells.error());
    Level level = document.level();
    auto& pattern = std::get<life::Snapshot>(level.content);
    pattern.cells = cells->clipped(pattern.rule.grid());
    document.replace(std::move(level), name);
    return {};
}

Result<Cells> unselectedCells(const LifeDocument& document)
{
    return masked(document.snapshot().cells, document.selection(), Combine::Without);
}

Result<Cells> covered(const Result<Cells>& under, const Result<Cells>& over)
{
    return under && over ? under->combined(*over, Combine::Or) : (under ? over : under);
}

Result<void> advanceSelection(LifeDocument& document)
{
    const Result<Cells> next = nextGenerationOf(document.selectedCells(), document.snapshot());
    return replaceCells(document, covered(unselectedCells(document), next),
                        LifeDocument::tr("Advance the selection"))
        .map([&] {
            std::vector<Cell> strays;
            masked(*next, document.selection(), Combine::Without)
                .value_or(Cells())
                .forEachAlive([&](Cell cell) { strays.push_back(cell); });
            document.select(document.selection() | Region::of(strays));
        });
}

} // namespace

Result<void> advancePieceOrSelection(Controller& controller)
{
    auto& document = static_cast<LifeDocument&>(controller.document());
    const SharedPiece inHand = controller.pieceInHand();
    if (!inHand)
        return advanceSelection(document);
    const auto& piece = static_cast<const LifePiece&>(*inHand);
    life::Snapshot open = document.snapshot();
    open.rule = withoutGrid(open.rule);
    const Result<Cells> next = nextGenerationOf(piece.cellsAt({}), open);
    if (!next)
        return fail(next.error());
    if (next->isEmpty())
        return fail(LifeDocument::tr("Nothing of it would be left."));
    controller.replacePiece(
        std::make_shared<LifePiece>(Region(*next->bounds()), next, Cell{}, Cells(), open.rule.isHexagonal()));
    return {};
}

Result<void> advanceOutsideSelection(LifeDocument& document)
{
    const Result<Cells> next = unselectedCells(document).and_then(
        [&](const Cells& cells) { return nextGenerationOf(cells, document.snapshot()); });
    return replaceCells(document, covered(next, document.selectedCells()),
                        LifeDocument::tr("Advance all but the selection"));
}

Result<void> invertSelection(LifeDocument& document)
{
    const life::Snapshot& pattern = document.snapshot();
    const Cells alive = life::restated(document.selectedCells(), pattern.rule, {});
    const Result<Cells> inverted = cellsFilling(document.selection(), 1).and_then([&](const Cells& full) {
        return full.combined(alive, Combine::Without);
    });
    return replaceCells(document, covered(unselectedCells(document), inverted), LifeDocument::tr("Invert"));
}

Result<void> tileSelection(LifeDocument& document, Cell copies, Cell gap)
{
    constexpr std::uint64_t largestSide = 1 << 30;
    constexpr life::Population mostCells = 20'000'000;
    const Rect tile = document.selection().bounds();
    Result<Cells> tiled = document.selectedCells();
    if (std::max(tile.width(), tile.height()) > largestSide ||
        tiled->population() * static_cast<life::Population>(copies.x * copies.y) > mostCells)
        return fail(LifeDocument::tr("That would be more than 20 million cells."));
    const Cell step{static_cast<std::int64_t>(tile.width()) + gap.x,
                    static_cast<std::int64_t>(tile.height()) + gap.y};
    // A whole row is made first, and then repeated downward.
    for (const auto& [count, offset] : {std::pair{copies.x, Cell{step.x, 0}}, {copies.y, Cell{0, step.y}}}) {
        const Result<Cells> first = tiled;
        for (std::int64_t copy = 1; copy < count && tiled; ++copy)
            tiled = covered(tiled, first->moved(offset * copy));
    }
    const Rect whole{tile.left, tile.top, tile.right + step.x * (copies.x - 1),
                     tile.bottom + step.y * (copies.y - 1)};
    return replaceCells(document, covered(document.snapshot().cells, tiled), LifeDocument::tr("Tile"))
        .map([&] { document.select(Region(whole)); });
}

} // namespace gridcade::editor
