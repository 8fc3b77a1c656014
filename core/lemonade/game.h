#pragma once

#include "core/lemonade/day/day.h"

namespace gridcade::lemonade {

enum class Phase : std::uint8_t { Morning, Day, Evening, Over };

/// A business in one town, from its first morning to its goal, its ruin, or on without end.
class Game {
public:
    /// A town whose scenario has no days is always played without end.
    Game(SharedAtlas atlas, std::uint64_t seed, bool isEndless = false);

    const Atlas& atlas() const { return *m_atlas; }
    const SharedAtlas& sharedAtlas() const { return m_atlas; }
    std::uint64_t seed() const { return m_seed; }
    bool isEndless() const { return m_isEndless || m_atlas->scenario().days == 0; }
    Phase phase() const;
    const Business& business() const { return m_day ? m_day->business() : m_morning; }
    /// Returns the business as it was at the start of each day so far.
    const std::vector<Business>& dawns() const { return m_dawns; }
    /// Returns whether anything would be lost by starting again.
    bool hasBegun() const { return m_day || m_morning != m_dawns.front(); }
    /// Returns from 0 to 3 stars, and 0 until the last day has ended.
    int stars() const;

    Weather forecast() const { return forecastFor(m_morning.day(), m_atlas->scenario(), m_seed); }
    std::optional<Occasion> occasion() const;
    /// Returns who usually passes a site on a day of the week like this one.
    const Survey& survey(std::size_t site) const;

    /// The next five methods may be called only in the morning.
    Business& morning() { return m_morning; }
    Result<void> rentSite(std::size_t site) { return m_morning.rentSite(site, m_atlas->sites()[site].rent); }
    Result<void> checkSignTile(Cell tile) const;
    /// Places a sign, or takes up the one that is there.
    Result<void> toggleSign(Cell tile);
    /// A day that nobody watches has no cars.
    void open(bool isWatched = true);

    /// Null in the morning.
    Day* day() { return m_day ? &*m_day : nullptr; }
    const Day* day() const { return m_day ? &*m_day : nullptr; }
    /// This may be called only in the evening.
    void goToNextMorning();
    /// Goes back to the dawn of this day or an earlier one. Its weather and people will be the same.
    void retry(int day);
    /// After the last day, this lets the game go on without end.
    void playOn() { m_isEndless = true; }

    /// Reading needs a game that has not begun.
    void archive(JsonArchive& archive);

private:
    SharedAtlas m_atlas;
    std::uint64_t m_seed;
    bool m_isEndless;
    std::vector<Business> m_dawns;
    /// While a day runs, this stays as it was on opening.
    Business m_morning;
    std::optional<Day> m_day;
};

} // namespace gridcade::lemonade
