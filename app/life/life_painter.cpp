#include "app/life/life_painter.h"

#include <cmath>

namespace gridcade::app {
namespace {

constexpr QRgb alive = 0xFFF23030;
constexpr QRgb dead = 0xFF000000;
constexpr QRgb beyondGrid = 0xFF1A1D25;

/// Live cells are red under every rule. Fading ones cool through violet to a dim blue.
QList<QRgb> coloursOf(const life::Rule& rule)
{
    if (rule.family == life::Family::History)
        return {dead, alive, 0xFF1B2A6B, 0xFFFFE9D6, 0xFF2E9E6B, 0xFFFFC83D, 0xFF6B7280};
    QList<QRgb> colours{dead, alive};
    for (int state = 2; state < rule.states; ++state) {
        const float age = static_cast<float>(state - 1) / static_cast<float>(std::max(rule.states - 2, 2));
        colours << QColor::fromHsvF(0.88F - 0.26F * age, 0.75F, 0.85F - 0.4F * age).rgb();
    }
    return colours;
}

void paintCells(QPainter& painter, const Camera& camera, const life::Cells& cells, const life::Rule& rule)
{
    const int shift = std::max(0, -std::ilogb(camera.scale()));
    const int pixels = std::max(1, static_cast<int>(camera.scale()));
    const Cell first = camera.cellAt({0, 0});
    const Cell corner = life::squareOf(first, shift);
    // A QImage's rows are whole words.
    Grid<std::uint8_t> picture((camera.view().width() / pixels + 6) & ~3,
                               camera.view().height() / pixels + 3);
    cells.draw(picture, corner, shift);

    QImage image(&picture[{0, 0}], picture.width(), picture.height(), QImage::Format_Indexed8);
    image.setColorTable(coloursOf(rule));
    const QPoint topLeft = camera.toView(life::cornerOf(corner, shift)).toPoint();
    painter.drawImage(QRect(topLeft, image.size() * pixels), image.convertToFormat(QImage::Format_RGB32));
}

/// Dark between live cells, and fading in over dead ones as the view closes in.
void paintGridLines(QPainter& painter, const Camera& camera, const QRect& area)
{
    const double size = camera.scale() / camera.pixelRatio();
    if (size < 5)
        return;
    const int shade = std::min(34, static_cast<int>((size - 5) * 3));
    const QColor colour(shade, shade, shade + shade / 5);
    const int step = static_cast<int>(camera.scale());
    const int thickness = qRound(camera.pixelRatio());
    const QPoint first = camera.toView(camera.cellAt(area.topLeft())).toPoint();
    for (int x = first.x(); x <= area.right(); x += step)
        painter.fillRect(x, area.top(), thickness, area.height(), colour);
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

} // namespace

Camera::Limits LifePainter::limits() const
{
    return {.least = 0x1p-54, .most = 64};
}

void LifePainter::fit(Camera& camera) const
{
    constexpr std::int64_t largestShownWhole = 1024;
    const auto& [cells, rule, generation] = m_snapshot();
    const bool showsGrid =
        rule.isFinite() && std::max(rule.topology.width, rule.topology.height) <= largestShownWhole;
    const Rect area = showsGrid ? rule.grid() : cells.bounds().value_or(Rect::around({}, 8));
    const QSizeF size(static_cast<double>(area.width()), static_cast<double>(area.height()));
    // An open pattern gets room to grow.
    const double margin = showsGrid ? 0.5 : std::min(size.width(), size.height()) / 8 + 6;
    camera.fit(area.topLeft(), QRectF({}, size).adjusted(-margin, -margin, margin, margin),
               showsGrid ? 48 : 16);
}

void LifePainter::paint(QPainter& painter, const Camera& camera)
{
    const QRect grid = gridInView(camera, m_snapshot().rule.grid());
    painter.fillRect(camera.view(), QColor(grid == camera.view() ? dead : beyondGrid));
    painter.setClipRect(grid, Qt::IntersectClip);
    paintCells(painter, camera, m_snapshot().cells, m_snapshot().rule);
    paintGridLines(painter, camera, grid);
}

QPixmap LifePainter::thumbnail(const editor::PaletteEntry& entry, int side) const
{
    std::vector<life::CellChange> changes;
    for (const Cell cell : entry.stamp.empty() ? std::vector{Cell{}} : entry.stamp)
        changes.push_back({cell, static_cast<life::State>(entry.paint.value)});
    const life::Cells cells = life::Cells().with(changes);
    const Rect area = cells.bounds().value_or(Rect{});

    Camera camera;
    camera.setView({side, side}, 1);
    camera.setLimits(limits());
    camera.fit(area.topLeft(),
               QRectF(-1, -1, static_cast<double>(area.width() + 2), static_cast<double>(area.height() + 2)),
               side / 4.0);
    QPixmap pixmap(side, side);
    QPainter painter(&pixmap);
    paintCells(painter, camera, cells, m_snapshot().rule);
    paintGridLines(painter, camera, camera.view());
    return pixmap;
}

} // namespace gridcade::app
