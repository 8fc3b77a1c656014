#include "app/lemonade/drawing/bridges.h"

#include "app/lemonade/drawing/projection.h"

#include <QPainter>
#include <QPainterPath>
#include <numbers>

namespace gridcade::app {

using namespace lemonade;

namespace {

/// These three are in tile widths above the bank.
constexpr double fullDeckHeight = 0.16;
constexpr double waterLevel = -0.035;
/// The walls of a level deck reach lower, which leaves room for their arches.
constexpr double footOfLevelDeck = -0.15;

struct DeckColours {
    /// Only a raised deck uses this.
    QRgb floor;
    /// The wall that faces south-west is in the light.
    QRgb litWall;
    QRgb shadedWall;
    QRgb coping;
    QRgb railing;
};

DeckColours deckColoursOf(Ground ground)
{
    switch (ground) {
    case Ground::RailBridge: return {0xBDB6A8, 0xC9795A, 0xA35C45, 0xE8DFC8, 0x4A6B5C};
    case Ground::Pier: return {0xD9AB72, 0xA9784A, 0x875C38, 0xB5844F, 0x875C38};
    default: return {0xE8DFC8, 0xD3C6A8, 0xAFA389, 0xF3ECDA, 0x3F6FA8};
    }
}

QPointF asPoint(Cell step)
{
    return {static_cast<double>(step.x), static_cast<double>(step.y)};
}

bool isThoroughfare(Ground ground)
{
    return isPaved(ground) || carriesCars(ground) || specOf(ground).hasRails;
}

/// A raised deck comes down to any level street or track, and to open ground that it heads straight for.
bool isLanding(const Land& land, Cell cell)
{
    const auto ground = land.at(cell);
    if (!ground || specOf(*ground).hasWater)
        return isLevelDeck(land, cell);
    return isThoroughfare(*ground) || std::ranges::any_of(fourWays, [&](Cell way) {
               const Cell side{way.y, way.x};
               const bool runsPast =
                   land.is(cell + way + side, isThoroughfare) && land.is(cell + way - side, isThoroughfare);
               return land.is(cell + way, isDeck) && !runsPast &&
                      !land.is(cell + way * 2, [](Ground far) { return far == Ground::Water; });
           });
}

int landingsRound(const Land& land, Cell cell)
{
    int landings = 0;
    for (std::size_t way = 0; way < eightWays.size(); ++way)
        landings |= isLanding(land, cell + eightWays[way]) ? 1 << way : 0;
    return landings;
}

/// `point` is in lattice steps from the middle of the tile.
double heightOfDeck(int landings, QPointF point)
{
    constexpr double rampLength = 0.95;
    double nearest = rampLength;
    for (std::size_t way = 0; way < eightWays.size(); ++way) {
        if (!hasWay(landings, way))
            continue;
        const QPointF apart = point - asPoint(eightWays[way]);
        nearest = std::min(nearest, std::hypot(std::max(std::abs(apart.x()) - 0.5, 0.0),
                                               std::max(std::abs(apart.y()) - 0.5, 0.0)));
    }
    return fullDeckHeight * std::sin(nearest / rampLength * std::numbers::pi / 2);
}

/// Paints the parts of one tile of deck, in tile widths from its middle.
class DeckPainter {
public:
    DeckPainter(const DeckShape& shape, int tileWidth)
        : m_shape(shape), m_colours(deckColoursOf(shape.ground)),
          m_image(tileWidth * 3 / 2, tileWidth, QImage::Format_ARGB32_Premultiplied)
    {
        m_image.fill(Qt::transparent);
        m_painter.begin(&m_image);
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.translate(m_image.width() / 2.0, m_image.height() / 2.0);
        m_painter.scale(tileWidth, tileWidth);
        // A deck overlaps the next by more than a pixel, so that no water shows in the joint.
        m_overlap = std::min(0.02 + 3.0 / tileWidth, 0.16);
    }

    QPixmap finish()
    {
        m_painter.end();
        return QPixmap::fromImage(m_image);
    }

