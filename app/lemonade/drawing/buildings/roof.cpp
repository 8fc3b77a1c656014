#include "app/lemonade/drawing/buildings/roof.h"

#include <QtMath>
#include <numbers>

namespace gridcade::app {
namespace {

constexpr double overhang = 4;
constexpr double parapetHeight = 5;
constexpr double tileCourse = 11;
constexpr QColor roofFelt(0xC4, 0xC1, 0xC2);

Spot between(Spot from, Spot to, double part)
{
    return {std::lerp(from.u, to.u, part), std::lerp(from.v, to.v, part), std::lerp(from.z, to.z, part)};
}

/// The first two corners are the lower edge, and the others follow round.
void paintSlope(const SolidPen& pen, const std::vector<Spot>& corners, QColor colour)
{
    pen.face(corners, colour, 2);
    const Spot low = corners[0];
    const Spot high = corners[3];
    const int courses = std::max(2, qRound(std::hypot(high.v - low.v, high.z - low.z) / tileCourse));
    for (int course = 1; course < courses; ++course) {
        const double part = static_cast<double>(course) / courses;
        pen.line({between(low, high, part), between(corners[1], corners[2], part)}, inShade(colour, 0.16), 1);
    }
    // A few paler tiles keep a large slope from looking blank.
    for (int course = 0; course < courses; ++course) {
        const double part = (course + 0.5) / courses;
        const Spot from = between(low, high, part);
        const Spot to = between(corners[1], corners[2], part);
        const int tiles = qFloor((to.u - from.u) / tileCourse);
        for (int tile = 1; tile + 1 < tiles; ++tile) {
            if ((CellHash()({tile, course}) >> 8) % 7 == 0)
                pen.line({between(from, to, (tile + 0.2) / tiles), between(from, to, (tile + 0.8) / tiles)},
                         inLight(colour, 0.13), 3.5);
        }
    }
}

/// Paints four slopes that lead from the edges of one plot up to those of a smaller one.
void paintFourSlopes(const SolidPen& pen, const Plot& low, double bottom, const Plot& high, double top,
                     QColor colour)
{
    const auto back = [&](const SolidPen& side, const Plot& from, const Plot& to) {
        side.face({{from.u0, from.v0, bottom},
                   {from.u1, from.v0, bottom},
                   {to.u1, to.v0, top},
                   {to.u0, to.v0, top}},
                  side.isTurned() ? inLight(colour, 0.2) : inShade(colour, 0.26), 2);
    };
    const auto front = [&](const SolidPen& side, const Plot& from, const Plot& to) {
        paintSlope(side,
                   {{from.u0, from.v1, bottom},
                    {from.u1, from.v1, bottom},
                    {to.u1, to.v1, top},
                    {to.u0, to.v1, top}},
                   inShade(colour, side.isTurned() ? 0.27 : 0));
    };
    back(pen, low, high);
    back(pen.turned(), low.turned(), high.turned());
    front(pen, low, high);
    front(pen.turned(), low.turned(), high.turned());
    pen.line({{low.u0, low.v1, bottom - 1}, {low.u1, low.v1, bottom - 1}, {low.u1, low.v0, bottom - 1}},
             inShade(colour, 0.33), 2.6);
    pen.line({{low.u1, low.v1, bottom}, {high.u1, high.v1, top}}, inLight(colour), 1.6);
}

bool ridgeRunsBack(const BuildingStyle& style, const Plot& walls)
{
    if (style.roofShape == RoofShape::Flat)
        return false;
    return style.showsGableEnd || walls.depth() > walls.length() + tileSide / 2;
}

} // namespace

Roof::Roof(const SolidPen& pen, const BuildingStyle& style, const Plot& walls, double eaves, QColor wall)
    : m_style(style), m_isTurned(ridgeRunsBack(style, walls)), m_pen(m_isTurned ? pen.turned() : pen),
      m_walls(m_isTurned ? walls.turned() : walls), m_eaves(eaves), m_wall(wall)
{
    const double half = m_walls.depth() / 2;
    switch (style.roofShape) {
    case RoofShape::Gable:
        m_run = half;
        m_rise = std::min(1.1 * half, 22 + 0.42 * half);
        break;
    case RoofShape::Hip:
        // A wide roof ends in a level deck, or it would dwarf its walls.
        m_run = std::min(half, m_walls.length() / 2);
        m_run = m_run > tileSide ? 34 : m_run;
        m_rise = std::min(m_run, 20 + 0.36 * m_run);
        break;
    case RoofShape::Vault:
        m_run = half;
        m_rise = std::min(0.9 * half, 20 + 0.36 * half);
        break;
    case RoofShape::Flat: m_eaves += parapetHeight; break;
    }
}

void Roof::paint(bool isMain) const
{
    switch (m_style.roofShape) {
    case RoofShape::Gable: paintGable(); break;
    case RoofShape::Hip: paintHip(); break;
    case RoofShape::Flat: paintFlat(); break;
    case RoofShape::Vault: paintVault(); break;
    }
    const bool hasTower = isMain && !m_style.towerFace.isEmpty();
    const bool hasCrown = isMain && !m_style.crown.isEmpty();
    const bool hasEmblem = isMain && !m_style.emblem.isEmpty();
    const auto paintChimney = [&](double u) {
        const Plot stack = Plot::around(u, m_walls.middleV(), 4.5);
        const double top = heightAt(u, m_walls.middleV()) + 13;
        paintShaft(stack, top, QColor(0xC2, 0x7B, 0x5C));
        m_pen.box(stack.grown(1), top, top + 3, QColor(0xEA, 0xDB, 0xC4));
        m_pen.level(stack.grown(-1), top + 3, QColor(0x6B, 0x57, 0x50));
    };
    const double fromEnd = m_style.roofShape == RoofShape::Hip ? m_run * 0.85 : 14;
    if (m_style.hasRoofLights && m_style.roofShape == RoofShape::Gable)
        paintRoofLights();
    if (m_style.hasChimneys)
        paintChimney(m_walls.u0 + fromEnd);
    paintClutter(hasTower || hasCrown);
    if (hasTower) {
        paintTower();
    } else if (hasCrown) {
        const double scale = std::clamp(std::min(m_walls.length(), m_walls.depth()) / 100, 0.6, 1.4);
        m_pen.ornament(m_style.crown, {m_walls.middleU(), m_walls.middleV(), m_eaves + m_rise}, scale);
    }
    if (m_style.hasChimneys && m_walls.length() > 2 * fromEnd + tileSide)
        paintChimney(m_walls.u1 - fromEnd);
    if (m_style.hasDormers)
        paintDormers(hasEmblem && !m_isTurned);
    if (hasEmblem)
        paintEmblem();
}

double Roof::heightAt(double u, double v) const
{
    double inward = std::min(v - m_walls.v0, m_walls.v1 - v);
    if (m_style.roofShape == RoofShape::Hip)
        inward = std::min({inward, u - m_walls.u0, m_walls.u1 - u});
    const double part = std::min(inward / m_run, 1.0);
    if (m_style.roofShape == RoofShape::Vault)
        return m_eaves + m_rise * std::sqrt(std::max(0.0, part * (2 - part)));
    return m_eaves + m_rise * part;
}

void Roof::paintGable() const
{
    const auto [u0, v0, u1, v1] = m_walls.grown(overhang);
    const double middle = m_walls.middleV();
    const double low = m_eaves - overhang * m_rise / m_run + 1;
    const double top = m_eaves + m_rise + 1;
    const QColor colour = m_style.roof;
    paintSlope(m_pen, {{u0, v0, low}, {u1, v0, low}, {u1, middle, top}, {u0, middle, top}},
               m_pen.isTurned() ? inLight(colour, 0.15) : inShade(colour, 0.26));
    m_pen.face(
        {{m_walls.u1, m_walls.v0, m_eaves}, {m_walls.u1, m_walls.v1, m_eaves}, {m_walls.u1, middle, top - 1}},
        m_pen.flankTone(m_wall));
    m_pen.turned().panel("round-window", {middle, m_walls.u1, m_eaves + m_rise * 0.36},
                         m_rise > 35 ? 1 : 0.7);
    paintSlope(m_pen, {{u0, v1, low}, {u1, v1, low}, {u1, middle, top}, {u0, middle, top}},
               m_pen.frontTone(colour));
    m_pen.line({{u0, v1, low - 1}, {u1, v1, low - 1}, {u1, middle, top - 1}, {u1, v0, low - 1}},
               inShade(colour, 0.33), 3);
    m_pen.line({{u0, middle, top + 1}, {u1, middle, top + 1}}, inLight(colour), 3);
}

void Roof::paintHip() const
{
    const Plot deck = m_walls.grown(-m_run);
    const double top = m_eaves + m_rise;
    paintFourSlopes(m_pen, m_walls.grown(overhang), m_eaves - overhang * m_rise / m_run + 1, deck, top,
                    m_style.roof);
    m_pen.level(deck, top, inLight(m_style.roof, 0.16));
    m_pen.line({{deck.u0, deck.v0, top},
                {deck.u1, deck.v0, top},
                {deck.u1, deck.v1, top},
                {deck.u0, deck.v1, top},
                {deck.u0, deck.v0, top}},
               inLight(m_style.roof, 0.36), 3);
}

void Roof::paintFlat() const
{
    m_pen.box(m_walls.grown(1.5), m_eaves - parapetHeight, m_eaves, m_style.roof);
    const Plot inside = m_walls.grown(-3);
    m_pen.level(inside, m_eaves, inShade(roofFelt));
    m_pen.level({inside.u0 + 3.5, inside.v0 + 3.5, inside.u1, inside.v1}, m_eaves, roofFelt);
}

void Roof::paintVault() const
{
    constexpr int strips = 12;
    const double u0 = m_walls.u0 - 2;
    const double u1 = m_walls.u1 + 2;
    const auto arch = [&](double u, int strip) {
        const double angle = std::numbers::pi * strip / strips;
        return Spot{u, m_walls.middleV() - (m_run + 1) * std::cos(angle), m_eaves + m_rise * std::sin(angle)};
    };
    const auto rib = [&](double u, int first) {
        std::vector<Spot> spots;
        for (int strip = first; strip <= strips; ++strip)
            spots.push_back(arch(u, strip));
        return spots;
    };
    for (int strip = 0; strip < strips; ++strip) {
        const bool isGlass = m_style.hasRoofLights && strip >= 4 && strip < strips - 3;
        const double fromLight = std::abs(strip - (m_pen.isTurned() ? 4.5 : 7.5));
        const QColor colour = isGlass ? inLight(m_pen.glass(), std::max(0.0, 0.3 - 0.08 * fromLight))
                                      : inShade(inLight(m_style.roof, 0.25), 0.055 * fromLight);
        m_pen.face({arch(u0, strip), arch(u1, strip), arch(u1, strip + 1), arch(u0, strip + 1)}, colour);
        if (isGlass)
            m_pen.line({arch(u0, strip), arch(u1, strip)}, trimWhite, 1);
    }
    // The steep strips at the back are hidden by the others.
    constexpr int firstSeen = 3;
    const int bays = std::max(2, qRound(m_walls.length() / 24));
    for (int bay = 0; bay < bays; ++bay)
        m_pen.line(rib(std::lerp(u0, u1, static_cast<double>(bay) / bays), firstSeen),
                   inShade(m_style.roof, 0.12), 1.6);
    m_pen.face(rib(m_walls.u1, 0), m_pen.flankTone(m_wall));
    paintFanlight();
    m_pen.line(rib(u1, 0), inShade(m_style.roof, 0.25), 4);
    m_pen.line({arch(u0, strips), arch(u1, strips)}, inShade(m_style.roof, 0.33), 3);
}

void Roof::paintFanlight() const
{
    constexpr int steps = 18;
    const auto arch = [&](int step, double part) {
        const double angle = std::numbers::pi * step / steps;
        return Spot{m_walls.u1, m_walls.middleV() - part * m_run * std::cos(angle),
                    m_eaves + 3 + part * (m_rise - 4) * std::sin(angle)};
    };
    std::vector<Spot> outer;
    std::vector<Spot> inner;
    for (int step = 0; step <= steps; ++step) {
        outer.push_back(arch(step, 0.8));
        inner.push_back(arch(step, 0.42));
    }
    m_pen.face(outer, m_pen.glass());
    for (int step = 3; step < steps; step += 3)
        m_pen.line({arch(step, 0.42), arch(step, 0.8)}, trimWhite, 1.3);
    outer.push_back(outer.front());
    m_pen.line(outer, trimWhite, 2);
    m_pen.line(inner, trimWhite, 1.3);
}

void Roof::paintRoofLights() const
{
    const int count = std::max(1, qRound(m_walls.length() / 34));
    const double step = (m_walls.length() - 8) / count;
    const auto on = [&](double u, double part) {
        return Spot{u, m_walls.v1 - m_run * part, m_eaves + m_rise * part + 1};
    };
    for (int index = 0; index < count; ++index) {
        const double from = m_walls.u0 + 8 + index * step;
        const double to = from + step - 8;
        const std::vector<Spot> pane{on(from, 0.4), on(to, 0.4), on(to, 0.82), on(from, 0.82)};
        m_pen.face(pane, trimWhite, 3);
        m_pen.face(pane, m_pen.glass());
        m_pen.line({on((from + to) / 2, 0.4), on((from + to) / 2, 0.82)}, trimWhite, 1.1);
    }
}

void Roof::paintDormers(bool leavesMiddle) const
{
    constexpr double half = 9;
    constexpr double leastRise = 29;
    if (m_rise < leastRise)
        return;
    const double margin = m_style.roofShape == RoofShape::Hip ? m_run * 0.55 : 4;
    const double room = m_walls.length() - 2 * margin;
    const int count = qFloor(room / 42);
    for (int index = 0; index < count; ++index) {
        const double u = m_walls.u0 + margin + room * (index + 0.5) / count;
        if (!leavesMiddle || u > m_walls.middleU() + 46 || u < m_walls.middleU() - 36)
            paintDormer(m_pen, {u - half, m_walls.v1 - m_run, u + half, m_walls.v1 - 5}, 13, "attic-window");
    }
}

/// The plot reaches from the dormer's face back to the top of the slope.
void Roof::paintDormer(const SolidPen& pen, const Plot& plot, double wallHeight, const QString& panel) const
{
    const auto [u0, v0, u1, v1] = plot;
    const double slope = m_rise / m_run;
    const double base = m_eaves + m_rise - plot.depth() * slope;
    const double side = base + wallHeight;
    const double peak = side + plot.length() * 0.4;
    const double middle = plot.middleU();
    const double sideBack = std::max(v0, v1 - wallHeight / slope);
    // The ridge stops at the tower's wall.
    const double beforeTower = m_style.towerFace.isEmpty() ? 0 : towerReach();
    const double peakBack = std::max(v0 + beforeTower, v1 - (peak - base) / slope);
    const QColor colour = m_style.roof;
    const auto paintHalf = [&, v1 = v1](double edge, QColor tone) {
        pen.face({{edge, v1 + 2, side - 1},
                  {middle, v1 + 2, peak + 1},
                  {middle, peakBack, peak + 1},
                  {edge, sideBack, side - 1}},
                 tone, 1.6);
    };
    paintHalf(u0 - 2, pen.isTurned() ? inShade(colour, 0.3) : inLight(colour, 0.2));
    pen.face({{u1, v1, base}, {u1, v1, side}, {u1, sideBack, side}}, pen.flankTone(m_wall));
    pen.face({{u0, v1, base}, {u1, v1, base}, {u1, v1, side}, {middle, v1, peak}, {u0, v1, side}},
             pen.frontTone(m_wall));
    pen.panel(panel, {middle, v1, base + (peak - base) * 0.42}, std::clamp(plot.length() / 42, 0.75, 1.3));
    paintHalf(u1 + 2, pen.flankTone(colour));
    pen.line({{middle, v1 + 2, peak + 1}, {middle, peakBack, peak + 1}}, inLight(colour), 1.6);
    pen.line({{u0 - 2, v1 + 2, side - 1}, {middle, v1 + 2, peak + 1}, {u1 + 2, v1 + 2, side - 1}},
             pen.frontTone(trimWhite), 2.4);
}

void Roof::paintClutter(bool leavesMiddle) const
{
    const Plot deck = m_walls.grown(m_style.roofShape == RoofShape::Flat ? -2 : -m_run);
    if (m_style.onRoof.isEmpty() || std::min(deck.length(), deck.depth()) < 40)
        return;
    const int columns = std::max(1, qFloor(deck.length() / 50));
    const int rows = std::max(1, qFloor(deck.depth() / 50));
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const double u = deck.u0 + 5 + (deck.length() - 10) * (column + 0.5) / columns;
            const double v = deck.v0 + 5 + (deck.depth() - 10) * (row + 0.5) / rows;
            const bool isCentral = std::max(std::abs(u - deck.middleU()), std::abs(v - deck.middleV())) < 36;
            const int turn = column + 2 * row + qRound(m_walls.u0 / tileSide);
            // Some places stay empty, so that the roof does not look tiled.
            if (!(leavesMiddle && isCentral) && (column + row * 3) % 4 != 3)
                m_pen.ornament(m_style.onRoof[turn % m_style.onRoof.size()], {u, v, m_eaves + m_rise}, 0.9);
        }
    }
}

