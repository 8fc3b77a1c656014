#include "core/lemonade/business/upgrades.h"

namespace gridcade::lemonade {

Cents priceOf(Upgrade upgrade)
{
    constexpr std::array<Cents, allUpgrades.size()> prices{400, 900, 500, 1200, 1000, 100};
    return prices[static_cast<std::size_t>(upgrade)];
}

Service serviceWith(const std::vector<Upgrade>& upgrades)
{
    Service service;
    for (const Upgrade upgrade : upgrades) {
        switch (upgrade) {
        case Upgrade::Juicer: service.mixingTicks = ticksPerSecond; break;
        case Upgrade::Till: service.servingTicks = ticksPerSecond; break;
        case Upgrade::Cooler: service.keepsCold = true; break;
        case Upgrade::Awning:
            service.patiencePercent = 140;
            service.sheltersPercent = 50;
            break;
        case Upgrade::Radio:
            service.noticeSteps = 5 * spotsPerTile;
            service.luresPercent = 8;
            break;
        case Upgrade::Helper: service.hasHelper = true; break;
        }
    }
    return service;
}

} // namespace gridcade::lemonade
