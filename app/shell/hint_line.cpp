#include "app/shell/hint_line.h"

#include "app/ui/commands/command_registry.h"
#include "editor/key_caps.h"

#include <QApplication>
#include <QPainter>

namespace gridcade::app {

HintLine::HintLine()
{
    setTextFormat(Qt::PlainText);
    setProperty("role", "caption");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void HintLine::setHints(const QString& hints)
{
    m_hints = hints.split(hintSeparator.toString());
    setText(editor::withoutKeyCaps(hints));
}

void HintLine::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    int left = contentsRect().left();
    for (qsizetype index = 0; index < m_hints.size(); ++index) {
        const QString hint = index == 0 ? m_hints[index] : hintSeparator.toString() + m_hints[index];
        const int right = left + widthOfHint(hint);
        if (index > 0 && right > width())
            return;
        drawHint(painter, hint, left);
        left = right;
    }
}

QFont HintLine::capFont() const
{
    QFont bold = font();
    bold.setBold(true);
    return bold;
}

int HintLine::widthOfCap(const QString& key) const
{
    constexpr int padding = 4;
    const QFontMetrics metrics(capFont());
    return std::max(metrics.horizontalAdvance(key) + 2 * padding, metrics.height() + 2);
}

int HintLine::widthOfHint(const QString& hint) const
{
    int total = 0;
    bool isKey = false;
    for (const QString& part : hint.split(editor::keyCapMark)) {
        total += isKey ? widthOfCap(part) : fontMetrics().horizontalAdvance(part);
        isKey = !isKey;
    }
    return total;
}

void HintLine::drawCap(QPainter& painter, const QString& key, int left) const
{
    // The label's own palette has only the quiet colour for text.
    const QPalette colours = QApplication::palette();
    const QRectF face(left, contentsRect().top() - 1, widthOfCap(key), contentsRect().height() + 2);
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.mid());
    painter.drawRoundedRect(face.adjusted(0, 0, 0, 1), 4, 4);
    painter.setBrush(colours.base());
    painter.drawRoundedRect(face.adjusted(1, 1, -1, -1), 3, 3);
    painter.setPen(colours.color(QPalette::Text));
    painter.setFont(capFont());
    painter.drawText(face, Qt::AlignCenter, key);
    painter.restore();
}

void HintLine::drawHint(QPainter& painter, const QString& hint, int left) const
{
    bool isKey = false;
    for (const QString& part : hint.split(editor::keyCapMark)) {
        if (isKey) {
            drawCap(painter, part, left);
            left += widthOfCap(part);
        } else {
            painter.drawText(QRect(left, contentsRect().top(), width(), contentsRect().height()),
                             Qt::AlignLeft | Qt::AlignVCenter, part);
            left += fontMetrics().horizontalAdvance(part);
        }
        isKey = !isKey;
    }
}

} // namespace gridcade::app
