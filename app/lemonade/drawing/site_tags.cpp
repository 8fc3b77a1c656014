#include "app/lemonade/drawing/site_tags.h"

#include "app/lemonade/drawing/overlays.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/words.h"
#include "app/ui/icons.h"

#include <QApplication>
#include <QPainter>

namespace gridcade::app {

using namespace lemonade;

namespace {

struct Tag {
    QString text;
    QStringList symbols;
    QRectF box;
};

QFont tagFont(const Camera& camera)
{
    QFont font = QApplication::font();
    font.setPixelSize(qRound(13 * camera.pixelRatio()));
    font.setBold(true);
    return font;
}

/// Below a tile, so that it hides nothing that stands there, and slid sideways into the view.
Tag tagUnder(Cell tile, const Camera& camera, const QString& text, const QStringList& symbols = {})
{
    const double unit = camera.pixelRatio();
    QRectF box(0, 0,
               QFontMetrics(tagFont(camera)).horizontalAdvance(text) +
                   (16 + 20 * static_cast<double>(symbols.size())) * unit,
               24 * unit);
    const QPointF foot = camera.toView(projectCentre(tile) + QPointF(0, 0.24));
    box.moveTo(foot - QPointF(box.width() / 2, 0));
    if (camera.view().contains(foot.toPoint()))
        box.moveLeft(std::max(0.0, std::min(box.left(), camera.view().width() - box.width())));
    return {text, symbols, box};
}

Tag tagOf(std::size_t site, const Camera& camera, const Game& game)
{
    QStringList symbols;
    if (const auto occasion = game.occasion(); occasion && occasion->site == site)
        symbols << "event";
    if (rivalAt(site, game.atlas(), game.business()))
        symbols << "rival";
    return tagUnder(game.atlas().sites()[site].at, camera,
                    nameOfSite(game.atlas(), site) + " · " + rentOf(game.atlas().sites()[site]), symbols);
}

void paintTag(QPainter& painter, const Camera& camera, const Tag& tag, const QColor& colour)
{
    const double unit = camera.pixelRatio();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(overlayInk, unit));
    painter.setBrush(colour);
    painter.drawRoundedRect(tag.box, 8 * unit, 8 * unit);
    QRectF rest = tag.box.adjusted(8 * unit, 0, 0, 0);
    for (const QString& symbol : tag.symbols) {
        artIcon("town/symbols/" + symbol)
            .paint(&painter,
                   QRectF(rest.left() - 2 * unit, rest.top() + 3 * unit, 18 * unit, 18 * unit).toRect());
        rest.setLeft(rest.left() + 20 * unit);
    }
    painter.setFont(tagFont(camera));
    painter.drawText(rest, Qt::AlignVCenter, tag.text);
}

} // namespace

void paintSiteTags(QPainter& painter, const Camera& camera, const Game& game)
{
    for (std::size_t site = 0; site < game.atlas().sites().size(); ++site)
        paintTag(painter, camera, tagOf(site, camera, game),
                 site == game.business().site() ? overlayYellow : Qt::white);
}

std::optional<std::size_t> siteAt(const Camera& camera, const Game& game, QPointF viewPoint)
{
    for (std::size_t site = 0; site < game.atlas().sites().size(); ++site) {
        const QRectF drawing(projectCentre(game.atlas().sites()[site].at) - QPointF(0.4, 0.6),
                             QSizeF(0.8, 0.85));
        if (tagOf(site, camera, game).box.contains(viewPoint) || drawing.contains(camera.pointAt(viewPoint)))
            return site;
    }
    return std::nullopt;
}

void paintSignHints(QPainter& painter, const Camera& camera, const Game& game, Cell cursor)
{
    const Business& business = game.business();
    const auto gains =
        game.survey(business.site()).signGains(business.service().noticeSteps, business.signs());
    int most = 1;
    for (const auto& [tile, people] : gains)
        most = std::max(most, people);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(overlayInk, camera.pixelRatio()));
    painter.setBrush(overlayYellow);
    for (const auto& [tile, people] : gains) {
        if (const double radius = camera.scale() * 0.22 * std::sqrt(static_cast<double>(people) / most);
            people > 0)
            painter.drawEllipse(camera.toView(projectCentre(tile)), radius, radius / 2);
    }

    painter.setPen(QPen(overlayInk, 2.5 * camera.pixelRatio()));
    painter.setBrush(QColor(255, 255, 255, 90));
    painter.drawPolygon(outlineOfTile(camera, cursor));
    const auto allowed = game.checkSignTile(cursor);
    const QString text = std::ranges::count(business.signs(), cursor) > 0 ? Lemonade::tr("Take this sign up")
                         : !allowed                                       ? allowed.error().cause
                         : gains.at(cursor) == 0
                             ? Lemonade::tr("Reaches nobody new")
                             : Lemonade::tr("Reaches about %1 more").arg(gains.at(cursor));
    paintTag(painter, camera, tagUnder(cursor, camera, text), Qt::white);
}

} // namespace gridcade::app
