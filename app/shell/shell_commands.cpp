#include "app/shell/shell_commands.h"

#include "app/shell/command_search.h"
#include "app/shell/help.h"
#include "app/shell/home/home_page.h"
#include "app/shell/settings_dialog.h"
#include "app/shell/sharing/sharing.h"
#include "app/ui/commands/command_group.h"
#include "app/ui/commands/keys_dialog.h"
#include "app/ui/file_dialogs.h"
#include "core/base/text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMessageBox>

namespace gridcade::app {
namespace {

struct Shell {
    Q_DECLARE_TR_FUNCTIONS(Shell)
};

using WindowCommands = CommandGroup<MainWindow>;

bool showsLevel(MainWindow& window)
{
    return window.currentTab() != nullptr;
}

/// Returns a test of whether the level in front belongs to this game.
auto showsLevelOf(GameId game)
{
    return [game](MainWindow& window) {
        return showsLevel(window) && window.workspace().current()->game() == game;
    };
}

LevelSaver saverIn(MainWindow& window)
{
    return window.workspace().saverOf(*window.workspace().current());
}

void openWithDialog(MainWindow& window)
{
    QList<LevelSource> sources;
    for (const QString& path : askForLevelsToOpen(&window, window.services().preferences))
        sources << LevelSource::fromText(path);
    window.workspace().opening().open(sources);
}

void showManual(MainWindow& window)
{
    QString page;
    if (const OpenLevel* level = window.workspace().current()) {
        const GameInfo& game = window.services().infoOf(level->game());
        page = level->isEditing() ? game.editorPage : game.manualPage;
    }
    showHelp(window, window.services().commands, page);
}

void changeKeys(MainWindow& window)
{
    const OpenLevel* level = window.workspace().current();
    showKeysDialog(window.services().commands, &window, level ? std::optional(level->game()) : std::nullopt);
}

void showAbout(MainWindow& window)
{
    QMessageBox::about(
        &window, Shell::tr("About Gridcade"),
        Shell::tr(
            "Gridcade %1\n\nThree games and a level editor. Free software under the MIT licence.\n\n"
            "Life is John Conway's cellular automaton. Scrapyard and Lemonade Stand are unaffiliated "
            "homages to early computer games, with characters, drawings, levels and sounds of their own.")
            .arg(GRIDCADE_VERSION));
}

void addOpeningCommands(WindowCommands& commands, const std::vector<GameInfo>& games)
{
    commands.placeIn({Menu::File, 0, Shell::tr("&Play")});
    for (const GameInfo& game : games) {
        commands.add("file.play." + toQString(nameOf(game.id)), '&' + game.name,
                     {QString("Ctrl+%1").arg(static_cast<int>(game.id) + 1)},
                     [id = game.id](MainWindow& window) { window.workspace().quickPlay(id); });
    }
    for (const GameInfo& game : games) {
        if (!game.model.levelOfDay)
            continue;
        commands.add("file.today." + toQString(nameOf(game.id)), Shell::tr("Today's &%1").arg(game.levelWord),
                     {}, [id = game.id](MainWindow& window) {
                         window.workspace().choose(LevelSource::daily(id, QDate::currentDate()));
                     });
    }
    commands.placeIn({Menu::File, 0, Shell::tr("&New level")});
    for (const GameInfo& game : games) {
        commands.add("file.new." + toQString(nameOf(game.id)),
                     Shell::tr("%1 &%2").arg(game.name, game.levelWord), {},
                     [id = game.id](MainWindow& window) { window.workspace().newLevel(id); });
    }
    commands.placeIn({Menu::File, 0});
    commands.add("file.new", Shell::tr("New level of this &game"), {"Ctrl+N"}, [](MainWindow& window) {
        const OpenLevel* level = window.workspace().current();
        window.workspace().newLevel(level ? level->game() : GameId::Lemonade);
    });
    commands.add("file.open", Shell::tr("&Open…"), {"Ctrl+O"}, openWithDialog).withIcon("open");
}

void addSavingCommands(WindowCommands& commands)
{
    commands.placeIn({Menu::File, 10});
    commands
        .add("level.save", Shell::tr("&Save"), {"Ctrl+S"},
             [](MainWindow& window) { saverIn(window).saveWhatIsShown(); })
        .enabledWhen(showsLevel)
        .withIcon("save");
    commands
        .add("level.saveAs", Shell::tr("Save the level &as…"), {"Ctrl+Shift+S"},
             [](MainWindow& window) { saverIn(window).saveLevel(LevelSaver::Name::Ask); })
        .enabledWhen(showsLevel);
    commands
        .add("level.saveGame", Shell::tr("Save the ga&me as…"), {"Ctrl+G"},
             [](MainWindow& window) { saverIn(window).saveGame(); })
        .enabledWhen([](MainWindow& window) {
            const OpenLevel* level = window.workspace().current();
            return level && !level->takesEdits() && level->session().hasGameToSave();
        });
    commands
        .add("level.saveGeneration", Shell::tr("Save &this generation as…"), {"Ctrl+Alt+S"},
             [](MainWindow& window) { saverIn(window).saveGeneration(); })
        .enabledWhen(showsLevelOf(GameId::Life));

    commands.placeIn({Menu::File, 20});
    commands
        .add("level.close", Shell::tr("&Close"), {"Ctrl+W"},
             [](MainWindow& window) { window.workspace().close(*window.workspace().current()); })
        .enabledWhen(showsLevel);
    commands.add("app.quit", Shell::tr("&Quit"), {"Ctrl+Q"}, [](MainWindow& window) { window.close(); });
}

void addTabCommands(CommandGroup<LevelTab>& commands)
{
    commands.placeIn({Menu::Edit, 0});
    commands.add("level.undo", Shell::tr("&Undo"), {"Ctrl+Z"}, &LevelTab::undo)
        .enabledWhen(&LevelTab::canUndo)
        .withIcon("undo");
    commands.add("level.redo", Shell::tr("&Redo"), {"Ctrl+Shift+Z", "Ctrl+Y"}, &LevelTab::redo)
        .enabledWhen(&LevelTab::canRedo)
        .withIcon("redo");
    commands.placeIn({Menu::Edit, 50});
    commands
        .add("level.switchMode", Shell::tr("Switch between &playing and editing"), {"F5"},
             [](LevelTab& tab) {
                 // The tab may be closed while a question waits for its answer.
                 const QPointer<LevelTab> stillOpen(&tab);
                 const bool agrees = tab.level().isEditing() || tab.gameScreen().agreesToEdit();
                 if (agrees && stillOpen)
                     tab.level().setEditing(!tab.level().isEditing());
             })
        .oncePerPress();

    commands.placeIn({Menu::View, 10});
    commands
        .add("view.zoomIn", Shell::tr("Zoom &in"), {"Ctrl++", "Ctrl+="},
             [](LevelTab& tab) { tab.canvas().zoomIn(); })
        .withIcon("zoom-in");
    commands
        .add("view.zoomOut", Shell::tr("Zoom &out"), {"Ctrl+-"},
             [](LevelTab& tab) { tab.canvas().zoomOut(); })
        .withIcon("zoom-out");
    commands
        .add("view.fit", Shell::tr("&Fit to the window"), {"Ctrl+0"},
             [](LevelTab& tab) { tab.canvas().fit(); })
        .withIcon("fit");
}

void addPanningCommands(CommandGroup<Canvas>& commands)
{
    const auto add = [&](const QString& arrow, const QString& text, QPointF way) {
        commands.add("view.pan" + arrow, text, {"Ctrl+" + arrow, arrow}, [way](Canvas& canvas) {
            constexpr int step = 60;
            canvas.panBy(-way * step * canvas.camera().pixelRatio());
        });
    };
    commands.placeIn({Menu::View, 10, Shell::tr("Move the &view")});
    add("Left", Shell::tr("&Left"), {-1, 0});
    add("Right", Shell::tr("&Right"), {1, 0});
    add("Up", Shell::tr("&Up"), {0, -1});
    add("Down", Shell::tr("&Down"), {0, 1});
}

void addWindowCommands(WindowCommands& commands)
{
    const auto addSwitch = [&](const QString& id, const QString& text, const QString& key,
                               Preference<bool> flag) {
        const auto isOn = [flag](MainWindow& window) { return window.services().preferences[flag]; };
        const auto toggle = [=](MainWindow& window) {
            window.services().preferences.set(flag, !isOn(window));
        };
        commands.add(id, text, {key}, toggle).checkedWhen(isOn);
    };

    commands.placeIn({Menu::Edit, 60});
    commands.add("app.keys", Shell::tr("&Keys…"), {}, changeKeys)
        .withKeywords(Shell::tr("edit change rebind keyboard shortcuts controls"));
    commands
        .add("app.settings", Shell::tr("&Settings…"), {"Ctrl+,"},
             [](MainWindow& window) { SettingsDialog(window.services(), &window).exec(); })
        .withIcon("settings")
        .withKeywords(Shell::tr(
            "preferences options dark light theme colours sound music volume motion guard name contrast"));

    commands.placeIn({Menu::View, 0});
    commands.add("view.home", Shell::tr("&Home"), {"Ctrl+H"}, &MainWindow::showHome).withIcon("home");
    commands.add("view.nextTab", Shell::tr("&Next tab"), {"Ctrl+Tab", "Ctrl+PgDown"},
                 [](MainWindow& window) { window.cycleTabs(1); });
    commands.add("view.previousTab", Shell::tr("&Previous tab"), {"Ctrl+Shift+Tab", "Ctrl+PgUp"},
                 [](MainWindow& window) { window.cycleTabs(-1); });
    commands.placeIn({Menu::View, 50});
    commands
        .add("view.fullScreen", Shell::tr("Full &screen"), {"F11"},
             [](MainWindow& window) { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); })
        .checkedWhen(&MainWindow::isFullScreen);
    addSwitch("view.frameRate", Shell::tr("Frame &rate"), "F3", preference::showFrameRate);
    addSwitch("app.mute", Shell::tr("&Mute"), "Ctrl+M", preference::muted);

