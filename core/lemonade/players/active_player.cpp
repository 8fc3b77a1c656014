#include "core/lemonade/players/active_player.h"

#include "core/lemonade/day/calls.h"
#include "core/lemonade/people/cast.h"
#include "core/lemonade/players/day_sense.h"

#include <set>

namespace gridcade::lemonade {
namespace {

using Move = std::optional<Action>;

Action callAt(Cell tile, const View& view)
{
    return {.verb = Verb::CallAt, .slot = view.atlas->town().slotOf(tile)};
}

bool canCall(const View& view, const DayView& day)
{
    return day.isFree && !day.isFlooded && day.voice >= voicePerCall && view.business.cupsLeft() > 0 &&
           view.hasTaught(Lesson::Call);
}

Move answerMoment(const View& view, const DayView& day, const DaySense& sense)
{
    if (!day.question)
        return std::nullopt;
    const MomentSpec& moment = specOf(day.question->moment);
    const auto best = std::ranges::max_element(moment.answers, {}, [&](const Answer& answer) {
        return checkAnswer(answer, view.business, day.voice, view.scenario()) ? sense.worthOf(answer, moment)
                                                                              : -1e9;
    });
    // Doing nothing can wait, in case a better answer becomes possible.
    if (best + 1 == moment.answers.end() && sense.worthOf(*best, moment) <= 0)
        return std::nullopt;
    return Action{Verb::Answer, best - moment.answers.begin() + 1};
}

Move callIfWorthwhile(const View& view, const DayView& day, const DaySense& sense)
{
    if (!canCall(view, day))
        return std::nullopt;
    std::set<Cell> aims;
    for (const Person& person : day.people) {
        if (person.wouldListen && person.isPassingWithin(earshotSteps - spotsPerTile) && aims.size() < 40)
            aims.insert(floorDivide(person.position, unitsPerTile));
    }
    if (day.gulls && view.atlas->town().contains(floorDivide(*day.gulls, unitsPerTile)))
        aims.insert(floorDivide(*day.gulls, unitsPerTile));
    double most =
        sense.worthOfCall() + sense.costOfSeconds(static_cast<double>(callingTicks) / ticksPerSecond);
    Move best;
    for (const Cell aim : aims) {
        if (const double gain = sense.gainFromCallAt(aim); gain > most) {
            most = gain;
            best = callAt(aim, view);
        }
    }
    return best;
}

/// The request of someone of the cast who is at hand, with the drink that it concerns.
struct Favour {
    const Person* person;
    const Request* request;
    Product product;
};

std::optional<Favour> favourAtHand(const View& view, const DayView& day)
{
    for (const Person& person : day.people) {
        const bool isStillToCome = !person.reaction && person.stepsAway;
        if (!person.cast || !person.hasRequest || (!person.wants && !isStillToCome))
            continue;
        const Product favourite = specOf(*person.cast).favourite;
        const Product likely =
            view.business.drink(favourite) ? favourite : view.business.menu().front().product;
        if (const Request* request = openRequest(*person.cast, view.business.kit()))
            return Favour{&person, request, person.wants.value_or(likely)};
    }
    return std::nullopt;
}

Move doFavour(const View& view, const DayView& day, const Favour& favour)
{
    const Drink& drink = *view.business.drink(favour.product);
    const Person& person = *favour.person;
    const int number = favour.request->number;
    switch (favour.request->wish) {
    case Wish::Called:
        if (canCall(view, day) && person.isPassingWithin(earshotSteps / 2))
            return callAt(floorDivide(person.position, unitsPerTile), view);
        break;
    case Wish::Sample:
        if (day.isFree && person.isPassingWithin(sampleSteps) &&
            view.business.stock().cupsMixed(drink.product) > 1)
            return actionFor(drink.product, Verb::Samples);
        break;
    case Wish::Cheap:
        if (!person.wants && drink.price > number)
            return actionFor(drink.product, Verb::Price, number);
        break;
    case Wish::Icy:
    case Wish::Plain:
        if (const bool isOff =
                favour.request->wish == Wish::Icy ? drink.recipe.ice < number : drink.recipe.ice > number;
            isOff && person.isInLine && !specOf(drink.product).isWarm)
            return actionFor(drink.product, Verb::Ice, number);
        break;
    default: break;
    }
    return std::nullopt;
}

Move mindTheIce(const View& view, const DayView& day, bool mayChangeRecipe)
{
    const Business& business = view.business;
    const int ideal = idealIce(day.weather.temperature, day.service.keepsCold);
    for (const Drink& drink : business.menu()) {
        if (specOf(drink.product).isWarm)
            continue;
        Drink plain = drink;
        plain.recipe.ice = 0;
        const int cups = business.stock().cupsLeft(drink);
        if (cups <= day.customers + 3 && business.stock().cupsLeft(plain) > cups + 2 && day.timeOfDay < 1 &&
            business.cash() >= emergencyIcePrice())
            return actionOn(Verb::Buy, Supply::Ice);
        if (drink.recipe.ice != ideal && mayChangeRecipe && view.hasTaught(Lesson::Recipe))
            return actionFor(drink.product, Verb::Ice, ideal);
    }
    return std::nullopt;
}

Move mindTheLine(const View& view, const DayView& day, const DaySense& sense)
{
    if (!day.isFree || !view.hasTaught(Lesson::Samples))
        return std::nullopt;
    const Business& business = view.business;
    const auto spare = std::ranges::find_if(business.menu(), [&](const Drink& drink) {
        return std::min(business.stock().cupsMixed(drink.product), business.stock().cupsLeft(drink)) > 1;
    });
    if (spare == business.menu().end())
        return std::nullopt;
    int restless = 0;
    int teachers = 0;
    for (const Person& person : day.people) {
        if (person.hasHadSample)
            continue;
        restless += person.isInLine && person.mood != Mood::Calm ? 1 : 0;
        const Notebook::Page& page = business.notebook().page(person.kind);
        const bool wouldTell = !page.knowsSugar() && spare->recipe.sugar >= page.sugarFrom &&
                               spare->recipe.sugar <= page.sugarTo;
        teachers += person.isPassingWithin(sampleSteps) && wouldTell ? 1 : 0;
    }
    const bool isQuiet = sense.costOfSeconds(3) == 0 && sense.cupsToSpare() > 0;
    if (restless >= 3 || (teachers >= 2 && isQuiet))
        return actionFor(spare->product, Verb::Samples);
    return std::nullopt;
}

Move mixAheadInALull(const View& view, const DayView& day, const DaySense& sense)
{
    if (day.isMixing || day.customers > 1 || day.service.hasHelper || !view.hasTaught(Lesson::Mix))
        return std::nullopt;
    const Business& business = view.business;
    const Order* order = business.orderOn(business.day());
    for (const Drink& drink : business.menu()) {
        const int mixed = business.stock().cupsMixed(drink.product);
        const double time = std::max(day.timeOfDay, 0.15);
        const bool isOrderNear =
            order && order->product == drink.product && business.books().ordersFilled == 0 &&
            std::abs(tickAtHour(order->hour, view.scenario()) - day.ticks) < 2 * ticksPerHour;
        const double stillToSell =
            business.books().soldOf[rowOf(drink.product)] / time * sense.ticksLeft() / duskTick +
            (isOrderNear ? order->cups : 0);
        if (business.stock().canMix(drink) && business.stock().cupsLeft(drink) > mixed &&
            mixed < 9 + (isOrderNear ? 4 : 0) && stillToSell > mixed + 5)
            return actionFor(drink.product, Verb::Mix);
    }
    return std::nullopt;
}

/// Sets a price or a sugar for the real weather, for who is due in the next hours, and for the line.
Move followTheDay(const View& view, const DayView& day, const DaySense& sense, int lastDay)
{
    constexpr int hoursAhead = 3;
    const Business& business = view.business;
    const Scenario& scenario = view.scenario();
    const DayAhead actual{day.weather.temperature, day.weather.rain ? 1.0 : 0.0,
                          isWeekend(business.day(), scenario), view.today().occasion};
    Outlook outlook = outlookFor(*view.atlas, business, business.site(), business.signs(), day.service,
                                 actual, view.hasTaught(Lesson::Call));
    outlook.futureTrade = futureTrade(view, lastDay);
    if (view.rivalSite)
        addRivalTo(outlook, *view.atlas, business.site(), *view.rivalSite, actual.isWeekend);
    for (const Branch& branch : business.branches())
        shareCrowd(outlook, *view.atlas, business.site(), branch.site, actual.isWeekend);
    // The outlook is for a whole day, so it is scaled to a day that is all like the next hours.
    const auto byHour = view.atlas->survey(business.site(), actual.isWeekend)
                            .passersByHour(day.service.noticeSteps, business.signs());
    const int now = std::min(day.ticks / ticksPerHour, hoursOpen - hoursAhead);
    for (Segment& segment : outlook.segments) {
        double soon = 1;
        double all = hoursOpen / static_cast<double>(hoursAhead);
        for (int hour = 0; hour < hoursOpen; ++hour) {
            const int people = byHour[hour].byKind[rowOf(segment.kind)];
            all += people;
            soon += hour >= now && hour < now + hoursAhead ? people : 0;
        }
        segment.people *= (0.25 + 0.75 * soon / all * hoursOpen / hoursAhead) * (1 + day.customers / 14.0);
    }
    // When cups are short, each should go to someone who pays well.
    outlook.openShare = std::clamp(1 + sense.cupsToSpare() / (business.cupsLeft() + 10.0), 0.35, 1.0);

    std::vector<Drink> menu = business.menu();
    std::erase_if(menu, [&](const Drink& drink) { return business.stock().cupsLeft(drink) == 0; });
    const double margin = salesOf(menu, outlook).margin;
    double most = margin + std::abs(margin) * 0.015 + 10;
    Move best;
    const auto consider = [&](std::size_t line, const Drink& changed, const Action& action) {
        std::vector<Drink> other = menu;
        other[line] = changed;
        if (const double then = salesOf(other, outlook).margin; then > most) {
            most = then;
            best = action;
        }
    };
    for (std::size_t line = 0; line < menu.size(); ++line) {
        for (const int percent : {55, 75, 88, 94, 107, 115, 135, 180, 260}) {
            Drink changed = menu[line];
            changed.price =
                std::clamp(changed.price * percent / 100 / priceStep * priceStep, priceStep, highestPrice);
            consider(line, changed, actionFor(changed.product, Verb::Price, changed.price));
        }
        for (int sugar = leastSugar; sugar <= mostSugar && view.hasTaught(Lesson::Recipe); ++sugar) {
            Drink changed = menu[line];
            changed.recipe.sugar = sugar;
            // More sugar than was bought for would leave fruit that cannot be mixed.
            if (business.stock().cupsLeft(changed) + std::max(0.0, sense.cupsToSpare()) >=
                business.stock().cupsLeft(menu[line]))
                consider(line, changed, actionFor(changed.product, Verb::Sugar, sugar));
        }
    }
    return best;
}

} // namespace

std::optional<Action> activeMove(const View& view, int lastDay, Attention attention)
{
    if (!view.day)
        return std::nullopt;
    const DayView& day = *view.day;
    const DaySense sense(view, lastDay);
    if (attention == Attention::CallsOnly)
        return callIfWorthwhile(view, day, sense);

    const std::optional<Favour> favour = favourAtHand(view, day);
    Move move = favour ? doFavour(view, day, *favour) : std::nullopt;
    if (!move)
        move = answerMoment(view, day, sense);
    if (!move)
        move = callIfWorthwhile(view, day, sense);
    if (!move)
        move = mindTheIce(view, day, !favour || !favour->person->isInLine);
    if (!move)
        move = mindTheLine(view, day, sense);
    if (!move)
        move = mixAheadInALull(view, day, sense);
    // Thinking the whole offer over is the slowest part, and every few seconds is often enough.
    const bool isTimeToThink = day.ticks / ticksPerSecond % 4 == 0 && day.ticks < duskTick;
    if (!move && isTimeToThink && (!favour || favour->request->wish != Wish::Cheap || favour->person->wants))
        move = followTheDay(view, day, sense, lastDay);
    return move;
}

void playDayActively(Seat& seat, int lastDay, Attention attention)
{
    while (seat.phase() == Phase::Day) {
        const std::optional<Action> move = activeMove(seat.view(), lastDay, attention);
        const bool hasActed = move && seat.act(*move);
        seat.act({Verb::Wait, hasActed ? ticksBetweenActions : ticksPerSecond});
    }
}

} // namespace gridcade::lemonade
