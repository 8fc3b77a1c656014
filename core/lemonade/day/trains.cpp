#include "core/lemonade/day/trains.h"

#include "core/base/error.h"
#include "core/lemonade/saving/ranges.h"

namespace gridcade::lemonade {

Trains::Trains(const Railway& railway)
    : m_railway(&railway), m_clocks(railway.lines().size()), m_crossings(railway.crossings().size())
{
    lookAhead();
}

TrainPlace Trains::previousPlaceOf(std::size_t line) const
{
    return m_railway->lines()[line].placeAt(clockOf(line) - (m_clocks[line].isHeld ? 0 : 1));
}

bool Trains::leadsOntoClosedCrossing(Motion motion, int distance) const
{
    motion.advance(distance);
    const auto crossing = m_railway->crossingAt(motion.tile());
    return crossing && isClosed(*crossing);
}

void Trains::walk(Motion& motion, int distance, int gap)
{
    // Whoever is on a crossing already walks on, so a train never waits for someone who waits for it.
    const bool waits = !m_railway->crossingAt(motion.tile()) &&
                       (leadsOntoClosedCrossing(motion, distance) || leadsOntoClosedCrossing(motion, gap));
    motion.advance(waits ? 0 : distance);
    if (const auto crossing = m_railway->crossingAt(motion.tile()))
        m_crossings[*crossing].hasPeople = true;
}

int Trains::ticksUntil(const LevelCrossing::Passage& passage) const
{
    const RailLine& line = m_railway->lines()[passage.line];
    const auto length = static_cast<int>(line.round.size());
    const int since = clockOf(passage.line) - line.firstTick;
    const int round = since <= passage.to ? 0 : (since - passage.to + length - 1) / length;
    return round < line.rounds ? std::max(0, round * length + passage.from - since) : INT32_MAX;
}

void Trains::lookAhead()
{
    for (std::size_t crossing = 0; crossing < m_crossings.size(); ++crossing) {
        CrossingState state;
        for (const LevelCrossing::Passage& passage : m_railway->crossings()[crossing].passages)
            state.ticksUntilTrain = std::min(state.ticksUntilTrain, ticksUntil(passage));
        m_crossings[crossing] = state;
    }
}

void Trains::tick(std::span<const int> lateBy, int now)
{
    for (std::size_t line = 0; line < m_clocks.size(); ++line) {
        const RailLine& rails = m_railway->lines()[line];
        const auto length = static_cast<int>(rails.round.size());
        const int since = clockOf(line) + 1 - rails.firstTick;
        const bool isAtSignal = since >= 0 && since % length == 0 && since / length < std::ssize(lateBy);
        m_clocks[line].isHeld = isAtSignal && now - clockOf(line) < lateBy[since / length];
    }
    for (std::size_t crossing = 0; crossing < m_crossings.size(); ++crossing) {
        if (!m_crossings[crossing].hasPeople)
            continue;
        for (const LevelCrossing::Passage& passage : m_railway->crossings()[crossing].passages) {
            if (ticksUntil(passage) == 1)
                m_clocks[passage.line].isHeld = true;
        }
    }
    for (Clock& clock : m_clocks)
        clock.tick += clock.isHeld ? 0 : 1;
    lookAhead();
}

void Trains::archive(JsonArchive& archive)
{
    if (m_clocks.empty())
        return;
    archive.list("trains", m_clocks, mostRailLines, [](JsonArchive& item, Clock& clock) {
        item.number("tick", clock.tick, 0, mostTicks);
        item.flag("held", clock.isHeld);
    });
    archive.require(m_clocks.size() == m_railway->lines().size(),
                    Text::tr("the trains do not fit this town"));
    m_clocks.resize(m_railway->lines().size());
    lookAhead();
}

} // namespace gridcade::lemonade
