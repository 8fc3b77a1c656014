#include "core/level/level_file.h"

#include "core/base/files.h"
#include "core/base/gzip.h"
#include "core/base/text.h"
#include "core/lemonade/town_json.h"
#include "core/life/formats/life_json.h"
#include "core/life/formats/pattern_file.h"

namespace gridcade {
namespace {

/// Blanks the backticks round a level copied from a chat, so that lines and columns stay as they were.
void removeCodeFence(std::string& text)
{
    constexpr std::string_view fence = "```";
    if (!trimmed(text).starts_with(fence) || !trimmed(text).ends_with(fence))
        return;
    const std::size_t opening = text.find(fence);
    const std::size_t closing = text.rfind(fence);
    const std::size_t firstLineEnd = std::min(text.find_first_of("{\n", opening), closing);
    text.replace(closing, fence.size(), fence.size(), ' ');
    text.replace(opening, firstLineEnd - opening, firstLineEnd - opening, ' ');
}

bool looksLikeJson(std::string_view text)
{
    text = trimmed(text);
    const bool isList =
        text.starts_with('[') && text.find_first_of("[{\"]", 1) == text.find_first_not_of(" \t\n", 1);
    return text.starts_with('{') || isList || text.starts_with("//") || text.starts_with("/*");
}

Result<LoadedLevel> readJsonLevel(std::string text)
{
    JsonReader reader(std::move(text));
    const JsonValue root = reader.root();
    if (!equalIgnoringCase(trimmed(root["format"].utf8()), "gridcade"))
        root["format"].refuse(Text::tr(R"(this is not a Gridcade level: it lacks "format": "gridcade")"));
    if (const auto version = root.required("version").integer(1, INT64_MAX, 1); version > levelVersion)
        root["version"].refuse(
            Text::tr("this level was made by a newer Gridcade (version %1; this one reads up to %2)")
                .arg(version)
                .arg(levelVersion));
    const auto game = root.required("game").choice<GameId>(gameNames);

    Level level{.credits = {root["title"].text(), root["author"].text(), root["description"].text()}};
    if (!root.hasFailed()) {
        switch (game) {
        case GameId::Life: level.content = life::readSnapshot(root); break;
        case GameId::Daleks: level.content = daleks::readSetup(root); break;
        case GameId::Lemonade: level.content = lemonade::readTown(root); break;
        }
    }
    std::optional<SavedGame> savedGame;
    if (root[savedGameKey].exists() && !root.hasFailed())
        savedGame = readSavedGame(root[savedGameKey], level);
    if (const auto& error = reader.error())
        return fail(*error);
    level.extras = root.extras();
    return LoadedLevel{std::move(level), reader.warnings(), std::move(savedGame)};
}

} // namespace

Result<LoadedLevel> parseLevel(const QByteArray& bytes)
{
    const auto unpacked = isGzipped(bytes) ? gunzip(bytes) : bytes;
    if (!unpacked)
        return fail(unpacked.error());
    if (unpacked->startsWith("PK\x03\x04") || isGzipped(*unpacked))
        return fail(Text::tr("zip archives and files gzipped twice are not supported; unpack it first"));
    auto text = decodeText(*unpacked);
    if (!text)
        return fail(text.error());
    if (trimmed(*text).empty())
        return fail(Text::tr("the file is empty"), 1);
    removeCodeFence(*text);
    if (looksLikeJson(*text))
        return readJsonLevel(std::move(*text));

    QStringList warnings;
    const auto pattern = life::readPattern(std::move(*text), warnings);
    if (!pattern)
        return fail(pattern.error());
    return LoadedLevel{{pattern->snapshot, pattern->credits}, warnings};
}

Result<LoadedLevel> loadLevel(const QString& path)
{
    auto loaded = readFile(path).and_then(parseLevel);
    if (!loaded)
        return fail(loaded.error(), path);
    return loaded;
}

QByteArray levelToJson(const Level& level, const std::optional<SavedGame>& game)
{
    JsonObject root;
    root.add("format", "gridcade").add("version", levelVersion).add("game", nameOf(level.game()));
    root.addUnlessEmpty("title", level.credits.title)
        .addUnlessEmpty("author", level.credits.author)
        .addUnlessEmpty("description", level.credits.description);
    switch (level.game()) {
    case GameId::Life: life::writeSnapshot(std::get<life::Snapshot>(level.content), root); break;
    case GameId::Daleks: daleks::writeSetup(std::get<daleks::Setup>(level.content), root); break;
    case GameId::Lemonade: lemonade::writeTown(std::get<lemonade::Town>(level.content), root); break;
    }
    root.add(level.extras);
    if (game)
        root.add(savedGameKey, writeSavedGame(*game));
    return root.document();
}

Result<void> checkSaveName(GameId game, const QString& path)
{
    if (path.endsWith(".json", Qt::CaseInsensitive) || (game == GameId::Life && life::isPatternName(path)))
        return {};
    const QString cause =
        game == GameId::Life
            ? Text::tr("a Life level is saved as .json, .rle, .mc or .cells, the last three also with .gz")
            : Text::tr("a %1 level is saved as .json").arg(toQString(nameOf(game)));
    return fail(Error{.cause = cause}, path);
}

Result<void> saveLevel(const Level& level, const QString& path, const std::optional<SavedGame>& game)
{
    if (auto named = checkSaveName(level.game(), path); !named)
        return named;
    if (!life::isPatternName(path))
        return writeFile(path, levelToJson(level, game));
    const auto bytes = life::writePattern({std::get<life::Snapshot>(level.content), level.credits}, path);
    return bytes ? writeFile(path, *bytes) : fail(bytes.error(), path);
}

QString usualSuffix(GameId game)
{
    return '.' + toQString(game == GameId::Lemonade ? "town" : nameOf(game)) + ".json";
}

} // namespace gridcade
