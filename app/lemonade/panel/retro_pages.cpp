// The three pages of the 1979 rules.
#include "app/lemonade/panel/pages.h"

#include "app/lemonade/retro_standings.h"
#include "app/lemonade/words.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

QString playerName(const RetroGame& game, std::size_t player)
{
    return game.players().size() == 1 ? Page::tr("Your stand") : Page::tr("Player %1").arg(player + 1);
}

/// In the morning nobody knows yet about a storm, or what the road crew will do.
QString reportOf(const RetroWeather& weather, bool isMorning)
{
    if (weather.hasRoadWorks && isMorning)
        return Page::tr("The road is up, so few will pass. The crew may be thirsty, though.");
    if (weather.hasRoadWorks)
        return weather.crewBuysAll ? Page::tr("The road crew buys every glass!")
                                   : Page::tr("The road is up, and the crew brought its own drinks.");
    if (weather.hasStorm && !isMorning)
        return Page::tr("A thunderstorm ruins everything.");
    if (weather.sky == RetroWeather::Sky::Cloudy)
        return Page::tr("Trade is down to %1% of a sunny day's.").arg(10 * weather.tenths) +
               (isMorning ? Page::tr(" There may be a storm.") : "");
    return weather.sky == RetroWeather::Sky::Hot ? Page::tr("Twice as many want a drink.")
                                                 : Page::tr("An ordinary day's trade.");
}

QWidget* makeWeather(Page& page)
{
    const auto weather = [&page] { return page.lemonade().retro().weather(); };
    const auto isMorning = [&page] { return page.lemonade().phase() == Phase::Morning; };
    const auto index = [=] {
        return weather().hasRoadWorks               ? 3
               : weather().hasStorm && !isMorning() ? 4
                                                    : static_cast<int>(weather().sky);
    };
    QLabel* headline = page.following(plainLabel({}, "heading"), [=] {
        return QStringList{Page::tr("Sunny"), Page::tr("Hot"), Page::tr("Cloudy"), Page::tr("Road works"),
                           Page::tr("Storm")}[index()];
    });
    return card({strip({page.followingSymbol(
                            [=] {
                                return QStringList{"sun", "hot", "cloud", "roadworks", "storm"}[index()];
                            },
                            32),
                        stack({headline, page.following(wrappedLabel({}, "caption"),
                                                        [=] { return reportOf(weather(), isMorning()); })},
                              0)})});
}

QLabel* makeTurn(Page& page)
{
    return page.following(plainLabel({}, "title"), [&page] {
        return playerName(page.lemonade().retro(), page.lemonade().retro().turn());
    });
}

QWidget* makeResult(Page& page, std::size_t index)
{
    const auto game = [&page]() -> auto& { return page.lemonade().retro(); };
    // The card of a player who is not in this game is hidden, but still follows it.
    const auto seat = [=] { return std::min(index, game().players().size() - 1); };
    const auto player = [=]() -> auto& { return game().players()[seat()]; };
    QLabel* detail = page.following(wrappedLabel({}, "caption"), [=] {
        if (game().isOut(player()))
            return Page::tr("Out of business: cannot afford a glass.");
        const RetroOutcome outcome = game().outcomeOf(player());
        return Page::tr("Sold %1 of %2 at %3 for %4.\nCosts %5, profit %6.")
                   .arg(outcome.sold)
                   .arg(player().order.glasses)
                   .arg(money(player().order.price), money(outcome.revenue), money(outcome.costs),
                        money(outcome.profit())) +
               (isOutTomorrow(game(), seat()) ? Page::tr(" Out of business.") : QString());
    });
    QLabel* cash =
        page.following(plainLabel({}, "figure"), [=] { return money(cashTonight(game(), seat())); });
    cash->setAccessibleName(Page::tr("Cash of player %1").arg(index + 1));
    QLabel* star = iconLabel(symbolIcon("star"), 18);
    star->setAccessibleName(Page::tr("In the lead"));
    star->setToolTip(star->accessibleName());
    QWidget* result =
        card({strip({page.following(plainLabel({}, "heading"), [=] { return playerName(game(), index); }),
                     page.shownIf(star, [=] { return isLeading(game(), seat()); }), nullptr, cash}),
              detail});
    return page.shownIf(result, [=] { return index < game().players().size(); });
}

} // namespace

void fillRetroOrderPage(Page& page)
{
    LemonadeScreen& screen = page.lemonade();
    const auto order = [&screen] { return screen.retro().current().order; };
    const auto costs = [=, &screen] { return order().cost(screen.retro().glassCost()); };
    const auto turning = [&screen](int RetroOrder::*number, int size) {
        return [=, &screen](int step) { screen.changeOrder(number, step * size); };
    };
    QLabel* glassCost = page.following(plainLabel({}, "caption"), [&screen] {
        return Page::tr("%1 each to make").arg(money(screen.retro().glassCost()));
    });
    const auto byTen = [&](int step, const QString& text) {
        return page.onClick(textButton({}, text), [=] { turning(&RetroOrder::glasses, 10)(step); });
    };
    page.fill(
        {makeTurn(page), makeWeather(page),
         card({page.dial(
                   Page::tr("Glasses"), glassCost, [=] { return QString::number(order().glasses); },
                   turning(&RetroOrder::glasses, 1)),
               strip({byTen(-1, Page::tr("10 fewer")), byTen(1, Page::tr("10 more"))}),
               page.dial(
                   Page::tr("Signs"), plainLabel(Page::tr("%1 each").arg(money(retroSignPrice)), "caption"),
                   [=] { return QString::number(order().signs); }, turning(&RetroOrder::signs, 1)),
               page.dial(
                   Page::tr("Price of a glass"), plainLabel(Page::tr("Cheaper sells more"), "caption"),
                   [=] { return money(order().price); }, turning(&RetroOrder::price, 1))}),
         card({page.line({}, Page::tr("Today's costs"), [=] { return money(costs()); }),
               page.line(
                   {}, Page::tr("Cash left"), [&screen] { return money(cashNow(screen.retro())); },
                   "heading")}),
         wrappedLabel(Page::tr("Glasses that are not sold today are thrown away."), "quiet"), nullptr,
         page.moveOnButton([&screen] {
             return isLastToOrder(screen.retro()) ? Page::tr("Start the day") : Page::tr("Next player");
         })});
}

void fillRetroDayPage(Page& page)
{
    const auto game = [&page]() -> auto& { return page.lemonade().retro(); };
    page.fill(
        {makeTurn(page), makeWeather(page),
         card(
             {page.line(
                  "cup", Page::tr("Glasses sold"),
                  [=] {
                      return Page::tr("%1 of %2").arg(game().soldSoFar()).arg(game().current().order.glasses);
                  },
                  "heading"),
              page.line("coin", Page::tr("Takings"),
                        [=] { return money(Cents{game().soldSoFar()} * game().current().order.price); })}),
         nullptr, page.pace()});
}

void fillRetroReportPage(Page& page)
{
    const auto isOver = [&page] { return page.lemonade().phase() == Phase::Over; };
    page.fill({page.following(
                   plainLabel({}, "title"),
                   [=] { return isOver() ? Page::tr("The game is over") : Page::tr("The day's trade"); }),
               page.shownIf(makeWeather(page), [=] { return !isOver(); }), makeResult(page, 0),
               makeResult(page, 1), makeResult(page, 2), makeResult(page, 3), nullptr,
               page.moveOnButton([=] { return isOver() ? Page::tr("Start again") : Page::tr("Next day"); })});
}

} // namespace gridcade::app
