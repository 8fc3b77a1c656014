#pragma once

#include "core/lemonade/game.h"

#include <QPointF>
#include <map>

namespace gridcade::app {

class CommandRegistry;

/// One line of teaching, and what it points at.
struct DayTip {
    QString text;
    /// A place on the ground, in tile widths.
    std::optional<QPointF> place;
    /// The command whose button stands out.
    QString command;
};

/// Teaches each new part of the day when it would be useful, and for no longer than it takes to sink in.
class DayCoach {
public:
    explicit DayCoach(const CommandRegistry& commands) : m_commands(commands) {}

    /// The game's stand must be open.
    void watch(const lemonade::Game& game);
    void forget();
    const DayTip& tip() const { return m_tip; }

private:
    const CommandRegistry& m_commands;
    DayTip m_tip;
    /// These two are the place of a topic in the list of them, and how long each has been shown today.
    std::optional<std::size_t> m_topic;
    std::map<std::size_t, int> m_ticksShown;
    int m_shownSince = 0;
    int m_lastTick = 0;
};

} // namespace gridcade::app
