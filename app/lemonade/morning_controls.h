#pragma once

#include "app/lemonade/morning_coach.h"

#include <QCoreApplication>
#include <set>

namespace gridcade::app {

class BusinessControls;
class Canvas;

/// Does the morning's chores for the player: it keeps the stock equal to what the menu wants. It also knows
/// what the player has looked at and answered this morning.
class MorningControls {
    Q_DECLARE_TR_FUNCTIONS(MorningControls)
public:
    MorningControls(BusinessControls& controls, Canvas& canvas) : m_controls(controls), m_canvas(canvas) {}

    /// Repeats yesterday's shopping. In any other phase it does nothing.
    void beginMorning();
    /// Buys and gives back packs to suit the menu, and says so if the cash falls short.
    void restock();
    /// Changes the stock of the selected drink.
    void changePitchers(int steps);
    /// On a full menu, the drink takes the place of the selected one.
    void addDrink(lemonade::Product product);
    void dropDrink(lemonade::Product product);

    void answerOrder(int day, bool accepts);
    /// Answers the earliest order that has no answer yet, or else changes the earliest other answer.
    void answerNextOrder(bool accepts);
    bool hasDeclined(int day) const { return m_declinedDays.contains(day); }

    void noteSeen(MorningTab tab) { m_seenTabs.insert(tab); }
    /// Returns whether the tab has something new that the player has not looked at.
    bool isMarked(MorningTab tab) const;
    QString tip() const;

private:
    const lemonade::Game& game() const;

    BusinessControls& m_controls;
    Canvas& m_canvas;
    std::set<MorningTab> m_seenTabs;
    /// The rules know only which orders are accepted.
    std::set<int> m_declinedDays;
};

} // namespace gridcade::app
