#include "core/lemonade/town/scenario.h"

#include "core/base/text.h"
#include "core/lemonade/business/business.h"

namespace gridcade::lemonade {
namespace {

constexpr int mostShare = 1000;
/// This many keys at the start of the list are always written. The rest are written only if they differ from
/// the default.
constexpr std::size_t basicKeys = 4;
constexpr std::array<ScenarioKey, 16> keys{{
    {"startCash", &Scenario::startCash, 0, mostCents},
    {"walkers", &Scenario::walkers, 1, mostWalkers},
    {"temperature", &Scenario::temperature, coldest, hottest},
    {"rainChance", &Scenario::rainChance, 0, 100},
    {"eventChance", &Scenario::eventChance, 0, 100},
    {"rivalAfter", &Scenario::rivalAfter, 0, mostDays},
    {"weekday", &Scenario::weekday, 1, 7},
    {"children", &Scenario::children, 0, mostShare},
    {"commuters", &Scenario::commuters, 0, mostShare},
    {"joggers", &Scenario::joggers, 0, mostShare},
    {"retirees", &Scenario::retirees, 0, mostShare},
    {"days", &Scenario::days, 0, mostDays},
    {"goal", &Scenario::goal, 0, mostCents},
    {"twoStars", &Scenario::twoStars, 0, mostCents},
    {"threeStars", &Scenario::threeStars, 0, mostCents},
    {"lessons", &Scenario::lessons, 0, 1},
}};

/// Returns why an objective could never be met, or nothing if it could.
QString obstacleTo(const Objective& objective, const Scenario& scenario)
{
    const Programme& programme = scenario.programme;
    const auto isPinned = [&](auto field) {
        return std::ranges::any_of(programme.calendar, [&](const CalendarDay& day) {
            return day.day <= scenario.days && (day.*field).has_value();
        });
    };
    switch (objective.kind) {
    case Objective::Kind::Contest:
        if (!isPinned(&CalendarDay::contestHour))
            return Text::tr("An objective is to win a contest, but the calendar has none.");
        return objective.target > 30 ? Text::tr("The judges give at most 30 marks.") : QString();
    case Objective::Kind::Orders:
        if (programme.orderChance == 0 && !isPinned(&CalendarDay::order))
            return Text::tr("An objective is to fill orders, but nobody places any.");
        [[fallthrough]];
    case Objective::Kind::Outsell:
        if (objective.kind == Objective::Kind::Outsell && scenario.rivalAfter == 0)
            return Text::tr("An objective is to outsell the rival, but there is none.");
        return objective.target > scenario.days ? Text::tr("An objective takes more days than the town has.")
                                                : QString();
    case Objective::Kind::Favour:
        return objective.target > 99 ? Text::tr("Nobody's favour gets above 99%.") : QString();
    case Objective::Kind::Regulars:
        return objective.target > static_cast<int>(mostRegulars)
                   ? Text::tr("A stand has at most %1 regulars.").arg(mostRegulars)
                   : QString();
    default: return {};
    }
}

std::vector<Problem> problemsOfProgramme(const Scenario& scenario)
{
    const Programme& programme = scenario.programme;
    std::vector<Problem> found;
    if (programme.kit.upgrades.size() > specOf(programme.kit.stand).upgrades)
        found.push_back({Text::tr("The starting kit has more equipment than its stand has room for.")});
    if (programme.rival.upgrades.size() > mostUpgrades || programme.rival.products.size() > mostDrinks)
        found.push_back({Text::tr("The rival has room for %1 drinks and %2 pieces of equipment.")
                             .arg(mostDrinks)
                             .arg(mostUpgrades)});
    if (!programme.objectives.empty() && scenario.days == 0) {
        found.push_back({Text::tr("A town with objectives needs a number of days.")});
        return found;
    }
    for (const Objective& objective : programme.objectives) {
        if (const QString obstacle = obstacleTo(objective, scenario); !obstacle.isEmpty())
            found.push_back({obstacle});
    }
    return found;
}

} // namespace

const ScenarioKey& keyOf(int Scenario::*field)
{
    return *std::ranges::find(keys, field, &ScenarioKey::field);
}

void setField(Scenario& scenario, int Scenario::*field, int value)
{
    scenario.*field = value;
    std::erase_if(scenario.extras,
                  [&](const auto& extra) { return equalIgnoringCase(extra.first, keyOf(field).name); });
}

std::array<Cents, 3> starTargets(const Scenario& scenario)
{
    constexpr Cents fairDay = 500;
    const Cents one = scenario.goal > 0 ? scenario.goal : scenario.startCash + fairDay * scenario.days;
    const Cents step = std::max(std::abs(one - scenario.startCash) / 4, Cents{100});
    const Cents most = scenario.threeStars > 0 ? std::max<Cents>(scenario.threeStars, one) : INT64_MAX;
    const Cents two = scenario.twoStars > 0 ? scenario.twoStars : std::min(one + step, most);
    return {one, two, scenario.threeStars > 0 ? scenario.threeStars : two + step};
}

std::vector<Problem> problems(const Scenario& scenario)
{
    std::vector<Problem> found;
    for (const ScenarioKey& key : keys) {
        if (const std::string* nonsense = findExtra(scenario.extras, key.name))
            found.push_back({Text::tr("The scenario's %1 must be a whole number from %2 to %3, not %4.")
                                 .arg(quoted(toQString(key.name)))
                                 .arg(key.least)
                                 .arg(key.most)
                                 .arg(toQString(*nonsense).left(40))});
    }
    if (scenario.children + scenario.commuters + scenario.joggers + scenario.retirees == 0)
        found.push_back({Text::tr("The scenario has no children, commuters, joggers or retirees.")});
    if (Business(scenario.startCash, scenario.programme.kit).isBankrupt())
        found.push_back({Text::tr("The scenario's starting cash of %1 cents does not buy one pitcher.")
                             .arg(scenario.startCash)});
    if (!std::ranges::is_sorted(starTargets(scenario)))
        found.push_back({Text::tr("The scenario asks less for more stars: the goal must be the lowest.")});
    std::ranges::move(problemsOfProgramme(scenario), std::back_inserter(found));
    return found;
}

Scenario readScenario(const JsonValue& value, int version)
{
    Scenario scenario;
    for (const ScenarioKey& key : keys)
        scenario.*key.field = value.takeInteger(key.name, key.least, key.most).value_or(scenario.*key.field);
    if (version >= 2)
        scenario.programme = readProgramme(value);
    scenario.extras = value.extras();
    return scenario;
}

Json writeScenario(const Scenario& scenario, int version)
{
    JsonObject json;
    Extras rest = scenario.extras;
    for (auto& [name, value] : rest) {
        // A version 1 file may have used one of the later keys for its own ends.
        if (version >= 2 && isProgrammeKey(name))
            name += " (version 1)";
    }
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const ScenarioKey& key = keys[index];
        if (findExtra(scenario.extras, key.name))
            continue;
        if (index < basicKeys)
            json.add(key.name, scenario.*key.field);
        else if (scenario.*key.field != Scenario().*key.field)
            addExtra(rest, key.name, scenario.*key.field);
    }
    writeProgramme(scenario.programme, json.add(rest));
    return json.line();
}

} // namespace gridcade::lemonade
