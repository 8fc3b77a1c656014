#include "editor/tools/mirrors.h"

namespace gridcade::editor {

std::vector<Reflection> mirrorsOf(const ToolContext& context, Cell near)
{
    constexpr std::int64_t farthest = std::int64_t{1} << 40;
    const auto frame = context.document.frame();
    if (!frame && stepsBetween(near, context.mirrorCentre) > farthest)
        return {};
    const Cell twiceCentre =
        frame ? frame->cellOf(frame->slots.topLeft()) + frame->cellOf(frame->slots.bottomRight()) : Cell{};
    std::vector<Reflection> mirrors;
    const auto add = [&](Symmetry flip) {
        const Cell twiceShift = twiceCentre - flip(twiceCentre);
        mirrors.push_back({flip, frame ? Cell{twiceShift.x / 2, twiceShift.y / 2}
                                       : context.mirrorCentre - flip(context.mirrorCentre)});
    };
    if (context.options.mirrorsAcross)
        add(flipAcross(context.document.traits().isIsometric));
    if (context.options.mirrorsDown)
        add(flipDown(context.document.traits().isIsometric));
    return mirrors;
}

} // namespace gridcade::editor
