#include "core/lemonade/day/trade.h"

#include "core/lemonade/day/choice.h"
#include "core/lemonade/people/cast.h"

namespace gridcade::lemonade {
namespace {

/// This percentage of those who love a cup become regulars.
constexpr int loyalPercent = 12;

std::optional<Loss> lossOf(Event::Kind kind)
{
    switch (kind) {
    case Event::Kind::TooDear: return Loss::TooDear;
    case Event::Kind::TiredOfWaiting: return Loss::Waiting;
    case Event::Kind::SoldOut: return Loss::SoldOut;
    case Event::Kind::ChoseRival: return Loss::Rival;
    case Event::Kind::PutOff: return Loss::PutOff;
    default: return std::nullopt;
    }
}

bool fulfils(const Request& request, const Walker& customer, const Recipe& cup, const Opinion& opinion,
             const Business& business)
{
    switch (request.wish) {
    case Wish::Cup: return true;
    case Wish::Loved: return opinion.isLoved();
    case Wish::Cheap: return customer.agreedPrice <= request.number;
    case Wish::Icy: return cup.ice >= request.number;
    case Wish::Plain: return cup.ice <= request.number;
    case Wish::Quick: return customer.waited <= request.number * ticksPerSecond;
    case Wish::Favourite: return customer.product == specOf(*customer.cast).favourite;
    case Wish::Away: return business.site() != 0;
    default: return false;
    }
}

void keepRegulars(Walker& customer, const Opinion& opinion, Business& business)
{
    std::vector<Regular>& regulars = business.regulars();
    if (customer.isRegular()) {
        ++regulars[customer.regular].cups;
        regulars[customer.regular].remember(opinion.verdict == Verdict::Liked);
        return;
    }
    // Regulars are known by their first names, so no two have the same.
    const auto isNamesake = [&](const Regular& other) {
        return firstNameOf(other.looks) == firstNameOf(customer.looks);
    };
    if (opinion.isLoved() && customer.luck(LoyaltyLuck) < loyalPercent && !customer.seeksPlayer() &&
        regulars.size() < mostRegulars && std::ranges::none_of(regulars, isNamesake)) {
        customer.regular = static_cast<int>(regulars.size());
        regulars.push_back({customer.kind, customer.looks});
    }
}

void giveMarks(const Walker& judge, const Opinion& opinion, Books& books, Street& street)
{
    constexpr int ticksPerMarkLost = 4 * ticksPerSecond;
    const int marks = std::max(0, (opinion.satisfaction + 50) / 100 - judge.waited / ticksPerMarkLost);
    const bool hadWon = books.contestMarks >= winningMarks;
    books.contestMarks += marks;
    if (!hadWon && books.contestMarks >= winningMarks)
        books.revenue += localMoney(contestPrize, street.scenario());
    Event event = eventOf(Event::Kind::Judged, judge);
    event.amount = marks;
    street.events.push_back(event);
}

/// Lets a customer who has had all their cups make up their mind about them, and leave.
void finishWith(Walker& customer, const Recipe& cup, Opinion opinion, Stall& stall, Street& street)
{
    Business& business = stall.business;
    Books& books = business.books();
    const Request* request = customer.hasRequest ? openRequest(*customer.cast, business.kit()) : nullptr;
    if (request && fulfils(*request, customer, cup, opinion, business)) {
        customer.hasRequest = false;
        grantRequest(*customer.cast, customer.id, street);
    }
    if (customer.role == Role::Judge)
        giveMarks(customer, opinion, books, street);
    if (customer.role == Role::Courier) {
        ++books.ordersFilled;
        street.events.push_back(eventOf(Event::Kind::OrderFilled, customer));
    }

    ++books.verdicts[rowOf(opinion.verdict)];
    books.loved += opinion.isLoved() ? 1 : 0;
    books.wonByCalls += customer.lure == Lure::Call ? 1 : 0;
    books.wonByWord += customer.lure == Lure::Word ? 1 : 0;
    business.reputation(customer.kind).hear(opinion.satisfaction);
    business.notebook().noteRemark(customer.kind, customer.product, cup.sugar,
                                   street.plan.tastes[rowOf(customer.kind)]);
    if (stall.vendor == Vendor::Player)
        keepRegulars(customer, opinion, business);
    if (opinion.isLoved())
        customer.aftertaste = aftertasteTicks;
    else if (opinion.verdict != Verdict::Liked)
        customer.aftertaste = -aftertasteTicks;
    customer.moveOn();
}

void sellCup(Walker& customer, Stall& stall, Street& street)
{
    Business& business = stall.business;
    const Recipe cup = business.stock().pourCup(*business.drink(customer.product));
    // The 1979 rules have no regulars, so their cups are liked but never loved.
    const Opinion opinion = stall.service.pleasesAll
                                ? Opinion{lovedSatisfaction - 1, Verdict::Liked}
                                : opinionOf(customer.product, cup, street.palateOf(customer.kind, stall));
    Books& books = business.books();
    ++books.sold;
    ++books.soldOf[rowOf(customer.product)];
    ++books.soldTo[rowOf(customer.kind)];
    books.revenue += customer.agreedPrice;
    street.events.push_back({Event::Kind::Sold, customer.id, customer.agreedPrice, opinion.verdict,
                             opinion.isLoved(), stall.vendor, customer.product});
    if (customer.hasRequest)
        street.events.back().fault = opinion.fault;
    customer.hasCup = true;
    --customer.cupsWanted;
    if (customer.cupsWanted <= 0)
        finishWith(customer, cup, opinion, stall, street);
}

void turnAway(Walker& customer, Event::Kind why, Street& street)
{
    customer.moveOn();
    street.events.push_back(eventOf(why, customer));
}

/// Returns the drink that should be mixed although the player has not asked, if there is one.
std::optional<Product> drinkToMix(const Stall& stall, const Walker* atCounter, Customers customers)
{
    const Business& business = stall.business;
    const Stock& stock = business.stock();
    if (atCounter && stock.cupsMixed(atCounter->product) == 0)
        return atCounter->product;
    for (const Drink& drink : business.menu()) {
        const int mixed = stock.cupsMixed(drink.product);
        // After the first pitcher the next is mixed only for someone, so that none is wasted at dusk.
        bool isNeeded = mixed == 0 && business.books().soldOf[rowOf(drink.product)] == 0 && !atCounter;
        if (stall.service.hasHelper && !isNeeded) {
            int wanted = 0;
            for (const Walker* walker : customers)
                wanted += walker->vendor == stall.vendor && walker->product == drink.product
                              ? walker->cupsWanted
                              : 0;
            isNeeded = wanted > mixed;
        }
        if (isNeeded && stock.canMix(drink) && stock.cupsLeft(drink) > mixed)
            return drink.product;
    }
    return std::nullopt;
}

} // namespace

void workAt(Stall& stall, Customers customers, Street& street)
{
    StandWork& work = stall.work;
    Business& business = stall.business;
    const bool isSettingUp = work.errand() == Errand::SettingUp;
    int hands = (work.errand() == Errand::None ? 1 : 0) + (stall.service.hasHelper ? 1 : 0);
    work.passTick(stall.service);
    if (isSettingUp)
        return;
    if (stall.isFlooded || (stall.customers > 0 && business.cupsLeft() == 0)) {
        work.stopServing();
        work.stopMixing();
        for (Walker* walker : customers) {
            if (walker->waitsFor(stall.vendor))
                turnAway(*walker, stall.isFlooded ? Event::Kind::PutOff : Event::Kind::SoldOut, street);
        }
        return;
    }

    Walker* customer = walkerAtCounter(stall.field, stall.vendor, customers);
    if (customer && business.cupsLeft(customer->product) == 0 && !chooseAgain(*customer, stall, street)) {
        work.stopServing();
        turnAway(*customer, Event::Kind::SoldOut, street);
        customer = nullptr;
    }
    if (const auto product = work.mixing() ? std::nullopt : drinkToMix(stall, customer, customers))
        work.beginMixing(*product);

    if (const auto product = work.mixing(); product && hands > 0) {
        --hands;
        const Drink* drink = business.drink(*product);
        if (work.mix(stall.service.mixingTicks) && drink && business.stock().canMix(*drink))
            business.stock().mixPitcher(*drink);
    }
    if (!customer || hands == 0 || business.stock().cupsMixed(customer->product) == 0)
        return;
    customer->activity = Activity::BeingServed;
    if (work.serve(stall.service.servingTicks * (customer->hasCup ? furtherCupPercent : 100) / 100))
        sellCup(*customer, stall, street);
}

Result<void> mixAhead(Product product, Stall& stall)
{
    const Stock& stock = stall.business.stock();
    const Drink& drink = *stall.business.drink(product);
    if (stall.work.mixing())
        return fail(Text::tr("A pitcher is being mixed already."));
    if (stock.cupsLeft(drink) <= stock.cupsMixed(product))
        return fail(Text::tr("There is nothing left for another pitcher."));
    if (!stock.canMix(drink))
        return fail(Text::tr("Both pitchers are in use."));
    stall.work.beginMixing(product);
    return {};
}

void grantRequest(CastMember who, int walker, Street& street)
{
    Business& business = street.own().business;
    const Friendship* friendship = business.friendship(who);
    street.events.push_back(
        {.kind = Event::Kind::Granted,
         .walker = walker,
         .amount = friendship ? std::min(friendship->requestsMet, requestsPerStory - 1) : 0,
         .other = static_cast<int>(who)});
    business.meetRequest(who);
}

void enterLoss(Business& business, const Walker& walker, const Event& event)
{
    const auto loss = lossOf(event.kind);
    if (!loss)
        return;
    Books& books = business.books();
    ++books.lost[rowOf(*loss)];
    books.tooDearFor[rowOf(walker.kind)] += *loss == Loss::TooDear ? 1 : 0;
    if (*loss == Loss::Waiting || *loss == Loss::SoldOut)
        business.reputation(walker.kind).hear(Reputation::turnedAway);
    if (walker.isRegular() && event.vendor == Vendor::Player)
        business.regulars()[walker.regular].remember(false);
}

} // namespace gridcade::lemonade
