#include "app/lemonade/headline.h"

#include "app/lemonade/words.h"
#include "core/lemonade/day/trade.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

using HeadlineTopic = Headline::Topic;

/// Returns what the books alone have to tell, with the greatest news first.
std::vector<HeadlineTopic> topicsIn(const Books& books, bool isRainy)
{
    using enum Headline::Topic;
    const int sold = soldAtOwnStand(books);
    const int grimaces = std::accumulate(books.verdicts.begin() + 1, books.verdicts.end(), 0);
    const auto isOneIn = [sold](int sales, int count) { return count >= 4 && count * sales >= sold; };
    const bool hasLeftovers = cupsUnsold(books) >= std::max(sold, 2 * cupsPerPitcher);
    const std::initializer_list<std::pair<HeadlineTopic, bool>> candidates{
        {OrderMissed, books.ordersMissed > 0},
        {SoldOut, isOneIn(5, books.lostTo(Loss::SoldOut))},
        {TooDear, books.lostTo(Loss::TooDear) > 2 * sold + 3},
        {Washout, isRainy && hasLeftovers},
        {Leftovers, !isRainy && hasLeftovers},
        {RivalWon, books.rivalSold > sold},
        {RivalBeaten, books.hasOutsoldRival && books.rivalSold > 0},
        {LongLines, isOneIn(5, books.lostTo(Loss::Waiting))},
        {OrderFilled, books.ordersFilled > 0},
        {Loved, isOneIn(2, books.loved)},
        {Grimaces, isOneIn(2, grimaces)},
        {Calls, isOneIn(4, books.wonByCalls)},
        {Word, isOneIn(6, books.wonByWord)}};
    std::vector<HeadlineTopic> topics;
    for (const auto& [topic, holds] : candidates) {
        if (holds)
            topics.push_back(topic);
    }
    return topics;
}

HeadlineTopic mainTopicOf(const DayReport& report)
{
    constexpr int scorching = 30;
    const Books& books = report.books();
    if (books.contestMarks >= winningMarks)
        return HeadlineTopic::ContestWon;
    if (report.business.day() == 1 && books.sold > 0)
        return HeadlineTopic::FirstDay;
    // A record has to be broken by a clear tenth, or every evening of a growing stand would have one.
    if (report.business.day() > 2 && books.sold >= cupsPerPitcher && books.sold * 10 > report.bestBefore * 11)
        return HeadlineTopic::Record;
    std::vector<HeadlineTopic> topics = topicsIn(books, report.weather.rain);
    if (report.weather.temperature >= scorching && !report.weather.rain)
        topics.push_back(HeadlineTopic::Heat);
    const std::vector<HeadlineTopic> stale = topicsIn(report.business.yesterday(), false);
    for (const HeadlineTopic topic : topics) {
        if (!isAmong(topic, stale))
            return topic;
    }
    return topics.empty() ? HeadlineTopic::Ordinary
                          : topics[static_cast<std::size_t>(report.business.day()) % topics.size()];
}

/// A symbol, and the wordings that go with it.
using Wordings = std::pair<QString, QStringList>;

