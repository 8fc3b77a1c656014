#include "core/level/level.h"

#include "core/lemonade/town/places.h"

namespace gridcade {

std::vector<Problem> problems(const Level& level)
{
    if (const auto* setup = std::get_if<daleks::Setup>(&level.content))
        return daleks::problems(setup->board);
    if (const auto* town = std::get_if<lemonade::Town>(&level.content))
        return lemonade::problems(*town);
    return {};
}

Level blankLevel(GameId game)
{
    switch (game) {
    case GameId::Daleks: return {daleks::Setup{.board = daleks::Board(15, 11)}};
    case GameId::Lemonade:
        return {lemonade::Town{.ground = {14, 40}, .scenario = {.programme = lemonade::livelyProgramme()}}};
    case GameId::Life: break;
    }
    return {};
}

} // namespace gridcade
