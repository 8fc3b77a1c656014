#include "app/lemonade/calendar_words.h"

#include "app/lemonade/train_words.h"
#include "app/lemonade/words.h"
#include "app/ui/widgets.h"
#include "core/lemonade/people/cast.h"
#include "core/lemonade/people/rival.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

QString describeOccasion(const Occasion& occasion, const Atlas& atlas)
{
    const QString site = nameOfSite(atlas, occasion.site);
    if (!occasion.name.isEmpty())
        return Lemonade::tr("%1 at %2 draws %3.")
            .arg(occasion.name, site, pluralOf(occasion.draws).toLower());
    const QStringList forms{Lemonade::tr("A puppet show at %1 draws children."),
                            Lemonade::tr("A job fair at %1 draws commuters."),
                            Lemonade::tr("A fun run past %1 draws joggers."),
                            Lemonade::tr("A flower market at %1 draws retirees.")};
    return forms[static_cast<int>(occasion.draws)].arg(site);
}

} // namespace

QString nameOfDay(int day, const Game& game)
{
    switch (day - game.business().day()) {
    case 0: return Lemonade::tr("Today");
    case 1: return Lemonade::tr("Tomorrow");
    default: return weekdayName(day, game.atlas().scenario(), QLocale::LongFormat);
    }
}

QString hourText(int hour)
{
    return QString("%1:00").arg(hour % 24);
}

std::vector<NewsLine> happeningsOn(const Agenda& agenda, const Game& game)
{
    const Scenario& scenario = game.atlas().scenario();
    std::vector<NewsLine> lines;
    if (agenda.occasion)
        lines.push_back({"event", describeOccasion(*agenda.occasion, game.atlas())});
    if (agenda.contestHour) {
        const auto judges = judgesOn(agenda.day);
        lines.push_back({"rosette", Lemonade::tr("A contest at %1 is judged by %2, %3 and %4.")
                                        .arg(hourText(*agenda.contestHour), oneOf(judges[0]),
                                             oneOf(judges[1]), oneOf(judges[2]))});
    }
    if (agenda.tide)
        lines.push_back(
            {"tide", Lemonade::tr("The tide covers the shore from %1 to %2.")
                         .arg(clockTime(agenda.tide->from, scenario), clockTime(agenda.tide->to, scenario))});
    return lines;
}

std::vector<NewsLine> crowdsOf(const Game& game)
{
    std::vector<NewsLine> lines;
    const Scenario& scenario = game.atlas().scenario();
    for (const Rush& rush : scenario.programme.rushes) {
        if (rush.happensOn(isWeekend(game.business().day(), scenario)))
            lines.push_back({"bell", Lemonade::tr("%1: %3 come out at %2.")
                                         .arg(rush.name.isEmpty() ? Lemonade::tr("A rush") : rush.name,
                                              hourText(rush.hour), pluralOf(rush.who).toLower())});
    }
    if (const QString trains = timetableOf(game); !trains.isEmpty())
        lines.push_back({"train", trains});
    return lines;
}

QString termsOfSite(const Game& game, std::size_t site)
{
    const ByKind<int> passers = game.survey(site).passers(Service().noticeSteps).byKind;
    const WalkerKind commonest = allKinds[std::ranges::max_element(passers) - passers.begin()];
    const int people = std::accumulate(passers.begin(), passers.end(), 0);
    QStringList terms{rentText(game.rents()[site])};
    if (people > 0)
        terms.prepend(Lemonade::tr("%1 pass, mainly %2").arg(grouped(people), pluralOf(commonest).toLower()));
    if (const auto occasion = game.occasion(); occasion && occasion->site == site)
        terms.prepend(Lemonade::tr("Event"));
    return terms.join(" · ");
}

