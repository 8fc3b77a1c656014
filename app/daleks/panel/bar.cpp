#include "app/daleks/panel/panels.h"

#include "app/ui/icons.h"

#include <QMenu>

namespace gridcade::app {
namespace {

void showGameMenu(QWidget* button, DaleksScreen& screen)
{
    auto* menu = new QMenu(button);
    menu->setObjectName("gameMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    CommandRegistry& commands = screen.commands();
    DaleksSession& session = screen.session();
    const auto addAs = [&](const QString& id, const QString& icon, const QString& text) {
        const QString key = plainMenuText(commands.keyLabel(id));
        QAction* action = menu->addAction(icon.isEmpty() ? QIcon() : themedIcon(icon),
                                          key.isEmpty() ? text : text + '\t' + key, &commands,
                                          [&commands, id] { commands.run(id); });
        action->setEnabled(commands.isEnabled(commands[id]));
    };
    const auto add = [&](const QString& id) { addAs(id, commands[id].icon, commands[id].text); };

    add("daleks.door");
    add("daleks.newGame");
    add("daleks.sameSeed");
    for (const daleks::Game& run : session.otherRuns()) {
        const QString text =
            Scrapyard::tr("&Go on with %1: board %2, %3 points")
                .arg(titleOf(*run.ruleSet()), grouped(run.boardNumber()), grouped(run.position().score));
        menu->addAction(themedIcon("play"), text, &screen,
                        [&session, rules = *run.ruleSet()] { session.resumeRun(rules); });
    }
    add("daleks.puzzles");
    add("daleks.expedition");
    add("daleks.today");
    add("daleks.scores");
    menu->addSeparator();
    add("daleks.watchReplay");
    addAs("daleks.watchComputer", "robot",
          session.designed() ? Scrapyard::tr("Watch the &computer play (counts as a hint)")
                             : Scrapyard::tr("Watch the &computer play"));
    menu->addSeparator();
    for (const auto& [id, flag] : {std::pair{"daleks.markSafeSteps", preference::showSafeSteps},
                                   {"daleks.warnWhenLost", preference::warnWhenLost}}) {
        addAs(id, {}, commands[id].text);
        menu->actions().back()->setCheckable(true);
        menu->actions().back()->setChecked(screen.preferences()[flag]);
    }
    add("daleks.copySeed");
    addAs("level.saveGame", "save", Scrapyard::tr("&Save this game…"));
    addAs("daleks.keys", "settings", Scrapyard::tr("Change the &keys…"));
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

/// A figure without a text does not apply, and is hidden.
void showFigure(Figure* figure, const QString& text)
{
    figure->setText(text);
    figure->setVisible(!text.isEmpty());
}

QString describeBoardNumber(const daleks::RuleSet* rules, int number)
{
    if (!rules)
        return {};
    return rules->isExpedition() ? Scrapyard::tr("%1 of %2").arg(number).arg(daleks::expeditionLength)
                                 : QString::number(number);
}

QString describeRulesAndSeed(const EndlessRun& run)
{
    const QString words = titleOf(run.rules()) + " · " + QString::number(run.game().seed());
    return run.game().aids().knownSeed ? Scrapyard::tr("%1, practice").arg(words) : words;
}

} // namespace

QWidget* makeDaleksBar(DaleksScreen& screen)
{
    auto* board = new Figure(Scrapyard::tr("Board"), "00 of 00");
    auto* moves = new Figure(Scrapyard::tr("Moves"), "00");
    auto* par = new Figure(Scrapyard::tr("Par"), "00");
    auto* score = new Figure(Scrapyard::tr("Score"), "00,000");
    auto* robots = new Figure(Scrapyard::tr("Robots left"), "000");
    auto* high = new Figure(Scrapyard::tr("High score"), "00,000");
    auto* seed = new Figure(Scrapyard::tr("Rules and seed"), "Expedition · 000000, practice");
    QPushButton* door = textButton("home", Scrapyard::tr("Ways to play"));
    bindButton(*door, screen.commands(), "daleks.door");
    QPushButton* menu = textButton("flag", {});
    bindButton(*menu, screen.commands(), "daleks.menu");
    followKeys(screen.commands(), *menu, [menu, &screen] {
        menu->setText(buttonTextWithKey(screen.commands(), Scrapyard::tr("Game"), "daleks.menu"));
    });
    QObject::connect(&screen, &DaleksScreen::menuWanted, menu,
                     [menu, &screen] { showGameMenu(menu, screen); });
    QWidget* bar = strip({board, moves, par, score, robots, high, seed, nullptr, door, menu});

    QObject::connect(&screen, &DaleksScreen::standingChanged, bar, [=, &session = screen.session()] {
        const daleks::Moment& shown = session.mode()->shown();
        const DesignedGame* designed = session.designed();
        showFigure(board, describeBoardNumber(session.game()->ruleSet(), shown.boardNumber));
        showFigure(moves, designed ? grouped(designed->game().turnsTaken()) : QString());
        showFigure(par, designed && designed->par() ? grouped(*designed->par()) : QString());
        showFigure(score, grouped(shown.position.score));
        showFigure(robots, grouped(daleks::countDaleks(shown.position.board) + countCaptors(shown.position)));
        showFigure(high, session.live() ? grouped(session.live()->highScore()) : QString());
        showFigure(seed, session.run() ? describeRulesAndSeed(*session.run()) : QString());
    });
    return bar;
}

} // namespace gridcade::app
