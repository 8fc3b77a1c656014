#include "editor/tools/layers.h"

#include "core/grid/shapes.h"

namespace gridcade::editor {

int topLayerAt(const Document& document, Cell cell, Layers layers)
{
    std::optional<int> top;
    for (int layer = 0; layer < document.layerCount(); ++layer) {
        const bool hasSomething = document.contains(cell) && document.at(cell, layer) != 0;
        if (hasLayer(layers, layer) && (!top || hasSomething))
            top = layer;
    }
    return top.value_or(0);
}

Result<Region> patchAround(const Document& document, Cell start, int lowest, int highest)
{
    if (!document.contains(start))
        return Region();
    std::vector<int> wanted(highest + 1);
    for (int layer = lowest; layer <= highest; ++layer)
        wanted[layer] = document.kindAt(start, layer);
    const auto isAlike = [&](Cell cell) {
        bool alike = document.contains(cell);
        for (int layer = lowest; alike && layer <= highest; ++layer)
            alike = document.kindAt(cell, layer) == wanted[layer];
        return alike;
    };
    // This is the size of the largest level with tiles. A patch that gets further is out in an endless plane.
    constexpr std::int64_t most = 1 << 20;
    if (auto region = floodFrom(start, isAlike, most))
        return std::move(*region);
    return fail(Document::tr("That area is too large. Draw a border round it first."));
}

Result<void> checkAnyLayerIsOpen(const Document& document)
{
    for (int layer = 0; layer < document.layerCount(); ++layer) {
        if (hasLayer(document.openLayers(), layer))
            return {};
    }
    return fail(Document::tr("Every layer is hidden or locked."));
}

} // namespace gridcade::editor
