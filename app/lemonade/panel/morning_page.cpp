#include "app/lemonade/panel/pages.h"

#include "app/lemonade/calendar_words.h"
#include "app/lemonade/morning_commands.h"
#include "app/lemonade/panel/morning_tabs.h"
#include "app/lemonade/panel/sheet.h"
#include "app/lemonade/words.h"

#include <QApplication>
#include <QScrollArea>
#include <QStackedLayout>

namespace gridcade::app {

using namespace lemonade;

namespace {

QWidget* makeTabButton(Page& page, MorningTab tab, const QString& symbol, const QString& name)
{
    auto* button = new QToolButton;
    button->setIcon(symbolIcon(symbol));
    button->setIconSize({24, 24});
    button->setText(name);
    button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
    button->setProperty("role", "tab");
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setFocusPolicy(Qt::TabFocus);
    button->setCheckable(true);
    page.bound(button, commandFor(tab));
    // A click on the tab that is in front unticks it, and changes nothing else.
    QObject::connect(button, &QToolButton::clicked, &page, [&page] { page.refresh(); });

    QLabel* mark = plainLabel(Page::tr("new"), "mark");
    mark->setAccessibleName(Page::tr("New: %1").arg(name));
    columnOf({}, button)->addWidget(mark, 0, Qt::AlignTop | Qt::AlignRight);
    page.follow([&page, tab, button, mark] {
        const MorningTab front = page.controls().morningTab();
        const bool isMenu = tab == MorningTab::Stock;
        button->setChecked(front == tab || (isMenu && front == MorningTab::Recipes));
        mark->setVisible(page.controls().morning().isMarked(isMenu ? MorningTab::Recipes : tab));
    });
    return page.shownIf(button, [&page, tab] { return isTabOffered(tab, page.game()); });
}

QWidget* makeTabButtons(Page& page)
{
    using enum MorningTab;
    QWidget* row = strip({makeTabButton(page, Stock, "pitcher", Page::tr("Menu")),
                          makeTabButton(page, Notebook, "notebook", Page::tr("Notes")),
                          makeTabButton(page, Site, "site", Page::tr("Sites")),
                          makeTabButton(page, Calendar, "order", Page::tr("Diary")),
                          makeTabButton(page, Upgrades, "stand-cart", Page::tr("Shop")),
                          makeTabButton(page, People, "regular", Page::tr("People"))});
    row->layout()->setSpacing(0);
    return page.shownIf(row, [&page] {
        return std::ranges::any_of(std::array{Notebook, Site, Calendar, Upgrades, People},
                                   [&page](MorningTab tab) { return isTabOffered(tab, page.game()); });
    });
}

QWidget* makeContentOf(MorningTab tab, Page& page)
{
    switch (tab) {
    case MorningTab::Recipes: return makeRecipesTab(page);
    case MorningTab::Site: return makeSiteTab(page);
    case MorningTab::Calendar: return makeDiaryTab(page);
    case MorningTab::Upgrades: return makeShopTab(page);
    case MorningTab::People: return makePeopleTab(page);
    default: return makeMenuTab(page);
    }
}

void focusFirstChoice(const QWidget& tab)
{
    for (QAbstractButton* button : tab.findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->isEnabled()) {
            button->setFocus();
            return;
        }
    }
}

/// A tab is a page of its own, and is made when it is first shown, so that a town opens quickly.
QWidget* makeTabs(Page& page)
{
    auto* box = new QWidget;
    auto* tabs = new QStackedLayout(box);
    page.follow([&page, tabs, made = std::map<MorningTab, Page*>()]() mutable {
        const MorningTab front = page.controls().morningTab();
        const MorningTab shown = front == MorningTab::Notebook ? MorningTab::Stock : front;
        Page*& tab = made[shown];
        if (!tab) {
            tab = new Page(page.gameScreen());
            tab->fill({makeScroller(makeContentOf(shown, *tab))});
            tabs->addWidget(tab);
        }
        if (tab != tabs->currentWidget() && tabs->currentWidget()->isAncestorOf(QApplication::focusWidget()))
            page.gameScreen().focusBoard();
        tab->refresh();
        tabs->setCurrentWidget(tab);
    });
    QObject::connect(&page.controls(), &BusinessControls::listWanted, box,
                     [tabs] { focusFirstChoice(*tabs->currentWidget()); });
    box->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    return box;
}

QString describeSpending(const Game& game)
{
    const Business& business = game.business();
    if (business.cupsLeft() == 0)
        return Page::tr("You have nothing to sell yet.");
    const QString spent = money(business.books().costs() - business.books().spentOn(Cost::Upgrades));
    const Business& dawn = game.dawns().back();
    const bool isRepeat =
        business.day() > 1 && business.menu() == dawn.menu() && business.site() == dawn.site();
    return (isRepeat ? Page::tr("The same as yesterday, for %1.") : Page::tr("Getting ready has cost %1."))
        .arg(spent);
}

QWidget* makeOpening(Page& page)
{
    const auto warning = [&page] { return orderWarningOf(page.business()); };
    QLabel* order = page.following(wrappedLabel({}, "warning"), warning);
    order->setAccessibleName(Page::tr("Today's order"));
    QLabel* spending =
        page.following(shrinkableLabel({}, "caption"), [&page] { return describeSpending(page.game()); });
    spending->setAccessibleName(Page::tr("Spent this morning"));
    spending->setAlignment(Qt::AlignCenter);
    return stack(
        {page.shownIf(order, [=] { return !warning().isEmpty(); }), spending, makeMoveOnButton(page)}, 2);
}

void addMorningNote(Page& page)
{
    // The other tabs tell the same, or need the map.
    const auto isWanted = [&page] {
        return page.session().canShop() && page.controls().morningTab() == MorningTab::Stock &&
               !morningNewsOf(page.game()).empty();
    };
    auto* note = new Sheet(page, Sheet::Look::Note, isWanted,
                           [&page] { return makeNewsLines(morningNewsOf(page.game())); });
    note->setAccessibleName(Page::tr("This morning's news"));
    page.follow([&page, note, shown = std::vector<NewsLine>()]() mutable {
        const std::vector<NewsLine> news = morningNewsOf(page.game());
        if (std::exchange(shown, news) != news)
            note->rewrite();
    });
}

void addNotebook(Page& page)
{
    const auto isWanted = [&page] {
        return page.session().canShop() && page.controls().morningTab() == MorningTab::Notebook;
    };
    auto* notebook = new Sheet(page, Sheet::Look::Notebook, isWanted, [&page] { return makeNotebook(page); });
    notebook->setAccessibleName(Page::tr("Notebook"));
}

} // namespace

void fillMorningPage(Page& page)
{
    page.fill({makeForecast(page), makeTabButtons(page), makeTabs(page), makeOpening(page)});
    addMorningNote(page);
    addNotebook(page);
    QObject::connect(&page.controls(), &BusinessControls::standWanted, &page,
                     [&page] { offerNextStand(page); });
    QObject::connect(&page.controls(), &BusinessControls::buyOutWanted, &page,
                     [&page] { offerBuyOut(page); });
}

} // namespace gridcade::app
