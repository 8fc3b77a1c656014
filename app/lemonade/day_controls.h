#pragma once

#include "app/lemonade/business_controls.h"
#include "app/lemonade/day_coach.h"
#include "app/lemonade/day_news.h"
#include "app/lemonade/hud/board_pointer.h"
#include "app/lemonade/hud/call_aim.h"

class QLabel;

namespace gridcade::app {

class AimRing;
class MomentCard;
class VoiceMeter;
class TipArrow;

/// The target of the commands for a running day under the business rules. It also takes the pointer while the
/// stand is open, and keeps what lies over the board in step with the day.
class DayControls final : public QObject {
    Q_OBJECT
public:
    DayControls(const ControlsContext& context, BusinessControls& business, Cards& cards);
    ~DayControls() override;

    const lemonade::Game& game() const { return m_business.game(); }
    /// Returns null unless the stand is open, under the business rules and outside the editor.
    const lemonade::Day* day() const;
    /// Returns whether a click on the town is a call.
    bool isAiming() const { return day() && game().hasTaught(lemonade::Lesson::Call); }

    /// Calls to the chosen group, or else to whoever is nearest.
    void call();
    void chooseNextGroup();
    /// The answer counts from 0.
    void answer(std::size_t answer);
    /// These two are about the selected drink.
    void mix();
    void handOutSamples();
    void sendBack();
    void scout();
    /// Returns what is known of the rival, or nothing until he has been scouted.
    QString scoutingReport() const;
    void moveTo(std::size_t site);

    /// Catches up with the game. `fraction` is how far the picture is between its last two ticks.
    void showFrame(double fraction);
    const DayTip& tip() const { return m_coach.tip(); }
    QString keyHints() const;

Q_SIGNALS:
    void siteMenuWanted();

private:
    /// Returns the events that the action made happen. If it is refused, this says why and returns nothing.
    std::optional<std::vector<lemonade::Event>> perform(const lemonade::Action& action);
    void callWith(const lemonade::Action& action);
    void sendBackWith(const lemonade::Action& action);
    void click(QPointF point);
    void readThoughtsAt(QPointF point);
    const lemonade::Walker* cutterAt(QPointF point) const;
    void forgetDay();
    void showAim();
    void showStatus();

    ControlsContext m_context;
    BusinessControls& m_business;
    Cards& m_cards;
    DayNews m_news;
    DayCoach m_coach;
    BoardPointer m_pointer;
    AimRing* m_ring;
    VoiceMeter* m_voice;
    TipArrow* m_arrow;
    QPointer<MomentCard> m_moment;
    QPointer<QLabel> m_status;
    std::optional<CallTarget> m_target;
    /// The ring says what came of the last call for as long as the timer runs.
    AimWords m_outcome;
    QTimer m_outcomeTimer;
    double m_fraction = 1;
};

} // namespace gridcade::app
