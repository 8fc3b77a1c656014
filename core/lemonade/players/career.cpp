#include "core/lemonade/players/career.h"

#include "core/base/text.h"
#include "core/lemonade/people/cast.h"

namespace gridcade::lemonade {
namespace {

std::size_t nextTownOf(const Summer& summer)
{
    std::size_t best = 0;
    const auto rank = [&](std::size_t town) {
        return std::pair(
            std::ranges::count(summer.stays(), town, &Summer::Stay::town) > 0 ? summer.starsIn(town) + 1 : 0,
            std::ranges::count(summer.stays(), town, &Summer::Stay::town));
    };
    for (std::size_t town = 1; town < summerTowns().size(); ++town) {
        if (summer.isOpen(town) && rank(town) < rank(best))
            best = town;
    }
    return best;
}

void noteFirst(Career& career, const QString& sort, std::string_view id)
{
    const QString what = sort + ' ' + toQString(id);
    if (std::ranges::count(career.firsts, what, &First::what) == 0)
        career.firsts.push_back({static_cast<int>(career.evenings.size()), what});
}

void noteFirsts(Career& career, const SummerTown& town, const Business& evening)
{
    const Kit& kit = evening.kit();
    noteFirst(career, "town", town.id);
    for (const Product product : kit.products)
        noteFirst(career, "product", idOf(product));
    if (kit.stand != StandType::Table)
        noteFirst(career, "purchase", idOf(kit.stand));
    for (const Upgrade upgrade : kit.upgrades)
        noteFirst(career, "purchase", idOf(upgrade));
    if (kit.ownsRival)
        noteFirst(career, "purchase", "rival");
    for (const Friendship& friendship : kit.friends)
        noteFirst(career, "character", idOf(friendship.who));
    for (const Branch& branch : evening.branches())
        noteFirst(career, "staff", idOf(branch.keeper));
}

} // namespace

Career playCareer(std::uint64_t seed, BuiltIn player, const std::vector<SharedAtlas>& atlases)
{
    Career career{Summer(seed)};
    Summer& summer = career.summer;
    while (!summer.isFinished() && summer.days() < longestCareer) {
        const std::size_t town = nextTownOf(summer);
        int daysElsewhere = 0;
        for (std::size_t other = 0; other < atlases.size(); ++other)
            daysElsewhere += other == town || summer.hasVisited(other) ? 0 : atlases[other]->scenario().days;
        std::ignore = summer.travelTo(town);
        Game game = summer.gameIn(atlases[town]);
        const Planning planning{.lastDay = game.atlas().scenario().days, .daysElsewhere = daysElsewhere};
        const Simulation stay = playOut(game, builtInPlayer(player, atlases[town]), planning);
        for (const Business& evening : stay.evenings) {
            career.evenings.push_back(evening);
            noteFirsts(career, summerTowns()[town], evening);
        }
        if (stay.evenings.empty() || !summer.leaveTown(game))
            break;
    }
    return career;
}

int longestLull(const Career& career)
{
    int longest = 0;
    int last = 0;
    for (const First& first : career.firsts) {
        longest = std::max(longest, first.day - last - 1);
        last = first.day;
    }
    return std::max(longest, static_cast<int>(career.evenings.size()) - last);
}

} // namespace gridcade::lemonade
