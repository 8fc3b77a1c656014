#include "app/cli/command.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QFile>
#include <QFileInfo>
#include <QTextStream>
#include <QThread>

namespace gridcade::cli {

Result<QString> Arguments::text(const QString& option) const
{
    if (m_parser.values(option).isEmpty())
        return fail(Text::tr("--%1 is missing").arg(option));
    return m_parser.value(option);
}

Result<std::int64_t> Arguments::integer(const QString& option, std::int64_t least, std::int64_t most) const
{
    return text(option).and_then([&](const QString& value) -> Result<std::int64_t> {
        if (const auto number = parseInteger(value.toStdString());
            number && *number >= least && *number <= most)
            return *number;
        return fail(Text::tr("--%1 takes a whole number from %2 to %3, not %4")
                        .arg(option)
                        .arg(least)
                        .arg(most)
                        .arg(quoted(value)));
    });
}

Result<qsizetype> Arguments::choice(const QString& option, const QStringList& names) const
{
    return text(option).and_then([&](const QString& value) -> Result<qsizetype> {
        if (const qsizetype index = names.indexOf(value.toLower()); index >= 0)
            return index;
        return fail(
            Text::tr("--%1 takes %2, not %3").arg(option, names.join(Text::tr(" or ")), quoted(value)));
    });
}

Result<std::int64_t> Arguments::threads() const
{
    return has("threads") ? integer("threads", 1, 1024) : QThread::idealThreadCount();
}

Result<void> Arguments::checkOutput(const QString& option) const
{
    return has(option) ? text(option).and_then(checkWritable) : Result<void>();
}

Result<ImportOptions> Arguments::importOptions() const
{
    ImportOptions options;
    // Only some commands have these options, and the parser complains if it is asked for others.
    const QStringList given = m_parser.optionNames();
    if (given.contains("rules"))
        options.rules.furtherFolders = m_parser.values("rules");
    if (given.contains("entry"))
        options.entry = m_parser.value("entry");
    for (const QString& folder : options.rules.furtherFolders) {
        if (!QFileInfo(folder).isDir())
            return fail(Text::tr("--rules takes a folder, and %1 is none").arg(quoted(folder)));
    }
    return options;
}

Result<LoadedLevel> Arguments::load() const
{
    auto loaded =
        importOptions().and_then([&](const ImportOptions& options) { return loadLevel(file(), options); });
    if (loaded)
        printWarnings(file(), loaded->warnings);
    return loaded;
}

Result<Level> Arguments::level() const
{
    return load().map([](LoadedLevel loaded) { return std::move(loaded.level); });
}

Result<Level> Arguments::level(GameId game) const
{
    auto loaded = level();
    if (loaded && loaded->game() != game) {
        const QString cause = Text::tr("this is a %1 level, not a %2 level")
                                  .arg(toQString(nameOf(loaded->game())), toQString(nameOf(game)));
        return fail(Error{.cause = cause}, file());
    }
    return loaded;
}

Result<lemonade::SharedAtlas> Arguments::playableTown() const
{
    const auto town = level(GameId::Lemonade);
    if (!town)
        return fail(town.error());
    if (const auto found = problems(*town); !found.empty())
        return fail(Error{.cause = Text::tr("the town cannot be played. %1").arg(found.front().text)},
                    file());
    return std::make_shared<const lemonade::Atlas>(std::get<lemonade::Town>(town->content));
}

QCommandLineOption rulesOption()
{
    return {"rules", Text::tr("One more folder to search for .rule files."), "DIR"};
}

std::vector<Command> readingPatterns(std::vector<Command> commands)
{
    for (Command& command : commands) {
        if (!command.files.isEmpty() && !command.files.front().endsWith("..."))
            command.options << rulesOption()
                            << QCommandLineOption(
                                   "entry", Text::tr("Which pattern of a zip archive to read."), "NAME");
    }
    return commands;
}

Result<void> printToStandardOutput(const QByteArray& text)
{
    QFile out;
    bool isWritten = out.open(stdout, QIODevice::WriteOnly);
    if (isWritten)
        isWritten = out.write(text) == text.size();
    if (isWritten)
        isWritten = out.flush();
    if (!isWritten)
        return fail(Text::tr("cannot write to standard output: %1").arg(out.errorString()));
    return {};
}

void printToStandardError(const QString& line)
{
    QTextStream(stderr) << "gridcade-cli: " << line << '\n';
}

void printWarnings(const QString& file, const QStringList& warnings)
{
    for (const QString& warning : warnings)
        printToStandardError(Text::tr("%1: warning: %2").arg(file, warning));
}

} // namespace gridcade::cli
