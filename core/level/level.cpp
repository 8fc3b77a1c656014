#include "core/level/level.h"

#include "core/life/challenge/judge.h"
#include "core/life/formats/viewer_script.h"

#include "core/lemonade/town/places.h"

namespace gridcade {

std::vector<Problem> problems(const Level& level)
{
    if (const auto* setup = std::get_if<daleks::Setup>(&level.content))
        return daleks::problems(setup->board);
    if (const auto* town = std::get_if<lemonade::Town>(&level.content))
        return lemonade::problems(*town);
    if (level.challenge)
        return life::problems(std::get<life::Snapshot>(level.content), *level.challenge);
    return {};
}

QString descriptionOf(const Level& level)
{
    return level.game() == GameId::Life ? life::wordsOf(level.credits.description)
                                        : level.credits.description;
}

void setDescription(Level& level, const QString& words)
{
    QString& description = level.credits.description;
    description = level.game() == GameId::Life ? life::withWords(description, words) : words;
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
