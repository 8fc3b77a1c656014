#pragma once

#include <QObject>
#include <functional>

class QMouseEvent;
class QWidget;

namespace gridcade::app {

class LifeScreen;

/// Carries a pattern from a list onto the board. It does without QDrag, so that the pattern floats over the
/// board as it will land.
class PatternDrag : public QObject {
    Q_OBJECT
public:
    PatternDrag(QWidget& source, LifeScreen& screen);

Q_SIGNALS:
    /// The pointer has reached the board, and the editor should now be given the pattern to paste.
    void patternWanted();
    /// The button was let go away from the board.
    void abandoned();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void move(const QMouseEvent& event);
    void drop(const QMouseEvent& event);

    LifeScreen& m_screen;
    bool m_hasReachedBoard = false;
};

} // namespace gridcade::app
