// The three pages of the 1979 rules.
#include "app/lemonade/panel/pages.h"

#include "app/lemonade/words.h"
#include "app/model/lemonade/retro_standings.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

QString playerName(const LemonadeSession& session, std::size_t player)
{
    if (session.isWatched())
        return session.watchedPlayer();
    return session.retroGame()->players().size() == 1 ? Page::tr("Your stand")
                                                      : Page::tr("Player %1").arg(player + 1);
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

struct RetroHeadline {
    QString symbol;
    QString text;
};

RetroHeadline headlineOf(const RetroWeather& weather, bool isMorning)
{
    if (weather.hasRoadWorks)
        return {"roadworks", Page::tr("Road works")};
    if (weather.hasStorm && !isMorning)
        return {"storm", Page::tr("Storm")};
    switch (weather.sky) {
    case RetroWeather::Sky::Hot: return {"hot", Page::tr("Hot")};
    case RetroWeather::Sky::Cloudy: return {"cloud", Page::tr("Cloudy")};
    case RetroWeather::Sky::Sunny: break;
    }
    return {"sun", Page::tr("Sunny")};
}

QWidget* makeRetroWeather(Page& page)
{
    const auto headline = [&page] { return headlineOf(page.retro().weather(), page.session().canShop()); };
    const auto report = [&page] { return reportOf(page.retro().weather(), page.session().canShop()); };
    QWidget* words = stack({page.following(plainLabel({}, "heading"), [=] { return headline().text; }),
                            page.following(wrappedLabel({}, "caption"), report)},
                           0);
    return card({strip({page.followingSymbol([=] { return headline().symbol; }, 32), words})});
}

QLabel* makeTurn(Page& page)
{
    return page.following(plainLabel({}, "title"),
                          [&page] { return playerName(page.session(), page.retro().turn()); });
}

QWidget* makeResult(Page& page, std::size_t index)
{
    const auto game = [&page]() -> auto& { return page.retro(); };
    // The card of a player who is not in this game is hidden, but still follows it.
    const auto seat = [=] { return std::min(index, game().players().size() - 1); };
    const auto player = [=]() -> auto& { return game().players()[seat()]; };
    QLabel* detail = page.following(wrappedLabel({}, "caption"), [=] {
        if (game().isOut(player()))
            return Page::tr("Out of business: cannot afford a glass.");
        if (game().phase() == Phase::Over)
            return Page::tr("Still in business at the end.");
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
        card({strip({page.following(plainLabel({}, "heading"),
                                    [&page, index] { return playerName(page.session(), index); }),
                     page.shownIf(star, [=] { return isLeading(game(), seat()); }), nullptr, cash}),
              detail});
    return page.shownIf(result, [=] { return index < game().players().size(); });
}

QWidget* makeOrder(Page& page)
{
    const auto glasses = [&page] { return QString::number(page.retro().current().order.glasses); };
    const auto signs = [&page] { return QString::number(page.retro().current().order.signs); };
    const auto price = [&page] { return money(page.retro().current().order.price); };
    QLabel* glassCost = page.following(plainLabel({}, "caption"), [&page] {
        return Page::tr("%1 each to make").arg(money(page.retro().glassCost()));
    });
    QLabel* signCost = plainLabel(Page::tr("%1 each").arg(money(retroSignPrice)), "caption");
    return card(
        {makeDial(page, Page::tr("Glasses"), glassCost, glasses,
                  {"lemonade.fewerGlasses", "lemonade.moreGlasses"}),
         strip({page.bound(textButton({}, Page::tr("10 fewer")), "lemonade.tenFewerGlasses"),
                page.bound(textButton({}, Page::tr("10 more")), "lemonade.tenMoreGlasses")}),
         makeDial(page, Page::tr("Signs"), signCost, signs, {"lemonade.fewerSigns", "lemonade.moreSigns"}),
         makeDial(page, Page::tr("Price of a glass"), plainLabel(Page::tr("Cheaper sells more"), "caption"),
                  price, {"lemonade.lowerPrice", "lemonade.raisePrice"})});
}

QWidget* makeRetroSales(Page& page)
{
    const auto sold = [&page] {
        return Page::tr("%1 of %2").arg(page.retro().soldSoFar()).arg(page.retro().current().order.glasses);
    };
    const auto takings = [&page] {
        return money(Cents{page.retro().soldSoFar()} * page.retro().current().order.price);
    };
    return card({makeLine(page, "cup", Page::tr("Glasses sold"), sold, "heading"),
                 makeLine(page, "coin", Page::tr("Takings"), takings)});
}

} // namespace

void fillRetroOrderPage(Page& page)
{
    const auto costs = [&page] { return money(page.retro().current().order.cost(page.retro().glassCost())); };
    const auto cash = [&page] { return money(cashNow(page.retro())); };
    page.fill({makeTurn(page), makeRetroWeather(page), makeOrder(page),
               card({makeLine(page, {}, Page::tr("Today's costs"), costs),
                     makeLine(page, {}, Page::tr("Cash left"), cash, "heading")}),
               wrappedLabel(Page::tr("Glasses that are not sold today are thrown away."), "quiet"), nullptr,
               makeMoveOnButton(page)});
}

void fillRetroDayPage(Page& page)
{
    page.fill({makeTurn(page), makeRetroWeather(page), page.running([&] { return makeRetroSales(page); }),
               nullptr, makePaceButtons(page)});
}

void fillRetroReportPage(Page& page)
{
    const auto isOver = [&page] { return page.session().phase() == Phase::Over; };
    QWidget* finish = page.bound(textButton("flag", Page::tr("End the game here")), "lemonade.finish1979Game",
                                 Page::tr("See your result and send it. You can still play on afterwards"));
    page.fill({page.following(
                   plainLabel({}, "title"),
                   [=] { return isOver() ? Page::tr("The game is over") : Page::tr("The day's trade"); }),
               page.shownIf(makeRetroWeather(page), [=] { return !isOver(); }), makeResult(page, 0),
               makeResult(page, 1), makeResult(page, 2), makeResult(page, 3), nullptr,
               page.shownIf(finish, [&page] { return page.gameScreen().retroControls().canFinish(); }),
               makeResultButton(page), makePlayOnButton(page), makeMoveOnButton(page)});
}

} // namespace gridcade::app
