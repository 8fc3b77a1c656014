#include "app/games.h"
#include "app/model/open_tabs.h"
#include "app/shell/main_window.h"
#include "app/shell/stop_signals.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QApplication>
#include <QBuffer>
#include <QCommandLineParser>
#include <QTextStream>
#include <QTimer>
#include <csignal>

namespace gridcade::app {
namespace {

constexpr int badInput = 2;

struct Options {
    QStringList files;
    std::optional<GameId> game;
    bool edit = false;
    std::optional<std::uint64_t> seed;
    bool sound = true;
    std::optional<QString> screenshot;
};

int report(const Error& error)
{
    QTextStream(stderr) << "gridcade: " << error.message() << '\n';
    return badInput;
}

/// QApplication reads these itself, but only once it has a display. They are listed so as not to be refused.
QList<QCommandLineOption> optionsOfQt()
{
    QList<QCommandLineOption> options;
    for (const char* name : {"platform", "platformpluginpath", "platformtheme", "plugin", "session", "style",
                             "stylesheet", "qwindowgeometry", "qwindowicon", "qwindowtitle", "display",
                             "geometry", "icon", "name", "title", "visual"})
        options << QCommandLineOption(name, {}, "VALUE");
    for (const char* name : {"reverse", "widgetcount", "testability", "nograb", "dograb"})
        options << QCommandLineOption(name);
    for (QCommandLineOption& option : options)
        option.setFlags(QCommandLineOption::HiddenFromHelp);
    return options;
}

/// It needs no display, so that --help and usage errors work anywhere.
Result<Options> parseOptions(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Text::tr("Three games and a level editor. With no argument, shows the home screen."));
    parser.addPositionalArgument(
        "FILE", Text::tr("A level, pack, saved game, shared line or picture, Tiled map or Life pattern."),
        "[FILE]");
    parser.addOptions(
        {{{"h", "help"}, Text::tr("Show this help.")},
         {"version", Text::tr("Show the version.")},
         {"game", Text::tr("Start life, daleks (Scrapyard) or lemonade."), "NAME"},
         {"edit", Text::tr("Edit FILE, or a new level of the game.")},
         {"seed", Text::tr("The same number gives the same soup, boards and weather."), "N"},
         {"no-sound", Text::tr("Stay silent, without changing the settings.")},
         {"screenshot", Text::tr("Save the window as a PNG once it is drawn, and exit."), "OUT.png"}});
    parser.addOptions(optionsOfQt());
    parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    if (!parser.parse(QCoreApplication::arguments()))
        return fail(parser.errorText());
    if (parser.isSet("help"))
        parser.showHelp();
    if (parser.isSet("version"))
        parser.showVersion();

    Options options{.files = parser.positionalArguments(),
                    .game = gameNamed(parser.value("game")),
                    .edit = parser.isSet("edit"),
                    .sound = !parser.isSet("no-sound")};
    if (parser.isSet("game") && !options.game)
        return fail(
            Text::tr("--game takes life, daleks or lemonade, not %1").arg(quoted(parser.value("game"))));
    if (parser.isSet("screenshot"))
        options.screenshot = parser.value("screenshot");
    if (parser.isSet("seed")) {
        const auto seed = parseSeed(parser.value("seed"));
        if (!seed)
            return fail(seed.error());
        options.seed = *seed;
    }
    return options;
}

/// Returns whether every file opened.
bool openAsAsked(Workspace& workspace, const Options& options)
{
    bool allOpened = true;
    for (const QString& path : options.files) {
        if (const auto opened = workspace.open(LevelSource::fromText(path)); !opened) {
            report(opened.error());
            allOpened = false;
        } else if (options.edit && workspace.current()) {
            workspace.current()->setEditing(true);
        }
    }
    if (options.files.isEmpty() && options.edit)
        workspace.newLevel(options.game.value_or(GameId::Lemonade));
    else if (options.files.isEmpty() && options.game)
        workspace.quickPlay(*options.game);
    return allOpened;
}

int saveScreenshot(MainWindow& window, const QString& path)
{
    // The gallery draws one picture each time round the event loop.
    constexpr int rounds = 100;
    for (int round = 0; round < rounds; ++round)
        QApplication::processEvents();
    QBuffer png;
    window.grab().save(&png, "PNG");
    const auto written = writeFile(path, png.data());
    return written ? 0 : report(written.error());
}

int run(const Options& options)
{
    Workspace workspace(modelsOf(allGames()), {options.seed});
    Services services(workspace.storage(), allGames());
    services.soundAllowed = options.sound;
    int exitCode = 0;
    {
        MainWindow window(workspace, services);
        if (options.screenshot)
            window.neverAsk();
        if (!options.screenshot && !options.seed)
            restoreTabs(workspace);
        const bool allOpened = openAsAsked(workspace, options);
        window.show();
        if (options.screenshot) {
            // Time stands still, so that a seed always gives the same picture.
            services.loop.drive(nullptr);
            exitCode = allOpened ? saveScreenshot(window, *options.screenshot) : badInput;
        } else {
            runBeforeStopSignals(window, [&window] { window.keepEverything(); });
            // A session manager says this before it logs the user out.
            QObject::connect(qApp, &QGuiApplication::commitDataRequest, &window, &MainWindow::keepEverything);
            QTimer::singleShot(0, &workspace, &Workspace::offerRecovery);
            exitCode = QApplication::exec();
        }
    }
    if (!services.audio.shutDown()) {
        // A frozen sound server would hold up an ordinary exit for ever.
        services.preferences.file().sync();
        std::_Exit(exitCode);
    }
    return exitCode;
}

} // namespace
} // namespace gridcade::app

int main(int argc, char** argv)
{
#ifdef SIGXFSZ
    // A file size limit should fail a save, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    QCoreApplication::setApplicationName("gridcade");
    QCoreApplication::setApplicationVersion(GRIDCADE_VERSION);
    const auto options = gridcade::app::parseOptions(argc, argv);
    if (!options)
        return gridcade::app::report(options.error());
    const QApplication application(argc, argv);
    return gridcade::app::run(*options);
}
