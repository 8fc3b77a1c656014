#include "app/lemonade/advice.h"

#include "app/lemonade/words.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

// Each of the functions below returns its advice, or an empty string if the day gives no cause for it.

bool lostOneIn(int sales, Loss loss, const Books& books)
{
    constexpr int fewest = 3;
    return books.lostTo(loss) >= fewest && books.lostTo(loss) * sales >= soldAtOwnStand(books);
}

bool couldBuy(Upgrade upgrade, const DayReport& report)
{
    const Business& business = report.business;
    return report.hasTaught(Lesson::Shop) && isAmong(upgrade, report.programme.shop) &&
           !business.has(upgrade) && business.upgrades().size() < specOf(business.stand()).upgrades;
}

QString onMissedOrder(const DayReport& report)
{
    if (report.books().ordersMissed == 0)
        return {};
    return Lemonade::tr(
        "An order needs its drink on the menu, and enough of it left when they come. Stock for "
        "it on top of the usual.");
}

QString onNoCustomers(const DayReport& report)
{
    if (soldAtOwnStand(report.books()) + std::ranges::max(report.books().lost) > 0)
        return {};
    return report.hasOtherSites && report.hasTaught(Lesson::Sites)
               ? Lemonade::tr("Nobody thirsty came near. Try a site where more people walk.")
               : Lemonade::tr("Nobody thirsty came near. Stock little on a day like this.");
}

QString onSellingOut(const DayReport& report)
{
    const Books& books = report.books();
    if (!lostOneIn(6, Loss::SoldOut, books) ||
        books.lostTo(Loss::SoldOut) < std::max(books.lostTo(Loss::Rival), books.lostTo(Loss::Waiting)))
        return {};
    const int missed = books.lostTo(Loss::SoldOut);
    if (cupsUnsold(books) >= cupsPerPitcher && report.business.menu().size() > 1)
        return Lemonade::tr("%n people found their drink gone while others were left. Move a pitcher over to "
                            "the one that ran out.",
                            "", missed);
    if (books.lostTo(Loss::TooDear) * 4 < soldAtOwnStand(books))
        return Lemonade::tr("%n people came after you had run out, and few minded the price. Stock more, and "
                            "charge more too.",
                            "", missed);
    return report.vary(
        {Lemonade::tr("%n people came after you had run out. Stock another pitcher or two.", "", missed),
         Lemonade::tr("You turned %n thirsty people away. A spare pitcher costs less than that.", "",
                      missed)});
}

QString onHighPrices(const DayReport& report)
{
    const int tooDear = report.books().lostTo(Loss::TooDear);
    if (tooDear < 3 || tooDear <= 2 * soldAtOwnStand(report.books()))
        return {};
    return report.vary(
        {Lemonade::tr("%n people read the price and walked on. Try a lower one.", "", tooDear),
         Lemonade::tr("The price put off %n people, far more than it suited. Bring it down.", "", tooDear)});
}

QString onOverstocking(const DayReport& report)
{
    const Books& books = report.books();
    if (cupsUnsold(books) < 2 * cupsPerPitcher || cupsUnsold(books) * 2 < soldAtOwnStand(books))
        return {};
    const QString facts = report
                              .vary({Lemonade::tr("You stocked %1 cups and sold %2."),
                                     Lemonade::tr("Of %1 cups in stock, you sold %2.")})
                              .arg(books.stocked)
                              .arg(soldAtOwnStand(books));
    const std::vector<Drink>& menu = report.business.menu();
    const auto unsold = [&](const Drink& drink) { return drink.wanted - books.soldOf[rowOf(drink.product)]; };
    if (menu.size() > 1)
        return Lemonade::tr("%1 %2 had the most left over, so stock less of that.")
            .arg(facts, specOf(std::ranges::max(menu, {}, unsold).product).name);
    if (books.wasted == 0)
        return Lemonade::tr("%1 The rest keeps, but it ties up your cash.").arg(facts);
    return (report.weather.rain
                ? Lemonade::tr("%1 That wasted %2. Rain keeps people in, so stock less for a wet day.")
                : Lemonade::tr("%1 That wasted %2, so stock fewer pitchers."))
        .arg(facts, money(books.wasted));
}

QString onGrossOverstocking(const DayReport& report)
{
    return cupsUnsold(report.books()) > soldAtOwnStand(report.books()) ? onOverstocking(report) : QString();
}

QString onRival(const DayReport& report)
{
    if (!lostOneIn(3, Loss::Rival, report.books()))
        return {};
    const int lost = report.books().lostTo(Loss::Rival);
    const QString compete =
        Lemonade::tr("%n people chose the rival. A lower price or a better cup wins them back.", "", lost);
    if (!report.hasOtherSites || !report.hasTaught(Lesson::Sites))
        return compete;
    return report.vary({compete, Lemonade::tr("The rival took %n of your customers. Each morning you can see "
                                              "where he goes, and go elsewhere.",
                                              "", lost)});
}

QString onWaiting(const DayReport& report)
{
    if (!lostOneIn(6, Loss::Waiting, report.books()))
        return {};
    QStringList cures{Lemonade::tr("Raise the price while the line is long.")};
    if (report.hasTaught(Lesson::Mix))
        cures << Lemonade::tr("Mix a spare pitcher before the rush.");
    if (report.hasTaught(Lesson::Samples))
        cures << Lemonade::tr("Samples make them forget the wait.");
    if (couldBuy(Upgrade::Till, report))
        cures << Lemonade::tr("A till would serve them faster.");
    return Lemonade::tr("%n people gave up in line.", "", report.books().lostTo(Loss::Waiting)) + ' ' +
           report.vary(cures);
}

