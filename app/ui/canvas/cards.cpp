#include "app/ui/canvas/cards.h"

#include "app/ui/canvas/canvas.h"
#include "app/ui/screen_reader.h"

#include <QEvent>
#include <QPushButton>

namespace gridcade::app {
namespace {

constexpr int cardMargin = 10;
constexpr int mostToastsShown = 2;
constexpr std::size_t mostToastsWaiting = 4;

/// The card may be in the middle of one of its own signals, so it is deleted later.
void discardCard(QWidget* card)
{
    card->hide();
    card->setObjectName({});
    card->deleteLater();
}

/// Returns the corner of a card in the middle of the board, or else wherever it covers least of the area.
QPoint placeClearOf(const QRectF& area, QSize card, const QRect& board)
{
    const QSize spare = board.size() - card;
    // The board's messages lie along its top, and stay in sight if there is room.
    constexpr int messageHeight = 52;
    const int highest = std::max(std::min(messageHeight, spare.height() - cardMargin), cardMargin);
    std::vector<QPoint> corners;
    for (const int left : {spare.width() / 2, spare.width() - cardMargin, cardMargin}) {
        for (const int top : {spare.height() / 2, spare.height() - cardMargin, highest})
            corners.emplace_back(left, top);
    }
    return std::ranges::min(corners, {}, [&](QPoint corner) {
        const QRectF covered = area & QRectF(corner, card);
        return covered.width() * covered.height();
    });
}

} // namespace

Cards::Cards(Canvas& board) : m_board(board), m_shade(new QFrame(&board))
{
    m_shade->setProperty("role", "shade");
    m_shade->setAttribute(Qt::WA_NoMousePropagation);
    m_shade->hide();
    board.installEventFilter(this);
    connect(&board.captions(), &Captions::messageAreaChanged, this, &Cards::placeToasts);
}

Cards::~Cards()
{
    clearToasts();
    removeLarge();
    delete m_shade;
}

void Cards::show(Card card)
{
    if (card.buttons.empty())
        card.buttons.push_back({tr("Carry on"), {}});
    m_waiting.push_back(std::move(card));
    if (isOpen())
        return;
    showNextLarge();
    Q_EMIT openChanged();
}

void Cards::showNextLarge()
{
    if (m_waiting.empty())
        return;
    m_large = new BoardCard(m_waiting.front(), BoardCard::Size::Large, m_board);
    m_keepClear = m_waiting.front().keepClear;
    m_waiting.pop_front();
    m_shade->setStyleSheet(m_keepClear.isEmpty() ? "" : "background: transparent");
    connect(m_large, &BoardCard::finished, this, [this](const std::function<void()>& then) {
        removeLarge();
        showNextLarge();
        if (!isOpen())
            Q_EMIT openChanged();
        if (then)
            then();
    });
    place();
    for (QWidget* widget : std::initializer_list<QWidget*>{m_shade, m_large}) {
        widget->show();
        widget->raise();
    }
    // Whoever gives the keys to the board now gives them to the card.
    m_board.setFocusProxy(m_large->mainButton());
    if (m_board.isVisible())
        m_large->mainButton()->setFocus();
    announceContentsOf(*m_large);
}

void Cards::removeLarge()
{
    if (!m_large)
        return;
    const bool hadFocus = m_large->isAncestorOf(m_board.window()->focusWidget());
    m_board.setFocusProxy(nullptr);
    if (hadFocus)
        m_board.setFocus();
    m_shade->hide();
    m_large->disconnect(this);
    discardCard(m_large);
    m_large.clear();
}

void Cards::toast(Card card)
{
    // News that has waited long is no longer news.
    if (m_waitingToasts.size() == mostToastsWaiting)
        m_waitingToasts.pop_front();
    m_waitingToasts.push_back(std::move(card));
    showNextToasts();
}

void Cards::toastAtOnce(Card card)
{
    m_waitingToasts.clear();
    if (m_toasts.size() == mostToastsShown)
        removeToast(m_toasts.front());
    toast(std::move(card));
}

void Cards::showNextToasts()
{
    while (!m_waitingToasts.empty() && m_toasts.size() < mostToastsShown) {
        const Card card = std::move(m_waitingToasts.front());
        m_waitingToasts.pop_front();
        auto* toast = new BoardCard(card, BoardCard::Size::Toast, m_board);
        m_toasts << toast;
        connect(toast, &BoardCard::finished, this, [this, toast](const std::function<void()>& then) {
            removeToast(toast);
            if (then)
                then();
        });
        const auto letters = static_cast<int>(card.title.size() + card.text.size() + card.prize.size());
        QTimer::singleShot(2500 + 45 * letters, toast, [toast] { Q_EMIT toast->finished({}); });
        place();
        toast->show();
        toast->stackUnder(m_shade);
        announceContentsOf(*toast);
    }
}

void Cards::removeToast(BoardCard* toast)
{
    m_toasts.removeAll(toast);
    toast->disconnect(this);
    discardCard(toast);
    showNextToasts();
    place();
}

void Cards::clearToasts()
{
    m_waitingToasts.clear();
    m_toasts.removeAll(nullptr);
    while (!m_toasts.isEmpty())
        removeToast(m_toasts.front());
}

void Cards::clear()
{
    clearToasts();
    m_waiting.clear();
    if (!isOpen())
        return;
    removeLarge();
    Q_EMIT openChanged();
}

void Cards::setTopMargin(int margin)
{
    m_topMargin = margin;
    place();
}

bool Cards::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void Cards::place()
{
    if (m_large) {
        m_shade->setGeometry(m_board.rect());
        m_large->fitWithin(m_board.width() - 2 * cardMargin);
        m_large->move(placeClearOf(m_keepClear, m_large->size(), m_board.rect()));
    }
    placeToasts();
}

void Cards::placeToasts()
{
    const QRect message = m_board.captions().messageArea();
    int top = m_topMargin + cardMargin;
    for (BoardCard* toast : std::as_const(m_toasts)) {
        toast->fitWithin(m_board.width() - 2 * cardMargin);
        const int left = m_board.width() - cardMargin - toast->width();
        if (message.intersects({QPoint(left, top), toast->size()}))
            top = message.bottom() + cardMargin;
        toast->move(left, top);
        top += toast->height() + cardMargin / 2;
    }
}

} // namespace gridcade::app
