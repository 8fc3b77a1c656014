#pragma once

#include "app/life/follower.h"
#include "app/life/life_controls.h"
#include "app/life/object_namer.h"
#include "app/life/peek.h"
#include "app/life/tour.h"
#include "app/life/workbench_aids.h"

namespace gridcade::app {

class LifeScreen;

/// The open board, on which anything may be drawn and run. It passes the player's actions to the session, and
/// adds their sounds and messages.
class Sandbox final : public LifeControls {
    Q_OBJECT
public:
    explicit Sandbox(LifeScreen& screen);

    LifeScreen& screen() const { return m_screen; }
    Peek& peek() { return m_peek; }
    const Follower& follower() const { return m_follower; }
    const ObjectNamer& namer() const { return m_namer; }
    Tour& tour() { return m_tour; }
    WorkbenchAids& aids() { return m_aids; }
    const life::Snapshot& onBoard() const;

    void step(std::int64_t generations);
    void goTo(std::int64_t generation);
    void fillAtRandom();
    /// The error is a sentence.
    Result<void> setRule(const QString& text);
    void toggleFollowing();
    /// Floats a pattern under the pointer, to be put down. If it has no cells, this says so and returns
    /// false.
    bool pickUp(const Level& level);
    /// Copies the selection, or else the whole pattern, with its notes.
    void copyForForum();

    void toggleRunning() override;
    bool canStop() const override { return m_session.isRunning() || m_peek.isActive(); }
    /// Also ends any peek.
    void stop() override;
    void step() override { step(1); }
    void stepBack() override;
    void reset() override;
    void clear() override;
    void changeSpeed(int by) override;
    QString keyHints() const override;
    QString tip() const override;

    bool isMoving() const override { return m_session.isRunning(); }
    double ticksPerSecond() const override { return m_session.playhead().ticksPerSecond(); }
    void tick() override { m_session.playhead().tick(); }
    void frame(double /*fraction*/) override { m_session.playhead().frame(); }
    void suspend() override { m_session.playhead().suspend(); }

private:
    void showPattern();
    void showColours();

    LifeScreen& m_screen;
    LifeSession& m_session;
    Peek m_peek;
    Follower m_follower;
    ObjectNamer m_namer;
    Tour m_tour;
    WorkbenchAids m_aids;
};

} // namespace gridcade::app
