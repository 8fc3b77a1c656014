#include "core/lemonade/day/street.h"

namespace gridcade::lemonade {
namespace {

template <typename Stalls>
auto* findStall(Stalls& stalls, Vendor vendor)
{
    const auto found = std::ranges::find(stalls, vendor, &Stall::vendor);
    return found == stalls.end() ? nullptr : &*found;
}

template <typename Walkers>
auto* findWalker(Walkers& walkers, int id)
{
    const auto found = std::ranges::lower_bound(walkers, id, {}, &Walker::id);
    return found == walkers.end() || found->id != id ? nullptr : &*found;
}

} // namespace

Stall* Street::stallOf(Vendor vendor)
{
    return findStall(stalls, vendor);
}

const Stall* Street::stallOf(Vendor vendor) const
{
    return findStall(stalls, vendor);
}

Walker* Street::walker(int id)
{
    return findWalker(walkers, id);
}

const Walker* Street::walker(int id) const
{
    return findWalker(walkers, id);
}

Fields Street::fields() const
{
    Fields fields{};
    for (const Stall& stall : stalls)
        fields[rowOf(stall.vendor)] = &stall.field;
    return fields;
}

void Street::countCustomers()
{
    for (Stall& stall : stalls)
        stall.customers = static_cast<int>(std::ranges::count_if(
            walkers, [&](const Walker& each) { return each.isCustomer() && each.vendor == stall.vendor; }));
}

Palate Street::palateOf(WalkerKind kind, const Stall& stall) const
{
    return {plan.tastes[rowOf(kind)], plan.weather.temperature, stall.service.keepsCold,
            stall.service.quality};
}

} // namespace gridcade::lemonade
