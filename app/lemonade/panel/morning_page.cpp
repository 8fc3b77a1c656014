#include "app/lemonade/panel/pages.h"

#include "app/lemonade/lemonade_commands.h"
#include "app/lemonade/train_words.h"
#include "app/lemonade/words.h"

#include <QTabBar>
#include <QTabWidget>

namespace gridcade::app {

using namespace lemonade;

namespace {

QWidget* makeNews(Page& page)
{
    const auto game = [&page]() -> auto& { return page.game(); };
    QLabel* headline = page.following(
        plainLabel({}, "heading"), [=] { return Page::tr("Forecast: %1").arg(describe(game().forecast())); });
    QLabel* meaning =
        page.following(shrinkableLabel({}, "caption"), [=] { return outlook(game().forecast()); });
    QWidget* event = strip({iconLabel(symbolIcon("event"), 20),
                            page.following(wrappedLabel({}, "caption"), [=] { return newsOf(game()); })});
    QWidget* trains =
        strip({iconLabel(symbolIcon("train"), 20),
               page.following(wrappedLabel({}, "caption"), [=] { return timetableOf(game()); })});
    return card({strip({page.followingSymbol([=] { return symbolOf(game().forecast()); }, 32),
                        stack({headline, meaning}, 0)}),
                 page.shownIf(event, [=] { return game().occasion().has_value(); }),
                 page.shownIf(trains, [=] { return !timetableOf(game()).isEmpty(); })});
}

/// These come and go with the morning's choices, so they sit below the buttons, which then stay put.
QWidget* makeConsequences(Page& page)
{
    const auto hasRival = [&page] {
        return page.game().rivalSite() == page.business().site();
    };
    const auto dues = [&page] {
        return page.books().spentOn(Cost::Rent) + page.books().spentOn(Cost::Signs) +
               page.books().spentOn(Cost::Wages);
    };
    QWidget* rival = strip({iconLabel(symbolIcon("rival"), 18),
                            wrappedLabel(Page::tr("A rival here takes over half your trade."), "caption")});
    QWidget* paid = makeLine(
        page, "coin", Page::tr("Rent, signs and wages, paid"), [=] { return money(dues()); }, "caption");
    QWidget* lines =
        stack({page.shownIf(rival, hasRival), page.shownIf(paid, [=] { return dues() > 0; })}, 2);
    lines->setContentsMargins(10, 0, 10, 0);
    return lines;
}

QWidget* makeSupply(Page& page, Supply supply, const char* symbol, const QString& name, const QString& keeps)
{
    const SupplySpec& pack = specOf(supply);
    QWidget* fewer =
        page.bound(stepper("minus", Page::tr("Take back: %1").arg(name)), commandToReturn(supply));
    QWidget* more = page.bound(stepper("plus", Page::tr("Buy: %1").arg(name)), commandToBuy(supply));
    page.enabledIf(fewer, [&page, supply] { return page.business().stock().canReturnPack(supply); });
    QLabel* held = page.following(plainLabel({}, "heading"), [&page, supply] {
        return QString::number(page.business().stock().amountOf(supply));
    });
    held->setAccessibleName(Page::tr("In stock: %1").arg(name));
    held->setAlignment(Qt::AlignCenter);
    held->setMinimumWidth(30);
    QWidget* words =
        stack({plainLabel(name),
               plainLabel(Page::tr("%1 for %2").arg(pack.units).arg(money(pack.price)), "caption")},
              0);
    words->setToolTip(keeps);
    return strip({iconLabel(symbolIcon(symbol), 26), words, nullptr, fewer, held, more});
}

QWidget* makeStockTab(Page& page)
{
    QLabel* hint = page.following(wrappedLabel({}, "caption"), [&page] {
        const Game& game = page.game();
        const QString stock = page.business().cupsLeft() > 0
                                  ? Page::tr("Enough for %1 cups.").arg(page.business().cupsLeft())
                                  : Page::tr("A cup needs all four.");
        return stock + ' ' + Page::tr("About %1 should pass thirsty.").arg(thirstyExpected(game));
    });
    const QString keepsWell = Page::tr("Keeps for ever.");
    return stack(
        {card({makeSupply(page, Supply::Lemons, "lemon", Page::tr("Lemons"), Page::tr("Keep three days.")),
               makeSupply(page, Supply::Sugar, "sugar", Page::tr("Sugar"), keepsWell),
               makeSupply(page, Supply::Ice, "ice", Page::tr("Ice"), Page::tr("Melts overnight.")),
               makeSupply(page, Supply::Cups, "cup", Page::tr("Cups"), keepsWell),
               page.boundWithKey(textButton("cart", {}), "lemonade.buyPitcher",
                                 [] { return Page::tr("Buy for %1 more cups").arg(cupsPerPitcher); }),
               hint}),
         makeOffer(page), nullptr},
        5);
}

QString dealFor(Upgrade upgrade, const Business& business)
{
    if (!business.has(upgrade))
        return money(priceOf(upgrade));
    if (specOf(upgrade).wage > 0)
        return Page::tr("Let go");
    return Page::tr("Sell %1").arg(money(business.resaleValue(upgrade)));
}

QWidget* makeUpgrade(Page& page, Upgrade upgrade)
{
    QPushButton* button = textButton({}, {});
    page.bound(button, commandFor(upgrade));
    // A click ticks the button even if the purchase is then refused.
    QObject::connect(button, &QPushButton::clicked, &page, [&page] { page.refresh(); });
    button->setProperty("role", "slim");
    button->setCheckable(true);
    button->setFixedWidth(button->fontMetrics().horizontalAdvance(Page::tr("Sell %1").arg(money(1000))) + 12);
    page.follow([&page, button, upgrade] {
        const bool isOwned = page.business().has(upgrade);
        button->setChecked(isOwned);
        button->setText(dealFor(upgrade, page.business()));
        button->setAccessibleName(
            (isOwned ? Page::tr("Sell: %1") : Page::tr("Buy: %1")).arg(nameOf(upgrade)));
    });
    QLabel* name = page.following(plainLabel({}, "heading"), [&page, upgrade] {
        return page.gameScreen().commands().withKey(nameOf(upgrade), commandFor(upgrade));
    });
    QWidget* words = stack({name, wrappedLabel(effectOf(upgrade), "caption")}, 0);
    words->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return strip({iconLabel(symbolIcon(specOf(upgrade).symbol), 28), words, button});
}

QWidget* makeUpgradesTab(Page& page)
{
    QWidget* list = card({page.following(plainLabel({}, "caption"), [&page] {
        return Page::tr("%1 of the stand's %2 slots are in use.")
            .arg(page.business().upgrades().size())
            .arg(specOf(page.business().stand()).upgrades);
    })});
    for (const Upgrade upgrade : every<Upgrade>())
        list->layout()->addWidget(makeUpgrade(page, upgrade));
    list->layout()->setSpacing(6);
    return stack({list, nullptr});
}

} // namespace

void fillMorningPage(Page& page)
{
    QTabWidget* tabs = tabsOf({{Page::tr("Stock"), makeStockTab(page)},
                               {Page::tr("Site"), makeSiteTab(page)},
                               {Page::tr("Upgrades"), makeUpgradesTab(page)}});
    tabs->tabBar()->setAccessibleName(Page::tr("The morning's choices"));
    page.nameKeysOfTabs(*tabs, {"lemonade.showStock", "lemonade.showSite", "lemonade.showUpgrades"});
    page.follow([&page, tabs] { tabs->setCurrentIndex(static_cast<int>(page.controls().morningTab())); });
    QObject::connect(tabs, &QTabWidget::currentChanged, &page,
                     [&page](int index) { page.controls().setMorningTab(static_cast<MorningTab>(index)); });
    page.fill({makeNews(page), tabs, makeConsequences(page), makeMoveOnButton(page)});
}

} // namespace gridcade::app
