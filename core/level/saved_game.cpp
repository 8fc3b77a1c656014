#include "core/level/saved_game.h"

namespace gridcade {
namespace {

/// In SavedGame's order.
constexpr std::array<std::string_view, 2> modeNames{"business", "1979"};

} // namespace

std::optional<SavedGame> readSavedGame(const JsonValue& value, const Level& level)
{
    if (const auto version = value.required("version").integer(1, INT64_MAX, 1); version > savedGameVersion)
        value["version"].refuse(
            Text::tr("this game was saved by a newer Gridcade (version %1; this one reads up to %2)")
                .arg(version)
                .arg(savedGameVersion));
    const auto mode = value.required("mode").choice<std::size_t>(modeNames);
    const auto* town = std::get_if<lemonade::Town>(&level.content);
    if (!town)
        value.refuse(Text::tr("the saved game belongs to another kind of level"));
    else if (const auto found = problems(level); !found.empty())
        value.refuse(Text::tr("the saved game's level cannot be played. %1").arg(found.front().text));
    if (!town || value.hasFailed())
        return std::nullopt;

    const auto atlas = std::make_shared<const lemonade::Atlas>(*town);
    SavedGame game =
        mode == 0 ? SavedGame(lemonade::Game(atlas, 0)) : SavedGame(lemonade::RetroGame(atlas, 0));
    JsonArchive archive(value);
    std::visit([&](auto& played) { played.archive(archive); }, game);
    return game;
}

Json writeSavedGame(SavedGame game)
{
    JsonArchive archive;
    int version = savedGameVersion;
    std::size_t mode = game.index();
    archive.number("version", version, 1, savedGameVersion);
    archive.choice("mode", mode, modeNames);
    std::visit([&](auto& played) { played.archive(archive); }, game);
    return archive.written();
}

} // namespace gridcade
