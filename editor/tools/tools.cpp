#include "editor/tools/tools.h"

#include "core/grid/shapes.h"

namespace gridcade::editor {

Patch paintCells(const Document& document, std::span<const Cell> cells, Paint paint)
{
    Patch patch;
    for (const Cell cell : cells) {
        if (!document.contains(cell))
            continue;
        if (const int before = document.at(cell, paint.layer); before != paint.value)
            patch.push_back({cell, paint.layer, before, paint.value});
    }
    return patch;
}

Patch place(const Document& document, Cell cell, const PaletteEntry& entry)
{
    if (entry.isUnique)
        return document.contains(cell) ? document.moveUnique(entry.paint, cell) : Patch();
    std::vector<Cell> cells = entry.stamp;
    for (Cell& offset : cells)
        offset = cell + offset;
    return paintCells(document, cells, entry.paint);
}

int topLayerAt(const Document& document, Cell cell)
{
    int layer = document.layers() - 1;
    while (document.contains(cell) && layer > 0 && document.at(cell, layer) == 0)
        --layer;
    return layer;
}

Result<Patch> fill(const Document& document, Cell start, Paint paint)
{
    if (!document.contains(start))
        return Patch();
    std::vector<int> wanted(paint.layer + 1);
    for (int layer = 0; layer <= paint.layer; ++layer)
        wanted[layer] = document.at(start, layer);

    // A region that gets this far from its start is out in Life's endless plane; no town is so wide.
    constexpr std::int64_t reach = 2048;
    constexpr std::size_t most = std::size_t{1} << 20;
    const auto isOpenToward = [&](Cell way) {
        return std::ranges::all_of(lineBetween(start, start + way * reach), [&](Cell cell) {
            return document.contains(cell) && document.at(cell, 0) == wanted[0];
        });
    };
    const auto isAlike = [&](Cell cell) {
        bool alike = document.contains(cell);
        for (int layer = 0; alike && layer <= paint.layer; ++layer)
            alike = document.at(cell, layer) == wanted[layer];
        return alike;
    };
    const auto region =
        std::ranges::any_of(fourWays, isOpenToward) ? std::nullopt : floodFrom(start, isAlike, most);
    if (!region)
        return fail(Document::tr("That area is too large to fill. Draw a border round it first."));
    return paintCells(document, *region, paint);
}

} // namespace gridcade::editor
