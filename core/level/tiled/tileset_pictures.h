#pragma once

#include "core/level/tiled/tile_mapping.h"

// These describe the pictures of our tilesets, which are in the resources and beside each exported map. Maps
// share them and their tiles never move, so a picture with other tiles needs another number.
namespace gridcade::tiled {

/// This is the size in pixels of a cell's diamond.
constexpr int cellWidth = 64;
constexpr int cellHeight = 32;

/// In each tile, the footprint is centred and its front corner touches the bottom edge.
struct TilesetPicture {
    const char* file;
    QSize tileSize;
    int columns;
    int rows;

    constexpr QRect areaOf(int tile) const
    {
        return {QPoint(tile % columns * tileSize.width(), tile / columns * tileSize.height()), tileSize};
    }
};

/// It has a tile of one cell for each of the first kinds, in their order, and then the placeholder.
constexpr TilesetPicture smallPicture{"gridcade-tiles-2.png", {96, 120}, 9, 6};
constexpr int kindsInPicture = 52;
constexpr int placeholderTile = kindsInPicture;

/// Returns the number of the tile of the small picture that shows this kind.
constexpr int tileOf(Kind kind)
{
    return std::min(kind, placeholderTile);
}

struct LargeTile {
    lemonade::ObjectType type;
    lemonade::Footprint size;
};

constexpr TilesetPicture largePicture{"gridcade-buildings-2.png", {256, 240}, 3, 3};
constexpr std::array<LargeTile, 9> largeTiles{{
    {lemonade::ObjectType::School, {3, 2}},
    {lemonade::ObjectType::Station, {3, 2}},
    {lemonade::ObjectType::TownHall, {3, 2}},
    {lemonade::ObjectType::MarketHall, {3, 2}},
    {lemonade::ObjectType::Hotel, {2, 2}},
    {lemonade::ObjectType::SportsGround, {4, 3}},
    {lemonade::ObjectType::Apartments, {2, 2}},
    {lemonade::ObjectType::Library, {2, 2}},
    {lemonade::ObjectType::Barn, {2, 1}},
}};

} // namespace gridcade::tiled
