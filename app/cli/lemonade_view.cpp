#include "app/cli/lemonade_view.h"

#include "core/lemonade/people/cast.h"

namespace gridcade::cli {
namespace {

/// Each list is in its enum's order.
constexpr std::array<std::string_view, 4> phaseNames{"morning", "day", "evening", "ended"};
constexpr std::array<std::string_view, 3> moodNames{"calm", "fidgeting", "complaining"};
constexpr std::array<std::string_view, 4> visitorNames{"", "actor", "courier", "judge"};
constexpr std::array<std::string_view, 22> reactionNames{
    "bought",     "tooDear",   "gaveUpWaiting", "soldOut",  "rival",  "wantsToBuy",
    "complained", "overtaken", "cheered",       "sentBack", "cutIn",  "tempted",
    "putOff",     "shrugged",  "tiredOfCalls",  "tasted",   "chilly", "met",
    "granted",    "judged",    "orderFilled",   "asking"};
static_assert(reactionNames.size() == rowOf(lemonade::Event::Kind::MomentBegan) + 1);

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

template <typename Row>
Json idsJson(const std::vector<Row>& rows)
{
    std::vector<Json> ids;
    ids.reserve(rows.size());
    for (const Row row : rows)
        ids.emplace_back(idOf(row));
    return Json::list(ids);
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
        .add("verdicts",
             byName(lemonade::verdictNames, [&](std::size_t verdict) { return books.verdicts[verdict]; }))
        .add("revenue", books.revenue)
        .add("spent", byName(lemonade::costNames, [&](std::size_t cost) { return books.spent[cost]; }))
        .add("profit", books.profit())
        .add("lemonsSpoiled", books.lemonsSpoiled)
        .add("iceMelted", books.iceMelted)
        .add("loved", books.loved)
        .add("wonByCalls", books.wonByCalls)
        .add("wonByWord", books.wonByWord)
        .add("rivalSold", books.rivalSold)
        .line();
}

Json menuJson(const lemonade::Business& business)
{
    std::vector<Json> drinks;
    for (const lemonade::Drink& drink : business.menu())
        drinks.push_back(JsonObject()
                             .add("drink", idOf(drink.product))
                             .add("price", drink.price)
                             .add("sugar", drink.recipe.sugar)
                             .add("ice", drink.recipe.ice)
                             .add("wanted", drink.wanted)
                             .add("cupsLeft", business.cupsLeft(drink.product))
                             .add("mixed", business.stock().cupsMixed(drink.product))
                             .line());
    return Json::list(drinks);
}

void addPeopleKnown(const lemonade::Business& business, JsonObject& json)
{
    using namespace lemonade;
    std::vector<Json> friends;
    for (const Friendship& friendship : business.kit().friends) {
        JsonObject item;
        item.add("who", idOf(friendship.who)).add("requestsMet", friendship.requestsMet);
        if (const Request* request = openRequest(friendship.who, business.kit()))
            item.add("wants", nameIn(wishNames, request->wish)).add("number", request->number);
        friends.push_back(item.line());
    }
    std::vector<Json> branches;
    for (const Branch& branch : business.branches())
        branches.push_back(JsonObject().add("who", idOf(branch.keeper)).add("site", branch.site).line());
    json.add("friends", Json::list(friends))
        .add("staff", idsJson(staffOf(business.kit())))
        .add("branches", Json::list(branches));
}

void addBusiness(const lemonade::View& view, JsonObject& json)
{
    using namespace lemonade;
    const Business& business = view.business;
    std::vector<Json> signs;
    for (const Cell sign : business.signs())
        signs.push_back(tileJson(view.atlas->town(), sign));
    json.add("price", business.price())
        .add("recipe",
             JsonObject().add("sugar", business.recipe().sugar).add("ice", business.recipe().ice).line())
        .add("stock", byName(idsOf<Supply>(),
                             [&](std::size_t supply) {
                                 return business.stock().amountOf(static_cast<Supply>(supply));
                             }))
        .add("cupsLeft", business.cupsLeft())
        .add("pitcher", business.stock().cupsMixed(business.menu().front().product))
        .add("site", business.site())
        .add("signs", Json::list(signs))
        .add("upgrades", idsJson(business.upgrades()))
        .add("reputation",
             byName(kindNames, [&](std::size_t kind) { return business.reputation(allKinds[kind]).value(); }))
        .add("regulars", business.regulars().size())
        .add("books", booksJson(business.books()))
        .add("stand", idOf(business.stand()))
        .add("drinks", idsJson(business.kit().products))
        .add("menu", menuJson(business));
    addPeopleKnown(business, json);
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
        .add("rent", view.rents[index])
        .add("rival", view.rivalSite == index)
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

Json shopJson(const lemonade::View& view)
{
    using namespace lemonade;
    const Programme& programme = view.scenario().programme;
    const auto packJson = [](std::size_t supply) {
        const SupplySpec& pack = specOf(static_cast<Supply>(supply));
        return JsonObject().add("units", pack.units).add("price", pack.price).line();
    };
    JsonObject upgrades;
    for (const Upgrade upgrade : programme.shop)
        upgrades.add(idOf(upgrade), priceOf(upgrade));
    JsonObject stands;
    for (const StandType stand : every<StandType>()) {
        if (stand > view.business.stand() && stand <= programme.largestStand)
            stands.add(idOf(stand), specOf(stand).price - specOf(view.business.stand()).price);
    }
    return JsonObject()
        .add("packs", byName(idsOf<Supply>(), packJson))
        .add("upgrades", upgrades.line())
        .add("sign", signPrice)
        .add("stands", stands.line())
        .add("rival", view.rivalsPrice ? Json(*view.rivalsPrice) : Json())
        .line();
}

Json eventJson(const std::optional<lemonade::Occasion>& occasion)
{
    if (!occasion)
        return {};
    return JsonObject()
        .add("site", occasion->site)
        .add("draws", nameIn(lemonade::kindNames, occasion->draws))
        .line();
}

Json agendaJson(const lemonade::Agenda& agenda, const lemonade::Business& business)
{
    JsonObject json;
    json.add("day", agenda.day)
        .add("forecast", weatherJson(agenda.forecast))
        .add("event", eventJson(agenda.occasion));
    if (const std::optional<lemonade::Order>& order = agenda.order)
        json.add("order", JsonObject()
                              .add("hour", order->hour)
                              .add("drink", idOf(order->product))
                              .add("cups", order->cups)
                              .add("price", order->price)
                              .add("accepted", business.orderOn(agenda.day) != nullptr)
                              .line());
    if (agenda.contestHour)
        json.add("contest", *agenda.contestHour);
    return json.addUnlessEmpty("message", agenda.message).line();
}

void addMorning(const lemonade::View& view, JsonObject& json)
{
    using namespace lemonade;
    std::vector<Json> sites;
    for (std::size_t site = 0; site < view.atlas->sites().size(); ++site)
        sites.push_back(siteJson(view, site));
    const auto tasteJson = [&](std::size_t index) {
        const WalkerKind kind = allKinds[index];
        const Notebook& notebook = view.business.notebook();
        const Cents most = view.business.reputation(kind).scale(
            usualBudget(kind, view.today().forecast.temperature, view.scenario()));
        return JsonObject()
            .add("paysUpTo", most / priceStep * priceStep)
            .add("sugar", notebook.guessSugar(kind))
            .add("sugarFrom", notebook.page(kind).sugarFrom)
            .add("sugarTo", notebook.page(kind).sugarTo)
            .line();
    };
    std::vector<Json> calendar;
    calendar.reserve(view.days.size());
    for (const Agenda& agenda : view.days)
        calendar.push_back(agendaJson(agenda, view.business));
    json.add("forecast", weatherJson(view.today().forecast))
        .add("event", eventJson(view.today().occasion))
        .add("sites", Json::list(sites))
        .add("tastes", byName(kindNames, tasteJson))
        .add("shop", shopJson(view))
        .add("calendar", Json::list(calendar));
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
        .add("inLine", person.isInLine)
        .add("wouldListen", person.wouldListen);
    if (person.cast)
        json.add("cast", idOf(*person.cast));
    if (person.role != lemonade::Role::None)
        json.add("role", nameIn(visitorNames, person.role));
    if (person.wants)
        json.add("wants", idOf(*person.wants));
    if (person.isInLine)
        json.add("mood", nameIn(moodNames, person.mood))
            .add("hadSample", person.hasHadSample)
            .add("cutIn", person.hasCutIn);
    return json.line();
}

Json questionJson(const lemonade::Question& question)
{
    const lemonade::MomentSpec& moment = specOf(question.moment);
    std::vector<Json> answers;
    answers.reserve(moment.answers.size());
    for (const lemonade::Answer& answer : moment.answers)
        answers.emplace_back(answer.label);
    return JsonObject()
        .add("id", moment.id)
        .add("text", moment.text)
        .add("answers", Json::list(answers))
        .add("secondsLeft", question.ticksLeft / lemonade::ticksPerSecond)
        .line();
}

Json rivalJson(const lemonade::RivalView& rival, const lemonade::Town& town)
{
    JsonObject prices;
    for (const auto& [product, price] : rival.prices)
        prices.add(idOf(product), price);
    JsonObject json;
    json.add("at", tileJson(town, rival.at)).add("customers", rival.customers).add("prices", prices.line());
    if (rival.scouted)
        json.add("cash", rival.scouted->cash()).add("menu", menuJson(*rival.scouted));
    return json.line();
}

Json markJson(const lemonade::Mark& mark)
{
    JsonObject json;
    json.add("kind", nameIn(lemonade::markNames, mark.kind))
        .add("second", mark.tick / lemonade::ticksPerSecond);
    if (mark.until > 0)
        json.add("until", mark.until / lemonade::ticksPerSecond);
    if (mark.count > 0)
        json.add("count", mark.count);
    if (mark.who)
        json.add("who", nameIn(lemonade::kindNames, *mark.who));
    if (mark.cast)
        json.add("cast", idOf(*mark.cast));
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
        .add("rival", day.rival.has_value())
        .add("mixing", day.isMixing)
        .add("calling", day.isCalling)
        .add("settingUp", day.isSettingUp)
        .add("line", std::ranges::count(day.people, true, &lemonade::Person::isInLine))
        .add("people", Json::list(people))
        .add("voice", 100 * day.voice / lemonade::fullVoice)
        .add("moment", day.question ? questionJson(*day.question) : Json());
    if (day.rival)
        json.add("rivalCart", rivalJson(*day.rival, town));
    if (day.gulls)
        json.add("gulls", tileJson(town, floorDivide(*day.gulls, lemonade::unitsPerTile)));
    if (day.nextTrain)
        json.add("nextTrain", trainJson(*day.nextTrain, town));
}

} // namespace

void addView(const lemonade::View& view, JsonObject& json)
{
    const lemonade::Scenario& scenario = view.atlas->scenario();
    std::vector<Json> goals;
    if (scenario.days > 0 && scenario.programme.objectives.empty())
        std::ranges::copy(starTargets(scenario), std::back_inserter(goals));
    json.add("phase", nameIn(phaseNames, view.phase))
        .add("day", view.business.day())
        .add("cash", view.business.cash())
        .add("days", scenario.days)
        .add("weekday", weekdayOf(view.business.day(), scenario) + 1)
        .add("goals", Json::list(goals))
        .add("stars", view.stars);
    std::vector<Json> objectives;
    objectives.reserve(lemonade::objectivesPerTown);
    for (const lemonade::Objective& objective : scenario.programme.objectives)
        objectives.push_back(
            objectiveJson(objective).add("progress", progressOf(objective, view.business.tally())).line());
    std::vector<Json> marks(view.timeline.size());
    std::ranges::transform(view.timeline, marks.begin(), markJson);
    json.add("objectives", Json::list(objectives)).add("timeline", Json::list(marks));
    addBusiness(view, json);
    if (view.phase == lemonade::Phase::Morning)
        addMorning(view, json);
    if (view.day)
        addDay(*view.day, view.atlas->town(), json);
}

} // namespace gridcade::cli
