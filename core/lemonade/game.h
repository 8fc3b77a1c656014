#pragma once

#include "core/lemonade/day/day.h"

namespace gridcade::lemonade {

enum class Phase : std::uint8_t { Morning, Day, Evening, Over };

/// What a travelling company brings to a town.
struct Company {
    Cents cash = 0;
    Kit kit;

    bool operator==(const Company&) const = default;
};

/// A business in one town, from its first morning to its last day, its ruin, or on without end.
class Game {
public:
    /// A town whose scenario has no days is always played without end. Without a company, the game starts
    /// with the scenario's cash and kit.
    Game(SharedAtlas atlas, std::uint64_t seed, bool isEndless = false, std::optional<Company> company = {});

    const Atlas& atlas() const { return *m_atlas; }
    const SharedAtlas& sharedAtlas() const { return m_atlas; }
    std::uint64_t seed() const { return m_seed; }
    /// Returns what the game began with, if it is part of a summer.
    const std::optional<Company>& company() const { return m_company; }
    bool isEndless() const { return m_isEndless || m_atlas->scenario().days == 0; }
    Phase phase() const;
    const Business& business() const { return m_day ? m_day->business() : m_morning; }
    /// Returns the business as it was at the start of each day so far.
    const std::vector<Business>& dawns() const { return m_dawns; }
    /// Returns whether anything would be lost by starting again.
    bool hasBegun() const { return m_day || m_morning != m_dawns.front(); }
    /// Returns the business as it counts for stars: as it is now, or as it was after the town's last day.
    const Business& judgedBusiness() const;
    /// Returns from 0 to 3 stars. An objective earns its star at once, and a cash goal after the last day.
    int stars() const;

    /// Returns what is known of today or of a day soon after it.
    Agenda agenda(int daysAhead = 0) const;
    /// Returns today's agenda and the next days', but none for after the game's end.
    std::vector<Agenda> agendas() const;
    Weather forecast() const { return forecastFor(m_morning.day(), m_atlas->scenario(), m_seed); }
    std::optional<Occasion> occasion() const { return agenda().occasion; }
    /// Returns today's rent of each site.
    std::vector<Cents> rents() const { return rentsOn(m_morning.day(), *m_atlas, m_morning.kit(), m_seed); }
    /// Returns the site beside which the rival sets up today, if he comes.
    std::optional<std::size_t> rivalSite() const;
    /// Returns the same, but only if he comes with the stand where it is now.
    std::optional<std::size_t> rivalExpected() const;
    /// Returns what the rival wants for his business, once he is willing to sell.
    std::optional<Cents> rivalsPrice() const;
    /// Returns who usually passes a site on a day of the week like this one.
    const Survey& survey(std::size_t site) const;
    std::vector<Mark> timeline() const;
    /// The window and the built-in players keep back what has not been taught. The rules refuse none of it.
    bool hasTaught(Lesson lesson) const
    {
        return m_atlas->scenario().programme.hasTaught(lesson, business().day());
    }

    /// The next five methods may be called only in the morning.
    Business& morning();
    Result<void> rentSite(std::size_t site) { return morning().rentSite(site, rents()[site]); }
    Result<void> checkSignTile(Cell tile) const;
    /// Places a sign, or takes up the one that is there.
    Result<void> toggleSign(Cell tile);
    /// A day that nobody watches has no cars.
    void open(bool isWatched = true);

    /// Null in the morning.
    Day* day();
    const Day* day() const { return m_day ? &*m_day : nullptr; }
    /// This may be called only in the evening.
    void goToNextMorning();
    /// Goes back to the dawn of this day or an earlier one. Its weather and people will be the same.
    void retry(int day);
    /// After the last day, this lets the game go on without end.
    void playOn();

    /// Returns all that the player has done, with waits joined. From the same town, seed and company they
    /// play this game again. A game that was begun by version 1 has none.
    const std::optional<std::vector<Action>>& actions() const { return m_actions; }
    void record(const Action& action);

    /// Returns the oldest version of the format that can hold the game.
    int savedVersion() const { return m_isAsVersion1 ? 1 : 2; }
    /// Reading needs a game that has not begun.
    void archive(JsonArchive& archive);

private:
    void archiveVersion2(JsonArchive& archive);

    SharedAtlas m_atlas;
    std::uint64_t m_seed;
    bool m_isEndless;
    std::optional<Company> m_company;
    std::vector<Business> m_dawns;
    /// The rival's business at each of the same dawns.
    std::vector<Business> m_rivalDawns;
    /// While a day runs, this stays as it was on opening.
    Business m_morning;
    std::optional<Day> m_day;
    std::optional<std::vector<Action>> m_actions{std::in_place};
    /// The game was read from version 1, and nothing has had the chance to change it since.
    bool m_isAsVersion1 = false;
};

void archiveCompany(JsonArchive& archive, Company& company);

} // namespace gridcade::lemonade
