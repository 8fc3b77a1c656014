#include "app/lemonade/panel/pages.h"

#include "app/lemonade/panel/chart.h"
#include "app/lemonade/people_words.h"
#include "app/lemonade/words.h"

#include <QCheckBox>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

namespace gridcade::app {

using namespace lemonade;

namespace {

QWidget* makeWaste(Page& page)
{
    const auto line = [&page](const QString& symbol, const QString& name, int Books::*count) {
        return page.shownIf(
            makeLine(page, symbol, name, [&page, count] { return grouped(page.books().*count); }),
            [&page, count] { return page.books().*count > 0; });
    };
    return card({makeLine(
                     page, "melt", Page::tr("Gone to waste"), [&page] { return money(page.books().wasted); },
                     "heading"),
                 line("pitcher", Page::tr("Cups poured away"), &Books::pouredAway),
                 line("ice", Page::tr("Ice cubes melted"), &Books::iceMelted),
                 line("lemon", Page::tr("Lemons spoiled"), &Books::lemonsSpoiled)});
}

QWidget* makeBooks(Page& page)
{
    const auto cost = [&page](Cost kind, const QString& name) {
        return page.shownIf(
            makeLine(page, {}, name, [&page, kind] { return money(-page.books().spentOn(kind)); }),
            [&page, kind] { return page.books().spentOn(kind) != 0; });
    };
    QWidget* accounts =
        card({makeLine(page, {}, Page::tr("Cash this morning"),
                       [&page] { return money(page.books().openingCash); }),
              makeLine(page, {}, Page::tr("Sales"), [&page] { return money(page.books().revenue); }),
              cost(Cost::Stock, Page::tr("Stock")), cost(Cost::Rent, Page::tr("Rent")),
              cost(Cost::Signs, Page::tr("Signs")), cost(Cost::Upgrades, Page::tr("Equipment")),
              cost(Cost::Wages, Page::tr("Wages")), cost(Cost::Branches, Page::tr("Further stands")),
              cost(Cost::Sundries, Page::tr("Sundries")),
              makeLine(
                  page, {}, Page::tr("Cash tonight"), [&page] { return money(page.business().cash()); },
                  "heading"),
              makeLine(
                  page, {}, Page::tr("Profit"), [&page] { return money(page.books().profit()); }, "figure")});
    accounts->layout()->setSpacing(1);
    return stack({accounts, makeTally(page), makeWaste(page), nullptr}, 5);
}

/// Staff report only the cups that were loved, so those may outnumber the verdicts.
int onlyLiked(const Books& books)
{
    return std::max(0, books.verdicts[rowOf(Verdict::Liked)] - books.loved);
}

QWidget* makeOpinions(Page& page)
{
    const auto verdict = [&page](Verdict which, const char* symbol, const QString& name) {
        return makeLine(page, symbol, name, [&page, which] {
            return grouped(page.books().verdicts[static_cast<std::size_t>(which)]);
        });
    };
    return stack({card({makeLine(page, "heart", Page::tr("Loved the taste"),
                                 [&page] { return grouped(page.books().loved); }),
                        makeLine(page, "smile", Page::tr("Liked it, but no more"),
                                 [&page] { return grouped(onlyLiked(page.books())); }),
                        verdict(Verdict::TooSour, "too-sour", Page::tr("Too sour")),
                        verdict(Verdict::TooSweet, "too-sweet", Page::tr("Too sweet")),
                        verdict(Verdict::TooWarm, "too-warm", Page::tr("Too warm")),
                        verdict(Verdict::TooIcy, "too-icy", Page::tr("Too icy"))}),
                  card({makeRegularsLine(page, "heading"),
                        page.following(wrappedLabel({}, "quiet"),
                                       [&page] { return namesOf(page.business().regulars()); })}),
                  nullptr},
                 5);
}

/// Returns the reputation at each dawn, and tonight's.
std::vector<double> reputationHistoryOf(const Game& game, WalkerKind kind)
{
    std::vector<double> values;
    for (const Business& dawn : game.dawns())
        values.push_back(dawn.reputation(kind).value());
    values.push_back(game.business().reputation(kind).value());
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
                 reputationHistoryOf(page.game(), kind)});
        chart->setLines(std::move(lines));
    });
    return card(
        {wrappedLabel(chart->accessibleName(), "heading"), chart,
         wrappedLabel(
             Page::tr("It rises only as far as they like their cups. The right sugar and ice lift it, "
                      "and anyone who is turned away lowers it."),
             "caption")});
}

} // namespace

void fillEveningPage(Page& page)
{
    auto* footfall = new QCheckBox;
    footfall->setFocusPolicy(Qt::TabFocus);
    page.boundWithKey(footfall, "lemonade.showFootfall", [] { return Page::tr("Show where people walked"); });
    page.follow([&page, footfall] { footfall->setChecked(page.controls().showsFootfall()); });

    QTabWidget* tabs =
        tabsOf({{Page::tr("Books"), stack({makeScroller(makeBooks(page))})},
                {Page::tr("Opinions"), makeOpinions(page)},
                {Page::tr("Trends"), stack({makeCashChart(page), makeReputationChart(page), nullptr}, 5)}});
    tabs->tabBar()->setAccessibleName(Page::tr("The evening's reports"));
    page.nameKeysOfTabs(*tabs, {"lemonade.showBooks", "lemonade.showOpinions", "lemonade.showTrends"});
    page.follow([&page, tabs] { tabs->setCurrentIndex(static_cast<int>(page.controls().eveningTab())); });
    QObject::connect(tabs, &QTabWidget::currentChanged, &page,
                     [&page](int index) { page.controls().setEveningTab(static_cast<EveningTab>(index)); });
    auto* paper = new QCheckBox;
    paper->setFocusPolicy(Qt::TabFocus);
    page.boundWithKey(paper, "lemonade.showPaper", [] { return Page::tr("Read the evening paper"); });
    page.follow([&page, paper] { paper->setChecked(page.controls().showsPaper()); });
    page.fill({tabs, paper, footfall, makeMoveOnButton(page)});
    addNewspaper(page);
}

} // namespace gridcade::app