QString rivalsPlace(const Game& game)
{
    const std::optional<std::size_t> site = game.rivalExpected();
    if (!site)
        return {};
    const std::optional<CastMember> who = namedRival(game.atlas().scenario());
    const QString name =
        who && game.business().friendship(*who) ? specOf(*who).name : Lemonade::tr("A rival");
    if (*site == game.business().site())
        return Lemonade::tr("%1 sets up right beside you.").arg(name);
    return Lemonade::tr("%1 sets up at %2.").arg(name, nameOfSite(game.atlas(), *site));
}

std::vector<NewsLine> morningNewsOf(const Game& game)
{
    const Agenda today = game.agenda();
    const Business& business = game.business();
    std::vector<NewsLine> lines{{"paper", today.message}};
    std::ranges::copy(happeningsOn(today, game), std::back_inserter(lines));
    lines.push_back({"rival", rivalsPlace(game)});
    if (const Cents rent = business.books().spentOn(Cost::Rent);
        rent > 0 && game.atlas().scenario().programme.has(Twist::Auction))
        lines.push_back({"gavel", Lemonade::tr("Your pitch went for %1 at auction.").arg(money(rent))});
    if (const Order* order = business.orderOn(today.day))
        lines.push_back({"order", describe(*order)});
    const auto isUnanswered = [&](const Order& order) { return !business.orderOn(order.day); };
    if (const auto offers = static_cast<int>(std::ranges::count_if(ordersToAnswer(game), isUnanswered)))
        lines.push_back({"order", offers == 1
                                      ? Lemonade::tr("An order is on offer in the diary.")
                                      : Lemonade::tr("%n orders are on offer in the diary.", "", offers)});
    lines.push_back({"melt", spoilageOf(business.yesterday())});
    std::erase_if(lines, [](const NewsLine& line) { return line.text.isEmpty(); });
    return lines;
}

std::vector<Order> ordersToAnswer(const Game& game)
{
    std::vector<Order> orders;
    for (const Agenda& agenda : game.agendas()) {
        if (game.hasTaught(Lesson::Orders) && agenda.order &&
            canStillAnswer(*agenda.order, game.business().day()))
            orders.push_back(*agenda.order);
    }
    return orders;
}

QString describe(const Order& order)
{
    return Lemonade::tr("%1 want %2 cups of %3 at %4.")
        .arg(pluralOf(order.who), QString::number(order.cups), specOf(order.product).name.toLower(),
             hourText(order.hour));
}

QString termsOf(const Order& order, const Business& business)
{
    const Drink* drink = business.drink(order.product);
    const QString terms = Lemonade::tr("They pay %1 in all. That is %2 a cup, which costs you %3.")
                              .arg(money(order.price * order.cups), money(order.price),
                                   money(costOfCup(drink ? *drink : usualDrink(order.product))));
    if (drink)
        return terms;
    return (isAmong(order.product, business.kit().products)
                ? Lemonade::tr("%1 It is not on your menu yet.")
                : Lemonade::tr("%1 You cannot make it until a friend gives you the recipe."))
        .arg(terms);
}

QString orderWarningOf(const Business& business)
{
    const Order* order = business.orderOn(business.day());
    if (!order)
        return {};
    const QString drink = specOf(order->product).name.toLower();
    if (!business.drink(order->product))
        return Lemonade::tr("Today's order is for %1, which is not on the menu.").arg(drink);
    if (business.cupsLeft(order->product) < order->cups)
        return Lemonade::tr("Today's order needs %1 cups of %2. Stock more.").arg(order->cups).arg(drink);
    return {};
}

QString spoilageOf(const Books& books)
{
    if (books.iceMelted > 0 && books.lemonsSpoiled > 0)
        return Lemonade::tr("The leftover ice has melted, and some lemons have gone off.");
    if (books.iceMelted > 0)
        return Lemonade::tr("The leftover ice has melted.");
    return books.lemonsSpoiled > 0 ? Lemonade::tr("Some lemons have gone off.") : QString();
}

} // namespace gridcade::app
