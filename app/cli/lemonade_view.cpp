#include "app/cli/lemonade_view.h"

namespace gridcade::cli {
namespace {

/// Each list is in its enum's order.
constexpr std::array<std::string_view, 4> phaseNames{"morning", "day", "evening", "ended"};
constexpr std::array<std::string_view, 3> moodNames{"calm", "fidgeting", "complaining"};
constexpr std::array<std::string_view, lemonade::verdictCount> verdictNames{"liked", "tooSour", "tooSweet",
                                                                            "tooWarm", "tooIcy"};
constexpr std::array<std::string_view, 10> reactionNames{
    "bought",     "tooDear",    "gaveUpWaiting", "soldOut", "rival",
    "wantsToBuy", "complained", "overtaken",     "cheered", "sentBack"};

template <typename Names, typename Enum>
std::string_view nameIn(const Names& names, Enum value)
{
    return names[static_cast<std::size_t>(value)];
}

/// Makes an object with a key for each name. `valueAt` gives the value from the name's index.
template <typename Names, typename ValueAt>
Json byName(const Names& names, ValueAt valueAt)
{
    JsonObject json;
    for (std::size_t index = 0; index < names.size(); ++index)
        json.add(names[index], valueAt(index));
    return json.line();
}

Json tileJson(const lemonade::Town& town, Cell cell)
{
    return Json::list({town.slotOf(cell).x, town.slotOf(cell).y});
}

Json weatherJson(const lemonade::Weather& weather)
{
    return JsonObject().add("temperature", weather.temperature).add("rain", weather.rain).line();
}

Json booksJson(const lemonade::Books& books)
{
    return JsonObject()
        .add("walkers", books.walkers)
        .add("sold", books.sold)
        .add("lost", byName(lemonade::lossNames, [&](std::size_t loss) { return books.lost[loss]; }))
        .add("verdicts", byName(verdictNames, [&](std::size_t verdict) { return books.verdicts[verdict]; }))
        .add("revenue", books.revenue)
        .add("spent", byName(lemonade::costNames, [&](std::size_t cost) { return books.spent[cost]; }))
        .add("profit", books.profit())
        .add("lemonsSpoiled", books.lemonsSpoiled)
        .add("iceMelted", books.iceMelted)
        .line();
}

void addBusiness(const lemonade::View& view, JsonObject& json)
{
    using namespace lemonade;
    const Business& business = view.business;
    std::vector<Json> signs;
    for (const Cell sign : business.signs())
        signs.push_back(tileJson(view.atlas->town(), sign));
    std::vector<Json> upgrades;
    for (const Upgrade upgrade : business.upgrades())
        upgrades.emplace_back(nameIn(upgradeNames(), upgrade));
    json.add("price", business.price())
        .add("recipe",
             JsonObject().add("sugar", business.recipe().sugar).add("ice", business.recipe().ice).line())
        .add("stock",
             byName(supplyNames,
                    [&](std::size_t supply) { return business.stock().amountOf(allSupplies[supply]); }))
        .add("cupsLeft", business.cupsLeft())
        .add("pitcher", business.cupsInPitcher())
        .add("site", business.site())
        .add("signs", Json::list(signs))
        .add("upgrades", Json::list(upgrades))
        .add("reputation",
             byName(kindNames, [&](std::size_t kind) { return business.reputation(allKinds[kind]).value(); }))
        .add("regulars", business.regulars().size())
        .add("books", booksJson(business.books()));
}

Json trainJson(const lemonade::TrainDue& train, const lemonade::Town& town)
{
    return JsonObject()
        .add("inSeconds", train.ticks / lemonade::ticksPerSecond)
        .add("door", tileJson(town, train.door))
        .add("people", train.people)
        .line();
}

Json siteJson(const lemonade::View& view, std::size_t index)
{
    using namespace lemonade;
    const Business& business = view.business;
    const Site& site = view.atlas->sites()[index];
    const Survey& survey = view.atlas->survey(index, isWeekend(business.day(), view.atlas->scenario()));
    const std::vector<Cell> signs = index == business.site() ? business.signs() : std::vector<Cell>();
    const Passers passers = survey.passers(business.service().noticeSteps, signs);
    const auto bestSign = survey.bestSignTile(business.service().noticeSteps, signs);
    JsonObject json;
    json.add("name", site.name)
        .add("at", tileJson(view.atlas->town(), site.at))
        .add("rent", site.rent)
        .add("rival", rivalAt(index, *view.atlas, business).has_value())
        .add("passers", byName(kindNames, [&](std::size_t kind) { return passers.byKind[kind]; }))
        .add("bestSign", bestSign ? tileJson(view.atlas->town(), *bestSign) : Json());
    std::vector<Json> trains;
    for (const Trainload& load : view.atlas->trainloads(index))
        trains.push_back(
            trainJson({load.call.tick, load.call.station.door, load.people}, view.atlas->town()));
    if (!trains.empty())
        json.add("trains", Json::list(trains));
    return json.line();
}

Json shopJson()
{
    using namespace lemonade;
    const auto packJson = [](std::size_t supply) {
        const Pack pack = packOf(allSupplies[supply]);
        return JsonObject().add("units", pack.units).add("price", pack.price).line();
    };
    return JsonObject()
        .add("packs", byName(supplyNames, packJson))
        .add("upgrades",
             byName(upgradeNames(), [](std::size_t upgrade) { return priceOf(allUpgrades()[upgrade]); }))
        .add("sign", signPrice)
        .line();
}

void addMorning(const lemonade::View& view, JsonObject& json)
{
    using namespace lemonade;
    std::vector<Json> sites;
    for (std::size_t site = 0; site < view.atlas->sites().size(); ++site)
        sites.push_back(siteJson(view, site));
    const auto tasteJson = [&](std::size_t index) {
        const WalkerKind kind = allKinds[index];
        const Cents most = view.business.reputation(kind).scale(usualBudget(kind, view.forecast.temperature));
        return JsonObject()
            .add("paysUpTo", most / priceStep * priceStep)
            .add("sugar", idealSugar(kind))
            .line();
    };
    Json event;
    if (view.occasion)
        event = JsonObject()
                    .add("site", view.occasion->site)
                    .add("draws", nameIn(kindNames, view.occasion->draws))
                    .line();
    json.add("forecast", weatherJson(view.forecast))
        .add("event", event)
        .add("sites", Json::list(sites))
        .add("tastes", byName(kindNames, tasteJson))
        .add("shop", shopJson());
}

Json personJson(const lemonade::Person& person, const lemonade::Town& town)
{
    JsonObject json;
    json.add("id", person.id)
        .add("kind", nameIn(lemonade::kindNames, person.kind))
        .add("at", tileJson(town, floorDivide(person.position, lemonade::unitsPerTile)))
        .add("regular", person.isRegular)
        .add("stepsAway", person.stepsAway ? Json(*person.stepsAway) : Json())
        .add("reaction", person.reaction ? Json(nameIn(reactionNames, *person.reaction)) : Json())
        .add("inLine", person.isInLine);
    if (person.isInLine)
        json.add("mood", nameIn(moodNames, person.mood))
            .add("hadSample", person.hasHadSample)
            .add("cutIn", person.hasCutIn);
    return json.line();
}

void addDay(const lemonade::DayView& day, const lemonade::Town& town, JsonObject& json)
{
    std::vector<Json> people;
    people.reserve(day.people.size());
    for (const lemonade::Person& person : day.people)
        people.push_back(personJson(person, town));
    json.add("seconds", day.ticks / lemonade::ticksPerSecond)
        .add("dusk", lemonade::duskTick / lemonade::ticksPerSecond)
        .add("weather", weatherJson(day.weather))
        .add("rival", day.hasRival)
        .add("mixing", day.isMixing)
        .add("calling", day.isCalling)
        .add("settingUp", day.isSettingUp)
        .add("line", std::ranges::count(day.people, true, &lemonade::Person::isInLine))
        .add("people", Json::list(people));
    if (day.nextTrain)
        json.add("nextTrain", trainJson(*day.nextTrain, town));
}

} // namespace

void addView(const lemonade::View& view, JsonObject& json)
{
    const lemonade::Scenario& scenario = view.atlas->scenario();
    std::vector<Json> goals;
    if (scenario.days > 0)
        std::ranges::copy(starTargets(scenario), std::back_inserter(goals));
    json.add("phase", nameIn(phaseNames, view.phase))
        .add("day", view.business.day())
        .add("cash", view.business.cash())
        .add("days", scenario.days)
        .add("weekday", weekdayOf(view.business.day(), scenario) + 1)
        .add("goals", Json::list(goals))
        .add("stars", view.stars);
    addBusiness(view, json);
    if (view.phase == lemonade::Phase::Morning)
        addMorning(view, json);
    if (view.day)
        addDay(*view.day, view.atlas->town(), json);
}

} // namespace gridcade::cli
