#include "app/lemonade/hud/voice_meter.h"

#include "app/lemonade/drawing/overlays.h"
#include "app/lemonade/drawing/stand_boards.h"
#include "app/lemonade/words.h"
#include "app/ui/canvas/art.h"

#include <QPainter>

namespace gridcade::app {

using namespace lemonade;

VoiceMeter::VoiceMeter(const QFont& font) : CanvasItem(Depth::Minimap), m_font(font)
{
    hide();
}

void VoiceMeter::showVoiceIn(const Day* day)
{
    setVisible(day != nullptr);
    if (!day)
        return;
    prepareGeometryChange();
    const QSizeF size = QSizeF(118, 19) * camera().pixelRatio();
    const QPointF foot = StandBoards::topOf(day->street().own(), camera());
    m_box = {(foot - QPointF(size.width() / 2, size.height())).toPoint(), size};
    m_voice = day->work().voice();
}

void VoiceMeter::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    const double unit = camera().pixelRatio();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(Qt::NoPen);
    painter->setBrush(overlayInk);
    painter->drawRoundedRect(m_box, 8 * unit, 8 * unit);
    const QRectF row = m_box.adjusted(2 * unit, 0, -5 * unit, 0);
    if (const int side = qRound(row.height()); m_picture.width() != side)
        m_picture = renderArt("town/symbols/voice", side);
    painter->drawPixmap(row.topLeft().toPoint(), m_picture);
    paintParts(*painter, row);
}

void VoiceMeter::paintParts(QPainter& painter, const QRectF& row) const
{
    const double unit = camera().pixelRatio();
    struct Part {
        int from;
        int to;
        QColor colour;
        QString name;
    };
    const std::array parts{Part{0, voicePerCall, QColor(0xFF, 0x9C, 0x85), Lemonade::tr("Spent")},
                           Part{voicePerCall, clearVoice, overlayYellow, Lemonade::tr("Hoarse")},
                           Part{clearVoice, fullVoice, QColor(0x8F, 0xEE, 0x7E), Lemonade::tr("Clear")}};
    const Part& reached = parts[(m_voice >= voicePerCall ? 1 : 0) + (m_voice >= clearVoice ? 1 : 0)];
    const QRectF bar = row.adjusted(row.height() + 2 * unit, 5 * unit, -39 * unit, -5 * unit);
    const auto stretch = [&](int from, int to) {
        return QRectF(bar.left() + bar.width() * from / fullVoice, bar.top(),
                      std::max(0.0, bar.width() * (to - from) / fullVoice - 1.5 * unit), bar.height());
    };
    for (const Part& part : parts) {
        painter.fillRect(stretch(part.from, part.to), QColor(255, 255, 255, 60));
        painter.fillRect(stretch(part.from, std::clamp(m_voice, part.from, part.to)), part.colour);
    }
    QFont font = m_font;
    font.setPixelSize(qRound(11 * unit));
    font.setBold(true);
    painter.setFont(font);
    painter.setPen(reached.colour);
    painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, reached.name);
}

} // namespace gridcade::app
