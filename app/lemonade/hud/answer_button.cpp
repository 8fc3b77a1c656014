#include "app/lemonade/hud/answer_button.h"

#include "app/lemonade/words.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace gridcade::app {
namespace {

constexpr int answerPadding = 6;
constexpr int chipPadding = 5;

QSize sizeOfWrapped(const QFont& font, const QString& text, int width)
{
    return QFontMetrics(font).boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).size();
}

} // namespace

AnswerButton::AnswerButton()
{
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void AnswerButton::setAnswer(const QString& label, std::vector<Consequence> consequences, bool isDefault)
{
    m_settling.setRemainingTime(500);
    m_label = label;
    m_consequences = std::move(consequences);
    m_isDefault = isDefault;
    QStringList texts;
    for (const Consequence& consequence : m_consequences)
        texts << signedText(consequence);
    setText(plainMenuText(label));
    setAccessibleDescription(texts.join(", "));
    updateGeometry();
}

void AnswerButton::setKey(const QString& key)
{
    m_key = key;
    updateGeometry();
    update();
}

void AnswerButton::setRefusal(const QString& reason)
{
    if (std::exchange(m_refusal, reason) == reason)
        return;
    setEnabled(reason.isEmpty());
    updateGeometry();
}

QFont AnswerButton::labelFont() const
{
    QFont bold = font();
    bold.setBold(true);
    return bold;
}

QFont AnswerButton::chipFont() const
{
    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.87);
    return small;
}

QString AnswerButton::note() const
{
    return m_refusal.isEmpty() && m_isDefault ? Lemonade::tr("This happens if you do nothing.") : m_refusal;
}

AnswerButton::Places AnswerButton::placesAt(int width) const
{
    constexpr int gap = 3;
    const int right = width - answerPadding;
    const int inner = right - answerPadding;
    const QFontMetrics metrics(labelFont());
    Places places;
    const int keyWidth =
        m_key.isEmpty() ? 0 : std::max(metrics.height(), metrics.horizontalAdvance(m_key) + 8);
    places.key = {answerPadding, answerPadding, keyWidth, metrics.height()};
    const int left = places.key.right() + answerPadding;
    places.label = {left, answerPadding, right - left,
                    sizeOfWrapped(labelFont(), m_label, right - left).height()};

    QPoint next(answerPadding, places.label.bottom() + 1 + gap);
    int bottom = next.y();
    for (const Consequence& consequence : m_consequences) {
        const QSize size = sizeOfWrapped(chipFont(), signedText(consequence), inner - 2 * chipPadding - 1) +
                           QSize(2 * chipPadding + 1, 2);
        if (next.x() > answerPadding && next.x() + size.width() > right)
            next = {answerPadding, bottom + gap};
        places.chips.emplace_back(next, size);
        bottom = std::max(bottom, next.y() + size.height());
        next.rx() += size.width() + gap;
    }
    if (!note().isEmpty()) {
        places.note = {answerPadding, bottom + 1, inner, sizeOfWrapped(chipFont(), note(), inner).height()};
        bottom = places.note.bottom();
    }
    places.height = bottom + answerPadding;
    return places;
}

void AnswerButton::paintEvent(QPaintEvent* /*event*/)
{
    // These are in Worth's order. They are pale in either theme, under dark text.
    constexpr std::array chipColours{QColor(0xC9, 0xF0, 0xBE), QColor(0xFF, 0xD3, 0xC7),
                                     QColor(0xF7, 0xF5, 0xEE)};
    const QPalette colours = QApplication::palette();
    const Places places = placesAt(width());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto fill = [&](const QRectF& box, const QBrush& brush, const QPen& pen = Qt::NoPen) {
        painter.setPen(pen);
        painter.setBrush(brush);
        painter.drawRoundedRect(box, 6, 6);
    };
    const bool isLit = isEnabled() && (isDown() || underMouse());
    fill(rect().adjusted(1, 1, -1, -1), isLit ? colours.highlight() : colours.button(),
         hasFocus() ? QPen(colours.link(), 2) : QPen(Qt::NoPen));

    painter.setOpacity(isEnabled() ? 1 : 0.45);
    fill(places.key, colours.base(), QPen(colours.mid(), 1));
    painter.setPen(colours.color(QPalette::Text));
    painter.setFont(labelFont());
    painter.drawText(places.key, Qt::AlignCenter, m_key);
    painter.drawText(places.label, Qt::TextWordWrap, m_label);
    painter.setFont(chipFont());
    for (std::size_t index = 0; index < places.chips.size(); ++index) {
        const Consequence& consequence = m_consequences[index];
        fill(places.chips[index], chipColours[lemonade::rowOf(consequence.worth)]);
        painter.setPen(inkOnAccent);
        painter.drawText(places.chips[index].adjusted(chipPadding, 1, 1 - chipPadding, 0), Qt::TextWordWrap,
                         signedText(consequence));
    }
    painter.setOpacity(1);
    painter.setPen(colours.color(isEnabled() ? QPalette::PlaceholderText : QPalette::Text));
    painter.drawText(places.note, Qt::TextWordWrap, note());
}

bool AnswerButton::hitButton(const QPoint& point) const
{
    // A click that was meant for the town must not answer a question that has only just appeared.
    return m_settling.hasExpired() && QAbstractButton::hitButton(point);
}

void AnswerButton::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        click();
    else
        QAbstractButton::keyPressEvent(event);
}

} // namespace gridcade::app
