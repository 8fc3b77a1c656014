#pragma once

#include "core/level/level.h"

namespace gridcade {

constexpr std::string_view packFormat = "gridcade-pack";
constexpr int packVersion = 1;
constexpr std::size_t mostPackLevels = 500;

/// Levels of any games, whole and in the order in which they are played.
struct LevelPack {
    Credits credits;
    std::vector<Level> levels;
    Extras extras;

    bool operator==(const LevelPack&) const = default;
};

/// Errors go to the value's reader.
LevelPack readPack(const JsonValue& root);
QByteArray packToJson(const LevelPack& pack);

/// Lists the problems of the pack's levels, each with the level's number.
QStringList problems(const LevelPack& pack);

} // namespace gridcade