    void paintSupports(std::size_t side)
    {
        if (!hasWay(m_shape.openSides, side))
            return;
        const QRgb colour = side == 2 ? m_colours.litWall : m_colours.shadedWall;
        const bool isPier = m_shape.ground == Ground::Pier;
        const double bottom = m_shape.isLevel ? footOfLevelDeck : waterLevel;
        m_painter.save();
        if (m_shape.isLevel)
            m_painter.setClipPath(waterBelow(side));
        for (const double along : {-0.44, 0.44}) {
            const QPointF foot = onSide(side, along, isPier ? 0.46 : 0.5);
            if (!m_shape.isLevel && heightAt(foot) < fullDeckHeight / 3)
                continue;
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(QColor(0xA9E2F7));
            m_painter.drawEllipse(at(foot, bottom), 0.055, 0.024);
            if (isPier)
                stroke({at(foot, bottom), onDeck(foot)}, m_colours.shadedWall, 0.042);
        }
        // Stone bridges have an arch to each tile.
        constexpr double span = 0.39;
        QPolygonF wall;
        for (const double along : stepsAlong(side, 48)) {
            const QPointF point = onSide(side, along);
            const double underside = std::max(heightAt(point) - 0.035, bottom);
            const double arch = isPier ? 1 : std::sqrt(std::max(1 - along * along / (span * span), 0.0));
            wall.append(onDeck(point));
            wall.prepend(at(point, bottom + (underside - bottom) * arch));
        }
        if (m_shape.isLevel) {
            // The water under the arch lies in the shade of the deck.
            const QPointF first = onSide(side, -span);
            const QPointF last = onSide(side, span);
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(QColor(0x4796BF));
            m_painter.drawPolygon(
                QPolygonF({at(first, 0), at(last, 0), at(last, bottom), at(first, bottom)}));
        }
        fill(wall, colour);
        m_painter.restore();
    }

    void paintFloor()
    {
        if (m_shape.isLevel)
            return;
        const QRectF floor(QPointF(-reach(3), -reach(0)), QPointF(reach(1), reach(2)));
        fillOnDeck(floor, m_colours.floor);
        if (m_shape.ground == Ground::Pier) {
            paintPlanks(floor);
            return;
        }
        for (const double offset : {-1.0 / 6, 1.0 / 6}) {
            fillOnDeck({-0.42, offset - 0.008, 0.84, 0.016}, 0xDBD1B8);
            fillOnDeck({offset - 0.008, -0.42, 0.016, 0.84}, 0xDBD1B8);
        }
    }

    void paintRailing(std::size_t side)
    {
        constexpr double inset = 0.47;
        if (!hasWay(m_shape.openSides, side))
            return;
        const auto rail = [&](double height, QRgb colour, double width) {
            QPolygonF line;
            for (const double along : stepsAlong(side, 12))
                line << onDeck(onSide(side, std::clamp(along, -0.5, 0.5), inset), height);
            stroke(line, colour, width);
        };
        const auto bar = [&](double foot, double head, double height, QRgb colour, double width) {
            stroke({onDeck(onSide(side, foot, inset)), onDeck(onSide(side, head, inset), height)}, colour,
                   width);
        };
        if (m_shape.ground == Ground::Pier) {
            for (const double along : {-0.44, 0.44}) {
                bar(along, along, 0.05, m_colours.railing, 0.042);
                m_painter.setPen(Qt::NoPen);
                m_painter.setBrush(QColor(0xE9C592));
                m_painter.drawEllipse(onDeck(onSide(side, along, inset), 0.058), 0.021, 0.013);
            }
            return;
        }
        rail(0, m_colours.coping, 0.03);
        if (m_shape.ground == Ground::RailBridge) {
            for (const double head : {-0.25, 0.25}) {
                bar(head - 0.25, head, 0.13, m_colours.railing, 0.016);
                bar(head + 0.25, head, 0.13, m_colours.railing, 0.016);
            }
            rail(0.13, m_colours.railing, 0.024);
            return;
        }
        for (int post = -3; post <= 3; ++post)
            bar(post / 8.0, post / 8.0, 0.1, m_colours.railing, 0.009);
        rail(0.1, m_colours.railing, 0.018);
        for (const double along : {-0.5, 0.5})
            bar(along, along, 0.115, m_colours.railing, 0.028);
    }

private:
    double heightAt(QPointF point) const
    {
        return m_shape.isLevel ? 0 : heightOfDeck(m_shape.landings, point);
    }
    static QPointF at(QPointF point, double height)
    {
        return project(point.x(), point.y()) - QPointF(0, height);
    }
    QPointF onDeck(QPointF point, double above = 0) const { return at(point, heightAt(point) + above); }

    /// `along` grows with x or y, whichever the side runs along.
    static QPointF onSide(std::size_t side, double along, double out = 0.5)
    {
        return asPoint(fourWays[side]) * out + (side % 2 == 0 ? QPointF(along, 0) : QPointF(0, along));
    }

    /// Returns where a wall that hangs from a near side can be seen. The bank in front hides the rest.
    QPainterPath waterBelow(std::size_t side) const
    {
        constexpr std::size_t inFront = 3;
        const double end = hasWay(m_shape.water, inFront) ? 1.5 : 0.5;
        QPainterPath water;
        water.addPolygon(QPolygonF({at(onSide(side, -0.6, 0.4), 0), at(onSide(side, end, 0.4), 0),
                                    at(onSide(side, end, 1.5), 0), at(onSide(side, -0.6, 1.5), 0)}));
        return water;
    }

