#include "core/lemonade/town/programme.h"

#include "core/base/text.h"
#include "core/lemonade/business/upgrades.h"
#include "core/lemonade/town/scenario.h"

namespace gridcade::lemonade {
namespace {

constexpr std::array<std::string_view, 13> programmeKeys{
    "objectives", "kit",        "shop",   "largestStand", "rival", "moments", "orderChance",
    "wealth",     "sweetTooth", "twists", "rushes",       "cast",  "calendar"};

/// Reads a list of names, and leaves out repeats.
template <typename Enum>
std::vector<Enum> readNames(const JsonValue& list, std::span<const std::string_view> names,
                            const std::vector<Enum>& fallback = {})
{
    if (!list.exists())
        return fallback;
    std::vector<Enum> values;
    for (const JsonValue& item : list.items()) {
        if (const auto value = item.choice<Enum>(names); !isAmong(value, values))
            values.push_back(value);
    }
    return values;
}

template <typename Enum>
Json writeNames(const std::vector<Enum>& values, std::span<const std::string_view> names)
{
    std::vector<Json> items;
    items.reserve(values.size());
    for (const Enum value : values)
        items.emplace_back(names[rowOf(value)]);
    return Json::list(items);
}

template <typename Item>
std::vector<Item> readList(const JsonValue& list, std::size_t most, Item (*readItem)(const JsonValue&))
{
    std::vector<Item> items;
    for (const JsonValue& item : list.items()) {
        items.push_back(readItem(item));
        item.warnOfUnknownKeys();
    }
    if (items.size() > most)
        list.refuse(Text::tr("this list may hold at most %1 items").arg(most));
    return items;
}

template <typename Item>
std::vector<Json> writeEach(const std::vector<Item>& items, Json (*writeItem)(const Item&))
{
    std::vector<Json> written(items.size());
    std::ranges::transform(items, written.begin(), writeItem);
    return written;
}

int readHour(const JsonValue& value)
{
    return value.smallInteger(earliestHour, latestHour, 13);
}

std::vector<Product> readDrinks(const JsonValue& list)
{
    std::vector<Product> products = readNames(list, idsOf<Product>(), std::vector{Product::Lemonade});
    if (products.empty())
        list.refuse(Text::tr("there must be at least one drink"));
    return products;
}

Objective readObjective(const JsonValue& item)
{
    Objective objective{.kind = item.required("kind").choice<Objective::Kind>(objectiveNames),
                        .target = item.required("target").smallInteger(1, mostCents, 1)};
    if (item["who"].exists())
        objective.who = item["who"].choice<WalkerKind>(kindNames);
    if (item["drink"].exists())
        objective.drink = item["drink"].choice<Product>(idsOf<Product>());
    const bool countsCups = objective.kind == Objective::Kind::Cups;
    if (objective.drink && !countsCups)
        item["drink"].warn(Text::tr("a drink has no effect on this kind of objective"));
    if (objective.who &&
        (countsCups ? objective.drink.has_value() : objective.kind != Objective::Kind::Favour))
        item["who"].warn(Text::tr("\"who\" has an effect only on favour, and on cups of any drink"));
    return objective;
}

Json writeObjective(const Objective& objective)
{
    return objectiveJson(objective).line();
}

Kit readKit(const JsonValue& value)
{
    Kit kit{.stand = value["stand"].choice(idsOf<StandType>(), Kit().stand),
            .upgrades = readNames<Upgrade>(value["upgrades"], idsOf<Upgrade>()),
            .products = readDrinks(value["drinks"])};
    for (const CastMember who : readNames<CastMember>(value["friends"], idsOf<CastMember>()))
        kit.friends.push_back({who, requestsPerStory});
    value.warnOfUnknownKeys();
    return kit;
}

Json writeKit(const Kit& kit)
{
    std::vector<CastMember> friends(kit.friends.size());
    std::ranges::transform(kit.friends, friends.begin(), &Friendship::who);
    return JsonObject()
        .add("stand", idOf(kit.stand))
        .add("upgrades", writeNames(kit.upgrades, idsOf<Upgrade>()))
        .add("drinks", writeNames(kit.products, idsOf<Product>()))
        .add("friends", writeNames(friends, idsOf<CastMember>()))
        .line();
}

RivalPlan readRival(const JsonValue& value)
{
    RivalPlan rival{value["roams"].flag(false), readDrinks(value["drinks"]),
                    readNames<Upgrade>(value["upgrades"], idsOf<Upgrade>())};
    value.warnOfUnknownKeys();
    return rival;
}

Json writeRival(const RivalPlan& rival)
{
    return JsonObject()
        .add("roams", rival.roams)
        .add("drinks", writeNames(rival.products, idsOf<Product>()))
        .add("upgrades", writeNames(rival.upgrades, idsOf<Upgrade>()))
        .line();
}

Rush readRush(const JsonValue& item)
{
    return {.name = item["name"].text(),
            .hour = readHour(item.required("hour")),
            .who = item.required("who").choice<WalkerKind>(kindNames),
            .people = item.required("people").smallInteger(1, mostInRush, 1),
            .from = item.required("from").choice<Purpose>(purposeNames),
            .days = item["days"].choice<Rush::Days>(Rush::dayNames)};
}

Json writeRush(const Rush& rush)
{
    return JsonObject()
        .addUnlessEmpty("name", rush.name)
        .add("hour", rush.hour)
        .add("who", kindNames[rowOf(rush.who)])
        .add("people", rush.people)
        .add("from", purposeNames[rowOf(rush.from)])
        .add("days", Rush::dayNames[rowOf(rush.days)])
        .line();
}

Resident readResident(const JsonValue& item)
{
    return {item.required("who").choice<CastMember>(idsOf<CastMember>()),
            item["fromDay"].smallInteger(1, mostDays, 1)};
}

Json writeResident(const Resident& resident)
{
    return JsonObject().add("who", idOf(resident.who)).add("fromDay", resident.fromDay).line();
}

PinnedMoment readPinnedMoment(const JsonValue& item)
{
    return {item.required("id").choice<Moment>(idsOf<Moment>()), readHour(item["hour"])};
}

Json writePinnedMoment(const PinnedMoment& pinned)
{
    return JsonObject().add("id", idOf(pinned.moment)).add("hour", pinned.hour).line();
}

CalendarDay readCalendarDay(const JsonValue& item)
{
    CalendarDay day{.day = item.required("day").smallInteger(1, mostDays, 1),
                    .moments = readList(item["moments"], mostMomentsADay, readPinnedMoment),
                    .message = item["message"].text(),
                    .lessons = readNames<Lesson>(item["teaches"], lessonNames)};
    if (const JsonValue weather = item["weather"]; weather.exists()) {
        day.weather = {weather.required("temperature").smallInteger(coldest, hottest, coldest),
                       weather["rain"].flag(false)};
        weather.warnOfUnknownKeys();
    }
    if (const JsonValue event = item["event"]; event.exists()) {
        day.event = {event.required("site").text(), event.required("draws").choice<WalkerKind>(kindNames),
                     event["name"].text()};
        event.warnOfUnknownKeys();
    }
    if (const JsonValue order = item["order"]; order.exists()) {
        day.order = {day.day,
                     readHour(order["hour"]),
                     order["who"].choice(kindNames, WalkerKind::Commuter),
                     order["drink"].choice<Product>(idsOf<Product>()),
                     order.required("cups").smallInteger(1, mostCupsOrdered, 1),
                     order.required("price").integer(0, highestPrice, 0)};
        order.warnOfUnknownKeys();
    }
    if (item["contest"].exists())
        day.contestHour = readHour(item["contest"]);
    return day;
}

Json writeCalendarDay(const CalendarDay& day)
{
    JsonObject json;
    json.add("day", day.day);
    if (day.weather)
        json.add(
            "weather",
            JsonObject().add("temperature", day.weather->temperature).add("rain", day.weather->rain).line());
    if (day.event)
        json.add("event", JsonObject()
                              .add("site", day.event->site)
                              .add("draws", kindNames[rowOf(day.event->draws)])
                              .addUnlessEmpty("name", day.event->name)
                              .line());
    if (!day.moments.empty())
        json.add("moments", Json::list(writeEach(day.moments, writePinnedMoment)));
    if (day.order)
        json.add("order", JsonObject()
                              .add("hour", day.order->hour)
                              .add("who", kindNames[rowOf(day.order->who)])
                              .add("drink", idOf(day.order->product))
                              .add("cups", day.order->cups)
                              .add("price", day.order->price)
                              .line());
    if (day.contestHour)
        json.add("contest", *day.contestHour);
    if (!day.lessons.empty())
        json.add("teaches", writeNames(day.lessons, lessonNames));
    return json.addUnlessEmpty("message", day.message).line();
}

std::vector<CalendarDay> readCalendar(const JsonValue& list)
{
    std::vector<CalendarDay> calendar = readList(list, mostDays, readCalendarDay);
    std::ranges::stable_sort(calendar, {}, &CalendarDay::day);
    if (const auto twice = std::ranges::adjacent_find(calendar, {}, &CalendarDay::day);
        twice != calendar.end())
        list.refuse(Text::tr("the calendar lists day %1 twice").arg(twice->day));
    return calendar;
}

} // namespace

CalendarDay Programme::pinnedTo(int day) const
{
    const auto found = std::ranges::find(calendar, day, &CalendarDay::day);
    return found == calendar.end() ? CalendarDay{.day = day} : *found;
}

bool Programme::hasTaught(Lesson lesson, int day) const
{
    const auto taught = std::ranges::find_if(
        calendar, [&](const CalendarDay& each) { return isAmong(lesson, each.lessons); });
    return taught == calendar.end() || taught->day <= day;
}

Programme livelyProgramme()
{
    return {.kit = {.stand = StandType::Cart, .products = every<Product>()},
            .shop = every<Upgrade>(),
            .rival = {.roams = true},
            .moments = 3,
            .orderChance = 40};
}

Programme readProgramme(const JsonValue& scenario)
{
    const Programme usual;
    Programme programme{.objectives = readList(scenario["objectives"], objectivesPerTown, readObjective),
                        .kit = readKit(scenario["kit"]),
                        .shop = readNames(scenario["shop"], idsOf<Upgrade>(), usual.shop),
                        .largestStand =
                            scenario["largestStand"].choice(idsOf<StandType>(), usual.largestStand),
                        .rival = readRival(scenario["rival"]),
                        .moments = scenario["moments"].smallInteger(0, mostMomentsADay - 1, usual.moments),
                        .orderChance = scenario["orderChance"].smallInteger(0, 100, usual.orderChance),
                        .wealth = scenario["wealth"].smallInteger(leastWealth, mostWealth, usual.wealth),
                        .twists = readNames<Twist>(scenario["twists"], twistNames),
                        .rushes = readList(scenario["rushes"], mostRushes, readRush),
                        .cast = readList(scenario["cast"], idsOf<CastMember>().size(), readResident),
                        .calendar = readCalendar(scenario["calendar"])};
    const JsonValue sweetTooth = scenario["sweetTooth"];
    for (std::size_t kind = 0; kind < kindCount; ++kind)
        programme.sweetTooth[kind] =
            sweetTooth[kindNames[kind]].smallInteger(-mostSweetTooth, mostSweetTooth, 0);
    sweetTooth.warnOfUnknownKeys();
    return programme;
}

void writeProgramme(const Programme& programme, JsonObject& scenario)
{
    const Programme usual;
    if (programme.wealth != usual.wealth)
        scenario.add("wealth", programme.wealth);
    if (programme.moments != usual.moments)
        scenario.add("moments", programme.moments);
    if (programme.orderChance != usual.orderChance)
        scenario.add("orderChance", programme.orderChance);
    if (!programme.twists.empty())
        scenario.add("twists", writeNames(programme.twists, twistNames));
    if (programme.sweetTooth != usual.sweetTooth) {
        JsonObject kinds;
        for (std::size_t kind = 0; kind < kindCount; ++kind)
            kinds.add(kindNames[kind], programme.sweetTooth[kind]);
        scenario.add("sweetTooth", kinds.line());
    }
    if (programme.kit != usual.kit)
        scenario.add("kit", writeKit(programme.kit));
    if (programme.shop != usual.shop)
        scenario.add("shop", writeNames(programme.shop, idsOf<Upgrade>()));
    if (programme.largestStand != usual.largestStand)
        scenario.add("largestStand", idOf(programme.largestStand));
    if (programme.rival != usual.rival)
        scenario.add("rival", writeRival(programme.rival));
    if (!programme.cast.empty())
        scenario.add("cast", Json::list(writeEach(programme.cast, writeResident)));
    if (!programme.rushes.empty())
        scenario.add("rushes", Json::rows(writeEach(programme.rushes, writeRush)));
    if (!programme.objectives.empty())
        scenario.add("objectives", Json::rows(writeEach(programme.objectives, writeObjective)));
    if (!programme.calendar.empty())
        scenario.add("calendar", Json::rows(writeEach(programme.calendar, writeCalendarDay)));
}

bool isProgrammeKey(std::string_view key)
{
    return std::ranges::any_of(programmeKeys,
                               [&](std::string_view own) { return equalIgnoringCase(own, key); });
}

} // namespace gridcade::lemonade
