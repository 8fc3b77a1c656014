#include "core/lemonade/day/trade.h"

namespace gridcade::lemonade {
namespace {

/// One in this many who love a cup becomes a regular.
constexpr int loyalOneIn = 5;
constexpr int lovedSatisfaction = 800;

std::optional<Loss> lossOf(Event::Kind kind)
{
    switch (kind) {
    case Event::Kind::TooDear: return Loss::TooDear;
    case Event::Kind::TiredOfWaiting: return Loss::Waiting;
    case Event::Kind::SoldOut: return Loss::SoldOut;
    case Event::Kind::ChoseRival: return Loss::Rival;
    default: return std::nullopt;
    }
}

Opinion opinionOfCup(const Walker& customer, const Recipe& cup, const DayPlan& plan)
{
    // The 1979 rules have no regulars, so their cups are liked but never loved.
    if (plan.service.pleasesAll)
        return {lovedSatisfaction - 1, Verdict::Liked};
    return opinionOf(customer.kind, cup, plan.weather.temperature, plan.service.keepsCold);
}

} // namespace

int rivalShare(const Reputation& reputation)
{
    return 900 - reputation.value() / 2;
}

Event sellCup(Business& business, Walker& customer, const DayPlan& plan)
{
    const Recipe cup = business.pourCup();
    const Opinion opinion = opinionOfCup(customer, cup, plan);
    business.reputation(customer.kind).hear(opinion.satisfaction);
    customer.hasCup = true;
    customer.moveOn();

    std::vector<Regular>& regulars = business.regulars();
    if (customer.isRegular()) {
        ++regulars[customer.regular].cups;
        regulars[customer.regular].remember(opinion.verdict == Verdict::Liked);
    } else if (opinion.satisfaction >= lovedSatisfaction && customer.fickleness % loyalOneIn == 0 &&
               regulars.size() < mostRegulars) {
        customer.regular = static_cast<int>(regulars.size());
        regulars.push_back({customer.kind, customer.looks});
    }
    return {Event::Kind::Sold, customer.id, customer.agreedPrice, opinion.verdict};
}

void enterInBooks(Business& business, const Walker& walker, const Event& event)
{
    Books& books = business.books();
    if (event.kind == Event::Kind::Sold) {
        ++books.sold;
        ++books.verdicts[static_cast<std::size_t>(event.verdict)];
        books.revenue += event.amount;
    } else if (const auto loss = lossOf(event.kind)) {
        ++books.lost[static_cast<std::size_t>(*loss)];
        if (*loss == Loss::Waiting || *loss == Loss::SoldOut)
            business.reputation(walker.kind).hear(Reputation::turnedAway);
        if (walker.isRegular())
            business.regulars()[walker.regular].remember(false);
    }
}

} // namespace gridcade::lemonade