/// Paints the two walls of something that rises through the roof.
void Roof::paintShaft(const Plot& plot, double top, QColor colour) const
{
    const auto on = [&](double u, double v) { return Spot{u, v, heightAt(u, v)}; };
    const auto [u0, v0, u1, v1] = plot;
    m_pen.face({on(u0, v1), on(u1, v1), {u1, v1, top}, {u0, v1, top}}, m_pen.frontTone(colour));
    m_pen.face({on(u1, v1), on(u1, plot.middleV()), on(u1, v0), {u1, v0, top}, {u1, v1, top}},
               m_pen.flankTone(colour));
}

/// Returns half the side of the tower, which leaves some roof on each side.
double Roof::towerReach() const
{
    return std::clamp(std::min(std::sqrt(m_walls.length() * m_walls.depth()) / 7.5, m_walls.depth() / 3.4),
                      10.0, 21.0);
}

void Roof::paintTower() const
{
    const double reach = towerReach();
    const Plot plot = Plot::around(m_walls.middleU(), m_walls.middleV(), reach);
    const double top = m_eaves + m_rise + reach * 2.3;
    const QColor stone(0xFF, 0xF0, 0xD2);
    paintShaft(plot, top, stone);
    m_pen.panel(m_style.towerFace, {plot.middleU(), plot.v1, top - reach * 1.2}, reach / 14);
    m_pen.turned().panel(m_style.towerFace, {plot.middleV(), plot.u1, top - reach * 1.2}, reach / 14);
    m_pen.box(plot.grown(1.5), top - 2, top + 1, trimWhite);
    if (!m_style.crown.isEmpty()) {
        m_pen.ornament(m_style.crown, {plot.middleU(), plot.middleV(), top + 1}, reach / 24);
        return;
    }
    const double tip = top + reach * 2.2;
    paintFourSlopes(m_pen, plot.grown(2.5), top + 2, plot.grown(-reach), tip, m_style.roof);
    m_pen.ornament("ornaments/pennant", {plot.middleU(), plot.middleV(), tip});
}

