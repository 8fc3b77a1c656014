#include "app/cli/command.h"

#include <csignal>

namespace gridcade::cli {
namespace {

std::vector<Command> allCommands()
{
    std::vector<Command> all;
    for (const auto& group : {readingPatterns(levelCommands()), readingPatterns({verifyCommand()}),
                              readingPatterns(lifeCommands()), readingPatterns(labCommands()),
                              readingPatterns(challengeCommands()), daleksCommands(), lemonadeCommands(),
                              lemonadePlayerCommands()})
        all.insert(all.end(), group.begin(), group.end());
    return all;
}

Result<ExitCode> print(const QByteArray& text, ExitCode code = Done)
{
    return printToStandardOutput(text).map([code] { return code; });
}

Result<ExitCode> printOverview(const std::vector<Command>& commands)
{
    QString text = Text::tr("Usage: gridcade-cli COMMAND [options]\n"
                            "Each command answers in JSON. COMMAND --help lists its options.\n\n");
    for (const Command& command : commands)
        text +=
            "  " + (command.name + ' ' + command.files.join(' ')).leftJustified(24) + command.summary + '\n';
    text += Text::tr(
        "\nExit status: 0 done, 1 check or verify found problems, 2 bad input or usage, 130 a search was "
        "interrupted.\n");
    return print(text.toUtf8());
}

Result<ExitCode> run(const Command& command, const QStringList& words)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOption({{"h", "help"}, Text::tr("Show this help.")});
    parser.addOptions(command.options);
    const bool isParsed = parser.parse(QStringList{command.name} + words);
    if (!isParsed)
        return fail(parser.errorText());
    const QString usage = "gridcade-cli " + (QStringList{command.name} + command.files).join(' ');
    if (parser.isSet("help"))
        return print(
            Text::tr("Usage: %1 [options]\n%2").arg(usage, parser.helpText().section('\n', 1)).toUtf8());
    const qsizetype extraFiles = parser.positionalArguments().size() - command.files.size();
    if (extraFiles < 0 || (extraFiles > 0 && !usage.endsWith("...")))
        return fail(Text::tr("usage: %1 [options]").arg(usage));
    return command.run(Arguments(parser)).and_then([](const Answer& answer) -> Result<ExitCode> {
        if (answer.json.isEmpty())
            return answer.exitCode;
        return print(QByteArray::fromStdString(answer.json.line().text() + '\n'), answer.exitCode);
    });
}

Result<ExitCode> dispatch(const QStringList& words)
{
    if (words == QStringList{"--version"})
        return print("gridcade-cli " GRIDCADE_VERSION "\n");
    const auto all = allCommands();
    std::vector<Command> sameGame;
    for (const Command& command : all) {
        const QStringList name = command.name.split(' ');
        if (words.mid(0, name.size()) == name)
            return run(command, words.mid(name.size()));
        if (name.first() == words.value(0))
            sameGame.push_back(command);
    }
    if (words.contains("--help") || words.contains("-h") || words.value(0) == "help")
        return printOverview(sameGame.empty() ? all : sameGame);
    if (words.size() == (sameGame.empty() ? 0 : 1))
        return fail(Text::tr("a command is missing; --help lists them"));
    return fail(Text::tr("there is no command %1; --help lists them")
                    .arg(quoted(words.mid(0, sameGame.empty() ? 1 : 2).join(' '))));
}

} // namespace
} // namespace gridcade::cli

int main(int argc, char** argv)
{
    using namespace gridcade::cli;
#ifdef SIGXFSZ
    // A file size limit should fail a save, not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    const QCoreApplication application(argc, argv);
    const auto code = dispatch(QCoreApplication::arguments().mid(1));
    if (!code)
        printToStandardError(code.error().message());
    return code.value_or(BadInput);
}
