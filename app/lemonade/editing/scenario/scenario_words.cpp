#include "app/lemonade/editing/scenario/scenario_words.h"

#include "core/lemonade/day/clock.h"
#include "core/lemonade/day/moments.h"
#include "core/lemonade/people/cast.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

template <typename Enum>
ScenarioOptions catalogueOptions(const char* symbolPrefix)
{
    ScenarioOptions options;
    for (const Enum row : every<Enum>())
        options.push_back({specOf(row).name,
                           symbolPrefix ? symbolPrefix + QString::fromStdString(specOf(row).id) : QString()});
    return options;
}

} // namespace

ScenarioOptions kindOptions()
{
    return {{ScenarioWords::tr("Children"), "child"},
            {ScenarioWords::tr("Commuters"), "commuter"},
            {ScenarioWords::tr("Joggers"), "jogger"},
            {ScenarioWords::tr("Retirees"), "retiree"}};
}

ScenarioOptions drinkOptions()
{
    return catalogueOptions<Product>("drink-");
}

ScenarioOptions upgradeOptions()
{
    ScenarioOptions options;
    for (const Upgrade upgrade : every<Upgrade>())
        options.push_back({specOf(upgrade).name, specOf(upgrade).symbol});
    return options;
}

ScenarioOptions standOptions()
{
    return catalogueOptions<StandType>("stand-");
}

ScenarioOptions momentOptions()
{
    return catalogueOptions<Moment>(nullptr);
}

ScenarioOptions lessonOptions()
{
    return {{ScenarioWords::tr("Calling out")}, {ScenarioWords::tr("The recipe")},
            {ScenarioWords::tr("Moments")},     {ScenarioWords::tr("Sites")},
            {ScenarioWords::tr("The shop")},    {ScenarioWords::tr("Signs")},
            {ScenarioWords::tr("Mixing")},      {ScenarioWords::tr("Samples")},
            {ScenarioWords::tr("The line")},    {ScenarioWords::tr("Orders")}};
}

ScenarioOptions purposeOptions()
{
    return {{ScenarioWords::tr("A home")},       {ScenarioWords::tr("A workplace")},
            {ScenarioWords::tr("A school")},     {ScenarioWords::tr("A station")},
            {ScenarioWords::tr("A shop")},       {ScenarioWords::tr("A sight")},
            {ScenarioWords::tr("A playground")}, {ScenarioWords::tr("Out of town")}};
}

ScenarioOptions objectiveOptions()
{
    return {{ScenarioWords::tr("Cups sold"), "cup"},
            {ScenarioWords::tr("Takings"), "coin"},
            {ScenarioWords::tr("Cups in one day"), "sun"},
            {ScenarioWords::tr("Favour"), "wave"},
            {ScenarioWords::tr("Cups that are loved"), "heart"},
            {ScenarioWords::tr("Customers won by calling"), "voice"},
            {ScenarioWords::tr("Orders filled"), "order"},
            {ScenarioWords::tr("Marks in the contest"), "rosette"},
            {ScenarioWords::tr("Days ahead of the rival"), "rival"},
            {ScenarioWords::tr("Regulars"), "regular"}};
}

ScenarioOptions twistOptions()
{
    return {{ScenarioWords::tr("Delays"), "train"},     {ScenarioWords::tr("Tide"), "tide"},
            {ScenarioWords::tr("Gulls"), "gull"},       {ScenarioWords::tr("Auction"), "gavel"},
            {ScenarioWords::tr("Melting ice"), "melt"}, {ScenarioWords::tr("Night market"), "moon"}};
}

QString explanationOf(Twist twist)
{
    switch (twist) {
    case Twist::Delays:
        return ScenarioWords::tr("Trains run late, so their crowds do not keep to the timetable.");
    case Twist::Tide:
        return ScenarioWords::tr("For some hours a day, the sea covers the sand beside the water.");
    case Twist::Gulls: return ScenarioWords::tr("Gulls swoop on the stand unless something scares them off.");
    case Twist::Auction:
        return ScenarioWords::tr("Each pitch's rent changes from day to day, from a bargain to a fortune.");
    case Twist::Melt: return ScenarioWords::tr("Ice melts by the hour unless the stand keeps it cold.");
    case Twist::Night: break;
    }
    return ScenarioWords::tr("The stand opens late, and trades on after dark at %1:00.").arg(nightfallHour);
}

QString rewardInWords(CastMember who)
{
    const Reward& reward = specOf(who).reward;
    switch (reward.kind) {
    case Reward::Kind::Recipe:
        return ScenarioWords::tr("Teaches a recipe: %1").arg(specOf(reward.product).name);
    case Reward::Kind::Site: return ScenarioWords::tr("Makes the dearest pitch free");
    case Reward::Kind::Hire: return ScenarioWords::tr("Joins the staff");
    case Reward::Kind::Rival: break;
    }
    return ScenarioWords::tr("Is the rival, and can be bought out");
}

ScenarioForm::Range rangeOfTarget(Objective::Kind kind)
{
    return {.least = 1,
            .most = mostCents,
            .isMoney = kind == Objective::Kind::Takings,
            .suffix = kind == Objective::Kind::Favour ? ScenarioWords::tr("%") : QString()};
}

} // namespace gridcade::app
