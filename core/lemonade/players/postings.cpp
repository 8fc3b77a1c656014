#include "core/lemonade/players/postings.h"

#include "core/lemonade/people/cast.h"
#include "core/lemonade/people/staff.h"

namespace gridcade::lemonade {
namespace {

Outlook outlookOfBranch(const Branch& branch, const std::vector<std::size_t>& otherSites,
                        const Prospects& prospects)
{
    const Atlas& atlas = prospects.atlas;
    const bool isWeekend = prospects.ahead.isWeekend;
    Outlook outlook =
        outlookFor(atlas, prospects.business, branch.site, {}, serviceOf(branch.keeper), prospects.ahead);
    std::erase_if(outlook.segments, [](const Segment& segment) { return segment.isLoyal; });
    if (prospects.rivalSite)
        addRivalTo(outlook, atlas, branch.site, *prospects.rivalSite, isWeekend);
    for (const std::size_t other : otherSites)
        shareCrowd(outlook, atlas, branch.site, other, isWeekend);
    return outlook;
}

} // namespace

Postings bestPostings(const Prospects& prospects, std::size_t room, std::size_t ownSite, const Outlook& own,
                      const std::vector<Drink>& menu)
{
    Postings postings{.outlooks = {own}};
    std::vector<CastMember> idle = staffOf(prospects.business.kit());
    std::vector<std::size_t> taken{ownSite};
    while (postings.branches.size() < room && !idle.empty()) {
        const double before = salesOf(menu, postings.outlooks.front()).margin;
        Postings best = postings;
        for (std::size_t site = 0; site < prospects.rents.size(); ++site) {
            if (isAmong(site, taken))
                continue;
            // Some of a branch's customers would have come to the player's own stand.
            Outlook left = postings.outlooks.front();
            shareCrowd(left, prospects.atlas, ownSite, site, prospects.ahead.isWeekend);
            const double lost = before - salesOf(menu, left).margin;
            for (const CastMember keeper : idle) {
                const Outlook outlook = outlookOfBranch({keeper, site}, taken, prospects);
                const auto costs = static_cast<double>(prospects.rents[site] + specOf(keeper).reward.wage);
                const double profit = postings.profit + salesOf(menu, outlook).margin - lost - costs;
                if (profit <= best.profit)
                    continue;
                best = {postings.branches, postings.outlooks, profit};
                best.branches.push_back({keeper, site});
                best.outlooks.front() = left;
                best.outlooks.push_back(outlook);
            }
        }
        if (best.branches.size() == postings.branches.size())
            break;
        postings = best;
        std::erase(idle, best.branches.back().keeper);
        taken.push_back(best.branches.back().site);
    }
    return postings;
}

} // namespace gridcade::lemonade
