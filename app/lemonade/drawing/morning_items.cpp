#include "app/lemonade/drawing/morning_items.h"

#include "app/lemonade/drawing/overlays.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/drawing/sights.h"
#include "app/lemonade/words.h"
#include "app/ui/icons.h"

#include <QApplication>
#include <QPainter>
#include <QPainterPath>

namespace gridcade::app {

using namespace lemonade;

namespace {

QFont labelFont(const Camera& camera)
{
    QFont font = QApplication::font();
    font.setPixelSize(qRound(13 * camera.pixelRatio()));
    font.setBold(true);
    return font;
}

QRectF withRoomForPen(const QRectF& area, const Camera& camera)
{
    const double room = 4 * camera.pixelRatio();
    return area.adjusted(-room, -room, room, room);
}

QString effectOfSignAt(Cell tile, const Game& game, const std::map<Cell, int>& gains)
{
    if (std::ranges::count(game.business().signs(), tile) > 0)
        return Lemonade::tr("Take this sign up");
    if (const auto allowed = game.checkSignTile(tile); !allowed)
        return allowed.error().cause;
    if (gains.at(tile) == 0)
        return Lemonade::tr("Reaches nobody new");
    return Lemonade::tr("Reaches about %1 more").arg(gains.at(tile));
}

} // namespace

void TileLabel::setLabel(Cell tile, const QString& text, const QStringList& symbols)
{
    prepareGeometryChange();
    m_tile = tile;
    m_text = text;
    m_symbols = symbols;
    followCamera();
}

void TileLabel::followCamera()
{
    const double unit = camera().pixelRatio();
    const double width = QFontMetrics(labelFont(camera())).horizontalAdvance(m_text) +
                         (16 + 20 * static_cast<double>(m_symbols.size())) * unit;
    const QPointF foot = camera().toView(projectCentre(m_tile) + QPointF(0, 0.24));
    m_box = QRectF(foot - QPointF(width / 2, 0), QSizeF(width, 24 * unit));
    // The label of a tile that is in view slides sideways until all of it can be read.
    if (camera().view().contains(foot.toPoint()))
        m_box.moveLeft(std::max(0.0, std::min(m_box.left(), camera().view().width() - width)));
}

QRectF TileLabel::boundingRect() const
{
    return withRoomForPen(m_box, camera());
}

void TileLabel::paintLabel(QPainter& painter, const QColor& colour) const
{
    const double unit = camera().pixelRatio();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(overlayInk, unit));
    painter.setBrush(colour);
    painter.drawRoundedRect(m_box, 8 * unit, 8 * unit);
    QRectF rest = m_box.adjusted(8 * unit, 0, 0, 0);
    for (const QString& symbol : m_symbols) {
        const QRectF place(rest.left() - 2 * unit, rest.top() + 3 * unit, 18 * unit, 18 * unit);
        artIcon("town/symbols/" + symbol).paint(&painter, place.toRect());
        rest.setLeft(rest.left() + 20 * unit);
    }
    painter.setFont(labelFont(camera()));
    painter.drawText(rest, Qt::AlignVCenter, m_text);
}

SiteTag::SiteTag(std::size_t site) : TileLabel(Depth::Labels), m_site(site)
{
    setObjectName(QString("siteTag%1").arg(site));
    setAcceptedMouseButtons(Qt::LeftButton);
    setAcceptHoverEvents(true);
}

void SiteTag::showSiteIn(const Game& game)
{
    const Site& site = game.atlas().sites()[m_site];
    m_isRented = m_site == game.business().site();
    setLabel(site.at, labelOfSite(game, m_site), symbolsOfSite(game, m_site));
    QStringList meanings;
    for (const SiteMark& mark : marksOfSite(game, m_site))
        meanings << mark.meaning;
    setToolTip(meanings.join('\n'));
}

QRectF SiteTag::drawingArea() const
{
    return {camera().toView(projectCentre(tile()) - QPointF(0.4, 0.6)), QSizeF(0.8, 0.85) * camera().scale()};
}

QRectF SiteTag::boundingRect() const
{
    return TileLabel::boundingRect() | drawingArea();
}

QPainterPath SiteTag::shape() const
{
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    path.addRect(box());
    path.addRect(drawingArea());
    return path;
}

void SiteTag::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    constexpr QColor paleYellow(0xFF, 0xF3, 0xB8);
    if (m_isRented)
        paintLabel(*painter, overlayYellow);
    else
        paintLabel(*painter, m_isHovered ? paleYellow : Qt::white);
}

void SiteTag::hoverEnterEvent(QGraphicsSceneHoverEvent* /*event*/)
{
    m_isHovered = true;
    update();
}

void SiteTag::hoverLeaveEvent(QGraphicsSceneHoverEvent* /*event*/)
{
    m_isHovered = false;
    update();
}

void SiteTag::mousePressEvent(QGraphicsSceneMouseEvent* /*event*/)
{
    Q_EMIT chosen(m_site);
}

NameTag::NameTag() : TileLabel(Depth::Labels)
{
    setObjectName("nameTag");
    hide();
}

void NameTag::showName(Cell tile, const QString& name)
{
    constexpr int longest = 320;
    const QFontMetricsF metrics(labelFont(camera()));
    setLabel(tile, metrics.elidedText(name.simplified(), Qt::ElideRight, longest * camera().pixelRatio()));
    show();
}

void NameTag::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    paintLabel(*painter, Qt::white);
}

void SignHints::setGains(std::map<Cell, int> peopleByTile)
{
    m_gains = std::move(peopleByTile);
    update();
}

void SignHints::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    int most = 1;
    for (const auto& [tile, people] : m_gains)
        most = std::max(most, people);
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(overlayInk, camera().pixelRatio()));
    painter->setBrush(overlayYellow);
    for (const auto& [tile, people] : m_gains) {
        if (people == 0)
            continue;
        const double radius = camera().scale() * 0.22 * std::sqrt(static_cast<double>(people) / most);
        painter->drawEllipse(camera().toView(projectCentre(tile)), radius, radius / 2);
    }
}

SignCursor::SignCursor() : TileLabel(Depth::Cursor)
{
    setObjectName("signCursor");
}

void SignCursor::pointAt(Cell tile, const Game& game, const std::map<Cell, int>& gains)
{
    setLabel(tile, effectOfSignAt(tile, game, gains));
}

QRectF SignCursor::boundingRect() const
{
    return TileLabel::boundingRect() |
           withRoomForPen(outlineOfTile(camera(), tile()).boundingRect(), camera());
}

void SignCursor::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(overlayInk, 2.5 * camera().pixelRatio()));
    painter->setBrush(QColor(255, 255, 255, 90));
    painter->drawPolygon(outlineOfTile(camera(), tile()));
    paintLabel(*painter, Qt::white);
}

} // namespace gridcade::app
