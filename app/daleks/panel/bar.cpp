// The figures above the board, and the menu of other ways to play.
#include "app/daleks/panel/panels.h"

#include "app/model/storage/rule_codes.h"
#include "app/ui/icons.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace gridcade::app {
namespace {

void showMenu(QWidget* button, DaleksScreen& screen)
{
    auto* menu = new QMenu(button);
    menu->setObjectName("gameMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const char* icon, const QString& text, const std::function<void()>& act) {
        return menu->addAction(themedIcon(icon), text, &screen, act);
    };
    add("dice", Scrapyard::tr("&New game: rules and seed…"),
        [=, &screen] { showNewGameDialog(screen, button->window()); });
    add("reset", Scrapyard::tr("Play this seed &again"), [&screen] {
        screen.startEndless(daleks::RuleSet(*screen.game()->ruleSet()), screen.game()->seed());
    })->setEnabled(screen.game()->ruleSet() != nullptr);
    for (const daleks::Game& run : screen.otherRuns()) {
        add("play",
            Scrapyard::tr("&Go on with %1: board %2, %3 points")
                .arg(titleOf(*run.ruleSet()), grouped(run.boardNumber()), grouped(run.position().score)),
            [&screen, set = *run.ruleSet()] {
                Q_EMIT screen.runWanted(endlessLevel(set, screen.freshSeed()));
            });
    }
    add("star", Scrapyard::tr("&Puzzles"), [&screen] { Q_EMIT screen.galleryWanted(); });
    add("calendar", Scrapyard::tr("&Board of the day"),
        [&screen] { Q_EMIT screen.tabWanted(boardOfTheDay(QDate::currentDate())); });
    add("trophy", Scrapyard::tr("&High scores…"),
        [=, &screen] { showScoresDialog(screen, button->window()); });
    menu->addSeparator();
    add("film", Scrapyard::tr("Watch this game's &replay"), [&screen] {
        screen.watchReplay();
    })->setEnabled(!screen.playback() && !screen.game()->moves().empty());
    add("robot",
        screen.game()->ruleSet() ? Scrapyard::tr("Watch the &computer play")
                                 : Scrapyard::tr("Watch the &computer play (counts as a hint)"),
        [&screen] { screen.watchComputer(); });
    menu->addSeparator();
    add("copy", Scrapyard::tr("Copy the rules and see&d"), [&screen] {
        QGuiApplication::clipboard()->setText(shareCodeOf(*screen.game()));
        screen.say(Scrapyard::tr("Copied “%1”. A friend can paste it as a new game's seed.")
                       .arg(shareCodeOf(*screen.game())));
    })->setEnabled(screen.game()->ruleSet() != nullptr);
    add("save", Scrapyard::tr("&Save this game…"), [&screen] { Q_EMIT screen.saveWanted(); });
    add("settings", Scrapyard::tr("Change the &keys…"),
        [=, &screen] { showKeysDialog(screen.preferences(), button->window()); });
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

} // namespace

QWidget* makeDaleksBar(DaleksScreen& screen)
{
    auto* board = new Figure(Scrapyard::tr("Board"), "00");
    auto* moves = new Figure(Scrapyard::tr("Moves"), "00");
    auto* par = new Figure(Scrapyard::tr("Par"), "00");
    auto* score = new Figure(Scrapyard::tr("Score"), "00,000");
    auto* robots = new Figure(Scrapyard::tr("Robots left"), "000");
    auto* high = new Figure(Scrapyard::tr("High score"), "00,000");
    auto* seed = new Figure(Scrapyard::tr("Rules and seed"), "Classic 000000");
    QPushButton* puzzles = textButton("star", Scrapyard::tr("Puzzles"));
    QPushButton* menu = textButton("flag", {});
    QObject::connect(puzzles, &QPushButton::clicked, &screen, &Screen::galleryWanted);
    QObject::connect(menu, &QPushButton::clicked, &screen, &DaleksScreen::menuWanted);
    QObject::connect(&screen, &DaleksScreen::menuWanted, menu, [menu, &screen] { showMenu(menu, screen); });
    QWidget* bar = strip({board, moves, par, score, robots, high, seed, nullptr, puzzles, menu});

    QObject::connect(&screen, &Screen::changed, bar, [=, &screen] {
        const daleks::Game* game = screen.game();
        if (!game)
            return;
        const bool isEndless = game->ruleSet() != nullptr;
        const auto parMoves = screen.par();
        const auto show = [](Figure* figure, bool applies, const QString& text) {
            figure->setText(text);
            figure->setVisible(applies);
        };
        show(board, isEndless, QString::number(screen.shown().boardNumber));
        show(moves, !isEndless && !screen.playback(),
             isEndless || screen.playback() ? QString() : grouped(game->turnsTaken()));
        show(par, parMoves.has_value(), grouped(parMoves.value_or(0)));
        show(score, true, grouped(screen.shown().position.score));
        show(robots, true, grouped(daleks::countDaleks(screen.shown().position.board)));
        show(high, !screen.playback(), grouped(screen.highScore()));
        show(seed, isEndless && !screen.playback(),
             isEndless ? titleOf(*game->ruleSet()) + " · " + QString::number(game->seed()) : QString());
        menu->setText(
            QString("%1 (%2)").arg(nameOf(Action::Menu), plainMenuText(screen.keys().labelOf(Action::Menu))));
    });
    return bar;
}

} // namespace gridcade::app
