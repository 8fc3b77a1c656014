#include "app/daleks/daleks_painter.h"

#include "app/daleks/moves.h"

#include <unordered_set>

namespace gridcade::app {
namespace {

using daleks::Beat;
using daleks::Square;

constexpr QColor energy(0x7F, 0xE9, 0xFF);

/// `variant` is the floor's shade, the pile's shape or the way that an eye looks.
QPixmap renderSquare(Square square, int variant, int side)
{
    const QStringList ways{"n", "ne", "e", "se", "s", "sw", "w", "nw"};
    switch (square) {
    case Square::Floor: return renderArt(QString("daleks/floor-%1").arg(variant + 1), side);
    case Square::Wall: return renderArt("daleks/wall", side);
    case Square::Pile: return renderArt(QString("daleks/pile-%1").arg(variant + 1), side);
    case Square::Dalek:
    case Square::FastDalek: return renderArt(specOf(square).drawing, side, {{ways[variant]}});
    case Square::Doctor: return renderArt("daleks/pip", side);
    case Square::DeadDoctor: break;
    }
    return renderArt("daleks/pip-fallen", side);
}

QPointF centreOf(const Camera& camera, Cell cell)
{
    return camera.toView(cell, {0.5, 0.5});
}

void drawCentred(QPainter& painter, const QPixmap& pixmap, QPointF centre, QSizeF size, double opacity)
{
    painter.setOpacity(opacity);
    painter.drawPixmap(QRectF(centre - QPointF(size.width(), size.height()) / 2, size), pixmap,
                       pixmap.rect());
    painter.setOpacity(1);
}

/// Draws a pool of light and a ring under the player's piece, so that it is found at a glance.
void paintSpotlight(QPainter& painter, QPointF centre, double side)
{
    QRadialGradient glow(centre, side * 1.7);
    glow.setColorAt(0, QColor(255, 226, 120, 95));
    glow.setColorAt(1, QColor(255, 226, 120, 0));
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    painter.drawEllipse(centre, glow.radius(), glow.radius());
    painter.setPen(QPen(QColor(255, 217, 59, 210), std::max(1.0, side / 20)));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, side * 0.6, side * 0.6);
}

/// Draws one end of a teleport, from which the piece is `gone` by a fraction.
void paintTeleportEnd(QPainter& painter, const QPixmap& piece, QPointF centre, double side, double gone)
{
    drawCentred(painter, piece, centre, {side * (1 - 0.8 * gone), side * (1 + 0.8 * gone)}, 1 - gone);
    painter.setPen(QPen(QColor(energy.red(), energy.green(), energy.blue(), qRound(255 * (1 - gone))),
                        side / 12, Qt::DotLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, side * (0.6 + 2.5 * gone), side * (0.6 + 2.5 * gone));
}

bool canBeSeen(const Beat::Motion& motion, const Rect& area)
{
    // Pip's light reaches far. Any other piece goes one square, and may cut a corner of the area.
    const Rect near{area.left - 1, area.top - 1, area.right + 1, area.bottom + 1};
    return motion.piece == Square::Doctor || near.contains(motion.from);
}

/// Returns how far to move a span along one axis, so that it is centred if it fits and else fills the room.
double shiftToFill(double start, double length, double room)
{
    if (length <= room)
        return (room - length) / 2 - start;
    return std::clamp(start, room - length, 0.0) - start;
}

} // namespace

bool isScenery(Square square)
{
    return square == Square::Floor || square == Square::Wall || square == Square::Pile;
}

Camera::Limits DaleksPainter::limits() const
{
    const daleks::Board& board = m_animation.board();
    return {.least = 4, .most = 128, .area = QRectF(0, 0, board.width(), board.height())};
}

void DaleksPainter::fit(Camera& camera) const
{
    constexpr double margin = 0.15;
    constexpr double smallestReadable = 11;
    camera.fit({}, limits().area.adjusted(-margin, -margin, margin, margin), 72);
    // A board too large to read whole scrolls with the player instead.
    if (m_animation.pip() && camera.scale() < smallestReadable * camera.pixelRatio())
        camera.fit(*m_animation.pip(), {0, 0, 1, 1}, 24);
    camera.pan(gapBeyondEdge(camera));
}

QPointF DaleksPainter::gapBeyondEdge(const Camera& camera) const
{
    const QRectF board(camera.toView(Cell{}), camera.toView(limits().area.bottomRight()));
    const QRectF view = camera.view();
    if (board.width() <= view.width() && board.height() <= view.height())
        return {};
    return {shiftToFill(board.left(), board.width(), view.width()),
            shiftToFill(board.top(), board.height(), view.height())};
}

/// The robots look at Pip, or down the board if Pip has not been placed yet.
Cell DaleksPainter::gazeTarget() const
{
    const daleks::Board& board = m_animation.board();
    return m_animation.pip().value_or(Cell{board.width() / 2, board.height()});
}

QPixmap DaleksPainter::sprite(Square square, Cell cell)
{
    int variant = 0;
    if (square == Square::Floor) {
        variant = static_cast<int>((cell.x + cell.y) % 2);
    } else if (square == Square::Pile) {
        variant = static_cast<int>(CellHash()(cell) % 3);
    } else if (daleks::isDalek(square)) {
        const Cell way = nearestWay(gazeTarget() - cell);
        if (way != Cell{})
            variant = static_cast<int>(std::ranges::find(eightWays, way) - eightWays.begin());
    }
    return m_sprites.get([&] { return renderSquare(square, variant, m_sprites.scale()); }, square, variant);
}

void DaleksPainter::paintFloor(QPainter& painter, const Camera& camera, const Rect& area)
{
    painter.fillRect(camera.view(), QColor(0x10, 0x13, 0x1A));
    const QRectF board(camera.toView(Cell{}), camera.toView(limits().area.bottomRight()));
    const double rim = 2 * camera.pixelRatio();
    painter.fillRect(board.adjusted(-rim, -rim, rim, rim), QColor(0x56, 0x61, 0x74));
    const std::array shades{sprite(Square::Floor, {0, 0}), sprite(Square::Floor, {1, 0})};
    for (Cell cell = area.topLeft(); cell.y <= area.bottom; ++cell.y) {
        for (cell.x = area.left; cell.x <= area.right; ++cell.x)
            painter.drawPixmap(camera.toView(cell), shades[(cell.x + cell.y) % 2]);
    }
    if (!m_gridShown)
        return;
    painter.setPen(QColor(255, 255, 255, 70));
    for (std::int64_t x = area.left; x <= area.right; ++x)
        painter.drawLine(camera.toView(Cell{x, area.top}), camera.toView(Cell{x, area.bottom + 1}));
    for (std::int64_t y = area.top; y <= area.bottom; ++y)
        painter.drawLine(camera.toView(Cell{area.left, y}), camera.toView(Cell{area.right + 1, y}));
}

void DaleksPainter::paintOverview(QImage& picture, const Camera& camera)
{
    // The colours are in Square's order.
    constexpr std::array<QRgb, 7> colours{0x2A303C, 0x8A94A8, 0x9A7350, 0xE2574C,
                                          0xB98CFF, 0xFFD93B, 0xFFD93B};
    paintByCell(picture, camera, [&](Cell cell) {
        return colours[static_cast<std::size_t>(m_animation.board().valueOr(cell, Square::Floor))];
    });
}

void DaleksPainter::prepare(QPainter& painter, const Camera& camera)
{
    m_sprites.setScale(static_cast<int>(camera.scale()));
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
}

void DaleksPainter::paint(QPainter& painter, const Camera& camera)
{
    const daleks::Board& board = m_animation.board();
    const Rect area = camera.visibleCells().intersected(board.bounds());
    m_sprites.setScale(static_cast<int>(camera.scale()));
    paintFloor(painter, camera, area);

    std::vector<Beat::Motion> motions;
    std::unordered_set<Cell, CellHash> moving;
    for (const Beat::Motion& motion : m_animation.motions()) {
        if (canBeSeen(motion, area)) {
            motions.push_back(motion);
            moving.insert(motion.from);
        }
    }
    prepare(painter, camera);
    if (const auto& pip = m_animation.pip(); pip && !moving.contains(*pip))
        paintSpotlight(painter, centreOf(camera, *pip), camera.scale());

    for (Cell cell = area.topLeft(); cell.y <= area.bottom; ++cell.y) {
        for (cell.x = area.left; cell.x <= area.right; ++cell.x) {
            const Square square = board[cell];
            const bool isDrawnHere = square != Square::Floor && (!m_isSceneryOnly || isScenery(square));
            if (isDrawnHere && !moving.contains(cell))
                painter.drawPixmap(camera.toView(cell), sprite(square, cell));
        }
    }
    if (m_isSceneryOnly)
        return;
    for (const Beat::Motion& motion : motions)
        paintMovingPiece(painter, camera, motion);
    paintEffects(painter, camera);
}

void DaleksPainter::paintPiece(QPainter& painter, const Camera& camera, Square piece, Cell cell)
{
    prepare(painter, camera);
    painter.drawPixmap(camera.toView(cell), sprite(piece, cell));
}

QPointF DaleksPainter::centreOnWay(const Camera& camera, const Beat::Motion& motion) const
{
    const QPointF from = centreOf(camera, motion.from);
    return from + (centreOf(camera, motion.to) - from) * m_animation.progress();
}

void DaleksPainter::paintMotion(QPainter& painter, const Camera& camera, const Beat::Motion& motion)
{
    prepare(painter, camera);
    paintMovingPiece(painter, camera, motion);
}

void DaleksPainter::paintMovingPiece(QPainter& painter, const Camera& camera, const Beat::Motion& motion)
{
    const double side = camera.scale();
    const QPixmap piece = sprite(motion.piece, motion.from);
    if (m_animation.beat()->kind == Beat::Kind::Teleport) {
        const double progress = m_animation.progress();
        paintTeleportEnd(painter, piece, centreOf(camera, motion.from), side, progress);
        paintTeleportEnd(painter, piece, centreOf(camera, motion.to), side, 1 - progress);
        return;
    }
    const QPointF centre = centreOnWay(camera, motion);
    if (motion.piece == Square::Doctor)
        paintSpotlight(painter, centre, side);
    painter.drawPixmap((centre - QPointF(side, side) / 2).toPoint(), piece);
}

void DaleksPainter::paintEffects(QPainter& painter, const Camera& camera)
{
    prepare(painter, camera);
    paintRings(painter, camera);
    paintWrecks(painter, camera);
}

void DaleksPainter::paintRings(QPainter& painter, const Camera& camera) const
{
    painter.setBrush(QColor(energy.red(), energy.green(), energy.blue(), 26));
    for (int ring = 1; ring <= m_animation.rings(); ++ring) {
        const double radius = camera.scale() * (0.3 + 0.34 * ring);
        painter.setPen(QPen(energy.darker(100 + 8 * ring), camera.scale() / 11));
        painter.drawEllipse(centreOf(camera, gazeTarget()), radius, radius);
    }
}

void DaleksPainter::paintWrecks(QPainter& painter, const Camera& camera)
{
    constexpr double flashMs = 260;
    const double side = camera.scale();
    const QPixmap flash = m_sprites.get([&] { return renderArt("daleks/flash", 2 * m_sprites.scale()); }, 0);
    const QPixmap smoke = m_sprites.get([&] { return renderArt("daleks/smoke", m_sprites.scale()); }, 1);
    for (const Animation::Wreck& wreck : m_animation.wrecks()) {
        const QPointF centre = centreOf(camera, wreck.at);
        const double age = static_cast<double>(wreck.ageMs) / Animation::smokeMs;
        for (const double drift : {-0.25, 0.3}) {
            const QPointF puff = centre + QPointF(drift, -0.9 - drift) * side * age;
            drawCentred(painter, smoke, puff, QSizeF(side, side) * (0.5 + 0.6 * age), 0.7 * (1 - age));
        }
        if (const double burst = wreck.ageMs / flashMs; burst < 1)
            drawCentred(painter, flash, centre, QSizeF(side, side) * (1 + burst), 1 - burst * burst);
    }
}

QPixmap DaleksPainter::thumbnail(const editor::PaletteEntry& entry, int side) const
{
    const auto square = static_cast<Square>(entry.paint.value);
    QPixmap pixmap = renderSquare(Square::Floor, 0, side);
    QPainter painter(&pixmap);
    painter.drawPixmap(0, 0, renderSquare(square, daleks::isDalek(square) ? 1 : 0, side));
    // The floor is as dark as a dark panel.
    painter.setPen(QPen(QColor(0x6B, 0x74, 0x89), side / 20.0));
    painter.drawRect(pixmap.rect());
    painter.end();
    return pixmap;
}

} // namespace gridcade::app
