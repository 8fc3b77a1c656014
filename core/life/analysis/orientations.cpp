#include "core/life/analysis/orientations.h"

#include <bit>

namespace gridcade::life {
namespace {

/// Returns the bit of an arrangement that stands for the cell at this offset, or 0 if none does.
constexpr unsigned arrangementBit(Cell offset)
{
    return Rect::around({}, 1).contains(offset) ? 256U >> (3 * (offset.y + 1) + offset.x + 1) : 0;
}

bool isSameWhenOriented(const Transition& transition, Orientation oriented)
{
    // Each arrangement's image is that of a smaller one and one more cell.
    std::array<unsigned, 512> images{};
    for (unsigned arrangement = 1; arrangement < images.size(); ++arrangement) {
        const int place = 8 - std::countr_zero(arrangement);
        images[arrangement] = images[arrangement & (arrangement - 1)] |
                              arrangementBit(oriented({place % 3 - 1, place / 3 - 1}));
        if (transition[arrangement] != transition[images[arrangement]])
            return false;
    }
    return true;
}

bool isSameWhenOriented(const WideRule& rule, Orientation oriented)
{
    const Cell middle{rule.reach, rule.reach};
    bool isSame = !rule.isTriangular;
    rule.weights.forEach([&](Cell at, int weight) {
        isSame = isSame && rule.weights.valueOr(middle + oriented(at - middle), 0) == weight;
    });
    return isSame;
}

} // namespace

std::vector<Orientation> orientationsOf(const Rule& rule)
{
    std::vector<Orientation> same{{}};
    if (rule.file)
        return same;
    const bool isHexagonal = rule.isHexagonal();
    const Orientation turn{{isHexagonal ? 1 : 0, 1}, {-1, 0}};
    Orientation turned;
    for (int i = 1; i < (isHexagonal ? 12 : 8); ++i) {
        if (i % 2 == 0)
            turned = {turn(turned.right), turn(turned.down)};
        const Orientation tried = i % 2 == 0 ? turned : Orientation{turned.down, turned.right};
        if (rule.wide ? isSameWhenOriented(*rule.wide, tried) : isSameWhenOriented(rule.transition, tried))
            same.push_back(tried);
    }
    return same;
}

} // namespace gridcade::life
