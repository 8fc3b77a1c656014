#pragma once

#include "core/lemonade/view.h"

// A built-in player's estimate of a day. It uses the morning's screen and the manual, never the day's random
// numbers.
namespace gridcade::lemonade {

struct DayAhead {
    int temperature = 25;
    double rainChance = 0;
    bool isWeekend = false;
    std::optional<Occasion> occasion;
    std::optional<HighTide> tide;
};

/// Describes today or a day soon after from the forecast and the news.
DayAhead dayAhead(const View& view, std::size_t daysAhead = 0);

/// Some of the people who are expected, all of one kind and mind.
struct Segment {
    WalkerKind kind = WalkerKind::Child;
    double people = 0;
    /// What the usual one of them pays for lemonade at this stand.
    double budget = 0;
    bool isChilly = false;
    /// They are not thirsty, and stop only for their favourite drink.
    bool needsFavourite = false;
    /// The rival does not tempt them.
    bool isLoyal = false;
};

/// Who is expected at a site, and what they are like.
struct Outlook {
    std::vector<Segment> segments;
    int temperature = 25;
    Service service;
    /// This is the share of the day in which the stand can sell.
    double openShare = 1;
    /// This share of the strangers also pass a rival, who sells these drinks at his asking prices.
    double rivalShare = 0;
    std::vector<Drink> rivalMenu;
    /// He is near enough to see the player's prices, and to undercut them.
    bool isRivalNear = false;
    /// This is what each kind may spend in the next days, which a better reputation would raise.
    ByKind<double> futureTrade{};
    ByKind<int> sugarLiked = usualSugar;
    ByKind<int> reputation{};
};

/// `callsWell` adds the people whom a seller wins who works the street all day.
Outlook outlookFor(const Atlas& atlas, const Business& business, std::size_t site,
                   const std::vector<Cell>& signs, const Service& service, const DayAhead& ahead,
                   bool callsWell = false);
/// Adds a rival who stands beside `his` site to the outlook for `site`.
void addRivalTo(Outlook& outlook, const Atlas& atlas, std::size_t site, std::size_t his, bool isWeekend);
/// Takes away those whom a stand at the `other` site reaches first.
void shareCrowd(Outlook& outlook, const Atlas& atlas, std::size_t site, std::size_t other, bool isWeekend);
ByKind<double> futureTrade(const View& view, int lastDay);

/// What a menu should bring.
struct Sales {
    /// There is a figure for each drink on the menu.
    std::array<double, mostDrinks> cups{};
    /// The takings less the ingredients, plus what the change in reputation is worth.
    double margin = 0;
    /// The share of the seller's time that serving takes.
    double load = 0;
};

Sales salesOf(const std::vector<Drink>& menu, const Outlook& outlook);
/// Returns the share of people of one kind and budget who would pay for something on the menu, and the mean
/// margin on what they would take.
std::pair<double, double> takeUpOf(const std::vector<Drink>& menu, const Segment& segment, int temperature);

/// A menu is chosen for one day, or for several that it must suit as it is.
using Outlooks = std::span<const Outlook>;

struct Offer {
    std::vector<Drink> menu;
    Sales sales;
};

/// Finds the best prices and recipes for these drinks.
Offer bestOffer(const std::vector<Product>& products, Outlooks outlooks);
/// Also chooses the drinks, up to `room` of them. One that is `required` is always among them.
Offer bestMenu(const std::vector<Product>& known, std::size_t room, Outlooks outlooks,
               std::optional<Product> required = {});

} // namespace gridcade::lemonade
