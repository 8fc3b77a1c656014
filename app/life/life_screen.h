#pragma once

#include "app/life/follower.h"
#include "app/life/life_painter.h"
#include "app/life/object_namer.h"
#include "app/life/peek.h"
#include "app/model/life/life_session.h"
#include "app/ui/screen.h"

#include <QPointer>

namespace gridcade::app {

class Laboratory;

/// Life in a tab. It passes the player's actions to the session, and adds their sounds and messages.
class LifeScreen final : public Screen {
    Q_OBJECT
public:
    LifeScreen(LifeSession& session, const ScreenContext& context);

    LifeSession& session() const { return m_session; }
    Canvas& canvas() const { return m_context.canvas; }
    editor::Controller& editor() const { return m_context.editor; }
    CommandRegistry& commands() const { return m_context.services.commands; }
    Preferences& preferences() const { return m_context.services.preferences; }
    Peek& peek() { return m_peek; }
    const Follower& follower() const { return m_follower; }
    const ObjectNamer& namer() const { return m_namer; }

    void toggleRunning();
    bool canStop() const { return m_session.isRunning() || m_peek.isActive(); }
    /// Stops the pattern, and ends any peek.
    void stop();
    void step(std::int64_t generations);
    void stepBack();
    void goTo(std::int64_t generation);
    void reset();
    void fillAtRandom();
    void clear();
    /// The error is a sentence.
    Result<void> setRule(const QString& text);
    void toggleFollowing();
    /// Floats a pattern under the pointer, to be put down. If it has no cells, this says so and returns
    /// false.
    bool pickUp(const Level& level);

    void refuse(const QString& reason);
    void focusBoard() const { canvas().setFocus(); }
    /// Makes an Esc that the panel has no use for return to the board.
    void takeBackFocusFrom(QWidget& panel);

    BoardPainter& painter() override { return m_painter; }
    QWidget* makeBar() override;
    QWidget* makePanel() override;
    QWidget* makeFooter() override;
    QString keyHints() const override;
    QString status() const override;
    void setEditing(bool /*editing*/) override {}
    QList<QObject*> commandTargets() override;
    bool interceptPress() override;

    bool isMoving() const override { return m_session.isRunning(); }
    double ticksPerSecond() const override { return m_session.playhead().ticksPerSecond(); }
    void tick() override { m_session.playhead().tick(); }
    void frame(double /*fraction*/) override { m_session.playhead().frame(); }
    void suspend() override { m_session.playhead().suspend(); }

private:
    const life::Snapshot& onBoard() const;
    void showPattern();
    void showRunning();
    void showColours();
    void showTip();
    void click();
    void acknowledge(const Result<void>& outcome);

    LifeSession& m_session;
    ScreenContext m_context;
    LifePainter m_painter;
    Peek m_peek;
    Follower m_follower;
    ObjectNamer m_namer;
    QPointer<Laboratory> m_laboratory;
};

} // namespace gridcade::app
