#include "app/lemonade/panel/pages.h"

#include "app/lemonade/calendar_words.h"
#include "app/lemonade/objective_words.h"
#include "app/lemonade/train_words.h"
#include "app/lemonade/words.h"
#include "app/ui/commands/command_controls.h"
#include "core/lemonade/day/choice.h"
#include "core/lemonade/people/cast.h"

#include <QMenu>
#include <QProgressBar>
#include <QStyle>

namespace gridcade::app {

using namespace lemonade;

namespace {

DayControls& dayControlsOf(const Page& page)
{
    return page.gameScreen().dayControls();
}

QString stateOfDrink(const Page& page, const Drink& drink)
{
    const int left = page.business().cupsLeft(drink.product);
    if (left == 0) {
        Drink plain = drink;
        plain.recipe.ice = 0;
        return page.business().stock().cupsLeft(plain) > 0 ? Page::tr("Out of ice") : Page::tr("Sold out");
    }
    if (page.day().work().mixing() == drink.product)
        return Page::tr("Mixing… %1 left").arg(grouped(left));
    const int mixed = std::min(left, page.business().stock().cupsMixed(drink.product));
    return Page::tr("%1 mixed, %2 left").arg(mixed).arg(grouped(left));
}

QString recipeOfDrink(const Page& page, const Drink& drink)
{
    // A lone drink's recipe is on the dials just below.
    if (page.business().menu().size() == 1 || !page.game().hasTaught(Lesson::Recipe))
        return {};
    if (specOf(drink.product).isWarm)
        return Page::tr("Sugar %1").arg(drink.recipe.sugar);
    return Page::tr("Sugar %1, ice %2").arg(drink.recipe.sugar).arg(drink.recipe.ice);
}

/// Makes the row for one place on the menu. A click selects its drink.
QWidget* makeDayDrinkRow(Page& page, std::size_t place)
{
    const auto drink = [&page, place] {
        const std::vector<Drink>& menu = page.business().menu();
        return menu[std::min(place, menu.size() - 1)];
    };
    const auto symbol = [=] { return symbolOf(drink().product); };
    const auto price = [&page, drink] {
        return page.business().menu().size() > 1 ? money(drink().price) : QString();
    };
    QLabel* name = page.following(plainLabel({}, "heading"), [=] { return specOf(drink().product).name; });
    QWidget* state = page.running([&] {
        return page.following(plainLabel({}, "caption"),
                              [&page, drink] { return stateOfDrink(page, drink()); });
    });
    QLabel* recipe =
        page.following(plainLabel({}, "caption"), [&page, drink] { return recipeOfDrink(page, drink()); });
    QWidget* words = stack({strip({name, nullptr, page.following(plainLabel({}, "heading"), price)}),
                            strip({state, nullptr, recipe})},
                           0);
    words->setAttribute(Qt::WA_TransparentForMouseEvents);

    auto* row = new QToolButton;
    row->setCheckable(true);
    row->setFocusPolicy(Qt::TabFocus);
    row->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row->setFixedHeight(2 * row->fontMetrics().height() + 2);
    rowOf({page.followingSymbol(symbol, 26), words}, row)->setContentsMargins(3, 1, 6, 1);
    const auto showChoice = [&page, row, drink, place] {
        const std::size_t drinks = page.business().menu().size();
        row->setVisible(place < drinks);
        row->setChecked(drinks > 1 && page.controls().selectedDrink().product == drink().product);
        row->setAttribute(Qt::WA_TransparentForMouseEvents, drinks == 1);
        row->setAccessibleName(specOf(drink().product).name);
        row->setToolTip(
            page.gameScreen().commands().withKey(Page::tr("Select this drink"), "lemonade.nextDrink"));
    };
    page.follow(showChoice);
    QObject::connect(row, &QToolButton::clicked, row, [&page, drink, showChoice] {
        page.controls().selectDrink(drink().product);
        showChoice();
    });
    return row;
}

QWidget* makeDayDial(Page& page, const QString& name, const Page::TextOf& value, const QString& less,
                     const QString& more)
{
    QLabel* figure = page.following(plainLabel({}, "heading"), value);
    figure->setAccessibleName(name);
    figure->setAlignment(Qt::AlignCenter);
    figure->setMinimumWidth(14);
    QLabel* caption = plainLabel(name, "caption");
    caption->setAlignment(Qt::AlignCenter);
    QWidget* dial = strip({page.bound(stepper("minus", Page::tr("%1: less").arg(name)), less), figure,
                           page.bound(stepper("plus", Page::tr("%1: more").arg(name)), more)});
    dial->layout()->setSpacing(1);
    return stack({caption, dial}, 0);
}

QWidget* makeDayMenu(Page& page)
{
    const auto drink = [&page] { return page.controls().selectedDrink(); };
    const auto hasRecipe = [&page] { return page.game().hasTaught(Lesson::Recipe); };
    QWidget* price = makeDayDial(
        page, Page::tr("Price"), [=] { return money(drink().price); }, "lemonade.lowerPrice",
        "lemonade.raisePrice");
    QWidget* sugar = makeDayDial(
        page, Page::tr("Sugar"), [=] { return QString::number(drink().recipe.sugar); }, "lemonade.lessSugar",
        "lemonade.moreSugar");
    QWidget* ice = makeDayDial(
        page, Page::tr("Ice per cup"), [=] { return QString::number(drink().recipe.ice); },
        "lemonade.lessIce", "lemonade.moreIce");
    page.enabledIf(ice, [=] { return !specOf(drink().product).isWarm; });

    QWidget* menu = card({});
    menu->layout()->setContentsMargins(5, 5, 5, 6);
    menu->layout()->setSpacing(0);
    for (std::size_t place = 0; place < mostDrinks; ++place)
        menu->layout()->addWidget(makeDayDrinkRow(page, place));
    QWidget* dials = strip({price, page.shownIf(sugar, hasRecipe), page.shownIf(ice, hasRecipe)});
    dials->setContentsMargins(0, 5, 0, 0);
    menu->layout()->addWidget(dials);
    return menu;
}

void showSiteMenu(Page& page, QWidget* button)
{
    const Atlas& atlas = page.game().atlas();
    auto* menu = new QMenu(button);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (std::size_t site = 0; site < atlas.sites().size(); ++site) {
        const QString name = plainMenuText(nameOfSite(atlas, site)) + '\t' + termsOfSite(page.game(), site);
        QAction* action = menu->addAction(name, &page, [&page, site] { dayControlsOf(page).moveTo(site); });
        action->setEnabled(site != page.business().site());
    }
    menu->addSeparator();
    menu->addAction(Page::tr("It takes %n seconds, and your signs stay behind", nullptr,
                             settingUpTicks / ticksPerSecond))
        ->setEnabled(false);
    menu->popup(button->mapToGlobal(button->rect().bottomRight() - QPoint(menu->sizeHint().width(), 0)));
}

/// Makes a button that is there only while `applies`, and stands out while a tip speaks of it.
QWidget* makeDayAction(Page& page, const QString& symbol, const QString& command, const QString& name,
                       const QString& help, const std::function<bool()>& applies)
{
    QPushButton* button = textButton({}, {});
    button->setIcon(symbolIcon(symbol));
    button->setProperty("role", "slim");
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    page.boundWithKey(
        button, command, [name] { return name; }, help);
    return page.running([&] {
        page.follow([&page, button, command] {
            const bool isTaught = dayControlsOf(page).tip().command == command;
            if (button->property("isTaught").toBool() == isTaught)
                return;
            button->setProperty("isTaught", isTaught);
            button->style()->polish(button);
        });
        return page.shownIf(button, applies);
    });
}

QWidget* makeDayActionRow(Page& page, QWidget* left, QWidget* right)
{
    QWidget* row = strip({left, right});
    row->layout()->setSpacing(4);
    return page.running(
        [&] { return page.shownIf(row, [=] { return !left->isHidden() || !right->isHidden(); }); });
}

QWidget* makeDayActions(Page& page)
{
    const auto taught = [&page](Lesson lesson) {
        return [&page, lesson] { return page.game().hasTaught(lesson); };
    };
    QWidget* call = makeDayAction(page, "voice", "lemonade.callOut", Page::tr("Call out"),
                                  Page::tr("Calls to the group in the ring, or to whoever is nearest"),
                                  taught(Lesson::Call));
    QWidget* aim = makeDayAction(page, "wave", "lemonade.nextGroup", Page::tr("Aim"),
                                 Page::tr("Puts the ring on the largest group, and then on the next"),
                                 taught(Lesson::Call));
    QWidget* mix = makeDayAction(page, "pitcher", "lemonade.mix", Page::tr("Mix ahead"),
                                 Page::tr("Mixes a second pitcher now, so that a rush need not wait for it"),
                                 taught(Lesson::Mix));
    QWidget* samples = makeDayAction(
        page, "sample", "lemonade.samples", Page::tr("Samples"),
        Page::tr("Shares out one cup. The line forgets its wait, and you learn what people like"),
        taught(Lesson::Samples));
    QWidget* sendBack =
        makeDayAction(page, "cutter", "lemonade.sendBack", Page::tr("Send back"),
                      Page::tr("Sends whoever cut in to the end of the line"), taught(Lesson::Line));
    page.running(
        [&] { return page.enabledIf(sendBack, [&page] { return page.day().lineCutter() != nullptr; }); });
    QWidget* ice = makeDayAction(
        page, "ice", "lemonade.buy.ice", Page::tr("Ice, %1").arg(money(emergencyIcePrice())),
        Page::tr("Buys %1 more cubes, at more than the morning's price").arg(specOf(Supply::Ice).units),
        [&page] {
            return page.game().hasTaught(Lesson::Recipe) ||
                   page.business().stock().amountOf(Supply::Ice) < page.business().recipe().ice;
        });
    QWidget* move = makeDayAction(
        page, "site", "lemonade.moveStand", Page::tr("Move"),
        Page::tr("Costs the new site's rent, and the time to set up"),
        [&page] { return page.game().hasTaught(Lesson::Sites) && page.game().atlas().sites().size() > 1; });
    QObject::connect(&dayControlsOf(page), &DayControls::siteMenuWanted, move,
                     [&page, move] { showSiteMenu(page, move); });
    QWidget* scout =
        makeDayAction(page, "spyglass", "lemonade.scout", Page::tr("Taste his"),
                      Page::tr("Buys a cup from the rival, to learn his recipe and what he knows"),
                      [&page] { return isRivalNear(page.day().street()) && !page.day().hasScouted(); });
    return stack({makeDayActionRow(page, call, aim), makeDayActionRow(page, mix, samples),
                  makeDayActionRow(page, sendBack, ice), makeDayActionRow(page, move, scout)},
                 4);
}

QString stateOfOrder(const Day& day)
{
    const Business& business = day.business();
    const Order* order = business.orderOn(business.day());
    if (!order)
        return {};
    if (business.books().ordersFilled > 0)
        return Page::tr("The order is filled.");
    const int due = tickAtHour(order->hour, day.atlas().scenario());
    const auto courier = std::ranges::find(day.walkers(), Role::Courier, &Walker::role);
    const bool isInTown = courier != day.walkers().end();
    if (isInTown && courier->isCustomer())
        return Page::tr("The order is here: %1 of %2 cups are served.")
            .arg(order->cups - courier->cupsWanted)
            .arg(order->cups);
    if (isInTown ? courier->memory.has_value() : day.ticks() > due)
        return Page::tr("The order was missed.");
    const QString drink = specOf(order->product).name.toLower();
    if (business.cupsLeft(order->product) < order->cups)
        return Page::tr("Too little %1 is left for the order of %n cups.", nullptr, order->cups).arg(drink);
    return Page::tr("Order at %1: %n cups of %2.", nullptr, order->cups)
        .arg(clockTime(due, day.atlas().scenario()), drink);
}

QString salesOfStaff(const Day& day)
{
    QStringList lines;
    for (const Stall& stall : day.stalls()) {
        if (stall.keeper)
            lines << Page::tr("%1 has sold %2.")
                         .arg(specOf(*stall.keeper).name, grouped(stall.business.books().sold));
    }
    return lines.join(' ');
}

QWidget* makeDayNote(Page& page, const QString& symbol, const QString& name, const Page::TextOf& text)
{
    QLabel* words = page.following(wrappedLabel({}, "caption"), text);
    words->setObjectName(name);
    words->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return page.shownIf(strip({iconLabel(symbolIcon(symbol), 18), words}),
                        [words] { return !words->text().isEmpty(); });
}

QWidget* makeDayCount(Page& page, const QString& symbol, const QString& name, const QString& help,
                      const std::function<std::int64_t()>& count)
{
    QLabel* figure = page.following(plainLabel({}, "heading"), [count] { return grouped(count()); });
    figure->setAccessibleName(name);
    QWidget* cell = strip({iconLabel(symbolIcon(symbol), 16), plainLabel(name, "caption"), nullptr, figure});
    cell->layout()->setSpacing(3);
    cell->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    cell->setToolTip(help);
    return cell;
}

QWidget* makeDayFigures(Page& page)
{
    const auto inLine = [&page] {
        return std::ranges::count_if(page.day().walkers(),
                                     [](const Walker& walker) { return walker.waitsFor(Vendor::Player); });
    };
    const auto lost = [&page](Loss loss) { return [&page, loss] { return page.books().lostTo(loss); }; };
    const auto pair = [](QWidget* left, QWidget* right) {
        QWidget* row = strip({left, right});
        row->layout()->setSpacing(14);
        return row;
    };
    QWidget* sales = pair(
        makeDayCount(page, "cup", Page::tr("Cups sold"), Page::tr("Cups sold today at your own stand"),
                     [&page] { return page.books().sold; }),
        makeDayCount(page, "commuter", Page::tr("In line"), Page::tr("People who are waiting now"), inLine));
    QWidget* losses = pair(makeDayCount(page, "too-dear", Page::tr("Too dear"),
                                        Page::tr("People who found it too dear"), lost(Loss::TooDear)),
                           makeDayCount(page, "clock", Page::tr("Gave up"),
                                        Page::tr("People who would not wait"), lost(Loss::Waiting)));
    QWidget* taste =
        pair(makeDayCount(page, "heart", Page::tr("Loved it"), Page::tr("Customers who loved their cup"),
                          [&page] { return page.books().loved; }),
             makeDayCount(page, "ice", Page::tr("Ice cubes"), Page::tr("Ice cubes that are left"),
                          [&page] { return page.business().stock().amountOf(Supply::Ice); }));
    const auto train = [&page] {
        return page.day().trainloads().empty() ? QString()
                                               : Page::tr("Next train: %1").arg(nextTrainOf(page.day()));
    };
    QWidget* figures =
        card({sales, losses, page.shownIf(taste, [&page] { return page.game().hasTaught(Lesson::Recipe); }),
              makeDayNote(page, "train", "train", train),
              makeDayNote(page, "stand-cart", "staff", [&page] { return salesOfStaff(page.day()); }),
              makeDayNote(page, "order", "order", [&page] { return stateOfOrder(page.day()); }),
              makeDayNote(page, "spyglass", "scouting",
                          [&page] { return dayControlsOf(page).scoutingReport(); })});
    figures->layout()->setSpacing(2);
    return figures;
}

/// Spells out the objectives, while a short menu leaves room for that.
QWidget* makeDayObjectives(Page& page)
{
    const auto objectives = [&page]() -> const auto& {
        return page.game().atlas().scenario().programme.objectives;
    };
    QWidget* list = card({});
    for (std::size_t index = 0; index < objectivesPerTown; ++index) {
        constexpr int steps = 100;
        QLabel* words = shrinkableLabel({}, "caption");
        auto* bar = new QProgressBar;
        bar->setRange(0, steps);
        bar->setTextVisible(false);
        bar->setFixedHeight(10);
        QWidget* row = stack({words, bar}, 1);
        list->layout()->addWidget(row);
        page.follow([=, &page] {
            row->setVisible(index < objectives().size());
            if (index >= objectives().size())
                return;
            const Objective& objective = objectives()[index];
            const std::int64_t progress = progressOf(objective, page.game().judgedBusiness().tally());
            words->setText(describe(objective));
            bar->setAccessibleName(words->text());
            bar->setValue(static_cast<int>(
                std::min<std::int64_t>(steps, steps * progress / std::max(1, objective.target))));
        });
    }
    return page.shownIf(list,
                        [=, &page] { return !objectives().empty() && page.business().menu().size() <= 2; });
}

} // namespace

void fillDayPage(Page& page)
{
    page.fill({makeDayMenu(page), makeDayActions(page), page.running([&] { return makeDayFigures(page); }),
               page.running([&] { return makeDayObjectives(page); }), nullptr});
}

} // namespace gridcade::app