Wordings wordingsOfBadNews(HeadlineTopic topic, const Books& books)
{
    switch (topic) {
    case HeadlineTopic::OrderMissed:
        return {"order",
                {Lemonade::tr("Big order goes unfilled"), Lemonade::tr("Party left without a drop")}};
    case HeadlineTopic::SoldOut:
        return {"sold-out",
                {Lemonade::tr("Town drinks stand dry"), Lemonade::tr("Not a drop left!"),
                 Lemonade::tr("%n go thirsty as pitchers run out", "", books.lostTo(Loss::SoldOut))}};
    case HeadlineTopic::TooDear:
        return {"too-dear",
                {Lemonade::tr("“How much?” gasps town"), Lemonade::tr("Purses stay shut at the stand"),
                 Lemonade::tr("Price board stops %n in their tracks", "", books.lostTo(Loss::TooDear))}};
    case HeadlineTopic::Washout:
        return {"rain",
                {Lemonade::tr("Rain stops trade"), Lemonade::tr("More in the puddles than in the cups"),
                 Lemonade::tr("A washout for the stand")}};
    case HeadlineTopic::Leftovers:
        return {"pitcher",
                {Lemonade::tr("Seller left with %n cups", "", cupsUnsold(books)),
                 Lemonade::tr("Plenty to drink, and few to drink it"),
                 Lemonade::tr("High hopes, full pitchers")}};
    case HeadlineTopic::RivalWon:
        return {
            "rival",
            {Lemonade::tr("Rival cart takes the day"), Lemonade::tr("Crowds flock to the other cart"),
             Lemonade::tr("Rival wins by %1 cups to %2").arg(books.rivalSold).arg(soldAtOwnStand(books))}};
    case HeadlineTopic::LongLines:
        return {"clock",
                {Lemonade::tr("Line stretches down the street"), Lemonade::tr("Tempers fray in long wait"),
                 Lemonade::tr("%n give up in the great line", "", books.lostTo(Loss::Waiting))}};
    case HeadlineTopic::Grimaces:
        return {"grimace",
                {Lemonade::tr("Long faces at the counter"), Lemonade::tr("Recipe divides the town"),
                 Lemonade::tr("One sip, and then a grimace")}};
    default:
        if (books.sold < cupsPerPitcher)
            return {"dots",
                    {Lemonade::tr("All quiet at the stand"), Lemonade::tr("A slow day for the seller")}};
        return {"cup",
                {Lemonade::tr("Open for business again"), Lemonade::tr("Another day, another pitcher"),
                 Lemonade::tr("Town gets through %n cups", "", books.sold),
                 Lemonade::tr("Stand becomes a habit")}};
    }
}

Wordings wordingsOf(HeadlineTopic topic, const DayReport& report)
{
    const Books& books = report.books();
    switch (topic) {
    case HeadlineTopic::ContestWon:
        return {"rosette",
                {Lemonade::tr("Stand takes first prize!"), Lemonade::tr("Judges raise their cups!")}};
    case HeadlineTopic::FirstDay: return {"lemon", {Lemonade::tr("New stand opens in town")}};
    case HeadlineTopic::Record:
        return {"cup",
                {Lemonade::tr("Record day: %n cups sold!", "", books.sold),
                 Lemonade::tr("Best day yet for the stand"), Lemonade::tr("Old record poured away")}};
    case HeadlineTopic::RivalBeaten:
        return {"rival",
                {Lemonade::tr("Rival left in the shade"),
                 Lemonade::tr("Newcomer wins the battle of the carts"),
                 Lemonade::tr("Stand beats rival by %1 cups to %2")
                     .arg(soldAtOwnStand(books))
                     .arg(books.rivalSold)}};
    case HeadlineTopic::OrderFilled:
        return {"order",
                {Lemonade::tr("Big order filled to the brim"), Lemonade::tr("Stand saves the party")}};
    case HeadlineTopic::Loved:
        return {"heart",
                {Lemonade::tr("Town falls for the recipe"), Lemonade::tr("Smiles all down the street"),
                 Lemonade::tr("“Perfect!” say %n customers", "", books.loved)}};
    case HeadlineTopic::Calls:
        return {"voice",
                {Lemonade::tr("Seller's cry turns heads"), Lemonade::tr("The voice that stops a street"),
                 Lemonade::tr("%n answer the call", "", books.wonByCalls)}};
    case HeadlineTopic::Word:
        return {
            "thirsty",
            {Lemonade::tr("Stand is the talk of the town"), Lemonade::tr("“I'll have what they're having”")}};
    case HeadlineTopic::Heat:
        return {"hot",
                {Lemonade::tr("Town swelters at %1 °C").arg(report.weather.temperature),
                 Lemonade::tr("What a scorcher!")}};
    default: return wordingsOfBadNews(topic, books);
    }
}

} // namespace

Headline headlineOf(const DayReport& report)
{
    const HeadlineTopic topic = mainTopicOf(report);
    const auto [symbol, wordings] = wordingsOf(topic, report);
    return {topic, report.vary(wordings), symbol};
}

} // namespace gridcade::app
