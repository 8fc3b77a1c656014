// The forecast, and what is known of today and the next days.
#include "app/lemonade/panel/morning_tabs.h"

#include "app/lemonade/words.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

bool isInDiary(int ahead, const Game& game)
{
    return ahead < std::ssize(game.agendas());
}

/// Returns the day's order, if the player has accepted it or still can.
std::optional<Order> orderInDiary(int ahead, const Game& game)
{
    const int day = game.business().day() + ahead;
    if (const Order* accepted = game.business().orderOn(day))
        return *accepted;
    const std::vector<Order> offers = ordersToAnswer(game);
    const auto offer = std::ranges::find(offers, day, &Order::day);
    return offer == offers.end() ? std::nullopt : std::optional(*offer);
}

/// Returns the one thing, if any, that most sets a day apart.
NewsLine highlightOf(int ahead, const Game& game)
{
    const std::vector<NewsLine> happenings = happeningsOn(game.agenda(ahead), game);
    if (!happenings.empty() && happenings.front().symbol != "tide")
        return happenings.front();
    const std::optional<Order> order = orderInDiary(ahead, game);
    return order ? NewsLine{"order", describe(*order)} : NewsLine();
}

QWidget* makeDayForecast(Page& page, int ahead)
{
    const auto weather = [&page, ahead] { return page.game().agenda(ahead).forecast; };
    QLabel* name = page.following(shrinkableLabel({}, "caption"), [&page, ahead] {
        return nameOfDay(page.business().day() + ahead, page.game());
    });
    QLabel* degrees = page.following(plainLabel({}, ahead == 0 ? "figure" : "heading"),
                                     [=] { return Page::tr("%1°").arg(weather().temperature); });
    auto* badge = new QLabel;
    QWidget* figures =
        strip({page.followingSymbol([=] { return symbolOf(weather()); }, 26), degrees, badge, nullptr});
    figures->layout()->setSpacing(2);
    QWidget* day = stack({name, figures}, 0);
    day->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    page.follow([=, &page] {
        const NewsLine highlight = highlightOf(ahead, page.game());
        badge->setVisible(!highlight.symbol.isEmpty());
        if (!highlight.symbol.isEmpty())
            showIcon(badge, symbolIcon(highlight.symbol), 18);
        const QString words =
            Page::tr("%1. %2 %3").arg(describe(weather()), outlook(weather()), highlight.text);
        day->setToolTip(plainToolTip(words.trimmed()));
        day->setAccessibleName(Page::tr("Forecast for %1: %2").arg(name->text(), words));
    });
    return page.shownIf(day, [&page, ahead] { return isInDiary(ahead, page.game()); });
}

QWidget* makeOrderAnswer(Page& page, int ahead, bool accepts)
{
    const auto day = [&page, ahead] { return page.business().day() + ahead; };
    QPushButton* button = textButton({}, {});
    button->setCheckable(true);
    page.follow([=, &page] {
        const bool isAccepted = page.business().orderOn(day()) != nullptr;
        const bool isChosen =
            accepts ? isAccepted : !isAccepted && page.controls().morning().hasDeclined(day());
        const QString verb = accepts ? Page::tr("Accept") : Page::tr("Decline");
        const QString done = accepts ? Page::tr("Accepted") : Page::tr("Declined");
        button->setChecked(isChosen);
        button->setText(isChosen ? done : verb);
        button->setAccessibleName(Page::tr("%1 the order for day %2").arg(verb).arg(day()));
        button->setToolTip(page.gameScreen().commands().withKey(verb, accepts ? "lemonade.acceptOrder"
                                                                              : "lemonade.declineOrder"));
    });
    QObject::connect(button, &QPushButton::clicked, &page,
                     [=, &page] { page.controls().morning().answerOrder(day(), accepts); });
    return button;
}

QWidget* makeDiaryOrder(Page& page, int ahead)
{
    const auto order = [&page, ahead] { return orderInDiary(ahead, page.game()); };
    const auto offer = [=] { return order().value_or(Order()); };
    QLabel* what = page.following(wrappedLabel({}, "heading"), [=] { return describe(offer()); });
    QLabel* terms = page.following(wrappedLabel({}, "caption"), [=, &page] {
        return Page::tr("%1 Letting them down costs goodwill.").arg(termsOf(offer(), page.business()));
    });
    QWidget* answers =
        page.shownIf(strip({makeOrderAnswer(page, ahead, true), makeOrderAnswer(page, ahead, false)}),
                     [=, &page] { return canStillAnswer(offer(), page.business().day()); });
    return page.shownIf(stack({strip({iconLabel(symbolIcon("order"), 20), what}), terms, answers}, 2),
                        [=] { return order().has_value(); });
}

QWidget* makeDiaryDay(Page& page, int ahead)
{
    const auto news = [&page, ahead] {
        const Game& game = page.game();
        std::vector<NewsLine> lines = happeningsOn(game.agenda(ahead), game);
        if (ahead == 0) {
            std::ranges::copy(crowdsOf(game), std::back_inserter(lines));
            if (const QString rival = rivalsPlace(game); !rival.isEmpty())
                lines.push_back({"rival", rival});
        }
        return lines;
    };
    QLabel* name = page.following(plainLabel({}, "heading"), [&page, ahead] {
        return nameOfDay(page.business().day() + ahead, page.game());
    });
    QLabel* weather = page.following(plainLabel({}, "caption"),
                                     [&page, ahead] { return describe(page.game().agenda(ahead).forecast); });
    return page.shownIf(
        card({strip({name, nullptr, weather}), followingNews(page, news), makeDiaryOrder(page, ahead)}),
        [&page, ahead] { return isInDiary(ahead, page.game()); });
}

} // namespace

QWidget* makeForecast(Page& page)
{
    QWidget* days = strip({});
    days->layout()->setSpacing(2);
    for (int ahead = 0; ahead < daysForecast; ++ahead)
        days->layout()->addWidget(makeDayForecast(page, ahead));
    QWidget* forecast = card({days});
    forecast->layout()->setContentsMargins(10, 4, 4, 4);
    return forecast;
}

QWidget* makeDiaryTab(Page& page)
{
    QWidget* days = stack({}, 4);
    for (int ahead = 0; ahead < daysForecast; ++ahead)
        days->layout()->addWidget(makeDiaryDay(page, ahead));
    return stack({days, nullptr});
}

} // namespace gridcade::app
