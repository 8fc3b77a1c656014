#pragma once

#include "core/grid/cell.h"

#include <QPointF>
#include <QSize>
#include <QStringList>
#include <map>
#include <optional>
#include <vector>

// This is a map as Tiled means it, whether it was stored as XML or as JSON.
namespace gridcade::tiled {

/// The high bits of a tile number flip and turn its picture.
constexpr std::uint32_t gidMask = 0x0FFFFFFF;
constexpr std::uint32_t mirroredFlag = 0x80000000;

constexpr int mostPixels = 1 << 15;
constexpr double furthestPixel = 1e9;
constexpr int furthestCell = 1 << 24;

/// The names are trimmed and in lower case.
using Properties = std::map<QString, QString>;

struct TilesetTile {
    QString type;
    /// A tile has its own picture only in a collection of images.
    QString picture;
    QSize size;
    /// The name of the terrain that covers most of the tile.
    QString terrain;
    Properties properties;
};

struct Tileset {
    QString name;
    QString picture;
    int pictureWidth = 0;
    QSize tileSize;
    int columns = 0;
    int margin = 0;
    int spacing = 0;
    QPointF offset;
    QString alignment;
    std::map<std::uint32_t, TilesetTile> tiles;
};

/// A tileset as a map or a template lists it. It is embedded if there is no source.
struct TilesetEntry {
    std::uint32_t firstGid = 1;
    QString source;
    Tileset embedded;
};

enum class Shape : std::uint8_t { Rectangle, Ellipse, Point, Polygon, Polyline, Text };

/// What an object leaves empty comes from its template.
struct MapObject {
    QString templateFile;
    std::optional<QString> name;
    QString type;
    std::uint32_t gid = 0;
    QPointF position;
    std::optional<double> width;
    std::optional<double> height;
    /// The object is turned clockwise on screen about its position, by this many degrees.
    std::optional<double> rotation;
    std::optional<Shape> shape;
    QList<QPointF> points;
    QString text;
    Properties properties;
};

struct Template {
    std::optional<TilesetEntry> tileset;
    MapObject object;
};

/// A tile layer's numbers, or one chunk of them, row by row.
struct TileBlock {
    Cell corner;
    std::int64_t width = 0;
    std::vector<std::uint32_t> gids;
};

struct Layer {
    QString name;
    std::vector<TileBlock> blocks;
    std::vector<MapObject> objects;
};

struct Map {
    QString orientation;
    QString staggerAxis;
    QString staggerIndex;
    bool isInfinite = false;
    QSize size;
    QSize cellSize;
    Properties properties;
    std::vector<TilesetEntry> tilesets;
    /// The layers are listed from the bottom up, without their groups.
    std::vector<Layer> layers;
    /// The names of the layers that hold neither tiles nor objects.
    QStringList imageLayers;
};

} // namespace gridcade::tiled
