#include "app/lemonade/drawing/ground_sprites.h"

#include "app/lemonade/drawing/track.h"

#include <QPainter>
#include <QPainterPath>
#include <bit>

namespace gridcade::app {
namespace {

using lemonade::Ground;

/// From the lowest up: each lies over those before it.
enum Stratum : std::uint8_t { OffMap, Water, Quicksand, Sand, Road, Pavement, Soil, Grass };

struct Shades {
    QRgb top;
    QRgb edge;
};
constexpr std::array<Shades, 8> shades{{{},
                                        {0x5BB8E0, 0x3F8FB8},
                                        {0xC9A263, 0xA37C45},
                                        {0xF0DCA0, 0xD9BF7C},
                                        {0x5B6270, 0x444A57},
                                        {0xE8DFC8, 0xB5AB96},
                                        {0xAB8153, 0x8A6243},
                                        {0x8CC663, 0x69A34B}}};

constexpr QColor hazeColour(226, 234, 240, 165);

/// The tiles above, right of, left of and below a corner.
using Quartet = std::array<Stratum, 4>;

Stratum stratumOf(Ground ground)
{
    constexpr std::array<Stratum, lemonade::groundLetters.size()> byGround{
        Grass, Pavement, Road,  Road,     Sand, Quicksand, Water, Water,
        Water, Grass,    Water, Pavement, Road, Water,     Soil};
    return byGround[static_cast<std::size_t>(ground)];
}

Stratum stratumAt(const Land& land, Cell cell)
{
    const auto ground = land.at(cell);
    if (isLevelDeck(land, cell))
        return ground == Ground::RoadBridge ? Road : Pavement;
    if (ground != Ground::Rails)
        return ground ? stratumOf(*ground) : OffMap;
    // Track that crosses a beach brings no grass with it.
    const auto isBeside = [&](Ground wanted) {
        return std::ranges::any_of(fourWays, [&](Cell way) { return land.at(cell + way) == wanted; });
    };
    return isBeside(Ground::Sand) && !isBeside(Ground::Grass) ? Sand : Grass;
}

/// From lattice steps round the middle of a diamond to its pixels.
QTransform diamondTransform(int width)
{
    return {width / 2.0, width / 4.0, -width / 2.0, width / 4.0, width / 2.0, width / 4.0};
}

/// The part of the diamond that is at least as high as `stratum`, with rounded corners.
QPainterPath shapeOf(const Quartet& tiles, Stratum stratum)
{
    constexpr double radius = 0.2;
    const auto quarter = [](std::size_t i) {
        return QRectF((i & 1) != 0 ? 0 : -2, (i & 2) != 0 ? 0 : -2, 2, 2);
    };
    std::vector<std::size_t> high;
    std::vector<std::size_t> low;
    for (std::size_t i = 0; i < tiles.size(); ++i)
        (tiles[i] >= stratum ? high : low).push_back(i);

    QPainterPath path;
    if (high.size() == 2 && high[0] + high[1] != 3) {
        path.addRect(quarter(high[0]) | quarter(high[1]));
        return path;
    }
    if (high.size() > 2)
        path.addRect(-2, -2, 4, 4);
    for (const std::size_t i : high.size() > 2 ? low : high)
        path.addRoundedRect(quarter(i), radius, radius);
    return path;
}

/// Keeps exactly the pixels whose centres are inside, so that neighbours meet with no seam.
void cutToDiamond(QImage& image)
{
    for (int y = 0; y < image.height(); ++y) {
        const int outside = std::abs(2 * y + 1 - image.height());
        auto* line = reinterpret_cast<QRgb*>(image.scanLine(y));
        std::fill_n(line, outside, 0);
        std::fill_n(line + image.width() - outside, outside, 0);
    }
}

QImage blankDiamond(int width)
{
    QImage image(width, width / 2, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

QPixmap renderCorner(const Quartet& tiles, int width)
{
    QImage image = blankDiamond(width);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto outlineOf = [&](Stratum stratum) {
        return diamondTransform(width).map(shapeOf(tiles, stratum));
    };
    const auto has = [&](Stratum stratum) { return std::ranges::find(tiles, stratum) != tiles.end(); };
    if (has(OffMap)) {
        for (int depth = width / 11; depth > 0; --depth)
            painter.fillPath(outlineOf(Water).translated(0, depth),
                             QColor(depth > width / 20 ? 0x8A6243 : 0xA67A52));
    }
    for (const Stratum stratum : {Water, Quicksand, Sand, Road, Pavement, Soil, Grass}) {
        if (!has(stratum))
            continue;
        const QPainterPath outline = outlineOf(stratum);
        if (has(Water) && stratum != Water) {
            painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
            painter.strokePath(outline.translated(0, width / 50.0),
                               QPen(QColor(255, 255, 255, 90), width / 18.0));
            painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
        }
        painter.fillPath(outline.translated(0, width / (stratum == Pavement || has(Water) ? 42.0 : 90.0)),
                         QColor(shades[stratum].edge));
        painter.fillPath(outline, QColor(shades[stratum].top));
    }
    painter.end();
    cutToDiamond(image);
    return QPixmap::fromImage(image);
}

QPixmap renderTide(int wet, int width)
{
    Quartet tiles{};
    for (std::size_t tile = 0; tile < tiles.size(); ++tile)
        tiles[tile] = (wet >> tile & 1) != 0 ? Water : Sand;
    QImage image = blankDiamond(width);
    image.fill(QColor(shades[Water].top));
    if (std::ranges::count(tiles, Sand) > 0) {
        const QPainterPath dry = diamondTransform(width).map(shapeOf(tiles, Sand));
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.strokePath(dry, QPen(QColor(255, 255, 255, 80), width / 7.0));
        painter.strokePath(dry, QPen(QColor(255, 255, 255, 220), width / 20.0));
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
        painter.fillPath(dry, Qt::black);
    }
    cutToDiamond(image);
    return QPixmap::fromImage(image);
}

QPixmap renderTint(const QColor& colour, int width)
{
    QImage image = blankDiamond(width);
    image.fill(colour);
    cutToDiamond(image);
    return QPixmap::fromImage(image);
}

QPixmap renderEdge(int sides, int lineWidth, int width)
{
    QImage image(width + 2 * lineWidth, width / 2 + 2 * lineWidth, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(lineWidth, lineWidth);
    painter.setPen(QPen(QColor(0x3A4152), lineWidth, Qt::SolidLine, Qt::RoundCap));
    const QPolygonF corners = diamondTransform(width).map(QPolygonF(QRectF(-0.5, -0.5, 1, 1)));
    for (int side = 0; side < 4; ++side) {
        if (hasWay(sides, side))
            painter.drawLine(corners[side], corners[side + 1]);
    }
    painter.end();
    return QPixmap::fromImage(image);
}

QPixmap renderTrack(Ground ground, int ways, int width)
{
    QImage image = blankDiamond(width);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(width / 2.0, width / 4.0);
    painter.scale(width, width);
    paintTrack(painter, ways, ground == Ground::Rails ? TrackBed::Ballast : TrackBed::Planks);
    painter.end();
    cutToDiamond(image);
    return QPixmap::fromImage(image);
}

QPixmap renderPaintwork(Ground ground, int ways, int width)
{
    QImage image = blankDiamond(width);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(diamondTransform(width));
    if (std::popcount(static_cast<unsigned>(ways & waysAlongX)) <
        std::popcount(static_cast<unsigned>(ways & waysAlongY)))
        painter.rotate(90);

    const QColor paint(0xF4, 0xF0, 0xE2);
    if (ground == Ground::Pavement) {
        for (const double offset : {-1.0 / 6, 1.0 / 6}) {
            painter.fillRect(QRectF(-0.42, offset - 0.008, 0.84, 0.016), QColor(0xDB, 0xD1, 0xB8));
            painter.fillRect(QRectF(offset - 0.008, -0.42, 0.016, 0.84), QColor(0xDB, 0xD1, 0xB8));
        }
    } else if (ground == Ground::Crossing) {
        for (int stripe = 0; stripe < 4; ++stripe)
            painter.fillRect(QRectF(-0.32, -0.385 + 0.22 * stripe, 0.64, 0.12), paint);
    } else if (ways == waysAlongX || ways == waysAlongY) {
        painter.fillRect(QRectF(-0.22, -0.02, 0.44, 0.04), paint);
    }
    painter.end();
    return QPixmap::fromImage(image);
}

QString drawingOfMarks(Ground ground)
{
    switch (ground) {
    case Ground::Grass: return "town/ground/grass";
    case Ground::Water: return "town/ground/water";
    case Ground::Sand: return "town/ground/sand";
    case Ground::Field: return "town/ground/field";
    default: return "town/ground/quicksand";
    }
}

/// Returns the dry ground that the floor of a bridge looks like.
Ground carriedBy(Ground bridge)
{
    if (bridge == Ground::RailBridge)
        return Ground::Rails;
    return bridge == Ground::RoadBridge ? Ground::Road : Ground::Pavement;
}

/// These are the keys of the sprites that have only one form.
enum class LoneSprite : std::uint8_t { Shade, Veil, CrossingSign, Solid };

} // namespace

QRgb GroundSprites::colourOf(Ground ground)
{
    if (specOf(ground).hasRails)
        return 0x7A5A44;
    switch (ground) {
    case Ground::Footbridge: return shades[Pavement].top;
    case Ground::RoadBridge: return shades[Road].top;
    case Ground::Pier: return 0xD9AB72;
    case Ground::Field: return 0xCDB055;
    default: return shades[stratumOf(ground)].top;
    }
}

QPixmap GroundSprites::corner(const Land& land, Cell cell)
{
    const Quartet tiles{stratumAt(land, cell + Cell{-1, -1}), stratumAt(land, cell + Cell{0, -1}),
                        stratumAt(land, cell + Cell{-1, 0}), stratumAt(land, cell)};
    if (tiles == Quartet{})
        return {};
    return m_cache.get([&] { return renderCorner(tiles, m_cache.scale()); }, tiles[0], tiles[1], tiles[2],
                       tiles[3]);
}

QPixmap GroundSprites::tide(int wet)
{
    // No other sprite's key has this many parts.
    return m_cache.get([&] { return renderTide(wet, m_cache.scale()); }, wet, 0, 0, 0, 0, 0, 0, 0);
}

QPixmap GroundSprites::marks(const Land& land, Cell cell)
{
    const auto found = land.at(cell);
    if (!found)
        return {};
    const Ground ground = isLevelDeck(land, cell) ? carriedBy(*found) : *found;
    if (isDeck(ground))
        return m_cache.get([&] { return renderTint({20, 60, 100, 70}, m_cache.scale()); }, LoneSprite::Shade);
    if (specOf(ground).hasRails) {
        const int ways = trackWays(land, cell);
        return m_cache.get([&] { return renderTrack(ground, ways, m_cache.scale()); }, ground, ways);
    }
    if (ground == Ground::Pavement || lemonade::carriesCars(ground)) {
        const int ways = ground == Ground::Pavement ? 0 : land.roadWays(cell);
        return m_cache.get([&] { return renderPaintwork(ground, ways, m_cache.scale()); }, ground, ways);
    }
    const auto variant = static_cast<int>(CellHash()(ground == Ground::Field ? plotOf(cell) : cell) % 4);
    const auto render = [&] {
        const QString name = drawingOfMarks(ground);
        return renderArt(name + '-' + QString::number(variant % countVariants(name) + 1), m_cache.scale());
    };
    return m_cache.get(render, ground, variant);
}

QPixmap GroundSprites::deck(const DeckShape& shape)
{
    return m_cache.get([&] { return renderDeck(shape, m_cache.scale()); }, shape.ground, shape.isLevel,
                       shape.landings, shape.openSides, shape.water, 0, 0);
}

QPixmap GroundSprites::nearRailings(const DeckShape& shape)
{
    return m_cache.get([&] { return renderNearRailings(shape, m_cache.scale()); }, shape.ground,
                       shape.isLevel, shape.landings, shape.openSides, 0);
}

QPixmap GroundSprites::solid()
{
    return m_cache.get([&] { return renderTint(Qt::black, m_cache.scale()); }, LoneSprite::Solid);
}

QPixmap GroundSprites::veil()
{
    return m_cache.get([&] { return renderTint(hazeColour, m_cache.scale()); }, LoneSprite::Veil);
}

QPixmap GroundSprites::hazed(const QPixmap& sprite)
{
    if (sprite.isNull())
        return {};
    if (const QPixmap* found = m_hazed.object(sprite.cacheKey()))
        return *found;
    QPixmap made = sprite.copy();
    QPainter painter(&made);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(made.rect(), hazeColour);
    painter.end();
    m_hazed.insert(sprite.cacheKey(), new QPixmap(made), qsizetype{made.width()} * made.height());
    return made;
}

QPixmap GroundSprites::edge(int sides, int lineWidth)
{
    return m_cache.get([&] { return renderEdge(sides, lineWidth, m_cache.scale()); }, sides, lineWidth, 0, 0,
                       0, 0);
}

QPixmap GroundSprites::crossingSign()
{
    return m_cache.get([&] { return renderArt("town/ground/crossing-sign", m_cache.scale() / 4); },
                       LoneSprite::CrossingSign);
}

} // namespace gridcade::app
