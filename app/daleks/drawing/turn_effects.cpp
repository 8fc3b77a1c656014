#include "app/daleks/drawing/turn_effects.h"

#include "app/daleks/drawing/yard_art.h"
#include "app/daleks/words.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>

namespace gridcade::app {
namespace {

enum class EffectSprite : std::uint8_t { Flash, Smoke, Decoy, Faller };

/// Draws bold words with a dark rim, which keeps them readable over anything.
void paintShout(QPainter& painter, const QString& text, QPointF centre, double height, QColor colour,
                double opacity)
{
    QFont font = QGuiApplication::font();
    font.setBold(true);
    font.setPixelSize(qRound(height));
    QPainterPath path;
    path.addText({}, font, text);
    path.translate(centre - path.boundingRect().center());
    painter.setOpacity(opacity);
    painter.strokePath(
        path, QPen(QColor(0x10, 0x13, 0x1A), height / 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.fillPath(path, colour);
    painter.setOpacity(1);
}

} // namespace

void drawCentred(QPainter& painter, const QPixmap& pixmap, QPointF centre, QSizeF size, double opacity)
{
    painter.setOpacity(opacity);
    painter.drawPixmap(QRectF(centre - QPointF(size.width(), size.height()) / 2, size), pixmap,
                       pixmap.rect());
    painter.setOpacity(1);
}

void TurnEffects::paint(QPainter& painter, const Camera& camera)
{
    m_sprites.setScale(static_cast<int>(camera.scale()));
    paintRings(painter, camera);
    paintSpots(painter, camera);
    for (const Animation::Wreck& wreck : m_animation.wrecks())
        paintWreck(painter, camera, wreck);
    paintWords(painter, camera);
}

QPixmap TurnEffects::flash()
{
    return m_sprites.get([&] { return renderArt("daleks/flash", 2 * m_sprites.scale()); },
                         EffectSprite::Flash);
}

void TurnEffects::paintRings(QPainter& painter, const Camera& camera) const
{
    painter.setBrush(QColor(energyColour.red(), energyColour.green(), energyColour.blue(), 26));
    for (int ring = 1; ring <= m_animation.rings(); ++ring) {
        const double radius = camera.scale() * (0.3 + 0.34 * ring);
        painter.setPen(QPen(energyColour.darker(100 + 8 * ring), camera.scale() / 11));
        painter.drawEllipse(centreOf(camera, m_animation.pip().value_or(Cell{})), radius, radius);
    }
}

void TurnEffects::paintSpots(QPainter& painter, const Camera& camera)
{
    const double side = camera.scale();
    if (const std::optional<Cell>& decoy = m_animation.decoy()) {
        const QPixmap picture = m_sprites.get(
            [&] { return renderArt("daleks/gadgets/decoy", m_sprites.scale()); }, EffectSprite::Decoy);
        drawCentred(painter, picture, centreOf(camera, *decoy), {side, side}, 1);
    }
    const daleks::Beat* beat = m_animation.beat();
    for (const Cell spot : beat ? beat->spots : std::vector<Cell>()) {
        if (beat->kind == daleks::Beat::Kind::Explosion) {
            drawCentred(painter, flash(), centreOf(camera, spot),
                        QSizeF(side, side) * (1 + 2.6 * m_animation.progress()), 1);
        } else {
            painter.setPen(QPen(energyColour, side / 10, Qt::DotLine, Qt::RoundCap));
            painter.drawLine(centreOf(camera, m_animation.pip().value_or(spot)), centreOf(camera, spot));
        }
    }
}

void TurnEffects::paintWreck(QPainter& painter, const Camera& camera, const Animation::Wreck& wreck)
{
    constexpr double flashMs = 260;
    constexpr double fallMs = 420;
    const QSizeF square(camera.scale(), camera.scale());
    const QPointF centre = centreOf(camera, wreck.at);
    if (wreck.faller != daleks::Square::Floor) {
        const auto render = [&] { return renderSquare(wreck.faller, 0, m_sprites.scale()); };
        if (const double left = 1 - wreck.ageMs / fallMs; left > 0)
            drawCentred(painter, m_sprites.get(render, EffectSprite::Faller, wreck.faller), centre,
                        square * left, left);
        return;
    }
    const QPixmap smoke =
        m_sprites.get([&] { return renderArt("daleks/smoke", m_sprites.scale()); }, EffectSprite::Smoke);
    const double age = static_cast<double>(wreck.ageMs) / Animation::smokeMs;
    for (const double drift : {-0.25, 0.3}) {
        const QPointF puff = centre + QPointF(drift, -0.9 - drift) * square.width() * age;
        drawCentred(painter, smoke, puff, square * (0.5 + 0.6 * age), 0.7 * (1 - age));
    }
    if (const double burst = wreck.ageMs / flashMs; burst < 1)
        drawCentred(painter, flash(), centre, square * (1 + burst), 1 - burst * burst);
}

void TurnEffects::paintWords(QPainter& painter, const Camera& camera) const
{
    // On a crowded board the numbers would hide the game, and take long to draw.
    constexpr std::size_t mostNumbers = 40;
    const double side = camera.scale();
    const double height = std::max(0.4 * side, 13 * camera.pixelRatio());
    const auto fade = [](double age) { return std::min(1.0, 3 * (1 - age)); };
    const std::vector<Animation::Wreck>& wrecks = m_animation.wrecks();
    for (const Animation::Wreck& wreck : std::span(wrecks).last(std::min(wrecks.size(), mostNumbers))) {
        const double age = static_cast<double>(wreck.ageMs) / Animation::smokeMs;
        if (wreck.points > 0)
            paintShout(painter, '+' + QString::number(wreck.points),
                       centreOf(camera, wreck.at) - QPointF(0, side * (0.3 + 0.7 * age)), height,
                       QColor(0xFF, 0xD9, 0x3B), fade(age));
    }
    if (const Animation::Chain& chain = m_animation.chain(); chain.isCalledOut()) {
        const double age = static_cast<double>(chain.ageMs) / Animation::smokeMs;
        const double swell = 1 + std::max(0.0, 0.4 - 4 * age);
        const QPointF place(camera.view().center().x(), 44 * camera.pixelRatio());
        paintShout(painter, nameOfChain(chain.kills), place, 34 * swell * camera.pixelRatio(),
                   QColor(0xFF, 0xA0, 0x3C), fade(age));
    }
}

} // namespace gridcade::app
