#pragma once

#include "core/daleks/turn.h"

#include <QAccessible>
#include <QTimer>

namespace gridcade::app {

class AccessibleBoard;
class DaleksScreen;

/// Tells a screen reader what happens on a DaleksScreen, and gives it the board as a table. While no screen
/// reader runs, it puts nothing into words.
class Narrator final : public QObject {
    Q_OBJECT
public:
    explicit Narrator(DaleksScreen& screen);
    ~Narrator() override;

    /// Tells what the move that is being looked at would bring about.
    void tellPreview(daleks::Move move);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void noteTurn(const std::vector<daleks::Beat>& beats);
    void noteUndo();
    void noteJump();
    void showKeys();
    /// One action may cause several signals, so their news is gathered and spoken as one.
    void speakSoon();
    void speak();
    /// Returns what the panel says, unless the player has heard it.
    QString takeAdvice();

    DaleksScreen& m_screen;
    /// Qt owns it, under the id.
    AccessibleBoard* m_table;
    QAccessible::Id m_tableId;
    QTimer m_timer;

    /// This is what has happened since the last announcement.
    QString m_news;
    bool m_owesOverview = true;
    QString m_lastAdvice;
    /// The panel returns to this after each hint and each warning.
    QString m_openingAdvice;
};

} // namespace gridcade::app
