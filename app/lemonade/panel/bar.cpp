// The figures above the town, and the menu of what can be done with the game as a whole.
#include "app/lemonade/panel/pages.h"

#include "app/lemonade/retro_standings.h"
#include "app/lemonade/words.h"
#include "app/ui/icons.h"

#include <QMenu>

namespace gridcade::app {

using namespace lemonade;

namespace {

void addRetries(QMenu& menu, LemonadeScreen& screen)
{
    constexpr int mostListed = 14;
    const Game& game = screen.game();
    const int last = game.business().day() - (game.phase() == Phase::Over ? 1 : 0);
    QMenu* list = &menu;
    for (int day = last; day >= 1; --day) {
        if (day != last && (last - day) % mostListed == 0)
            list = list->addMenu(Page::tr("Earlier mornings"));
        const QString text = Page::tr("Retry day %1, %2")
                                 .arg(day)
                                 .arg(weekdayName(day, game.atlas().scenario(), QLocale::LongFormat));
        list->addAction(themedIcon("reset"), text + '\t' + money(game.dawns()[day - 1].books().openingCash),
                        &screen, [&screen, day] { screen.retry(day); });
    }
    menu.addSeparator();
}

void showGameMenu(QWidget* button, LemonadeScreen& screen)
{
    auto* menu = new QMenu(button);
    menu->setObjectName("gameMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (!screen.isRetro())
        addRetries(*menu, screen);
    if (screen.atlas().scenario().days > 0)
        menu->addAction(themedIcon("star"), Page::tr("New game for the &goal"), &screen,
                        [&screen] { screen.startBusiness(false); });
    menu->addAction(themedIcon("calendar"), Page::tr("New game without &end"), &screen,
                    [&screen] { screen.startBusiness(true); });
    QMenu* retro = menu->addMenu(themedIcon("dice"), Page::tr("New game by the 1979 &rules"));
    for (int players = 1; players <= retroMostPlayers; ++players)
        retro->addAction(players == 1 ? Page::tr("&1 player") : Page::tr("&%1 players").arg(players), &screen,
                         [&screen, players] { screen.startRetro(players); });
    menu->addSeparator();
    menu->addAction(themedIcon("save"), Page::tr("&Save this game…"), &screen, &Screen::saveWanted);
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

QWidget* makeGoal(Page& bar)
{
    const auto scenario = [&bar]() -> auto& { return bar.lemonade().atlas().scenario(); };
    const auto hasGoal = [&bar] { return !bar.lemonade().isRetro() && !bar.lemonade().game().isEndless(); };
    auto* targets = new QWidget;
    QHBoxLayout* row = rowOf({}, targets);
    row->setSpacing(3);
    for (std::size_t star = 0; star < 3; ++star) {
        const auto target = [=] { return hasGoal() ? starTargets(scenario())[star] : 0; };
        row->addWidget(bar.followingSymbol(
            [=, &bar] {
                return QString(hasGoal() && bar.business().cash() >= target() ? "star" : "star-empty");
            },
            17));
        row->addWidget(bar.following(plainLabel({}, "heading"), [=] { return roundMoney(target()); }));
        row->addSpacing(3);
    }
    return bar.shownIf(stack({plainLabel(Page::tr("Cash to have on the last night"), "caption"), targets}, 0),
                       hasGoal);
}

} // namespace

QWidget* makeLemonadeBar(LemonadeScreen& screen)
{
    auto* bar = new Page(screen);
    auto* today = new Figure(Page::tr("Day"), "00 of 00");
    auto* time = new Figure(Page::tr("Time"), "Wed 00:00");
    auto* sky = new Figure(Page::tr("Weather"), describe({30, false}));
    auto* cash = new Figure(Page::tr("Cash"), money(10'000));
    auto* cups = new Figure(Page::tr("Can sell"), "000");
    auto* rules = new Figure(Page::tr("Rules"), "1979");
    rules->setText("1979");
    QPushButton* menu = textButton("flag", Page::tr("Game (G)"));
    menu->setToolTip(Page::tr("Retry a morning, start a new game, play by the 1979 rules, or save."));
    QObject::connect(menu, &QPushButton::clicked, &screen, &LemonadeScreen::gameMenuWanted);
    QObject::connect(&screen, &LemonadeScreen::gameMenuWanted, menu,
                     [menu, &screen] { showGameMenu(menu, screen); });
    rowOf({today, time, cash, cups, makeGoal(*bar), sky, rules, nullptr, menu}, bar);

    QObject::connect(&screen, &Screen::changed, bar, [=, &screen] {
        if (!screen.hasGame())
            return;
        bar->refresh();
        for (Figure* figure : {time, cups})
            figure->setVisible(!screen.isRetro() && screen.phase() != Phase::Over);
        sky->setVisible(!screen.isRetro() && screen.day());
        cash->setVisible(screen.phase() != Phase::Over &&
                         (!screen.isRetro() || screen.retro().players().size() == 1));
        rules->setVisible(screen.isRetro());
        if (screen.isRetro()) {
            const RetroGame& game = screen.retro();
            today->setText(QString::number(game.dayNumber()));
            cash->setText(money(cashNow(game)));
            return;
        }
        const Scenario& scenario = screen.atlas().scenario();
        const int day = screen.business().day();
        today->setText(screen.game().isEndless()
                           ? QString::number(day)
                           : Page::tr("%1 of %2").arg(std::min(day, scenario.days)).arg(scenario.days));
        time->setText(weekdayName(day, scenario, QLocale::ShortFormat) + ' ' +
                      clockTime(screen.day() ? screen.day()->ticks() : 0));
        sky->setText(screen.day() ? describe(screen.day()->weather()) : QString());
        cash->setText(money(screen.business().cash()));
        cups->setText(grouped(screen.business().cupsLeft()));
    });
    return bar;
}

} // namespace gridcade::app
