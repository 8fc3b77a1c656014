#include "app/lemonade/train_words.h"

#include "app/lemonade/words.h"

namespace gridcade::app {

using namespace lemonade;

QString timetableOf(const Game& game)
{
    const std::vector<Trainload>& loads = game.atlas().trainloads(game.business().site());
    if (loads.empty())
        return {};
    int people = 0;
    for (const Trainload& load : loads)
        people += load.peopleIn(game.forecast());
    const QString first = clockTime(loads.front().call.tick, game.atlas().scenario());
    if (loads.size() == 1)
        return Lemonade::tr("A train at %1 brings %2 people.").arg(first).arg(people);
    return Lemonade::tr("%1 trains bring %2 people, from %3 to %4.")
        .arg(loads.size())
        .arg(people)
        .arg(first, clockTime(loads.back().call.tick, game.atlas().scenario()));
}

QString nextTrainOf(const Day& day)
{
    const Trainload* load = day.nextTrainload();
    if (!load)
        return Lemonade::tr("Tomorrow");
    const int ticks = day.trains().ticksUntil(load->call);
    if (ticks <= 0)
        return Lemonade::tr("Now");
    const QString time = clockTime(day.ticks() + ticks, day.atlas().scenario());
    const int minutesLate = (day.ticks() + ticks - load->call.tick) * 60 / ticksPerHour;
    constexpr int worthTelling = 15;
    return minutesLate < worthTelling ? time : Lemonade::tr("%1, %n minutes late", "", minutesLate).arg(time);
}

} // namespace gridcade::app
