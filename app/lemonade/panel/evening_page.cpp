#include "app/lemonade/panel/pages.h"

#include "app/lemonade/advice.h"
#include "app/lemonade/panel/chart.h"
#include "app/lemonade/people_words.h"
#include "app/lemonade/words.h"

#include <QCheckBox>
#include <QTabBar>
#include <QTabWidget>

namespace gridcade::app {

using namespace lemonade;

namespace {

QWidget* makeBooks(Page& page)
{
    const auto cost = [&page](Cost kind, const QString& name) {
        return page.shownIf(page.line({}, name, [&page, kind] { return money(-page.books().spentOn(kind)); }),
                            [&page, kind] { return page.books().spentOn(kind) != 0; });
    };
    QWidget* accounts = card(
        {page.line({}, Page::tr("Cash this morning"), [&page] { return money(page.books().openingCash); }),
         page.line({}, Page::tr("Sales"), [&page] { return money(page.books().revenue); }),
         cost(Cost::Stock, Page::tr("Stock")), cost(Cost::Rent, Page::tr("Rent")),
         cost(Cost::Signs, Page::tr("Signs")), cost(Cost::Upgrades, Page::tr("Upgrades")),
         cost(Cost::Wages, Page::tr("Wages")),
         page.line(
             {}, Page::tr("Cash tonight"), [&page] { return money(page.business().cash()); }, "heading"),
         page.line(
             {}, Page::tr("Profit"), [&page] { return money(page.books().profit()); }, "figure")});
    accounts->layout()->setSpacing(1);
    QLabel* tip = page.following(wrappedLabel(), [&page] { return adviceAfter(*page.lemonade().day()); });
    tip->setAccessibleName(Page::tr("Advice"));
    return stack({accounts, page.tally(), card({strip({iconLabel(symbolIcon("tip"), 24), tip})}), nullptr},
                 5);
}

QWidget* makeOpinions(Page& page)
{
    const auto verdict = [&page](Verdict which, const char* symbol, const QString& name) {
        return page.line(symbol, name, [&page, which] {
            return grouped(page.books().verdicts[static_cast<std::size_t>(which)]);
        });
    };
    return stack({card({verdict(Verdict::Liked, "heart", Page::tr("Liked the taste")),
                        verdict(Verdict::TooSour, "too-sour", Page::tr("Too sour")),
                        verdict(Verdict::TooSweet, "too-sweet", Page::tr("Too sweet")),
                        verdict(Verdict::TooWarm, "too-warm", Page::tr("Too warm")),
                        verdict(Verdict::TooIcy, "too-icy", Page::tr("Too icy"))}),
                  card({page.regulars("heading"),
                        page.following(wrappedLabel({}, "quiet"),
                                       [&page] { return namesOf(page.business().regulars()); })}),
                  card({page.line("ice", Page::tr("Ice cubes melted"),
                                  [&page] { return grouped(page.books().iceMelted); }),
                        page.line("lemon", Page::tr("Lemons spoiled"),
                                  [&page] { return grouped(page.books().lemonsSpoiled); })}),
                  nullptr},
                 5);
}

/// A figure at each dawn, and tonight's.
std::vector<double> historyOf(const Game& game,
                              const std::function<Cents(const Business&, bool isDawn)>& figure)
{
    std::vector<double> values;
    for (const Business& dawn : game.dawns())
        values.push_back(static_cast<double>(figure(dawn, true)));
    if (game.day() || values.size() == 1)
        values.push_back(static_cast<double>(figure(game.business(), game.day() == nullptr)));
    return values;
}

QWidget* makeReputationChart(Page& page)
{
    auto* chart = new Chart(Page::tr("Reputation, out of 100"));
    page.follow([&page, chart] {
        std::vector<Chart::Line> lines;
        lines.reserve(kindCount);
        for (const WalkerKind kind : allKinds)
            lines.push_back(
                {Page::tr("%1 %2").arg(pluralOf(kind)).arg(page.business().reputation(kind).value() / 10),
                 historyOf(page.lemonade().game(),
                           [kind](const Business& then, bool) { return then.reputation(kind).value(); })});
        chart->setLines(std::move(lines));
    });
    return card({wrappedLabel(chart->accessibleName(), "heading"), chart});
}

} // namespace

QWidget* makeCashChart(Page& page)
{
    auto* chart = new Chart(Page::tr("Cash, day by day"));
    page.follow([&page, chart] {
        const auto cash = historyOf(page.lemonade().game(), [](const Business& then, bool isDawn) {
            return isDawn ? then.books().openingCash : then.cash();
        });
        chart->setLines({{money(static_cast<Cents>(cash.back())), cash}});
    });
    return card({plainLabel(chart->accessibleName(), "heading"), chart});
}

void fillEveningPage(Page& page)
{
    LemonadeScreen& screen = page.lemonade();
    auto* map = page.onClick(new QCheckBox(Page::tr("Show where people walked (M)")),
                             [&screen] { screen.showFootfall(!screen.showsFootfall()); });
    map->setFocusPolicy(Qt::TabFocus);
    page.follow([&screen, map] { map->setChecked(screen.showsFootfall()); });
    QTabWidget* tabs =
        tabsOf({{Page::tr("&Books"), makeBooks(page)},
                {Page::tr("&Opinions"), makeOpinions(page)},
                {Page::tr("&Trends"), stack({makeCashChart(page), makeReputationChart(page), nullptr}, 5)}});
    tabs->tabBar()->setAccessibleName(Page::tr("The evening's reports"));
    page.fill({tabs, map, page.moveOnButton([&screen] {
                   const bool isLast = !screen.game().isEndless() &&
                                       screen.business().day() == screen.atlas().scenario().days;
                   return isLast ? Page::tr("See how you did") : Page::tr("Next day");
               })});
}

} // namespace gridcade::app
