#include "app/daleks/daleks_commands.h"

#include "app/daleks/access/review_controls.h"
#include "app/daleks/move_controls.h"
#include "app/daleks/panel/dialogs.h"
#include "app/daleks/panel/standing.h"
#include "app/daleks/replay_controls.h"
#include "app/daleks/solution_controls.h"
#include "app/daleks/words.h"
#include "app/model/storage/rule_codes.h"
#include "app/ui/commands/command_group.h"
#include "app/ui/commands/keys_dialog.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPointer>

namespace gridcade::app {
namespace {

bool showsEndlessGame(DaleksScreen& screen)
{
    return screen.session().game()->ruleSet() != nullptr;
}

bool hasMovesToWatch(DaleksScreen& screen)
{
    return screen.session().live() && !screen.session().game()->history().empty();
}

void chooseNewRun(DaleksScreen& screen)
{
    DaleksSession& session = screen.session();
    const daleks::RuleSet* played = session.game()->ruleSet();
    const NewRun suggestion{played ? *played : daleks::classicRules(), session.freshSeed()};
    // The tab may be closed while a dialog is open.
    const QPointer<DaleksScreen> stillOpen(&screen);
    const auto wanted = askForNewRun(suggestion, screen.preferences(), screen.canvas().window());
    if (!wanted || !stillOpen)
        return;
    screen.closeDoor();
    session.startRun({wanted->rules, wanted->seed, wanted->seed != suggestion.seed});
}

void browseHighScores(DaleksScreen& screen)
{
    DaleksSession& session = screen.session();
    const int rank = rankOf(session);
    const QPointer<DaleksScreen> stillOpen(&screen);
    const QString chosen =
        showHighScores(session.game()->ruleSet(), rank, screen.preferences(), screen.canvas().window());
    if (!chosen.isEmpty() && stillOpen)
        session.watchHighScore(chosen);
}

void playSeedAgain(DaleksScreen& screen)
{
    const daleks::Game& game = *screen.session().game();
    screen.session().startRun({*game.ruleSet(), game.seed(), true});
}

void copyRulesAndSeed(DaleksScreen& screen)
{
    const QString code = shareCodeOf(*screen.session().game());
    QGuiApplication::clipboard()->setText(code);
    screen.canvas().say(Scrapyard::tr("Copied “%1”. A friend can paste it as a new game's seed.").arg(code));
}

/// These apply both to a game and to a replay.
void registerWaysToPlay(CommandRegistry& registry)
{
    CommandGroup<DaleksScreen> group(
        registry, {Scrapyard::tr("Scrapyard"), GameId::Daleks, CommandScope::Mode::Playing});
    const auto add = [&](const QString& word, const QString& text, const QString& icon,
                         void (*run)(DaleksScreen&), const QStringList& keys = {}) {
        return group.add("daleks." + word, text, keys, run).withIcon(icon).oncePerPress();
    };

    group.placeIn({Menu::Game, 3});
    add("door", Scrapyard::tr("All ways to pla&y"), "home",
        [](DaleksScreen& screen) { screen.showFrontDoor(); });
    add("newGame", Scrapyard::tr("&New game: rules and seed…"), "dice", chooseNewRun);
    add("sameSeed", Scrapyard::tr("Play this seed &again"), "reset", playSeedAgain)
        .enabledWhen(showsEndlessGame);
    add("scores", Scrapyard::tr("&High scores…"), "trophy", browseHighScores);
    const auto openMenu = [](DaleksScreen& screen) {
        screen.closeDoor();
        Q_EMIT screen.menuWanted();
    };
    add("menu", Scrapyard::tr("&Game menu, with your other runs"), "flag", openMenu, {"G"})
        .formerlyStoredAs("daleks/keys/menu");

    group.placeIn({Menu::Game, 3, Scrapyard::tr("Go to")});
    add("puzzles", Scrapyard::tr("&Puzzles"), "star",
        [](DaleksScreen& screen) { Q_EMIT screen.galleryWanted(); });
    add("expedition", Scrapyard::tr("E&xpedition"), "route",
        [](DaleksScreen& screen) { screen.openDoor(FrontDoor::Page::Expedition); });
    add("today", Scrapyard::tr("&Board of the day"), "calendar",
        [](DaleksScreen& screen) { screen.openDoor(FrontDoor::Page::Today); });

    group.placeIn({Menu::Game, 4, Scrapyard::tr("&Watch")});
    add("watchReplay", Scrapyard::tr("Watch this game's &replay"), "film", [](DaleksScreen& screen) {
        screen.session().watchReplay();
    }).enabledWhen(hasMovesToWatch);
    add("watchComputer", Scrapyard::tr("Watch the &computer play (a hint, in a puzzle)"), "robot",
        [](DaleksScreen& screen) { screen.session().watchComputer(); });

    group.placeIn({Menu::Game, 5});
    add("copySeed", Scrapyard::tr("Copy the rules and see&d"), "copy", copyRulesAndSeed)
        .enabledWhen(showsEndlessGame);
    add("keys", Scrapyard::tr("Change Scrapyard's &keys…"), "settings", [](DaleksScreen& screen) {
        showKeysDialog(screen.commands(), screen.canvas().window(), GameId::Daleks);
    });
}

} // namespace

void registerDaleksCommands(CommandRegistry& registry)
{
    MoveControls::registerCommands(registry);
    registerWaysToPlay(registry);
    CommandGroup<FrontDoor> door(registry,
                                 {Scrapyard::tr("Scrapyard"), GameId::Daleks, CommandScope::Mode::Playing});
    door.placeIn({Menu::Game, 3});
    door.add("daleks.door.back", Scrapyard::tr("Back from the ways to play"), {"Esc"}, &FrontDoor::goBack)
        .inSituation("door")
        .oncePerPress();
    ReplayControls::registerCommands(registry);
    ReviewControls::registerCommands(registry);
    SolutionControls::registerCommands(registry);
}

} // namespace gridcade::app
