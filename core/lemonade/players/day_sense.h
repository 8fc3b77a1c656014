#pragma once

#include "core/lemonade/players/outlook.h"

namespace gridcade::lemonade {

/// What things are worth at one instant of a day, in cents, judged only by what the view shows.
class DaySense {
public:
    /// The view must be of a running day, and outlive this.
    DaySense(const View& view, int lastDay);

    /// Returns what this many more customers would add, if each brings this margin. A long line or a short
    /// stock makes them worth less.
    double worthOfCustomers(double customers, double margin) const;
    /// Returns what it costs to leave the counter for this long.
    double costOfSeconds(double seconds) const;
    /// Returns what a call's worth of voice would earn if it were kept for later.
    double worthOfCall() const;
    /// Returns the cups beyond those that the rest of the day should take. It is negative if there are too
    /// few.
    double cupsToSpare() const { return m_cupsToSpare; }

    /// Returns what a call at this tile should earn, before its cost in voice and time.
    double gainFromCallAt(Cell aim) const;
    double worthOf(const Answer& answer, const MomentSpec& moment) const;
    /// Returns the ticks of the day that are left.
    int ticksLeft() const { return std::max(0, duskTick - m_day.ticks); }
    /// Returns how many people should pass in the next seconds.
    double passersWithin(double seconds) const;

private:
    double passersBetween(int from, double until) const;
    Segment segmentOf(WalkerKind kind, int paysPercent) const;
    /// Returns the margin that one person who looks at the menu brings on average.
    double marginFrom(WalkerKind kind, int paysPercent) const;
    double costOfCups(double cups) const;
    double worthOfSpell(const Spell& spell) const;
    double worthOfPatience(int seconds) const;

    const View& m_view;
    const DayView& m_day;
    int m_lastDay;
    std::array<Passers, hoursOpen> m_passersByHour;
    /// These describe the usual passer-by at this site: the share who would pay, and the margin on their cup.
    double m_takeUp = 0;
    double m_margin = 0;
    double m_cupsPerPasser = 0;
    double m_cupsToSpare = 0;
};

} // namespace gridcade::lemonade
