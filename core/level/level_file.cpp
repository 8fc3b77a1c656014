#include "core/level/level_file.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/lemonade/town/town_json.h"
#include "core/level/import.h"
#include "core/level/level_json.h"
#include "core/life/challenge/challenge_json.h"
#include "core/life/formats/life_json.h"
#include "core/life/formats/pattern_file.h"

namespace gridcade {
namespace {

/// A user's own key keeps its value under another name, once the format has a use for the old one.
Extras withoutClashes(Extras extras, std::span<const std::string_view> newKeys)
{
    for (auto& [key, value] : extras) {
        const auto isKey = [&own = key](std::string_view known) { return equalIgnoringCase(own, known); };
        if (std::ranges::any_of(newKeys, isKey))
            key.insert(0, "my-");
    }
    // Keys are read in this order, so the next save writes the same file.
    std::ranges::sort(extras);
    return extras;
}

void writePatternLevel(const Level& level, JsonObject& root)
{
    life::writeSnapshot(std::get<life::Snapshot>(level.content), root);
    Extras extras = level.extras;
    if (level.challenge) {
        root.add(life::challengeKey, life::writeChallenge(*level.challenge));
        std::erase_if(extras,
                      [](const auto& extra) { return equalIgnoringCase(extra.first, life::challengeKey); });
    }
    const std::array<std::string_view, 2> newKeys{life::ruleFileKey, life::challengeKey};
    root.add(versionOf(level) > 1 ? withoutClashes(extras, newKeys) : extras);
}

void writeBoardLevel(const Level& level, JsonObject& root)
{
    daleks::writeSetup(std::get<daleks::Setup>(level.content), root);
    root.add(versionOf(level) > 1 ? withoutClashes(level.extras, daleks::keysOfVersionTwo) : level.extras);
}

} // namespace

Result<LoadedLevel> onlyLevel(Imported imported)
{
    if (imported.pack && !imported.entries.isEmpty())
        return fail(Text::tr("the zip archive holds several patterns, so pick one with --entry: %1")
                        .arg(imported.entries.join(", ")));
    if (imported.pack)
        return fail(Text::tr("this is a pack of levels, not one level; the app plays it"));
    return std::move(imported.loaded);
}

Result<LoadedLevel> parseLevel(const QByteArray& bytes)
{
    tiled::TileMapping mapping;
    return importBytes(bytes, mapping).and_then(onlyLevel);
}

Result<LoadedLevel> loadLevel(const QString& path, const ImportOptions& options)
{
    auto loaded = importFile(path, options).and_then(onlyLevel);
    if (!loaded)
        return fail(loaded.error(), path);
    return loaded;
}

int versionOf(const Level& level)
{
    const auto* town = std::get_if<lemonade::Town>(&level.content);
    if (town)
        return lemonade::versionOf(*town);
    if (const auto* setup = std::get_if<daleks::Setup>(&level.content))
        return daleks::versionOf(*setup);
    return level.challenge || !std::get<life::Snapshot>(level.content).rule.fitsFirstVersion() ? 2 : 1;
}

QByteArray levelToJson(const Level& level, const std::optional<SavedGame>& game)
{
    JsonObject root;
    root.add("format", "gridcade").add("version", versionOf(level)).add("game", nameOf(level.game()));
    writeCredits(level.credits, root);
    switch (level.game()) {
    case GameId::Life: writePatternLevel(level, root); break;
    case GameId::Daleks: writeBoardLevel(level, root); break;
    case GameId::Lemonade:
        lemonade::writeTown(std::get<lemonade::Town>(level.content), level.extras, root);
        break;
    }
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
    if (level.challenge)
        return fail(Error{.cause = Text::tr("a pattern file cannot hold the challenge; save it as .json")},
                    path);
    const auto bytes = life::writePattern({std::get<life::Snapshot>(level.content), level.credits}, path);
    return bytes ? writeFile(path, *bytes) : fail(bytes.error(), path);
}

QString usualSuffix(GameId game)
{
    return '.' + toQString(game == GameId::Lemonade ? "town" : nameOf(game)) + ".json";
}

} // namespace gridcade
