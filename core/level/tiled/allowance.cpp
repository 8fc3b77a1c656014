#include "core/level/tiled/allowance.h"

#include "core/lemonade/town/town.h"

namespace gridcade::tiled {
namespace {

struct Limit {
    std::int64_t most;
    const char* unit;
};

constexpr std::int64_t largestTown = std::int64_t{lemonade::largestTownSide} * lemonade::largestTownSide;

/// The limits are in the order of Allowance::Of.
constexpr std::array<Limit, 9> mapLimits{{
    {8 * largestTown, QT_TRANSLATE_NOOP("Core", "cells in all layers")},
    {2 * largestTown, QT_TRANSLATE_NOOP("Core", "objects")},
    {4 * largestTown, QT_TRANSLATE_NOOP("Core", "layers, properties, points and described tiles")},
    {256, QT_TRANSLATE_NOOP("Core", "tilesets")},
    {1024, QT_TRANSLATE_NOOP("Core", "tileset and template files")},
    {64 << 20, QT_TRANSLATE_NOOP("Core", "bytes in tileset and template files")},
    {8 * largestTown, QT_TRANSLATE_NOOP("Core", "cells under shapes")},
    {2 * largestTown, QT_TRANSLATE_NOOP("Core", "cells under objects")},
    {64 << 20, QT_TRANSLATE_NOOP("Core", "characters in names, labels and extras")},
}};

} // namespace

Result<void> Allowance::take(Of what, std::int64_t amount)
{
    const Limit& limit = mapLimits.at(static_cast<std::size_t>(what));
    std::int64_t& taken = m_taken.at(static_cast<std::size_t>(what));
    if (amount > limit.most - taken)
        return fail(Text::tr("the map passes the limit of %1 %2").arg(limit.most).arg(Text::tr(limit.unit)));
    taken += amount;
    return {};
}

} // namespace gridcade::tiled
