#pragma once

#include "core/lemonade/view.h"

// A player's reckoning of a day. It uses the morning's screen and the manual, never the day's random numbers.
namespace gridcade::lemonade {

/// Who is expected at a site, and what they are like.
struct Outlook {
    /// Thirsty strangers who will see the price, for each WalkerKind.
    std::array<double, kindCount> strangers{};
    std::array<double, kindCount> visitors{};
    std::array<double, kindCount> regulars{};
    std::array<double, kindCount> tradeToCome{};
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

/// From this morning's forecast and news.
DayAhead dayAhead(const View& view);
/// From the climate and the calendar alone.
DayAhead usualDay(const Scenario& scenario, int day);

Outlook outlookFor(const Atlas& atlas, const Business& business, std::size_t site,
                   const std::vector<Cell>& signs, const Service& service, const DayAhead& ahead);

/// What each kind may spend in the next days, which a better name would raise.
std::array<double, kindCount> tradeToCome(const View& view, int lastDay);

/// The share of strangers of this kind who will pay the price.
double shareWhoPay(Cents price, WalkerKind kind, int temperature, const Business& business);
/// Cups that can be served from opening to dusk.
double capacityOf(const Service& service);

struct Offer {
    Cents price = 0;
    Recipe recipe;
    double cups = 0;
    /// Takings less ingredients, and what the change in reputation is worth.
    double margin = 0;
};

Offer bestOffer(const Outlook& outlook, const Business& business);

} // namespace gridcade::lemonade
