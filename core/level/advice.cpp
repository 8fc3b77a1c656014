#include "core/level/advice.h"

#include "core/daleks/analysis.h"
#include "core/lemonade/town/advice.h"
#include "core/life/challenge/judge.h"

namespace gridcade {

std::vector<Problem> adviceOn(const Level& level)
{
    if (const auto* town = std::get_if<lemonade::Town>(&level.content))
        return lemonade::adviceOn(*town);
    if (const auto* setup = std::get_if<daleks::Setup>(&level.content))
        return daleks::adviceOn(*setup);
    if (!level.challenge)
        return {};
    return life::adviceOn(std::get<life::Snapshot>(level.content), *level.challenge);
}

} // namespace gridcade
