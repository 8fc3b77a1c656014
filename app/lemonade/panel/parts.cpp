#include "app/lemonade/panel/parts.h"

#include "app/lemonade/panel/chart.h"
#include "app/lemonade/words.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

QString nameOfStep(NextStep step)
{
    switch (step) {
    case NextStep::OpenStand: return Page::tr("Open the stand");
    case NextStep::NextPlayer: return Page::tr("Next player");
    case NextStep::StartDay: return Page::tr("Start the day");
    case NextStep::NextDay: return Page::tr("Next day");
    case NextStep::SeeResult: return Page::tr("See how you did");
    case NextStep::NextTown: return Page::tr("Next town");
    case NextStep::ToMap: return Page::tr("On to the map");
    case NextStep::StartAgain: return Page::tr("Start again");
    case NextStep::None: break;
    }
    return {};
}

/// Returns the cash at each dawn and, in the evening, tonight's.
std::vector<double> cashHistoryOf(const Game& game)
{
    std::vector<double> values;
    for (const Business& dawn : game.dawns())
        values.push_back(static_cast<double>(dawn.books().openingCash));
    if (game.day())
        values.push_back(static_cast<double>(game.business().cash()));
    // A line needs two points.
    if (values.size() == 1)
        values.push_back(values.front());
    return values;
}

} // namespace

QWidget* makeLine(Page& page, const QString& symbol, const QString& name, const Page::TextOf& value,
                  const char* role)
{
    QLabel* figure = page.following(plainLabel({}, role), value);
    figure->setAccessibleName(name);
    if (symbol.isEmpty())
        return strip({plainLabel(name, role), nullptr, figure});
    return strip({iconLabel(symbolIcon(symbol), 18), plainLabel(name, role), nullptr, figure});
}

QWidget* makeDial(Page& page, const QString& name, QWidget* caption, const Page::TextOf& value,
                  const DialCommands& commands)
{
    QLabel* figure = page.following(plainLabel({}, "figure"), value);
    figure->setAccessibleName(name);
    figure->setAlignment(Qt::AlignCenter);
    figure->setMinimumWidth(46);
    return strip({stack({plainLabel(name, "heading"), caption}, 0), nullptr,
                  page.bound(stepper("minus", Page::tr("%1: less").arg(name)), commands.less), figure,
                  page.bound(stepper("plus", Page::tr("%1: more").arg(name)), commands.more)});
}

QWidget* makeOffer(Page& page)
{
    const auto recipe = [&page] { return page.business().recipe(); };
    const auto caption = [&page](const Page::TextOf& text) {
        return page.following(plainLabel({}, "caption"), text);
    };
    const auto cost = [=] {
        return Page::tr("Costs %1 to make").arg(money(costOfCup({.recipe = recipe()})));
    };
    const auto bestIce = [&page] {
        const Weather weather = page.game().day() ? page.day().weather() : page.game().forecast();
        return Page::tr("Best at %2 °C: %1")
            .arg(idealIce(weather.temperature, page.business().service().keepsCold))
            .arg(weather.temperature);
    };
    const auto price = [&page] { return money(page.business().price()); };
    const auto sugar = [=] { return QString::number(recipe().sugar); };
    const auto ice = [=] { return QString::number(recipe().ice); };
    return card({makeDial(page, Page::tr("Price"), caption(cost), price,
                          {"lemonade.lowerPrice", "lemonade.raisePrice"}),
                 makeDial(page, Page::tr("Sugar"), caption([=] { return whoLikes(recipe().sugar); }), sugar,
                          {"lemonade.lessSugar", "lemonade.moreSugar"}),
                 makeDial(page, Page::tr("Ice per cup"), caption(bestIce), ice,
                          {"lemonade.lessIce", "lemonade.moreIce"})});
}

QWidget* makeTally(Page& page)
{
    const auto sold = [&page] { return grouped(page.books().sold); };
    const auto lost = [&page](const QString& symbol, const QString& name, Loss loss) {
        return makeLine(page, symbol, name, [&page, loss] { return grouped(page.books().lostTo(loss)); });
    };
    return card({makeLine(page, "cup", Page::tr("Cups sold"), sold, "heading"),
                 lost("too-dear", Page::tr("Found it too dear"), Loss::TooDear),
                 lost("clock", Page::tr("Gave up waiting"), Loss::Waiting),
                 lost("sold-out", Page::tr("Found it sold out"), Loss::SoldOut),
                 page.shownIf(lost("rival", Page::tr("Went to the rival"), Loss::Rival),
                              [&page] { return page.day().rival().has_value(); })});
}

QWidget* makeRegularsLine(Page& page, const char* role)
{
    const auto count = [&page] { return grouped(std::ssize(page.business().regulars())); };
    return makeLine(page, "regular", Page::tr("Your regulars"), count, role);
}

QWidget* makeCashChart(Page& page)
{
    auto* chart = new Chart(Page::tr("Cash, day by day"));
    page.follow([&page, chart] {
        const std::vector<double> cash = cashHistoryOf(page.game());
        chart->setLines({{money(static_cast<Cents>(cash.back())), cash}});
    });
    return card({plainLabel(chart->accessibleName(), "heading"), chart});
}

QWidget* makePaceButtons(Page& page)
{
    const auto button = [&page](Pace pace, const char* icon, const QString& text, const QString& command) {
        QToolButton* choice = iconButton(icon, page.gameScreen().commands()[command].name());
        choice->setText(text);
        choice->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        choice->setCheckable(true);
        page.follow([&page, pace, choice] { choice->setChecked(page.session().pace() == pace); });
        return page.bound(choice, command);
    };
    QWidget* row = strip({button(Pace::Paused, "pause", Page::tr("Pause"), "lemonade.pause"),
                          button(Pace::Normal, "play", Page::tr("Play"), "lemonade.normalSpeed"),
                          button(Pace::Fast, "fast", Page::tr("2×"), "lemonade.fast"),
                          button(Pace::Fastest, "faster", Page::tr("5×"), "lemonade.fastest"),
                          button(Pace::Skipping, "skip", Page::tr("Skip"), "lemonade.skip")});
    row->layout()->setSpacing(0);
    return row;
}

QWidget* makeMoveOnButton(Page& page)
{
    return page.boundWithKey(primaryButton("play", {}), "lemonade.moveOn",
                             [&page] { return nameOfStep(page.session().nextStep()); });
}

} // namespace gridcade::app
