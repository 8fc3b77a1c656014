#pragma once

#include "app/daleks/door/front_door.h"
#include "app/daleks/drawing/daleks_scene.h"
#include "app/model/daleks/daleks_session.h"
#include "app/ui/canvas/cards.h"
#include "app/ui/screen.h"

namespace gridcade::app {

class MoveControls;
class Narrator;
class ReplayControls;
class ReviewControls;
class SolutionControls;

/// What a direction means just now. If it is not simply a step, its first press only shows what would happen.
struct Aim {
    std::optional<daleks::Gadget> gadget;
    bool looksFirst = false;

    daleks::Move moveAlong(daleks::Move step) const
    {
        return gadget ? useOf(*gadget, specOf(*gadget).isAimed ? wayOf(step) : Cell{}) : step;
    }
};

/// Shows a DaleksSession: it animates its turns, plays their sounds and marks the board. It is itself the
/// target of the commands that apply both to a game and to a replay.
class DaleksScreen final : public Screen {
    Q_OBJECT
public:
    DaleksScreen(DaleksSession& session, const ScreenContext& context);
    ~DaleksScreen() override;

    DaleksSession& session() const { return m_session; }
    const DaleksScene& scene() const { return m_scene; }
    Canvas& canvas() const { return m_canvas; }
    Preferences& preferences() const { return m_services.preferences; }
    Narrator& narrator() const { return *m_narrator; }
    Audio& audio() const { return m_services.audio; }
    CommandRegistry& commands() const { return m_services.commands; }

    /// The session settles a turn at once, but this stays Playing until the turn has been shown.
    daleks::Outcome shownOutcome() const;
    /// Cuts short the turn that is being shown.
    void finishTurn();
    /// Shows what a step would bring about, or with no step stops showing it.
    void preview(std::optional<daleks::Move> step);
    const std::optional<daleks::Move>& previewed() const { return m_previewed; }
    /// Marks the square that is being read out, until the position changes.
    void review(Cell cell);
    const std::optional<Cell>& reviewed() const { return m_reviewed; }
    const Aim& aim() const { return m_aim; }
    void setAim(const Aim& aim);
    /// Lays the result over a decided board, unless it is there already.
    void showResult();
    void openDoor(FrontDoor::Page page);
    void closeDoor();
    /// Tells the player why an action was not taken.
    void refuse(const QString& reason);

    BoardPainter& painter() override { return m_scene.painter(); }
    QWidget* makeBar() override;
    QWidget* makePanel() override;
    QWidget* makeFooter() override;
    QWidget* makeEditorBar() override;
    QWidget* cover() override { return m_isAtDoor ? m_door : nullptr; }
    void showFrontDoor() override { openDoor(FrontDoor::Page::Tiles); }
    QString keyHints() const override;
    QString status() const override;
    bool showsDescription() const override { return true; }
    bool agreesToEdit() override;
    void setEditing(bool editing) override;
    QList<QObject*> commandTargets() override;
    bool interceptPress() override;
    void pressPointer(QPointF point) override;
    void movePointer(QPointF point) override;

    bool isMoving() const override { return m_scene.animation().isMoving() || m_session.isRunning(); }
    double ticksPerSecond() const override { return 1000.0 / Animation::tickMs; }
    void tick() override;
    void frame(double fraction) override;

Q_SIGNALS:
    /// Something that the bar or the panel shows of the game has changed. The session then has a mode.
    void standingChanged();
    /// Asks the bar to open its menu.
    void menuWanted();

private:
    void followSession();
    void showPosition();
    void showTurn(const std::vector<daleks::Beat>& beats);
    void showEndOfTurn();
    void showMarkings();
    void showLook();
    void showStanding();
    void askToEndRun(NewRun wanted);
    daleks::Move stepToward(QPointF point) const;

    DaleksSession& m_session;
    Services& m_services;
    Canvas& m_canvas;
    DaleksScene m_scene;
    Cards m_cards{m_canvas};
    /// The tab owns it.
    FrontDoor* m_door = nullptr;
    bool m_isAtDoor = false;
    Aim m_aim;
    std::unique_ptr<MoveControls> m_moveControls;
    std::unique_ptr<ReplayControls> m_replayControls;
    std::unique_ptr<SolutionControls> m_solutionControls;
    std::unique_ptr<ReviewControls> m_reviewControls;
    std::unique_ptr<Narrator> m_narrator;
    std::optional<daleks::Move> m_previewed;
    std::optional<Cell> m_reviewed;
    /// What status() and keyHints() returned when their signals were last emitted.
    QString m_announcedStatus;
    QString m_announcedHints;
};

} // namespace gridcade::app
