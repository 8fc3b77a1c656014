// The drinks on the menu, and the recipes that could take their place.
#include "app/lemonade/panel/morning_tabs.h"

#include "app/lemonade/morning_commands.h"
#include "app/lemonade/panel/pips.h"
#include "app/lemonade/words.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

/// Stock that was bought pack by pack counts too.
int cupsShownFor(const Drink& drink, const Business& business)
{
    return drink.wanted > 0 ? drink.wanted : business.cupsLeft(drink.product);
}

QString yesterdayOf(Product product, const Game& game)
{
    const Business& dawn = game.dawns().back();
    const Drink* drink = dawn.drink(product);
    if (dawn.day() == 1 || !drink)
        return {};
    const int sold = dawn.yesterday().soldOf[rowOf(product)];
    if (sold > drink->wanted || dawn.yesterday().branchSold > 0)
        return Page::tr("Sold yesterday: %1").arg(sold);
    return Page::tr("Sold yesterday: %1 of %2").arg(sold).arg(drink->wanted);
}

QWidget* makeCupsDial(Page& page)
{
    const auto cups = [&page] { return cupsShownFor(page.controls().selectedDrink(), page.business()); };
    auto* pitchers = new Pips(symbolIcon("pitcher"), 20);
    pitchers->setToolTip(Page::tr("A pitcher holds %1 cups").arg(cupsPerPitcher));
    page.follow(
        [=] { pitchers->setRange(1, cups() / cupsPerPitcher, std::max(1, cups() / cupsPerPitcher)); });
    return makePictureDial(page, Page::tr("Cups"), pitchers, [=] { return QString::number(cups()); },
                           {"lemonade.returnPitcher", "lemonade.buyPitcher"});
}

QWidget* makeSelectedDrink(Page& page)
{
    const auto drink = [&page]() -> auto& { return page.controls().selectedDrink(); };
    QLabel* name =
        page.following(shrinkableLabel({}, "figure"), [=] { return specOf(drink().product).name; });
    name->setAccessibleName(Page::tr("Selected drink"));
    const auto yesterday = [=, &page] { return yesterdayOf(drink().product, page.game()); };
    QLabel* sales = page.following(shrinkableLabel({}, "caption"), yesterday);
    sales->setAccessibleName(Page::tr("Yesterday's sales"));
    QWidget* words = stack({name, page.shownIf(sales, [=] { return !yesterday().isEmpty(); })}, 0);
    words->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    QWidget* drop = page.bound(iconButton("close", Page::tr("Take off the menu")), "lemonade.dropDrink");
    QWidget* head = strip({page.followingSymbol([=] { return symbolOf(drink().product); }, 36), words,
                           page.shownIf(drop, [&page] { return page.business().menu().size() > 1; })});
    return card({head, makeDrinkDials(page), makeCupsDial(page)});
}

QString summaryOf(const Drink& drink, const Game& game)
{
    const QString cups = Page::tr("%n cups", "", cupsShownFor(drink, game.business()));
    const QString yesterday = yesterdayOf(drink.product, game);
    return yesterday.isEmpty() ? cups : Page::tr("%1. %2").arg(cups, yesterday);
}

/// Makes the short form of a line of the menu, which a click selects.
QWidget* makeOtherDrink(Page& page, std::size_t line)
{
    const auto drink = [&page, line]() -> auto& {
        const std::vector<Drink>& menu = page.business().menu();
        return menu[std::min(line, menu.size() - 1)];
    };
    QWidget* words =
        stack({page.following(shrinkableLabel({}, "heading"), [=] { return specOf(drink().product).name; }),
               page.following(shrinkableLabel({}, "caption"),
                              [=, &page] { return summaryOf(drink(), page.game()); })},
              0);
    words->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QPushButton* button =
        makeCardButton({page.followingSymbol([=] { return symbolOf(drink().product); }, 28), words,
                        page.following(plainLabel({}, "heading"), [=] { return money(drink().price); })});
    page.follow([=, &page] {
        const QString name = Page::tr("Select: %1").arg(specOf(drink().product).name);
        button->setAccessibleName(name);
        button->setToolTip(page.gameScreen().commands().withKey(name, "lemonade.nextDrink"));
    });
    QObject::connect(button, &QPushButton::clicked, &page, [=, &page] {
        page.gameScreen().focusBoard();
        page.controls().selectDrink(drink().product);
    });
    return page.shownIf(button, [=, &page] {
        return line < page.business().menu().size() && drink() != page.controls().selectedDrink();
    });
}

