#include "app/lemonade/drawing/bubbles.h"

#include "app/lemonade/drawing/actors.h"
#include "app/lemonade/drawing/overlays.h"
#include "app/lemonade/words.h"
#include "app/ui/canvas/art.h"
#include "core/lemonade/people/cast.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPainterPath>
#include <QtMath>

namespace gridcade::app {

using namespace lemonade;

namespace {

QPixmap renderSpeech(const QString& symbol, double side)
{
    QPixmap bubble(qCeil(side * 1.5), qCeil(side * 1.75));
    bubble.fill(Qt::transparent);
    QPainterPath body;
    body.addRoundedRect(1, 1, side * 1.5 - 2, side * 1.4 - 2, side / 2.2, side / 2.2);
    QPainterPath tail;
    tail.addPolygon(
        {{QPointF(side * 0.5, side * 1.2), QPointF(side, side * 1.2), QPointF(side * 0.75, side * 1.7)}});
    QPainter pen(&bubble);
    pen.setRenderHint(QPainter::Antialiasing);
    pen.setPen(QColor(60, 60, 80, 110));
    pen.setBrush(Qt::white);
    pen.drawPath(body | tail);
    pen.drawPixmap(QPointF(side * 0.25, side * 0.2), renderArt("town/symbols/" + symbol, qRound(side)));
    return bubble;
}

QPixmap renderTag(const Caption& caption, double side)
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(qRound(side * 0.58));
    font.setBold(true);
    const double symbolWidth = caption.symbol.isEmpty() ? 0 : side * 0.85;
    const double margin = side * 0.3;
    QPixmap tag(qCeil(QFontMetricsF(font).horizontalAdvance(caption.text) + symbolWidth + 2 * margin),
                qCeil(side));
    tag.fill(Qt::transparent);
    QPainter pen(&tag);
    pen.setRenderHint(QPainter::Antialiasing);
    pen.setPen(overlayInk);
    pen.setBrush(QColor(0xFF, 0xFB, 0xF0));
    pen.drawRoundedRect(QRectF(tag.rect()).adjusted(0.5, 0.5, -0.5, -0.5), side / 2, side / 2);
    if (!caption.symbol.isEmpty())
        pen.drawPixmap(QPointF(side * 0.17, side * 0.11),
                       renderArt("town/symbols/" + caption.symbol, qRound(side * 0.8)));
    pen.setFont(font);
    pen.drawText(QRectF(tag.rect()).adjusted(margin + symbolWidth, 0, 0, 0), Qt::AlignVCenter, caption.text);
    return tag;
}

QPixmap renderCaption(const Caption& caption, int side)
{
    switch (caption.form) {
    case Caption::Form::Speech: return renderSpeech(caption.symbol, side);
    case Caption::Form::Murmur: return renderSpeech(caption.symbol, side * 0.5);
    case Caption::Form::Badge: return renderArt("town/symbols/" + caption.symbol, side * 3 / 4);
    case Caption::Form::Tag: break;
    }
    return renderTag(caption, side);
}

} // namespace

Caption captionOf(const Event& event)
{
    constexpr std::array<const char*, verdictCount> verdicts{"smile", "too-sour", "too-sweet", "too-warm",
                                                             "too-icy"};
    using enum Event::Kind;
    switch (event.kind) {
    case Sold:
    case Tasted: return {event.isLoved ? "heart" : verdicts[rowOf(event.verdict)]};
    case TooDear: return {"too-dear"};
    case TiredOfWaiting:
    case Complained: return {"clock"};
    case SoldOut: return {"sold-out"};
    case ChoseRival: return {"rival"};
    case WantsToBuy: return {symbolOf(event.product)};
    case Overtaken:
    case SentBack:
    case GullsRaided: return {"angry"};
    case Cheered:
    case GullsScared: return {"smile"};
    case CutIn: return {"cutter"};
    case Tempted: return {"thirsty"};
    case PutOff: return {"grimace"};
    case TiredOfCalls: return {"ears"};
    case Chilly: return {"chilly"};
    case Met:
    case MomentEnded: return {"wave"};
    case Granted:
    case OrderFilled: return {"star"};
    case Judged: return {"rosette", Caption::Form::Tag, Lemonade::tr("%1 out of 10").arg(event.amount)};
    case MomentBegan: return {"question"};
    case Shrugged: break;
    }
    return {"dots", Caption::Form::Murmur};
}

std::optional<Caption> tagOf(const Walker& walker)
{
    if (walker.cast)
        return Caption{walker.hasRequest ? "request" : "", Caption::Form::Tag, specOf(*walker.cast).name};
    if (walker.role == Role::Courier && isVisiting(walker))
        return Caption{"order", Caption::Form::Tag,
                       walker.cupsWanted == 1 ? Lemonade::tr("1 cup")
                                              : Lemonade::tr("%n cups", nullptr, walker.cupsWanted)};
    if (walker.role == Role::Judge && isVisiting(walker))
        return Caption{"rosette", Caption::Form::Tag, Lemonade::tr("Judge")};
    return std::nullopt;
}

std::optional<Caption> badgeOf(const Walker& walker)
{
    if (walker.hasCutIn && walker.activity == Activity::Waiting)
        return Caption{"cutter"};
    if (walker.aftertaste < 0)
        return Caption{"grimace", Caption::Form::Badge};
    if (walker.isRegular())
        return Caption{"regular", Caption::Form::Badge};
    return std::nullopt;
}

void CaptionPictures::setSide(int side)
{
    if (std::exchange(m_side, side) != side)
        m_pictures.clear();
}

QPixmap CaptionPictures::picture(const Caption& caption)
{
    QPixmap& picture = m_pictures[caption.symbol + QChar(static_cast<int>(caption.form)) + caption.text];
    if (picture.isNull())
        picture = renderCaption(caption, m_side);
    return picture;
}

} // namespace gridcade::app
