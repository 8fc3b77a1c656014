#include "app/lemonade/evening_paper.h"

#include "app/lemonade/calendar_words.h"
#include "app/lemonade/objective_words.h"
#include "app/lemonade/people_words.h"
#include "app/lemonade/request_words.h"
#include "app/lemonade/words.h"
#include "core/base/text.h"
#include "core/lemonade/day/trade.h"
#include "core/lemonade/people/cast.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

QString mastheadOf(const QString& townName)
{
    constexpr int longest = 22;
    const QString town = townName.simplified();
    if (town.isEmpty() || town.size() > longest)
        return Lemonade::tr("The Evening Post");
    const QStringList forms{Lemonade::tr("The %1 Gazette"), Lemonade::tr("The %1 Herald"),
                            Lemonade::tr("The %1 Echo"), Lemonade::tr("The %1 Courier"),
                            Lemonade::tr("The %1 Bugle")};
    return forms[town.size() % forms.size()].arg(town);
}

QString storyOf(const DayReport& report, const Atlas& atlas)
{
    const Books& books = report.books();
    const int sold = soldAtOwnStand(books);
    const QString cups = sold == 1 ? Lemonade::tr("one cup") : Lemonade::tr("%n cups", "", sold);
    QString story =
        report
            .vary({Lemonade::tr("The stand at %1 sold %2 today, and took %3."),
                   Lemonade::tr("By closing time, the seller at %1 had poured %2 and taken %3."),
                   Lemonade::tr("Our reporter at %1 counted %2 sold, for %3 in all.")})
            .arg(nameOfSite(atlas, report.business.site()), cups, money(books.revenue - books.branchRevenue));
    if (books.branchSold > 0)
        story +=
            ' ' + Lemonade::tr("Staff sold %1 more, which makes %2.").arg(books.branchSold).arg(books.sold);
    return story;
}

QStringList wordsOnCup(const Remark& remark)
{
    const QString drink = specOf(remark.event.product).name.toLower();
    switch (remark.event.verdict) {
    case Verdict::TooSour:
        return {Lemonade::tr("So sour that my ears folded."), Lemonade::tr("Has the sugar run out?"),
                Lemonade::tr("I like my %1 a good deal sweeter.").arg(drink)};
    case Verdict::TooSweet:
        return {Lemonade::tr("So sweet that my teeth are humming."),
                Lemonade::tr("It was like drinking jam."),
                Lemonade::tr("Less sugar in the %1, please.").arg(drink)};
    case Verdict::TooWarm:
        return {Lemonade::tr("I have had colder baths."),
                Lemonade::tr("It wanted more ice, on a day like this."),
                Lemonade::tr("Warm %1. I ask you!").arg(drink)};
    case Verdict::TooIcy:
        return {Lemonade::tr("I asked for a drink and got an iceberg."),
                Lemonade::tr("So much ice! My nose is numb."),
                Lemonade::tr("There was some %1 under the ice, I think.").arg(drink)};
    case Verdict::Liked: break;
    }
    if (remark.lure == Lure::Call)
        return {Lemonade::tr("I wasn't even thirsty until I heard that call."),
                Lemonade::tr("Somebody shouted, and the next thing I knew I had a cup.")};
    if (remark.lure == Lure::Word)
        return {Lemonade::tr("Someone went by with a cup and a grin, so I had to have one."),
                Lemonade::tr("Everyone else looked so pleased with theirs.")};
    if (remark.event.isLoved)
        return {Lemonade::tr("The best %1 that I have ever had.").arg(drink),
                Lemonade::tr("Don't change a thing!"), Lemonade::tr("I shall dream of that %1.").arg(drink),
                Lemonade::tr("I licked the cup. Don't print that.")};
    return {Lemonade::tr("A decent cup of %1.").arg(drink), Lemonade::tr("Not bad. Not quite perfect, mind."),
            Lemonade::tr("It did the job nicely.")};
}

