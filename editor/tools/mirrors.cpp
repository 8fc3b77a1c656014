#include "editor/tools/mirrors.h"

#include "core/grid/hexagons.h"

namespace gridcade::editor {

Cell Reflection::operator()(Cell cell) const
{
    const Cell relative = cell - origin;
    return (isHexagonal ? mappedHexagon(relative, symmetry) : symmetry(relative)) + imageOfOrigin;
}

Region Reflection::operator()(const Region& region) const
{
    const Region relative = region.moved(Cell{} - origin);
    return (isHexagonal ? mappedHexagons(relative, symmetry) : relative.mapped(symmetry))
        .moved(imageOfOrigin);
}

std::vector<Reflection> mirrorsOf(const ToolContext& context, Cell near)
{
    constexpr std::int64_t farthest = std::int64_t{1} << 40;
    const auto frame = context.document.frame();
    if (!frame && stepsBetween(near, context.mirrorCentre) > farthest)
        return {};
    const Traits traits = context.document.traits();
    std::vector<Reflection> mirrors;
    const auto add = [&](Symmetry flip) {
        if (frame && !traits.isHexagonal) {
            const Cell twiceCentre =
                frame->cellOf(frame->slots.topLeft()) + frame->cellOf(frame->slots.bottomRight());
            const Cell twiceShift = twiceCentre - flip(twiceCentre);
            mirrors.push_back({flip, false, {}, {twiceShift.x / 2, twiceShift.y / 2}});
        } else {
            // No mirror can stand between two rows of hexagons, so theirs cross in a cell.
            const Cell centre = frame ? frame->cellOf(middleOf(frame->slots)) : context.mirrorCentre;
            mirrors.push_back({flip, traits.isHexagonal, centre, centre});
        }
    };
    if (context.options.mirrorsAcross)
        add(flipAcross(traits.isIsometric));
    if (context.options.mirrorsDown)
        add(flipDown(traits.isIsometric));
    return mirrors;
}

} // namespace gridcade::editor