    commands.placeIn({Menu::Help, 0});
    commands.add("help.manual", Shell::tr("&Guide and keys"), {"F1"}, showManual);
    commands
        .add("help.findCommand", Shell::tr("&Find a command…"), {"Ctrl+Shift+P"},
             [](MainWindow& window) { searchCommands(window.services().commands, window); })
        .withIcon("search");
    commands.add("help.about", Shell::tr("&About Gridcade"), {}, showAbout);
}

void addSharingCommands(WindowCommands& commands)
{
    commands.placeIn({Menu::Share, 0});
    commands.add("share.copyLine", Shell::tr("&Copy the level as a line"), {"Ctrl+Shift+C"}, copyAsLine)
        .enabledWhen(showsLevel);
    commands.add("share.openClipboard", Shell::tr("&Open from the clipboard"), {"Ctrl+Shift+O"},
                 [](MainWindow& window) { openMimeData(window, QGuiApplication::clipboard()->mimeData()); });

    commands.placeIn({Menu::Share, 10});
    commands.add("share.picture", Shell::tr("Export a &picture…"), {}, exportPicture).enabledWhen(showsLevel);
    commands.add("share.tiled", Shell::tr("Export for &Tiled…"), {}, exportToTiled)
        .enabledWhen(showsLevelOf(GameId::Lemonade));

    commands.placeIn({Menu::Share, 20});
    commands.add("share.makePack", Shell::tr("&Make a pack of levels…"), {},
                 [](MainWindow& window) { makePack(window, {}); });
    commands
        .add("share.nextOfPack", Shell::tr("&Next level of the pack"), {"Ctrl+Shift+N"},
             [](MainWindow& window) {
                 OpenLevel& level = *window.workspace().current();
                 window.workspace().replace(level, *level.nextInPack());
             })
        .enabledWhen([](MainWindow& window) {
            return showsLevel(window) && window.workspace().current()->nextInPack();
        });
    commands.add("share.showPack", Shell::tr("Back to the pac&k"), {}, &MainWindow::showPackOfLevel)
        .enabledWhen([](MainWindow& window) {
            return showsLevel(window) && window.workspace().current()->packSize() > 0;
        });
}

void addResultCommands(WindowCommands& commands)
{
    commands.placeIn({Menu::Share, 15});
    commands.add("share.result", Shell::tr("Send my &result…"), {"Ctrl+Shift+R"}, sendResult)
        .enabledWhen(
            [](MainWindow& window) {
                return showsLevel(window) && window.workspace().current()->session().hasResult();
            },
            Shell::tr("There is a result to send once a game has ended."))
        .withIcon("send");
    commands.add("share.results", Shell::tr("Results on this &level"), {}, &MainWindow::showResultsOfLevel)
        .enabledWhen(showsLevel)
        .withIcon("trophy")
        .withKeywords(Shell::tr("table scores friends leaderboard"));
    commands
        .add("share.beat", Shell::tr("&Beat the result that you are watching"), {},
             [](MainWindow& window) {
                 const SharedResult watched = window.workspace().current()->rival()->result;
                 window.workspace().results().beat(watched);
             })
        .enabledWhen([](MainWindow& window) {
            const OpenLevel* level = window.workspace().current();
            return level && level->rival() && level->rival()->isWatched;
        });
}

} // namespace

void registerShellCommands(Services& services)
{
    CommandRegistry& registry = services.commands;
    const CommandScope always{Shell::tr("Window")};
    const CommandScope last{.title = always.title, .mode = CommandScope::Mode::Last};

    WindowCommands window(registry, always);
    CommandGroup<LevelTab> tab(registry, always);
    CommandGroup<Canvas> canvas(registry, last);
    addOpeningCommands(window, services.games);
    addSavingCommands(window);
    addTabCommands(tab);
    addPanningCommands(canvas);
    addWindowCommands(window);
    addSharingCommands(window);
    addResultCommands(window);

    CommandGroup<HomePage> home(registry, last);
    home.placeIn({Menu::Edit, 10});
    home.add("home.paste", Shell::tr("Paste a &level"), {"Ctrl+V"},
             [&registry](HomePage&) { registry.run("share.openClipboard"); })
        .withIcon("paste");
}

} // namespace gridcade::app