QString onTaste(const DayReport& report)
{
    const Books& books = report.books();
    const auto* fault = std::max_element(books.verdicts.begin() + 1, books.verdicts.end());
    if (!report.hasTaught(Lesson::Recipe) || *fault < 3 || *fault * 3 <= soldAtOwnStand(books))
        return {};
    const QStringList cures{
        Lemonade::tr("%n customers found it too sour. Try more sugar, and see who said so in your notes.", "",
                     *fault),
        Lemonade::tr("%n customers found it too sweet. Try less sugar, and see who said so in your notes.",
                     "", *fault),
        Lemonade::tr("%n customers found it too warm. A day like this wants more ice.", "", *fault),
        Lemonade::tr("%n customers found it too icy. A day like this wants less ice.", "", *fault)};
    return cures[fault - books.verdicts.begin() - 1];
}

QString onBlandness(const DayReport& report)
{
    const Books& books = report.books();
    // It is said every other day, so that it does not crowd out all lesser advice.
    if (!report.hasTaught(Lesson::Recipe) || soldAtOwnStand(books) < cupsPerPitcher ||
        books.loved * 8 >= books.sold || report.business.day() % 2 == 0)
        return {};
    if (const QString plainFault = onTaste(report); !plainFault.isEmpty())
        return plainFault;
    // Many who went without are a plainer lesson than a recipe that might be better.
    if (books.lostTo(Loss::SoldOut) + books.lostTo(Loss::TooDear) > books.sold / 3)
        return {};
    return Lemonade::tr(
        "Your cups were all right, but few were loved, and it is those that bring others over. "
        "Change the sugar or the ice by one, and watch for hearts.");
}

QString onLowPrices(const DayReport& report)
{
    const int sold = soldAtOwnStand(report.books());
    if (sold < cupsPerPitcher || report.books().lostTo(Loss::TooDear) * 4 >= sold)
        return {};
    return report.vary({Lemonade::tr("Hardly anyone found it too dear. Try a higher price."),
                        Lemonade::tr("Nearly everyone paid without a blink. You could ask for more.")});
}

QString onCalls(const DayReport& report)
{
    const Books& books = report.books();
    constexpr int manyCalls = 8;
    if (!report.hasTaught(Lesson::Call))
        return {};
    if (books.calls == 0 && cupsUnsold(books) >= cupsPerPitcher / 2)
        return report.vary(
            {Lemonade::tr("You had cups left and never called out. A call at a group can fill "
                          "a quiet spell."),
             Lemonade::tr("Nobody heard your voice today. Call when a few people pass together.")});
    if (books.calls >= manyCalls && books.wonByCalls * 2 < books.calls)
        return Lemonade::tr("You called %n times, and few came. Save your voice for a group.", "",
                            books.calls);
    return {};
}

QString onMoments(const DayReport& report)
{
    const int met = report.books().momentsMet;
    if (met < 2 || report.books().momentsAnswered > 0)
        return {};
    return Lemonade::tr(
        "%n things came up at the stand, and you let them all pass. Some are worth an answer.", "", met);
}

QString onGoodDay(const DayReport& report)
{
    if (cupsUnsold(report.books()) > cupsPerPitcher * 3 / 4)
        return Lemonade::tr("Trade was sound, but %n cups were left. One pitcher fewer would do.", "",
                            cupsUnsold(report.books()));
    if (report.books().margin() <= 0)
        return Lemonade::tr(
            "The takings did not cover today's shopping. Set the price well above what a cup costs.");
    QStringList next{Lemonade::tr("Look at the forecast before you do the same again."),
                     Lemonade::tr("On a hotter day, people will pay a little more.")};
    if (report.hasTaught(Lesson::Signs) && report.business.signs().empty())
        next << Lemonade::tr("A sign could bring more people your way.");
    return report.vary({Lemonade::tr("That was a well-judged day."), Lemonade::tr("Little was left over."),
                        Lemonade::tr("Your stock and your crowd were well matched.")}) +
           ' ' + report.vary(next);
}

} // namespace

int soldAtOwnStand(const Books& books)
{
    return books.sold - books.branchSold;
}

int cupsUnsold(const Books& books)
{
    return std::max(0, books.stocked - soldAtOwnStand(books));
}

Advice adviceAfter(const DayReport& report)
{
    using enum Advice::Topic;
    using Adviser = std::pair<Advice::Topic, QString (*)(const DayReport&)>;
    // The most important come first.
    const std::initializer_list<Adviser> advisers{{MissedOrder, onMissedOrder},
                                                  {NoCustomers, onNoCustomers},
                                                  {Taste, onBlandness},
                                                  {SoldOut, onSellingOut},
                                                  {TooDear, onHighPrices},
                                                  {Overstocked, onGrossOverstocking},
                                                  {Taste, onTaste},
                                                  {Rival, onRival},
                                                  {Waiting, onWaiting},
                                                  {Overstocked, onOverstocking},
                                                  {TooCheap, onLowPrices},
                                                  {Calls, onCalls},
                                                  {Moments, onMoments}};
    for (const auto& [topic, adviser] : advisers) {
        if (const QString text = adviser(report); !text.isEmpty())
            return {topic, text};
    }
    return {WellJudged, onGoodDay(report)};
}

} // namespace gridcade::app