void Roof::paintEmblem() const
{
    const SolidPen pen = m_isTurned ? m_pen.turned() : m_pen;
    const Plot walls = m_isTurned ? m_walls.turned() : m_walls;
    const double middle = walls.middleU();
    if (m_style.roofShape == RoofShape::Flat || (m_style.roofShape == RoofShape::Vault && !m_isTurned)) {
        const double scale = std::clamp(walls.length() / 75, 0.9, 1.6);
        for (const double post : {middle - 7 * scale, middle + 7 * scale})
            pen.line({{post, walls.v1 - 1, m_eaves}, {post, walls.v1 - 1, m_eaves + 10}},
                     QColor(0x6B, 0x74, 0x82), 2);
        pen.panel(m_style.emblem, {middle, walls.v1, m_eaves + 14 * scale}, scale);
    } else if (m_isTurned && m_style.roofShape != RoofShape::Hip) {
        pen.panel(m_style.emblem, {middle, walls.v1, m_eaves + m_rise * 0.34},
                  std::clamp(m_rise / 36, 0.75, 1.4));
    } else {
        const double half = std::clamp(walls.length() / 4.8, 15.0, 27.0);
        paintDormer(pen, {middle - half, walls.v1 - m_run, middle + half, walls.v1 + overhang}, 17,
                    m_style.emblem);
    }
}

} // namespace gridcade::app
