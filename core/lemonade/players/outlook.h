#pragma once

#include "core/lemonade/view.h"

// A built-in player's estimate of a day. It uses the morning's screen and the manual, never the day's random
// numbers.
namespace gridcade::lemonade {

/// Who is expected at a site, and what they are like.
struct Outlook {
    /// Thirsty strangers who will see the price, for each WalkerKind.
    std::array<double, kindCount> strangers{};
    std::array<double, kindCount> visitors{};
    std::array<double, kindCount> regulars{};
    std::array<double, kindCount> futureTrade{};
    int temperature = 25;
    bool hasRival = false;
    Service service;
};

struct DayAhead {
    int temperature = 25;
    double rainChance = 0;
    bool isWeekend = false;
    std::optional<Occasion> occasion;
};

/// Describes today from this morning's forecast and news.
DayAhead dayAhead(const View& view);
/// Describes a day from the climate and the calendar alone.
DayAhead usualDay(const Scenario& scenario, int day);

Outlook outlookFor(const Atlas& atlas, const Business& business, std::size_t site,
                   const std::vector<Cell>& signs, const Service& service, const DayAhead& ahead);

/// Returns what each kind may spend in the next days, which a better reputation would raise.
std::array<double, kindCount> futureTrade(const View& view, int lastDay);

/// Returns the share of strangers of this kind who will pay the price.
double shareWhoPay(Cents price, WalkerKind kind, int temperature, const Business& business);
/// Returns how many cups can be served from opening to dusk.
double capacityOf(const Service& service);

struct Offer {
    Cents price = 0;
    Recipe recipe;
    double cups = 0;
    /// The takings less the ingredients, plus what the change in reputation is worth.
    double margin = 0;
};

Offer bestOffer(const Outlook& outlook, const Business& business);

} // namespace gridcade::lemonade