/// Returns the ways to put what happened to someone. There are none if it is not worth quoting.
QStringList wordsOfRemark(const Remark& remark)
{
    switch (remark.event.kind) {
    case Event::Kind::Sold: return wordsOnCup(remark);
    case Event::Kind::TooDear:
        return {Lemonade::tr("At that price I'll drink from the tap."),
                Lemonade::tr("I wanted a cup, not the whole stand."),
                Lemonade::tr("I counted my coins twice, and walked on.")};
    case Event::Kind::TiredOfWaiting:
        return {Lemonade::tr("I grew old in that line."),
                Lemonade::tr("I waited and waited, and then I went home.")};
    case Event::Kind::SoldOut:
        return {Lemonade::tr("All that way, and not a drop left."),
                Lemonade::tr("Sold out! I had my money ready, too.")};
    case Event::Kind::ChoseRival:
        return {Lemonade::tr("The other cart looked the better deal."),
                Lemonade::tr("I went next door. No hard feelings.")};
    case Event::Kind::PutOff:
        return {Lemonade::tr("I was going to have one, but I went off the idea."),
                Lemonade::tr("I took one look and thought better of it.")};
    case Event::Kind::Chilly:
        return {Lemonade::tr("Ice, in this weather? I wanted something hot."),
                Lemonade::tr("I'd have paid well for a hot drink.")};
    default: return {};
    }
}

/// Returns how many people today felt as this one did.
int sharersOf(const Remark& remark, const Books& books)
{
    switch (remark.event.kind) {
    case Event::Kind::Sold: return books.verdicts[rowOf(remark.event.verdict)];
    case Event::Kind::TooDear: return books.lostTo(Loss::TooDear);
    case Event::Kind::TiredOfWaiting: return books.lostTo(Loss::Waiting);
    case Event::Kind::SoldOut: return books.lostTo(Loss::SoldOut);
    case Event::Kind::ChoseRival: return books.lostTo(Loss::Rival);
    case Event::Kind::PutOff: return books.lostTo(Loss::PutOff);
    default: return 2;
    }
}

/// The commonest feelings are quoted, each once, and from different kinds of people as far as that goes.
std::vector<Snippet> quotesOf(const Day& day, std::size_t most)
{
    std::vector<Remark> left = day.remarks();
    // The cast have a column of their own.
    std::erase_if(left, [](const Remark& remark) { return remark.cast || wordsOfRemark(remark).isEmpty(); });
    std::vector<Snippet> quotes;
    std::vector<WalkerKind> heard;
    while (!left.empty() && quotes.size() < most) {
        const Remark chosen = std::ranges::max(left, {}, [&](const Remark& remark) {
            const auto turn =
                (rowOf(remark.kind) + static_cast<std::size_t>(day.business().day())) % kindCount;
            return std::tuple(sharersOf(remark, day.business().books()), !isAmong(remark.kind, heard), turn);
        });
        const QStringList words = wordsOfRemark(chosen);
        quotes.push_back({"symbols/" + symbolOf(chosen.kind),
                          Lemonade::tr("“%1”").arg(words[day.business().day() % words.size()]),
                          Lemonade::tr("%1, %2").arg(nameOfPerson(chosen.looks), oneOf(chosen.kind))});
        heard.push_back(chosen.kind);
        std::erase_if(left, [&](const Remark& remark) {
            return remark.event.kind == chosen.event.kind && remark.event.verdict == chosen.event.verdict;
        });
    }
    return quotes;
}

void addStarNews(const Game& game, std::vector<Snippet>& news)
{
    const Tally tonight = game.judgedBusiness().tally();
    const Tally atDawn = game.dawns().back().tally();
    for (const Objective& objective : game.atlas().scenario().programme.objectives) {
        if (isMet(objective, tonight) && !isMet(objective, atDawn))
            news.push_back({"symbols/star", Lemonade::tr("You earned a star today!"), describe(objective)});
    }
}

