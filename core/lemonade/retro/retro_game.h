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
        /// There is one for each earlier day on which the player was in business, if the game isRecorded().
        std::vector<RetroOrder> pastOrders;
    };

    RetroGame(SharedAtlas atlas, std::uint64_t seed, int players = 1, int lastDay = mostDays);

    const Atlas& atlas() const { return *m_atlas; }
    const SharedAtlas& sharedAtlas() const { return m_atlas; }
    std::uint64_t seed() const { return m_seed; }
    Phase phase() const { return m_phase; }
    int dayNumber() const { return m_dayNumber; }
    /// Only a game that is played against a result has a last day before mostDays.
    int lastDay() const { return m_lastDay; }
    /// The first release did not keep the orders of earlier days.
    bool isRecorded() const;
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
    /// The rules have no last day, so the players may end the game on any evening.
    Result<void> finish();
    /// Returns whether the game is over although somebody could still trade.
    bool canPlayOn() const;
    /// Goes on with such a game, without a last day.
    Result<void> playOn();

    /// Returns the current player's day, or in the evening the last day that was shown.
    Day* day() { return m_actedDay ? &*m_actedDay : nullptr; }
    const Day* day() const { return m_actedDay ? &*m_actedDay : nullptr; }
    int soldSoFar() const;

    /// Returns the oldest version of the format that can hold the game.
    int savedVersion() const;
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
    int m_lastDay;
    int m_dayNumber = 1;
    Phase m_phase = Phase::Morning;
    std::size_t m_turn = 0;
    std::optional<Day> m_actedDay;
};

/// Reads or writes a list of orders, one for each day.
void archiveOrders(JsonArchive& archive, std::string_view key, std::vector<RetroOrder>& orders);

} // namespace gridcade::lemonade
