// The figures above the town, and the menu of what can be done with the game as a whole.
#include "app/lemonade/panel/pages.h"

#include "app/lemonade/lemonade_commands.h"
#include "app/lemonade/objective_words.h"
#include "app/lemonade/words.h"
#include "app/model/lemonade/retro_standings.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/icons.h"

#include <QMenu>

namespace gridcade::app {

using namespace lemonade;

namespace {

void addRetries(QMenu& menu, BusinessControls& controls)
{
    constexpr int mostListed = 14;
    const Game& game = controls.game();
    const int last = game.business().day() - (game.phase() == Phase::Over ? 1 : 0);
    QMenu* list = &menu;
    for (int day = last; day >= 1; --day) {
        if (day != last && (last - day) % mostListed == 0)
            list = list->addMenu(Page::tr("Earlier mornings"));
        const QString text = Page::tr("Retry day %1, %2")
                                 .arg(day)
                                 .arg(weekdayName(day, game.atlas().scenario(), QLocale::LongFormat));
        list->addAction(themedIcon("reset"), text + '\t' + money(game.dawns()[day - 1].books().openingCash),
                        &controls, [&controls, day] { controls.retry(day); });
    }
}

void addGameCommands(QMenu& menu, LemonadeScreen& screen)
{
    CommandRegistry& commands = screen.commands();
    const auto add = [&](QMenu& list, const QString& id) {
        auto* action = new CommandAction(commands, id, *screen.controls(), &list);
        action->setVisible(action->isEnabled());
        list.addAction(action);
        return action;
    };
    SummerControls& summer = screen.summerControls();
    menu.addAction(new CommandAction(
        commands, summer.isInSummer() ? "lemonade.showMap" : "lemonade.goToSummer", summer, &menu));
    menu.addSeparator();
    add(menu, "lemonade.newGame");
    add(menu, "lemonade.newEndlessGame");
    QMenu* retro = menu.addMenu(themedIcon("dice"), Page::tr("New game by the 1979 &rules"));
    for (int players = 1; players <= retroMostPlayers; ++players) {
        QAction* action = add(*retro, commandToStartRetro(players));
        // The submenu's title already says the rest.
        action->setText(players == 1 ? Page::tr("&1 player") : Page::tr("&%1 players").arg(players));
        action->setIcon({});
    }
    menu.addSeparator();
    QAction* save = menu.addAction(themedIcon("save"), Page::tr("&Save this game…"), &commands,
                                   [&commands] { commands.run("level.saveGame"); });
    save->setEnabled(screen.session().hasGameToSave());
}

QWidget* makeGameButton(Page& bar)
{
    LemonadeScreen& screen = bar.gameScreen();
    QWidget* button = bar.boundWithKey(
        textButton("flag", {}), "lemonade.gameMenu", [] { return Page::tr("Game"); },
        Page::tr("Retry a morning, start a new game, play by the 1979 rules, or save"));
    const auto showMenu = [button, &screen](bool hasOnlyRetries) {
        auto* menu = new QMenu(button);
        menu->setObjectName("gameMenu");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        if (screen.session().businessGame())
            addRetries(*menu, screen.businessControls());
        if (!hasOnlyRetries) {
            menu->addSeparator();
            addGameCommands(*menu, screen);
        }
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    };
    QObject::connect(&screen, &LemonadeScreen::gameMenuWanted, button, [=] { showMenu(false); });
    QObject::connect(&screen.businessControls(), &BusinessControls::retryMenuWanted, button,
                     [=] { showMenu(true); });
    return button;
}

bool hasGoal(const LemonadeSession& session)
{
    return session.businessGame() && !session.businessGame()->isEndless();
}

const std::vector<Objective>& objectivesOf(const LemonadeSession& session)
{
    return session.atlas().scenario().programme.objectives;
}

QWidget* makeObjective(Page& bar, std::size_t index)
{
    QLabel* star = iconLabel(symbolIcon("star-empty"), 22);
    QLabel* caption = plainLabel({}, "caption");
    QLabel* progress = plainLabel({}, "heading");
    QWidget* box = strip({star, stack({caption, progress}, 0)});
    box->layout()->setSpacing(3);
    box->setContentsMargins(3, 0, 3, 0);
    box->hide();
    // On a narrow window the caption gives way first. The tooltip has it all.
    caption->setMinimumWidth(1);
    progress->setObjectName(QString("objective%1").arg(index + 1));
    bar.follow([=, &bar, shown = QString()]() mutable {
        const bool applies = bar.session().businessGame() && index < objectivesOf(bar.session()).size();
        box->setVisible(applies);
        if (!applies)
            return;
        const Objective& objective = objectivesOf(bar.session())[index];
        const Tally tally = bar.game().judgedBusiness().tally();
        const bool isEarned = isMet(objective, tally);
        progress->setText(progressText(objective, tally));
        const QString help =
            (isEarned ? Page::tr("%1. You have earned this star.") : Page::tr("%1 to earn a star."))
                .arg(describe(objective));
        if (std::exchange(shown, help) == help)
            return;
        caption->setText(captionOf(objective));
        showIcon(star, symbolIcon(isEarned ? "star" : "star-empty"), 22);
        box->setToolTip(help);
        box->setAccessibleName(help);
    });
    return box;
}

QWidget* makeWeather(Page& bar)
{
    const auto isDark = [&bar] { return isAfterDark(bar.day().ticks(), bar.session().atlas().scenario()); };
    QLabel* sky = plainLabel({}, "caption");
    QLabel* degrees = plainLabel({}, "figure");
    degrees->setAccessibleName(Page::tr("Weather"));
    QWidget* box = stack({sky, degrees}, 0);
    box->setContentsMargins(6, 0, 6, 0);
    box->hide();
    bar.follow([=, &bar] {
        const bool applies = bar.session().businessGame() && bar.session().day();
        box->setVisible(applies);
        if (!applies)
            return;
        const QString dry = isDark() ? Page::tr("Night") : Page::tr("Sunny");
        sky->setText(bar.day().weather().rain ? Page::tr("Rain") : dry);
        degrees->setText(
            Page::tr("%1 °C").arg(bar.day().weather().temperature - (isDark() ? nightCooling : 0)));
    });
    return box;
}

QWidget* makeGoal(Page& bar)
{
    auto* targets = new QWidget;
    QHBoxLayout* row = rowOf({}, targets);
    row->setSpacing(3);
    for (std::size_t star = 0; star < 3; ++star) {
        const auto target = [&bar, star] {
            return hasGoal(bar.session()) ? starTargets(bar.session().atlas().scenario())[star] : 0;
        };
        const auto symbol = [&bar, target] {
            const bool isReached = hasGoal(bar.session()) && bar.business().cash() >= target();
            return QString(isReached ? "star" : "star-empty");
        };
        row->addWidget(bar.running([&] { return bar.followingSymbol(symbol, 17); }));
        row->addWidget(bar.following(plainLabel({}, "heading"), [=] { return roundMoney(target()); }));
        row->addSpacing(3);
    }
    return bar.shownIf(stack({plainLabel(Page::tr("Cash to have on the last night"), "caption"), targets}, 0),
                       [&bar] { return hasGoal(bar.session()) && objectivesOf(bar.session()).empty(); });
}

// Each of these returns the text of one figure, or an empty string if the figure does not apply just now.

QString dayFigure(const LemonadeSession& session)
{
    const RetroGame* retro = session.retroGame();
    // A game that is over has gone on to a morning that nobody plays.
    const int day = session.dayNumber() - (session.phase() == Phase::Over ? 1 : 0);
    if (retro ? retro->lastDay() == mostDays : !hasGoal(session))
        return QString::number(day);
    return Page::tr("%1 of %2").arg(day).arg(retro ? retro->lastDay() : session.atlas().scenario().days);
}

QString timeFigure(const LemonadeSession& session)
{
    if (!session.businessGame() || session.phase() == Phase::Over)
        return {};
    return weekdayName(session.dayNumber(), session.atlas().scenario(), QLocale::ShortFormat) + ' ' +
           clockTime(session.day() ? session.day()->ticks() : 0, session.atlas().scenario());
}

QString cashFigure(const LemonadeSession& session)
{
    if (session.phase() == Phase::Over)
        return {};
    if (const RetroGame* retro = session.retroGame())
        return retro->players().size() == 1 ? money(cashNow(*retro)) : QString();
    return money(session.businessGame()->business().cash());
}

QString cupsFigure(const LemonadeSession& session)
{
    if (!session.businessGame() || session.phase() == Phase::Over)
        return {};
    return grouped(session.businessGame()->business().cupsLeft());
}

QString rulesFigure(const LemonadeSession& session)
{
    return session.retroGame() ? "1979" : "";
}

QWidget* makeFigure(Page& bar, const QString& caption, const QString& widest,
                    QString (*textOf)(const LemonadeSession&))
{
    auto* figure = new Figure(caption, widest);
    figure->hide();
    bar.follow([&bar, figure, textOf] {
        const QString text = textOf(bar.session());
        if (text == figure->text())
            return;
        figure->setText(text);
        figure->setVisible(!text.isEmpty());
    });
    return figure;
}

} // namespace

QWidget* makeLemonadeBar(LemonadeScreen& screen)
{
    auto* bar = new Page(screen);
    rowOf({makeFigure(*bar, Page::tr("Day"), "00 of 00", dayFigure),
           bar->running([bar] { return makeFigure(*bar, Page::tr("Time"), "Wed 00:00", timeFigure); }),
           bar->running([bar] { return makeFigure(*bar, Page::tr("Cash"), money(10'000), cashFigure); }),
           bar->running([bar] { return makeFigure(*bar, Page::tr("Can sell"), "000", cupsFigure); }),
           bar->running([bar] { return makeWeather(*bar); }), makeGoal(*bar),
           bar->running([bar] { return makeObjective(*bar, 0); }),
           bar->running([bar] { return makeObjective(*bar, 1); }),
           bar->running([bar] { return makeObjective(*bar, 2); }),
           makeFigure(*bar, Page::tr("Rules"), "1979", rulesFigure), nullptr, makeGameButton(*bar)},
          bar)
        ->setSpacing(2);
    QObject::connect(&screen, &LemonadeScreen::gameChanged, bar, [bar] { bar->refresh(); });
    QObject::connect(&screen, &LemonadeScreen::figuresChanged, bar, [bar] { bar->refreshRunningParts(); });
    return bar;
}

} // namespace gridcade::app
