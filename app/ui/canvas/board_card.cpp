#include "app/ui/canvas/board_card.h"

#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QKeyEvent>

namespace gridcade::app {

BoardCard::BoardCard(const Card& card, Size size, QWidget& board) : QFrame(&board), m_size(size)
{
    const bool isLarge = size == Size::Large;
    setObjectName(isLarge ? "card" : "toastCard");
    setProperty("role", "overlay");
    setAccessibleName(card.title);
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);

    auto* outer = new QBoxLayout(isLarge ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight, this);
    outer->setContentsMargins(isLarge ? QMargins(24, 20, 24, 20) : QMargins(9, 8, 12, 8));
    outer->setSpacing(9);
    if (!card.picture.isNull())
        outer->addWidget(iconLabel(card.picture, isLarge ? 112 : 48), 0,
                         isLarge ? Qt::AlignHCenter : Qt::AlignTop);

    QVBoxLayout* words = columnOf({});
    words->setSpacing(isLarge ? 9 : 1);
    outer->addLayout(words, 1);
    for (const auto& [text, role] : {std::pair{card.title, isLarge ? "title" : "heading"}, {card.text, ""}}) {
        if (text.isEmpty())
            continue;
        QLabel* label = wrappedLabel(text, role);
        label->setAlignment(isLarge ? Qt::AlignCenter : Qt::AlignLeft | Qt::AlignVCenter);
        words->addWidget(label);
    }
    if (!card.prize.isEmpty()) {
        QHBoxLayout* row = rowOf({});
        QLabel* prize = wrappedLabel(card.prize, "heading");
        if (!card.prizePicture.isNull())
            row->addWidget(iconLabel(card.prizePicture, isLarge ? 48 : 24));
        else if (isLarge)
            prize->setAlignment(Qt::AlignCenter);
        row->addWidget(prize, 1);
        words->addLayout(row);
    }
    if (card.makeDetails)
        words->addWidget(card.makeDetails());
    if (!card.buttons.empty())
        words->addWidget(makeButtons(card));
}

QWidget* BoardCard::makeButtons(const Card& card)
{
    QWidget* row = strip({});
    row->setContentsMargins(0, 5, 0, 0);
    for (const Card::Button& choice : card.buttons) {
        const QString text = plainMenuText(choice.text);
        QPushButton* button = textButton({}, text);
        if (!m_mainButton) {
            m_mainButton = button;
            button->setProperty("role", "primary");
        }
        button->installEventFilter(this);
        connect(button, &QPushButton::clicked, this, [this, run = choice.run] { Q_EMIT finished(run); });
        row->layout()->addWidget(button);
    }
    return row;
}

void BoardCard::fitWithin(int width)
{
    ensurePolished();
    const int usual = std::max(scaledToText(m_size == Size::Large ? 400 : 280), minimumSizeHint().width());
    const int fitted = std::min(usual, width);
    resize(fitted, hasHeightForWidth() ? heightForWidth(fitted) : sizeHint().height());
}

bool BoardCard::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // A key that was already held down must not answer a card that nobody has read.
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    return isKey && static_cast<QKeyEvent*>(event)->isAutoRepeat();
}

void BoardCard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        Q_EMIT finished({});
    else
        QFrame::keyPressEvent(event);
}

void BoardCard::mousePressEvent(QMouseEvent* /*event*/)
{
    if (m_size == Size::Toast)
        Q_EMIT finished({});
}

} // namespace gridcade::app
