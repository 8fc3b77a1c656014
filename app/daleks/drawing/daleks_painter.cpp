#include "app/daleks/drawing/daleks_painter.h"

#include "app/daleks/drawing/bold_art.h"
#include "app/daleks/moves.h"
#include "app/ui/theme.h"
#include "core/grid/region.h"
#include "editor/daleks/board_piece.h"

#include <unordered_set>

namespace gridcade::app {
namespace {

using daleks::Beat;
using daleks::Square;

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
    painter.setPen(
        QPen(QColor(energyColour.red(), energyColour.green(), energyColour.blue(), qRound(255 * (1 - gone))),
             side / 12, Qt::DotLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, side * (0.6 + 2.5 * gone), side * (0.6 + 2.5 * gone));
}

bool canBeSeen(const Beat::Motion& motion, const Rect& area)
{
    // Pip's light reaches far. Any other piece goes one square, and may cut a corner of the area.
    return motion.piece == Square::Doctor || area.grown(1).contains(motion.from);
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

bool DaleksPainter::isBold() const
{
    return m_followsTheme && isHighContrast();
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
    const auto render = [&] {
        return isBold() ? renderBoldSquare(square, variant, m_sprites.scale())
                        : renderSquare(square, variant, m_sprites.scale(), m_look);
    };
    return m_sprites.get(render, square, variant, m_look, isBold());
}

void DaleksPainter::paintFloor(QPainter& painter, const Camera& camera, const Rect& area)
{
    painter.fillRect(camera.view(), isBold() ? Qt::black : QColor(0x10, 0x13, 0x1A));
    const QRectF board(camera.toView(Cell{}), camera.toView(limits().area.bottomRight()));
    const double rim = 2 * camera.pixelRatio();
    painter.fillRect(board.adjusted(-rim, -rim, rim, rim), isBold() ? Qt::white : QColor(0x56, 0x61, 0x74));
    const std::array shades{sprite(Square::Floor, {0, 0}), sprite(Square::Floor, {1, 0})};
    for (Cell cell = area.topLeft(); cell.y <= area.bottom; ++cell.y) {
        for (cell.x = area.left; cell.x <= area.right; ++cell.x)
            painter.drawPixmap(camera.toView(cell), shades[(cell.x + cell.y) % 2]);
    }
    paintFloorPieces(painter, camera, area);
    if (!m_gridShown)
        return;
    painter.setPen(QColor(255, 255, 255, 70));
    for (std::int64_t x = area.left; x <= area.right; ++x)
        painter.drawLine(camera.toView(Cell{x, area.top}), camera.toView(Cell{x, area.bottom + 1}));
    for (std::int64_t y = area.top; y <= area.bottom; ++y)
        painter.drawLine(camera.toView(Cell{area.left, y}), camera.toView(Cell{area.right + 1, y}));
}

void DaleksPainter::paintFloorPieces(QPainter& painter, const Camera& camera, const Rect& area)
{
    using daleks::Floor;
    const daleks::Board& board = m_animation.board();
    if (board.floor().values().empty())
        return;
    const bool areOpen = areGatesOpen(board, switchesOf(board));
    const Beat* beat = m_animation.beat();
    // A belt's pattern comes round three times in a square.
    const double run =
        beat && beat->kind == Beat::Kind::Belt ? std::fmod(m_animation.progress(), 1.0 / 3) : 0;
    forEachCell(area, [&](Cell cell) {
        const Floor floor = board.floorAt(cell);
        if (floor == Floor::Plain)
            return;
        const bool isOn =
            floor == Floor::Gate ? areOpen : floor == Floor::Plate && board[cell] != Square::Floor;
        const auto render = isBold() ? renderBoldFloorPiece : renderFloorPiece;
        const QPixmap piece =
            m_sprites.get([&] { return render(floor, isOn, m_sprites.scale()); }, floor, isOn, isBold());
        const Cell way = isBelt(floor) ? wayOf(floor) : Cell{};
        const QPointF offset =
            QPointF(static_cast<double>(-way.x), static_cast<double>(-way.y)) * run * piece.width();
        painter.drawTiledPixmap(QRectF(camera.toView(cell), piece.size()), piece, offset);
    });
}

void DaleksPainter::paintOverview(QImage& picture, const Camera& camera)
{
    const daleks::Board& board = m_animation.board();
    paintByCell(picture, camera, [&](Cell cell) -> QRgb {
        switch (board.valueOr(cell, Square::Floor)) {
        case Square::Floor:
            return board.contains(cell) && board.floorAt(cell) != daleks::Floor::Plain ? 0x2E8FA6 : 0x2A303C;
        case Square::Wall: return 0x8A94A8;
        case Square::Pile: return 0x9A7350;
        case Square::FastDalek: return 0xB98CFF;
        case Square::Doctor:
        case Square::DeadDoctor: return 0xFFD93B;
        default: return 0xE2574C;
        }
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
    const double progress = m_animation.progress();
    const bool isLeap = motion.piece == Square::Doctor && stepsBetween(motion.from, motion.to) > 1;
    const QPointF lift(0, isLeap ? 2.4 * progress * (1 - progress) * camera.scale() : 0);
    return from + (centreOf(camera, motion.to) - from) * progress - lift;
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
    m_effects.paint(painter, camera);
}

QPixmap DaleksPainter::thumbnail(const editor::PaletteEntry& entry, int side) const
{
    const auto [square, floor] = editor::Contents::of(entry.paint.value);
    QPixmap pixmap = renderSquare(Square::Floor, 0, side);
    QPainter painter(&pixmap);
    painter.drawPixmap(0, 0,
                       floor != daleks::Floor::Plain
                           ? renderFloorPiece(floor, false, side)
                           : renderSquare(square, daleks::isDalek(square) ? 1 : 0, side));
    // The floor is as dark as a dark panel.
    painter.setPen(QPen(QColor(0x6B, 0x74, 0x89), side / 20.0));
    painter.drawRect(pixmap.rect());
    painter.end();
    return pixmap;
}

} // namespace gridcade::app
