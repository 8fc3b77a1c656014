#include "core/level/level_json.h"

#include "core/base/text.h"
#include "core/lemonade/town/town_json.h"
#include "core/life/challenge/challenge_json.h"
#include "core/life/formats/life_json.h"

namespace gridcade {
namespace {

/// A file may also name its game as the window does.
GameId readGameName(const JsonValue& value)
{
    const std::string_view name = value.isText() ? trimmed(value.utf8()) : "";
    if (equalIgnoringCase(name, "Scrapyard"))
        return GameId::Daleks;
    if (equalIgnoringCase(name, "Lemonade Stand"))
        return GameId::Lemonade;
    return value.choice<GameId>(gameNames);
}

} // namespace

bool hasFormat(const JsonValue& root, std::string_view format)
{
    return equalIgnoringCase(trimmed(root["format"].utf8()), format);
}

void checkVersion(const JsonValue& root, const QString& what, int newest)
{
    if (const auto version = root.required("version").integer(1, INT64_MAX, 1); version > newest)
        root["version"].refuseAsNewer(
            Text::tr("this %1 was made by a newer Gridcade (version %2; this one reads up to %3)")
                .arg(what)
                .arg(version)
                .arg(newest));
}

Credits readCredits(const JsonValue& root)
{
    return {root["title"].text(), root["author"].text(), root["description"].text()};
}

void writeCredits(const Credits& credits, JsonObject& root)
{
    root.addUnlessEmpty("title", credits.title)
        .addUnlessEmpty("author", credits.author)
        .addUnlessEmpty("description", credits.description);
}

LoadedLevel readLevel(const JsonValue& root, const life::RuleShelf& rules)
{
    if (!hasFormat(root, "gridcade"))
        root["format"].refuse(Text::tr(R"(this is not a Gridcade level: it lacks "format": "gridcade")"));
    checkVersion(root, Text::tr("level"), levelVersion);
    const GameId game = readGameName(root.required("game"));

    LoadedLevel loaded{{.credits = readCredits(root)}};
    Level& level = loaded.level;
    if (!root.hasFailed()) {
        const int version = root["version"].smallInteger(1, levelVersion, 1);
        switch (game) {
        case GameId::Life:
            level.content = life::readSnapshot(root, version, rules);
            if (version >= 2 && root[life::challengeKey].exists())
                level.challenge = life::readChallenge(root[life::challengeKey]);
            break;
        case GameId::Daleks: level.content = daleks::readSetup(root, version); break;
        case GameId::Lemonade: level.content = lemonade::readTown(root); break;
        }
    }
    if (const JsonValue saved = root[savedGameKey]; saved.exists() && !root.hasFailed()) {
        loaded.savedGame = readSavedGame(saved, level);
        saved.warnOfMisspellings();
    }
    if (!root.hasFailed())
        level.extras = root.extras();
    if (game == GameId::Life && findExtra(level.extras, life::challengeKey))
        root["version"].warn(Text::tr("a challenge needs version 2, so this one is not played"));
    if (game == GameId::Daleks && findExtra(level.extras, "floor"))
        root["version"].warn(Text::tr("a floor needs version 2, so this one is not laid"));
    return loaded;
}

std::string nestedLevel(const Level& level, int depth)
{
    return levelToJson(level).trimmed().replace('\n', '\n' + QByteArray(2 * depth, ' ')).toStdString();
}

} // namespace gridcade
