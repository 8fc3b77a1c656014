#pragma once

#include "core/level/level_file.h"

#include <QCommandLineParser>

namespace gridcade::cli {

enum ExitCode : std::uint8_t { Done = 0, FoundProblems = 1, BadInput = 2, Interrupted = 130 };

struct Answer {
    /// This is empty for a command that has printed its own lines.
    JsonObject json;
    ExitCode exitCode = Done;
};

/// A command's parsed arguments, with getters that explain what is wrong with one.
class Arguments {
public:
    explicit Arguments(const QCommandLineParser& parser) : m_parser(parser) {}

    QString file(int index = 0) const { return m_parser.positionalArguments().at(index); }
    QStringList files() const { return m_parser.positionalArguments(); }
    bool has(const QString& option) const { return m_parser.isSet(option); }
    /// A missing option is an error, unless it has a default.
    Result<QString> text(const QString& option) const;
    Result<std::int64_t> integer(const QString& option, std::int64_t least, std::int64_t most) const;
    /// Returns the index of the option's value among `names`.
    Result<qsizetype> choice(const QString& option, const QStringList& names) const;
    /// Returns the value of --threads, which is one for each core by default.
    Result<std::int64_t> threads() const;

    /// Fails at once if the option names a file that could not be written after the work is done.
    Result<void> checkOutput(const QString& option) const;

    /// Returns what --rules and --entry say.
    Result<ImportOptions> importOptions() const;
    /// Loads the first file and prints its warnings.
    Result<LoadedLevel> load() const;
    Result<Level> level() const;
    Result<Level> level(GameId game) const;
    /// Also fails if the town has a problem.
    Result<lemonade::SharedAtlas> playableTown() const;

private:
    const QCommandLineParser& m_parser;
};

struct Command {
    QString name; ///< One word, or a game and a word.
    QString summary;
    QStringList files; ///< If the last ends in "...", it may be repeated.
    QList<QCommandLineOption> options;
    Result<Answer> (*run)(const Arguments&);
};

QCommandLineOption rulesOption();
/// Gives each command that reads a file the options --rules and --entry.
std::vector<Command> readingPatterns(std::vector<Command> commands);

std::vector<Command> levelCommands();
Command verifyCommand();
std::vector<Command> lifeCommands();
std::vector<Command> labCommands();
std::vector<Command> challengeCommands();
std::vector<Command> daleksCommands();
std::vector<Command> lemonadeCommands();
std::vector<Command> lemonadePlayerCommands();

Result<void> printToStandardOutput(const QByteArray& text);
void printToStandardError(const QString& line);
void printWarnings(const QString& file, const QStringList& warnings);

} // namespace gridcade::cli
