#include "core/lemonade/summer/objectives.h"

namespace gridcade::lemonade {

std::int64_t progressOf(const Objective& objective, const Tally& tally)
{
    switch (objective.kind) {
    case Objective::Kind::Cups:
        if (objective.drink)
            return tally.cupsOf[rowOf(*objective.drink)];
        return objective.who ? tally.cupsTo[rowOf(*objective.who)] : tally.cups;
    case Objective::Kind::Takings: return tally.takings;
    case Objective::Kind::BestDay: return tally.mostCupsInADay;
    case Objective::Kind::Favour:
        return (objective.who ? tally.reputation[rowOf(*objective.who)]
                              : std::ranges::min(tally.reputation)) /
               10;
    case Objective::Kind::Loved: return tally.loved;
    case Objective::Kind::Called: return tally.wonByCalls;
    case Objective::Kind::Orders: return tally.ordersFilled;
    case Objective::Kind::Contest: return tally.contestMarks;
    case Objective::Kind::Outsell: return tally.daysOutsoldRival;
    case Objective::Kind::Regulars: break;
    }
    return tally.regulars;
}

JsonObject objectiveJson(const Objective& objective)
{
    JsonObject json;
    json.add("kind", objectiveNames[rowOf(objective.kind)]).add("target", objective.target);
    if (objective.who)
        json.add("who", kindNames[rowOf(*objective.who)]);
    if (objective.drink)
        json.add("drink", idOf(*objective.drink));
    return json;
}

} // namespace gridcade::lemonade
