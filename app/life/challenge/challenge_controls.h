#pragma once

#include "app/life/drawing/challenge_item.h"
#include "app/life/drawing/life_items.h"
#include "app/life/life_controls.h"
#include "app/model/life/attempt.h"
#include "core/grid/symmetry.h"

#include <QPointer>

namespace gridcade::app {

class CommandRegistry;
class LifeScreen;

/// Passes the player's input to an Attempt, and shows that on the board. It is a target of commands only
/// while it has an attempt.
class ChallengeControls final : public LifeControls {
    Q_OBJECT
public:
    explicit ChallengeControls(LifeScreen& screen);

    /// With null, it takes all its marks off the board.
    void setAttempt(Attempt* attempt);
    Attempt* attempt() const { return m_attempt; }

    /// A press puts down the shape in hand, or else starts a stroke.
    void press(Cell cell);
    void moveTo(Cell cell);
    void release() { m_stroke.reset(); }
    /// These two do the same by key.
    void moveCursor(Cell way);
    void pressAtCursor();
    void nudge(Cell way);

    /// Takes one of the challenge's shapes in hand. Taking the same one again puts it away.
    void takeShape(std::size_t index);
    void takeNextShape();
    std::optional<std::size_t> shapeInHand() const { return m_shape; }
    bool holdsShape() const { return m_shape.has_value(); }
    void turnShape(Symmetry symmetry);
    void advanceShape();

    void takeHint();
    bool hasNextChallenge() const;
    void goToNextChallenge();

    /// Runs the drawing, or goes back to it.
    void toggleRunning() override;
    bool canStop() const override { return holdsShape() || m_attempt->phase() != Attempt::Phase::Drawing; }
    void stop() override;
    void step() override;
    void stepBack() override;
    void reset() override;
    void clear() override;
    void changeSpeed(int by) override;
    QString keyHints() const override;
    QString tip() const override;

    bool isMoving() const override { return m_attempt && m_attempt->phase() == Attempt::Phase::Running; }
    double ticksPerSecond() const override { return m_attempt ? m_attempt->ticksPerSecond() : 1; }
    void tick() override;
    void frame(double /*fraction*/) override {}

Q_SIGNALS:
    /// Something that the bar or the panel shows may have changed.
    void changed();
    void generationChanged();

private:
    /// A stroke gives each cell the state that it gave its first one.
    struct Stroke {
        life::State state = 1;
        bool hasChangedAnswer = false;
        bool wasRefused = false;
    };

    void strokeAt(Cell cell);
    void hold(std::optional<std::size_t> shape, const life::Cells& cells);
    life::Cells handAtCursor() const;
    void showAttempt();
    void showCursor();
    void showLanes();
    void showResult();

    LifeScreen& m_screen;
    QPointer<Attempt> m_attempt;
    std::optional<Cell> m_cursor;
    std::optional<Stroke> m_stroke;
    std::optional<std::size_t> m_shape;
    /// The shape in hand has its middle at the origin.
    life::Cells m_hand;

    ChallengeItem* m_marks;
    CellsItem* m_otherCases;
    LanesItem* m_lanes;
    CellsItem* m_answer;
    CellsItem* m_solution;
    CellsItem* m_underCursor;
    RingsItem* m_where;
};

void registerChallengeCommands(CommandRegistry& registry);

} // namespace gridcade::app
