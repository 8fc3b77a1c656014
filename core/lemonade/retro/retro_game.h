#pragma once

#include "core/lemonade/game.h"
#include "core/lemonade/retro/retro_rules.h"

namespace gridcade::lemonade {

constexpr int retroMostPlayers = 4;

/// One to four players under the 1979 rules. Each gives an order in turn, and then the town acts out each
/// one's day. The formula alone decides the sales.
class RetroGame {
public:
    struct Player {
        Cents cash = retroStartCash; ///< The cash as it was this morning.
        RetroOrder order;
    };

    RetroGame(SharedAtlas atlas, std::uint64_t seed, int players = 1);

    const Atlas& atlas() const { return *m_atlas; }
    const SharedAtlas& sharedAtlas() const { return m_atlas; }
    std::uint64_t seed() const { return m_seed; }
    Phase phase() const { return m_phase; }
    int dayNumber() const { return m_dayNumber; }
    bool hasBegun() const { return m_dayNumber > 1 || m_turn > 0 || m_phase != Phase::Morning; }
    RetroWeather weather() const { return retroWeatherOn(m_dayNumber, m_seed); }
    Cents glassCost() const { return retroGlassCost(m_dayNumber); }
    const std::vector<Player>& players() const { return m_players; }
    /// A player is out when they cannot afford a glass.
    bool isOut(const Player& player) const { return player.cash < glassCost(); }
    RetroOutcome outcomeOf(const Player& player) const
    {
        return retroOutcomeOf(player.order, glassCost(), weather());
    }

    /// Returns the player whose order is being given, or whose day is being shown.
    std::size_t turn() const { return m_turn; }
    const Player& current() const { return m_players[m_turn]; }
    /// This may be called only in the morning. Each number is kept within its limits.
    Result<void> setOrder(RetroOrder order);
    /// Ends an order, a player's day or the evening.
    void moveOn();

    /// Returns the current player's day, or in the evening the last day that was shown.
    Day* day() { return m_actedDay ? &*m_actedDay : nullptr; }
    const Day* day() const { return m_actedDay ? &*m_actedDay : nullptr; }
    int soldSoFar() const;

    /// Reading needs a game that has not begun.
    void archive(JsonArchive& archive);

private:
    /// Returns the first player from this one on who is not out, if there is one.
    std::optional<std::size_t> nextPlayerFrom(std::size_t first) const;
    void startMorning();
    void startActedDay();

    SharedAtlas m_atlas;
    std::uint64_t m_seed;
    std::vector<Player> m_players;
    int m_dayNumber = 1;
    Phase m_phase = Phase::Morning;
    std::size_t m_turn = 0;
    std::optional<Day> m_actedDay;
};

} // namespace gridcade::lemonade
