#include "app/lemonade/hud/seller_tag.h"

#include "app/lemonade/drawing/overlays.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/words.h"
#include "app/ui/canvas/art.h"

#include <QPainter>

namespace gridcade::app {

using namespace lemonade;

namespace {

constexpr int tagRowHeight = 19;

QString whatSellerDoes(const Day& day)
{
    const int seconds = (day.work().errandTicksLeft() + ticksPerSecond - 1) / ticksPerSecond;
    switch (day.work().errand()) {
    case Errand::Calling: return Lemonade::tr("Calling out");
    case Errand::Sampling: return Lemonade::tr("Handing out samples");
    case Errand::Away: return Lemonade::tr("Away for %1 s").arg(seconds);
    case Errand::SettingUp: return Lemonade::tr("Setting up for %1 s").arg(seconds);
    case Errand::None: break;
    }
    if (day.street().own().isFlooded)
        return Lemonade::tr("Cut off by the tide");
    if (day.business().cupsLeft() == 0)
        return Lemonade::tr("Sold out");
    const bool isServing = std::ranges::any_of(
        day.walkers(), [](const Walker& walker) { return walker.waitsFor(Vendor::Player); });
    if (day.isMixing() && isServing && day.service().hasHelper)
        return Lemonade::tr("Serving and mixing");
    if (day.isMixing())
        return Lemonade::tr("Mixing a pitcher");
    if (isServing)
        return Lemonade::tr("Serving");
    return day.timeOfDay() < 1 ? Lemonade::tr("Ready to serve") : Lemonade::tr("Closing up");
}

} // namespace

SellerTag::SellerTag(const QFont& font) : CanvasItem(Depth::Labels), m_font(font)
{
    hide();
}

void SellerTag::showSeller(const Day& day, bool showsVoice)
{
    prepareGeometryChange();
    // These are in StandType's order, and clear each stand's roof.
    constexpr std::array heights{0.72, 0.95, 1.0, 1.0};
    const double height = heights[std::min(rowOf(day.business().stand()), heights.size() - 1)];
    m_place = projectCentre(day.field().stand()) - QPointF(0, height);
    m_doing = whatSellerDoes(day);
    m_voice = showsVoice ? std::optional(day.work().voice()) : std::nullopt;
    show();
}

QFont SellerTag::fontOfSize(int size) const
{
    QFont font = m_font;
    font.setPixelSize(qRound(size * camera().pixelRatio()));
    font.setBold(true);
    return font;
}

QRectF SellerTag::boundingRect() const
{
    const double unit = camera().pixelRatio();
    const double words = QFontMetricsF(fontOfSize(12)).horizontalAdvance(m_doing) + 16 * unit;
    const QSizeF size(std::max(words, m_voice ? 136 * unit : 0),
                      (tagRowHeight * (m_voice ? 2 : 1) + 3) * unit);
    return {(camera().toView(m_place) - QPointF(size.width() / 2, size.height())).toPoint(), size};
}

void SellerTag::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    const double unit = camera().pixelRatio();
    const QRectF box = boundingRect();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(QColor(overlayInk.red(), overlayInk.green(), overlayInk.blue(), 215));
    painter->drawRoundedRect(box, 8 * unit, 8 * unit);
    const QRectF row(box.left() + 6 * unit, box.top() + unit, box.width() - 12 * unit, tagRowHeight * unit);
    painter->setPen(Qt::white);
    painter->setFont(fontOfSize(12));
    painter->drawText(row, Qt::AlignCenter, m_doing);
    if (m_voice)
        paintVoice(*painter, row.translated(0, row.height() - unit), *m_voice);
}

void SellerTag::paintVoice(QPainter& painter, const QRectF& row, int voice)
{
    const double unit = camera().pixelRatio();
    if (const int side = qRound(row.height()); m_voicePicture.width() != side)
        m_voicePicture = renderArt("town/symbols/voice", side);
    painter.drawPixmap(row.topLeft().toPoint(), m_voicePicture);

    struct Part {
        int from;
        int to;
        QColor colour;
        QString name;
    };
    const std::array parts{Part{0, voicePerCall, QColor(0xFF, 0x9C, 0x85), Lemonade::tr("Spent")},
                           Part{voicePerCall, clearVoice, overlayYellow, Lemonade::tr("Hoarse")},
                           Part{clearVoice, fullVoice, QColor(0x8F, 0xEE, 0x7E), Lemonade::tr("Clear")}};
    const Part& reached = parts[(voice >= voicePerCall ? 1 : 0) + (voice >= clearVoice ? 1 : 0)];
    const QRectF bar = row.adjusted(row.height() + 2 * unit, 5 * unit, -39 * unit, -5 * unit);
    const auto stretch = [&](int from, int to) {
        return QRectF(bar.left() + bar.width() * from / fullVoice, bar.top(),
                      std::max(0.0, bar.width() * (to - from) / fullVoice - 1.5 * unit), bar.height());
    };
    for (const Part& part : parts) {
        painter.fillRect(stretch(part.from, part.to), QColor(255, 255, 255, 60));
        painter.fillRect(stretch(part.from, std::clamp(voice, part.from, part.to)), part.colour);
    }
    painter.setPen(reached.colour);
    painter.setFont(fontOfSize(11));
    painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, reached.name);
}

} // namespace gridcade::app
