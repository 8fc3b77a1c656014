#include "app/life/drawing/life_painter.h"

#include "app/ui/contrast.h"
#include "app/ui/theme.h"
#include "editor/life/life_document.h"

#include <QPainterPath>
#include <cmath>

namespace gridcade::app {
namespace {

constexpr QRgb classicRed = 0xFFF23030;
constexpr QRgb black = 0xFF000000;
constexpr QRgb paper = 0xFFFBF8F0;

/// The colours run from white at birth through yellow and red to violet.
QList<QRgb> ageColours()
{
    QList<QRgb> colours{black, 0xFFFFFBE6};
    for (int age = 2; age <= life::Traces::oldest; ++age) {
        const float old = std::log2(static_cast<float>(age) / 2) / std::log2(life::Traces::oldest / 2.0F);
        colours << QColor::fromHsvF(std::fmod(1.14F - 0.4F * old, 1.0F), 0.75F - 0.1F * old, 1 - 0.1F * old)
                       .rgb();
    }
    return colours;
}

/// The lines are faint between live cells, and fade in over dead ones as the view closes in.
void paintGridLines(QPainter& painter, const Camera& camera, const QRect& area, LifeColours scheme,
                    bool isBold)
{
    const double size = camera.scale() / camera.pixelRatio();
    if (size < 5 || area.isEmpty())
        return;
    const int shade = std::min(34, static_cast<int>((size - 5) * 3));
    QColor colour(shade, shade, shade + shade / 5);
    if (scheme == LifeColours::Paper)
        colour = QColor(paper).darker(100 + shade / 2);
    else if (scheme == LifeColours::Glow)
        colour = QColor(150, 170, 255, shade * 2 / 3);
    // Lines this strong would drown small cells.
    if (isBold && size >= 12)
        colour = QColor(0x76, 0x76, 0x76);
    if (camera.limits().slant != 0) {
        if (size >= 8)
            painter.fillRect(area, hexagonLines(camera, colour));
        return;
    }
    const int step = static_cast<int>(camera.scale());
    const int thickness = qRound(camera.pixelRatio());
    const QPoint first = camera.toView(camera.cellAt(area.topLeft())).toPoint();
    // One row, stretched, gives all the upright lines. Qt is slow to blend them one by one.
    QImage uprights(area.width(), 1, QImage::Format_ARGB32_Premultiplied);
    uprights.fill(Qt::transparent);
    QPainter pen(&uprights);
    for (int x = first.x(); x <= area.right(); x += step)
        pen.fillRect(x - area.left(), 0, thickness, 1, colour);
    pen.end();
    painter.drawImage(area, uprights);
    for (int y = first.y(); y <= area.bottom(); y += step)
        painter.fillRect(area.left(), y, area.width(), thickness, colour);
}

QRect gridInView(const Camera& camera, const Rect& grid)
{
    const QRect view = camera.view();
    const auto clamped = [&](QPointF point) {
        return QPoint(qRound(std::clamp<double>(point.x(), 0, view.width())),
                      qRound(std::clamp<double>(point.y(), 0, view.height())));
    };
    return {clamped(camera.toView(grid.topLeft())),
            clamped(camera.toView(grid.bottomRight(), {1, 1}) + QPointF(1, 1)) - QPoint(1, 1)};
}

/// Returns the part of a slanted grid that is near the view.
QPainterPath slantedGridInView(const Camera& camera, const Rect& grid)
{
    QPainterPath path;
    const auto margin = static_cast<std::int64_t>(2 + 2 / camera.scale());
    const Rect near =
        grid.intersected(camera.visibleCells().intersected(life::wholePlane.grown(-margin)).grown(margin));
    if (!near.isEmpty())
        path.addPolygon(QPolygonF({camera.toView(near.topLeft(), {0, -0.2}),
                                   camera.toView({near.right, near.top}, {1.35, -0.2}),
                                   camera.toView(near.bottomRight(), {1, 1.2}),
                                   camera.toView({near.left, near.bottom}, {-0.35, 1.2})}));
    return path;
}

std::optional<Rect> enclosing(const std::vector<Rect>& places)
{
    std::optional<Rect> all;
    for (const Rect& place : places)
        all = place.united(all.value_or(place));
    return all;
}

/// Takes a number from 0 for the first fading state to 1 for the last.
QRgb fadingColour(float age, bool isOnPaper)
{
    const float hue = 0.88F - 0.26F * age;
    if (isOnPaper)
        return QColor::fromHsvF(hue, 0.7F - 0.5F * age, 0.9F).rgb();
    return QColor::fromHsvF(hue, 0.75F, 0.85F - 0.4F * age).rgb();
}

/// Puts the cells on pure black or white, and makes every state stand out from that.
void raiseContrast(QList<QRgb>& colours, bool isPlain)
{
    constexpr QRgb white = 0xFFFFFFFF;
    constexpr double leastRatio = 4.5;
    const bool isOnWhite = qGray(colours.front()) > 127;
    const QRgb ground = isOnWhite ? white : black;
    for (QRgb& colour : colours)
        colour = withContrast(colour, ground, leastRatio);
    colours.front() = ground;
    if (isPlain)
        colours[1] = isOnWhite ? black : white;
}

} // namespace

QList<QRgb> coloursOf(const life::Rule& rule, LifeColours scheme)
{
    const bool isOnPaper = scheme == LifeColours::Paper;
    QList<QRgb> colours = isOnPaper ? QList<QRgb>{paper, 0xFF262A33} : QList<QRgb>{black, classicRed};
    if (scheme == LifeColours::Glow)
        colours = {Glow::night, Glow::light};
    if (rule.family == life::Family::History && isOnPaper)
        return colours + QList<QRgb>{0xFFC9D8F5, 0xFFD9480F, 0xFF2E9E6B, 0xFFFFC83D, 0xFF6B7280};
    const bool fades = rule.family == life::Family::Generations || rule.wide;
    for (int state = 2; state < rule.states; ++state) {
        const float age = static_cast<float>(state - 1) / static_cast<float>(std::max(rule.states - 2, 2));
        // A table's states have no order, so neighbours in number get hues that are far apart.
        const float hue = std::fmod(0.618F * static_cast<float>(state), 1.0F);
        colours << (fades ? fadingColour(age, isOnPaper)
                          : QColor::fromHsvF(hue, 0.7F, isOnPaper ? 0.75F : 1).rgb());
    }
    // A rule's own colours are chosen for a black ground, unless it has another.
    const std::map<int, life::Colour>& own = life::looksOf(rule).colours;
    if (!own.empty())
        colours.front() = black;
    for (const auto& [state, colour] : own)
        colours[state] = colour;
    return colours;
}

QImage pictureOf(const life::Cells& cells, const life::Rule& rule, int side)
{
    const life::Snapshot snapshot{cells, editor::withoutGrid(rule)};
    LifePainter board([&]() -> const auto& { return snapshot; });
    board.isThumbnail = true;

    // A larger picture is the same one on a denser screen.
    constexpr double usualSide = 48;
    Camera camera;
    camera.setView({side, side}, std::max(1.0, std::round(side / usualSide)));
    camera.setLimits(board.limits());
    const Rect area = cells.bounds().value_or(Rect{});
    camera.fit(area.topLeft(),
               QRectF(-1, -1, static_cast<double>(area.width()) + 2, static_cast<double>(area.height()) + 2),
               side / camera.pixelRatio() / 4);
    QImage image(side, side, QImage::Format_RGB32);
    QPainter painter(&image);
    board.paint(painter, camera);
    return image;
}

Camera::Limits LifePainter::limits() const
{
    const bool isHexagonal = m_snapshot().rule.isHexagonal();
    return {.least = 0x1p-55, .most = 64, .quantum = isHexagonal ? 2 : 1, .slant = isHexagonal ? 0.5 : 0};
}

void LifePainter::fitTo(const std::vector<Rect>& places)
{
    m_areaToFit = enclosing(places);
}

void LifePainter::setStage(const std::vector<Rect>& places)
{
    m_stage = enclosing(places);
}

void LifePainter::fit(Camera& camera) const
{
    if (m_stage && !m_areaToFit) {
        // The margin is for the areas' tags, and below them for a tip.
        const QSizeF size(static_cast<double>(m_stage->width()), static_cast<double>(m_stage->height()));
        const double margin = isThumbnail ? 1.5 : 2 + size.height() / 12;
        camera.fit(m_stage->topLeft(),
                   QRectF({}, size).adjusted(-margin, -margin, margin, isThumbnail ? margin : 1.5 * margin),
                   60);
        return;
    }
    constexpr std::int64_t largestShownWhole = 1024;
    const auto& [cells, rule, generation] = m_snapshot();
    const bool showsGrid =
        rule.isFinite() && std::max(rule.topology.width, rule.topology.height) <= largestShownWhole;
    Rect area;
    if (showsGrid)
        area = rule.grid().united(m_areaToFit.value_or(rule.grid()));
    else if (m_areaToFit)
        area = *m_areaToFit;
    else
        area = cells.bounds().value_or(Rect::around({}, 8));
    const QSizeF size(static_cast<double>(area.width()), static_cast<double>(area.height()));
    // An open pattern gets room to grow.
    const double margin = showsGrid ? 0.5 : std::min(size.width(), size.height()) / 8 + 6;
    camera.fit(area.topLeft(), QRectF({}, size).adjusted(-margin, -margin, margin, margin),
               showsGrid ? 48 : 16);
}

void LifePainter::paint(QPainter& painter, const Camera& camera)
{
    paintCells(painter, camera, !isThumbnail || camera.scale() >= Glow::leastPixels);
}

void LifePainter::paintCells(QPainter& painter, const Camera& camera, bool mayGlow)
{
    const auto& [cells, rule, generation] = m_snapshot();
    const bool isOnPaper = colours == LifeColours::Paper;
    const bool isBold = isHighContrast() && !isThumbnail;
    const bool isSlanted = camera.limits().slant != 0;
    const QRect grid = isSlanted ? camera.view() : gridInView(camera, rule.grid());
    const bool hasSlantedEdges = isSlanted && !rule.topology.isEndless();
    const QRgb outside = isOnPaper ? 0xFFD3CDBE : 0xFF1A1D25;
    if (grid != camera.view() || hasSlantedEdges)
        painter.fillRect(camera.view(), QColor(isBold ? 0xFF767676 : outside));
    painter.save();
    painter.setClipRect(grid, Qt::IntersectClip);
    if (hasSlantedEdges)
        painter.setClipPath(slantedGridInView(camera, rule.grid()), Qt::IntersectClip);

    const Raster raster(camera);
    Grid<std::uint8_t> picture = raster.of(cells);
    const auto drawLines = [&] {
        if (m_showsLines)
            paintGridLines(painter, camera, grid, colours, isBold);
    };
    if (mayGlow && !isBold && colours == LifeColours::Glow && rule.states == 2 && !isSlanted && !rule.file) {
        m_glow.paint(painter, raster, picture, generation, drawLines);
        painter.restore();
        return;
    }
    QList<QRgb> table = coloursOf(rule, colours);
    const auto blend = [&](const life::Cells& trace, auto choose) {
        std::ranges::transform(picture.values(), raster.of(trace).values(), &picture[{0, 0}], choose);
    };
    if (colours == LifeColours::Age && rule.states == 2 && raster.showsEachCell()) {
        blend(traces.ages,
              [](std::uint8_t state, std::uint8_t age) { return state * std::max<std::uint8_t>(age, 1); });
        table = ageColours();
    } else if (colours == LifeColours::History && rule.states < life::mostStates) {
        blend(traces.visited, [trail = rule.states](std::uint8_t state, std::uint8_t was) {
            return state != 0 ? state : was * trail;
        });
        table << 0xFF14233F;
    }
    if (isBold)
        raiseContrast(table, life::looksOf(rule).colours.empty());
    const bool hasSprites = CellSprites::suit(rule, raster.pixels());
    if (hasSprites || isSlanted)
        painter.fillRect(grid, QColor(table.front()));
    if (!hasSprites)
        raster.paint(painter, std::exchange(picture, {}), table, isThumbnail);
    drawLines();
    if (hasSprites)
        m_sprites.paint(painter, camera, raster, picture, rule, table);
    painter.restore();
}

void LifePainter::paintOverview(QImage& picture, const Camera& camera)
{
    QPainter painter(&picture);
    // The trails belong to the view, so a picture from another camera has none.
    paintCells(painter, camera, false);
}

QPixmap LifePainter::thumbnail(const editor::PaletteEntry& entry, int side) const
{
    std::vector<life::CellChange> changes;
    for (const Cell cell : entry.stamp.empty() ? std::vector{Cell{}} : entry.stamp)
        changes.push_back({cell, static_cast<life::State>(entry.paint.value)});
    return QPixmap::fromImage(pictureOf(life::Cells().with(changes), m_snapshot().rule, side));
}

} // namespace gridcade::app
