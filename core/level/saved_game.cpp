#include "core/level/saved_game.h"

#include "core/level/level_json.h"

namespace gridcade {
namespace {

enum class Mode : std::uint8_t { Business, Retro, Chase, Replay };
/// The modes are in SavedGame's order.
constexpr std::array<std::string_view, 4> modeNames{"business", "1979", "chase", "replay"};

template <typename Played>
SavedGame readTownGame(const JsonValue& value, const Level& level)
{
    Played game(std::make_shared<const lemonade::Atlas>(std::get<lemonade::Town>(level.content)), 0);
    JsonArchive archive(value, value["version"].smallInteger(1, savedGameVersion, 1));
    game.archive(archive);
    return game;
}

} // namespace

const daleks::RuleSet* rulesOfRun(const SavedGame& game)
{
    const auto* chase = std::get_if<daleks::Game>(&game);
    return chase ? chase->ruleSet() : nullptr;
}

bool isFinished(const SavedGame& game)
{
    const auto* chase = std::get_if<daleks::Game>(&game);
    return chase && chase->isOver();
}

bool isUnplayedRun(const SavedGame& game)
{
    return rulesOfRun(game) && std::get<daleks::Game>(game).history().empty();
}

bool holdsProgress(const SavedGame& game)
{
    if (const auto* business = std::get_if<lemonade::Game>(&game))
        return business->hasBegun();
    if (const auto* retro = std::get_if<lemonade::RetroGame>(&game))
        return retro->hasBegun();
    const auto* chase = std::get_if<daleks::Game>(&game);
    return chase && !chase->history().empty() && !chase->isOver();
}

std::optional<SavedGame> readSavedGame(const JsonValue& value, const Level& level)
{
    checkVersion(value, Text::tr("saved game"), savedGameVersion);
    const auto mode = value.required("mode").choice<Mode>(modeNames);
    const GameId game = mode == Mode::Business || mode == Mode::Retro ? GameId::Lemonade : GameId::Daleks;
    if (level.game() != game)
        value.refuse(Text::tr("the saved game belongs to another kind of level"));
    else if (const auto found = problems(level); !found.empty())
        value.refuse(Text::tr("the saved game's level cannot be played. %1").arg(found.front().text));
    if (value.hasFailed())
        return std::nullopt;

    switch (mode) {
    case Mode::Business: return readTownGame<lemonade::Game>(value, level);
    case Mode::Retro: return readTownGame<lemonade::RetroGame>(value, level);
    case Mode::Chase: return daleks::readGame(value, std::get<daleks::Setup>(level.content));
    case Mode::Replay: break;
    }
    return daleks::Replay{daleks::readGame(value, std::get<daleks::Setup>(level.content)),
                          value["player"].text(), value["date"].text()};
}

Json writeSavedGame(SavedGame game)
{
    JsonObject json;
    auto* business = std::get_if<lemonade::Game>(&game);
    auto* retro = std::get_if<lemonade::RetroGame>(&game);
    // Version 1 holds every game of Scrapyard.
    int version = 1;
    if (business)
        version = business->savedVersion();
    else if (retro)
        version = retro->savedVersion();
    json.add("version", version).add("mode", modeNames[game.index()]);
    if (const auto* replay = std::get_if<daleks::Replay>(&game))
        writeGame(replay->game,
                  json.addUnlessEmpty("player", replay->player).addUnlessEmpty("date", replay->date));
    else if (const auto* chase = std::get_if<daleks::Game>(&game))
        writeGame(*chase, json);
    JsonArchive archive(json, version);
    if (business)
        business->archive(archive);
    else if (retro)
        retro->archive(archive);
    return archive.written();
}

} // namespace gridcade