/// Returns the day's chief news of someone: a request that was granted, one that failed, or a first meeting.
std::optional<Snippet> newsOfFriend(const Friendship& friendship, const Day& day)
{
    const CastSpec& spec = specOf(friendship.who);
    const auto saying = [&](const QString& words, const QString& footnote) {
        return Snippet{portraitPathOf(friendship.who), Lemonade::tr("“%1”").arg(words),
                       footnote.arg(spec.name)};
    };
    std::optional<Snippet> news;
    for (const Remark& remark : day.remarks()) {
        if (remark.cast != friendship.who)
            continue;
        if (remark.event.kind == Event::Kind::Granted)
            return saying(spec.requests[std::max(0, friendship.requestsMet - 1)].thanks,
                          friendship.isComplete() ? Lemonade::tr("%1, now a friend for life")
                                                  : Lemonade::tr("%1, who has more to ask of you"));
        const QString why = whyRequestFailed(remark.event, friendship.who, day.business().kit());
        if (!why.isEmpty())
            news = saying(why, Lemonade::tr("%1, who will ask again. See the People tab."));
        else if (remark.event.kind == Event::Kind::Met && !news)
            news = saying(spec.greeting, Lemonade::tr("%1, whom you met today"));
    }
    return news;
}

void addCastNews(const Day& day, std::vector<Snippet>& news)
{
    for (const Friendship& friendship : day.business().kit().friends) {
        if (const std::optional<Snippet> snippet = newsOfFriend(friendship, day))
            news.push_back(*snippet);
    }
}

void addTradeNews(const Day& day, std::vector<Snippet>& news)
{
    const Books& books = day.business().books();
    if (day.agenda().contestHour) {
        const QString result = books.contestMarks >= winningMarks
                                   ? Lemonade::tr("The judges gave you %1 out of 30, and the prize.")
                                   : Lemonade::tr("The judges gave you %1 out of 30, too few for the prize.");
        news.push_back({"symbols/rosette", result.arg(books.contestMarks)});
    }
    if (const Order* order = day.business().orderOn(day.business().day())) {
        const QString who = pluralOf(order->who).toLower();
        news.push_back(
            {"symbols/order",
             books.ordersFilled > 0
                 ? Lemonade::tr("The %1 fetched their order, and paid %2.")
                       .arg(who, money(order->cups * order->price))
                 : Lemonade::tr("The %1 did not get their order, and think less of you.").arg(who)});
    }
    if (day.rival())
        news.push_back({"symbols/rival", Lemonade::tr("Cups sold: %1 at your own stand, and %2 by the rival.")
                                             .arg(soldAtOwnStand(books))
                                             .arg(books.rivalSold)});
    if (!day.business().branches().empty())
        news.push_back(
            {"symbols/helper", Lemonade::tr("Your staff took %1, for %2 in rent and wages.")
                                   .arg(money(books.branchRevenue), money(books.spentOn(Cost::Branches)))});
}

std::optional<Snippet> outlookOf(const Game& game)
{
    const std::vector<Agenda> days = game.agendas();
    if (days.size() < 2)
        return std::nullopt;
    const Agenda& tomorrow = days[1];
    QStringList lines;
    for (const NewsLine& line : happeningsOn(tomorrow, game))
        lines << line.text;
    if (const Order* order = game.business().orderOn(tomorrow.day))
        lines << describe(*order);
    return Snippet{"symbols/" + symbolOf(tomorrow.forecast),
                   Lemonade::tr("%1. %2").arg(describe(tomorrow.forecast), outlook(tomorrow.forecast)),
                   lines.join(' ')};
}

} // namespace

EveningPaper paperOf(const Game& game, const QString& townName)
{
    const Day& day = *game.day();
    const Scenario& scenario = game.atlas().scenario();
    const DayReport report{day.business(), scenario.programme, day.weather(),
                           game.dawns().back().tally().mostCupsInADay, game.atlas().sites().size() > 1};
    const int today = day.business().day();
    EveningPaper paper{
        .masthead = mastheadOf(townName),
        .date = Lemonade::tr("%1, day %2").arg(weekdayName(today, scenario, QLocale::LongFormat)).arg(today),
        .headline = headlineOf(report),
        .story = storyOf(report, game.atlas()),
        .quotes = quotesOf(day, 3),
        .tomorrow = outlookOf(game),
        .advice = adviceAfter(report)};
    addStarNews(game, paper.news);
    addCastNews(day, paper.news);
    addTradeNews(day, paper.news);
    return paper;
}

} // namespace gridcade::app
