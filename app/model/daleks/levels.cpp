#include "app/model/daleks/levels.h"

#include "app/daleks/words.h"
#include "core/daleks/generator.h"

namespace gridcade::app {

using namespace daleks;

Level levelOf(const Replay& replay)
{
    return {replay.game.start(),
            {.title = Scrapyard::tr("Replay, %1 points").arg(replay.game.position().score)}};
}

LoadedLevel endlessLevel(const RuleSet& set, std::uint64_t seed)
{
    const Game game(set, seed);
    return {
        {game.start(), {.title = Scrapyard::tr("Scrapyard, %1 #%2").arg(titleOf(set)).arg(seed)}}, {}, game};
}

LoadedLevel boardOfTheDay(QDate date)
{
    // Gentle on Monday, and harder through the week.
    Random random(static_cast<std::uint64_t>(date.toJulianDay()));
    const RuleSet& fair = *ruleSetNamed("fair");
    return {{Setup{fairBoard(2 + 2 * date.dayOfWeek(), random), fair.rules, &fair},
             {.title = Scrapyard::tr("Board of the day, %1").arg(date.toString(Qt::ISODate)),
              .description =
                  Scrapyard::tr("Everyone has this board today. It can be won; can you do it in par?")}}};
}

} // namespace gridcade::app