    /// Returns how far the floor goes from the middle. On a landing it covers the rounded lip of the bank.
    double reach(std::size_t side) const
    {
        if (hasWay(m_shape.openSides, side))
            return 0.5;
        return hasWay(m_shape.landings, 2 * side) ? 0.65 : 0.5 + m_overlap;
    }

    std::vector<double> stepsAlong(std::size_t side, int steps) const
    {
        const double first = -std::min(reach(side % 2 == 0 ? 3 : 0), 0.5 + m_overlap);
        const double last = std::min(reach(side % 2 == 0 ? 1 : 2), 0.5 + m_overlap);
        std::vector<double> all;
        for (int step = 0; step <= steps; ++step)
            all.push_back(first + (last - first) * step / steps);
        return all;
    }

    void fill(const QPolygonF& outline, QRgb colour)
    {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(QColor(colour));
        m_painter.drawPolygon(outline);
    }

    void stroke(const QList<QPointF>& line, QRgb colour, double width)
    {
        m_painter.setPen(QPen(QColor(colour), width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.drawPolyline(QPolygonF(line));
    }

    void fillOnDeck(const QRectF& area, QRgb colour)
    {
        constexpr int steps = 12;
        const QPolygonF corners(area);
        QPolygonF outline;
        for (qsizetype corner = 0; corner + 1 < corners.size(); ++corner) {
            for (int step = 0; step < steps; ++step)
                outline << onDeck(corners[corner] + (corners[corner + 1] - corners[corner]) * step / steps);
        }
        fill(outline, colour);
    }

    /// The planks lie across the way that people walk.
    void paintPlanks(const QRectF& floor)
    {
        const bool runsAlongY = (m_shape.openSides & waysAlongX) == waysAlongX;
        for (int joint = -3; joint <= 3; ++joint) {
            const double along = joint / 6.0 - 0.01;
            const QRectF gap = runsAlongY ? QRectF(-1, along, 2, 0.02) : QRectF(along, -1, 0.02, 2);
            fillOnDeck(gap & floor, m_colours.coping);
        }
    }

    DeckShape m_shape;
    DeckColours m_colours;
    QImage m_image;
    QPainter m_painter;
    double m_overlap = 0;
};

} // namespace

bool isLevelDeck(const Land& land, Cell cell)
{
    const auto ground = land.at(cell);
    if (ground != Ground::Footbridge)
        return ground == Ground::RoadBridge || ground == Ground::RailBridge;
    const auto hasWaterOnBothSides = [&](Cell way) {
        return land.at(cell + way) == Ground::Water && land.at(cell - way) == Ground::Water;
    };
    return !hasWaterOnBothSides({1, 0}) && !hasWaterOnBothSides({0, 1});
}

DeckShape deckShapeAt(const Land& land, Cell cell)
{
    DeckShape shape{.ground = land.at(cell).value_or(Ground::Footbridge), .isLevel = isLevelDeck(land, cell)};
    if (shape.isLevel) {
        for (std::size_t way = 0; way < eightWays.size(); ++way)
            shape.water |= land.at(cell + eightWays[way]) == Ground::Water ? 1 << way : 0;
    } else {
        shape.landings = landingsRound(land, cell);
    }
    for (std::size_t side = 0; side < fourWays.size(); ++side) {
        const bool goesOn = land.is(cell + fourWays[side], isDeck) || hasWay(shape.landings, 2 * side);
        const bool isOpen = shape.isLevel ? hasWay(shape.water, 2 * side) : !goesOn;
        if (isOpen)
            shape.openSides |= 1 << side;
    }
    // A tile by itself is shown as a piece of a longer bridge.
    if (shape.openSides == (waysAlongX | waysAlongY) && shape.ground != Ground::Pier)
        shape.openSides = waysAlongY;
    return shape;
}

double deckHeightAt(const Land& land, QPointF point)
{
    const Cell cell = cellUnder(point);
    const auto ground = land.at(cell);
    if (!ground || !isDeck(*ground) || isLevelDeck(land, cell))
        return 0;
    const QPointF within = point - projectCentre(cell);
    return heightOfDeck(landingsRound(land, cell),
                        {2 * within.y() + within.x(), 2 * within.y() - within.x()});
}

QPixmap renderDeck(const DeckShape& shape, int tileWidth)
{
    DeckPainter painter(shape, tileWidth);
    painter.paintSupports(1);
    painter.paintSupports(2);
    painter.paintFloor();
    painter.paintRailing(0);
    painter.paintRailing(3);
    return painter.finish();
}

QPixmap renderNearRailings(const DeckShape& shape, int tileWidth)
{
    if (!hasWay(shape.openSides, 1) && !hasWay(shape.openSides, 2))
        return {};
    DeckPainter painter(shape, tileWidth);
    painter.paintRailing(1);
    painter.paintRailing(2);
    return painter.finish();
}

} // namespace gridcade::app
