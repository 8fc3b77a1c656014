#include "app/model/daleks/levels.h"

#include "core/daleks/generator.h"

#include <map>

namespace gridcade::app {

QString titleOf(const daleks::RuleSet& set)
{
    const std::map<std::string_view, QString> titles{{"classic", Text::tr("Classic")},
                                                     {"bsd", Text::tr("BSD")},
                                                     {"robots2", Text::tr("Robots 2")},
                                                     {"fair", Text::tr("Fair")},
                                                     {"expedition", Text::tr("Expedition")}};
    if (set.grade > 1)
        return Text::tr("Expedition, grade %1").arg(set.grade);
    return titles.contains(set.name) ? titles.at(set.name) : Text::tr("Custom");
}

Level levelOf(const daleks::Replay& replay)
{
    return {replay.game.start(), {.title = Text::tr("Replay, %1 points").arg(replay.game.position().score)}};
}

LoadedLevel endlessLevel(const daleks::RuleSet& set, std::uint64_t seed, bool isKnownSeed)
{
    daleks::Game game(set, seed);
    game.aids().knownSeed = isKnownSeed;
    return {{game.start(), {.title = Text::tr("Scrapyard, %1 #%2").arg(titleOf(set)).arg(seed)}}, {}, game};
}

LoadedLevel boardOfTheDay(QDate date)
{
    // The board is gentle on Monday, and gets harder through the week.
    Random random(static_cast<std::uint64_t>(date.toJulianDay()));
    const daleks::RuleSet& fair = *daleks::ruleSetNamed("fair");
    return {{daleks::Setup{daleks::fairBoard(2 + 2 * date.dayOfWeek(), random), fair.rules, &fair},
             {.title = Text::tr("Board of the day, %1").arg(date.toString(Qt::ISODate)),
              .description = Text::tr(
                  "Everyone has the same board on this day. It can be won; can you do it in par?")}}};
}

} // namespace gridcade::app
