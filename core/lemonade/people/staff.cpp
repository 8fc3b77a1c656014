#include "core/lemonade/people/staff.h"

#include "core/lemonade/day/calls.h"
#include "core/lemonade/people/cast.h"

namespace gridcade::lemonade {

Service serviceOf(CastMember keeper)
{
    Service service = specOf(keeper).reward.service;
    service.servingTicks *= 2;
    service.noticeSteps = 3 * spotsPerTile;
    return service;
}

Business branchOf(const Business& company)
{
    constexpr int plenty = 15 * cupsPerPitcher;
    Kit kit{.stand = company.stand(), .products = company.kit().products, .menu = company.menu()};
    for (Drink& drink : kit.menu)
        drink.wanted = plenty;
    Business branch(mostCents, kit);
    branch.restock();
    for (const WalkerKind kind : allKinds)
        branch.reputation(kind) = company.reputation(kind);
    return branch;
}

void absorbBranch(Business branch, Business& company)
{
    branch.returnPacks();
    const Books& theirs = branch.books();
    Books& books = company.books();
    books.revenue += theirs.revenue;
    books.branchRevenue += theirs.revenue;
    books.sold += theirs.sold;
    books.branchSold += theirs.sold;
    books.loved += theirs.loved;
    for (std::size_t product = 0; product < mostProducts; ++product)
        books.soldOf[product] += theirs.soldOf[product];
    for (std::size_t kind = 0; kind < kindCount; ++kind)
        books.soldTo[kind] += theirs.soldTo[kind];
    std::ignore = company.pay(Cost::Stock, std::min(theirs.spentOn(Cost::Stock), company.cash()));
}

std::optional<Action> keepersMove(const Stall& stall, const Street& street)
{
    // They look up now and then, and call to whoever is nearest if they have nothing better to do.
    constexpr int ticksBetweenLooks = 2 * ticksPerSecond;
    constexpr int fewestWorthACall = 2;
    if (street.tick % ticksBetweenLooks != ticksPerSecond || stall.customers > 1 ||
        stall.work.voice() < fullVoice || !checkCanCall(stall) ||
        listenersAt(nearestAim(stall, street), stall, street) < fewestWorthACall)
        return std::nullopt;
    return Action{Verb::Call};
}

} // namespace gridcade::lemonade
