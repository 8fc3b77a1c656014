#pragma once

#include "app/ui/canvas/board_card.h"

#include <QPointer>
#include <QTimer>
#include <deque>

namespace gridcade::app {

class Canvas;

/// The cards that lie over a board. Each kind waits for its turn.
class Cards final : public QObject {
    Q_OBJECT
public:
    explicit Cards(Canvas& board);
    ~Cards() override;

    /// Shows a card in the middle until a button or Esc is pressed. Enter presses its main button. A card
    /// without buttons gets one that closes it.
    void show(Card card);
    /// Shows a small card at the right edge for as long as it takes to read. It leaves the keys alone,
    /// and keeps clear of the board's message.
    void toast(Card card);
    /// Shows a toast at once. If there is no room, the oldest one makes way.
    void toastAtOnce(Card card);
    /// Drops every card, shown or waiting, and runs none of their buttons.
    void clear();
    void clearToasts();

    /// Returns whether there is a card in the middle.
    bool isOpen() const { return !m_large.isNull(); }
    /// Keeps the toasts below whatever lies along the top of the board.
    void setTopMargin(int margin);

Q_SIGNALS:
    /// What isOpen() returns has changed.
    void openChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showNextLarge();
    void removeLarge();
    void showNextToasts();
    void removeToast(BoardCard* toast);
    void place();
    void placeToasts();

    Canvas& m_board;
    std::deque<Card> m_waiting;
    std::deque<Card> m_waitingToasts;
    /// This dims the board behind the card in the middle, and keeps clicks from it.
    QPointer<QWidget> m_shade;
    QPointer<BoardCard> m_large;
    QRectF m_keepClear;
    QList<QPointer<BoardCard>> m_toasts;
    int m_topMargin = 0;
};

} // namespace gridcade::app