bool isMenuFull(const Business& business)
{
    return business.menu().size() >= specOf(business.stand()).drinks;
}

QString fansOf(Product product, const Notebook& notebook)
{
    QStringList sentences;
    for (const WalkerKind kind : allKinds) {
        if (isAmong(product, notebook.page(kind).tasted))
            sentences << likingOf(product, kind);
    }
    const auto isLikedBy = [product](WalkerKind kind) { return heartsFor(product, kind) == mostHearts - 1; };
    if (std::cmp_equal(sentences.size(), kindCount) && std::ranges::all_of(allKinds, isLikedBy))
        return Page::tr("Everyone likes it.");
    return sentences.isEmpty() ? Page::tr("Nobody has tasted it yet.") : sentences.join(' ');
}

QWidget* makeRecipe(Page& page, Product product)
{
    const ProductSpec& spec = specOf(product);
    const auto isOnMenu = [&page, product] { return page.business().drink(product) != nullptr; };
    QPushButton* button = textButton({}, {});
    page.follow([=, &page] {
        const QString add = isMenuFull(page.business()) ? Page::tr("Swap in") : Page::tr("Add");
        button->setText(isOnMenu() ? Page::tr("Take off") : add);
        button->setAccessibleName(Page::tr("%1: %2").arg(button->text(), specOf(product).name));
    });
    page.enabledIf(button, [=, &page] { return !isOnMenu() || page.business().menu().size() > 1; });
    QObject::connect(button, &QPushButton::clicked, &page, [=, &page] {
        if (isOnMenu())
            page.controls().morning().dropDrink(product);
        else
            page.controls().morning().addDrink(product);
    });
    QWidget* words =
        stack({shrinkableLabel(spec.name, "heading"),
               shrinkableLabel(Page::tr("%1 to make").arg(money(costOfCup(usualDrink(product)))), "caption")},
              0);
    words->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QLabel* fans = page.following(wrappedLabel(),
                                  [&page, product] { return fansOf(product, page.business().notebook()); });
    return page.shownIf(card({strip({iconLabel(symbolIcon(symbolOf(product)), 32), words, button}),
                              wrappedLabel(spec.description, "caption"), fans}),
                        [&page, product] { return isAmong(product, page.business().kit().products); });
}

} // namespace

QWidget* makeMenuTab(Page& page)
{
    auto* tab = new QWidget;
    QVBoxLayout* column = columnOf({}, tab);
    column->setSpacing(3);
    for (std::size_t line = 0; line < mostDrinks; ++line)
        column->addWidget(makeOtherDrink(page, line));
    QWidget* selected = makeSelectedDrink(page);
    column->insertWidget(0, selected);
    page.follow([&page, column, selected] {
        const std::vector<Drink>& menu = page.business().menu();
        const auto line =
            static_cast<int>(std::ranges::find(menu, page.controls().selectedDrink()) - menu.begin());
        if (column->indexOf(selected) != line)
            column->insertItem(line, column->takeAt(column->indexOf(selected)));
    });
    QWidget* recipes = page.boundWithKey(textButton("plus", {}), commandFor(MorningTab::Recipes), [&page] {
        return isMenuFull(page.business()) ? Page::tr("Swap for another drink") : Page::tr("Add a drink");
    });
    column->addWidget(page.shownIf(
        recipes, [&page] { return page.business().menu().size() < page.business().kit().products.size(); }));
    column->addStretch(1);
    return tab;
}

QWidget* makeRecipesTab(Page& page)
{
    QLabel* room = page.following(wrappedLabel({}, "caption"), [&page] {
        if (!isMenuFull(page.business()))
            return Page::tr("The menu has room for another drink.");
        return Page::tr("The menu is full, so a new drink takes the place of the %1.")
            .arg(specOf(page.controls().selectedDrink().product).name.toLower());
    });
    QWidget* list = stack({room}, 4);
    for (const Product product : every<Product>())
        list->layout()->addWidget(makeRecipe(page, product));
    return stack(
        {list,
         page.bound(textButton("previous", Page::tr("Back to the menu")), commandFor(MorningTab::Stock)),
         nullptr},
        4);
}

} // namespace gridcade::app
