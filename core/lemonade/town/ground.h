#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace gridcade::lemonade {

enum class Ground : std::uint8_t {
    Grass,
    Pavement,
    Road,
    Crossing,
    Sand,
    Quicksand,
    Water,
    // The rest need version 2 of the level format.
    Footbridge,
    RoadBridge,
    Rails,
    RailBridge,
    RailsOverPavement,
    RailsOverRoad,
    Pier,
    Field,
};
/// These are the grounds' letters in a level file, in Ground's order.
constexpr std::string_view groundLetters = "gprcsqwbvtuyxjf";
constexpr Ground lastGroundOfVersion1 = Ground::Water;

struct GroundSpec {
    /// Tiled maps call the ground by this name.
    std::string_view id;
    /// These are the factors on the cost of a step onto the ground. Zero closes it.
    std::uint8_t personFactor = 0;
    std::uint8_t carFactor = 0;
    /// A building puts its door on the side with the highest number, and never on one with zero.
    int doorAppeal = 0;
    bool hasWater = false;
    bool hasRails = false;
};

constexpr std::array<GroundSpec, groundLetters.size()> groundSpecs{{
    {"grass", 2, 0, 5},
    {"pavement", 1, 0, 6},
    {"road", 5, 1, 1},
    {"crossing", 1, 1, 2},
    {"sand", 3, 0, 4},
    {"quicksand", 12, 0, 3},
    {.id = "water", .hasWater = true},
    {"footbridge", 1, 0, 6, true},
    {"road-bridge", 5, 1, 1, true},
    {.id = "rails", .hasRails = true},
    {.id = "rail-bridge", .hasWater = true, .hasRails = true},
    {.id = "rails-over-pavement", .personFactor = 1, .hasRails = true},
    {.id = "rails-over-road", .personFactor = 5, .carFactor = 1, .hasRails = true},
    {"pier", 1, 0, 6, true},
    {"field", 6, 0, 2},
}};

constexpr const GroundSpec& specOf(Ground ground)
{
    return groundSpecs[static_cast<std::size_t>(ground)];
}

constexpr bool carriesCars(Ground ground)
{
    return specOf(ground).carFactor != 0;
}

/// Returns whether the ground is part of the network of pavements.
constexpr bool isPaved(Ground ground)
{
    return specOf(ground).personFactor == 1 && !carriesCars(ground);
}

/// Returns what a tile becomes when `brush` is painted over `under`. Pavement, road and rails bridge water,
/// and rails cross the other two on the level. Any other ground simply replaces what was there.
Ground paintedOver(Ground brush, Ground under);

} // namespace gridcade::lemonade
