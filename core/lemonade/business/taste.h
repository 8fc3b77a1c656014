#pragma once

#include "core/base/json_archive.h"
#include "core/lemonade/town/town.h"

// What each kind of walker thinks of a cup, and of the stand. Shares are in thousandths.
namespace gridcade::lemonade {

enum class WalkerKind : std::uint8_t { Child, Commuter, Jogger, Retiree };
constexpr std::size_t kindCount = 4;
constexpr std::array<WalkerKind, kindCount> allKinds{WalkerKind::Child, WalkerKind::Commuter,
                                                     WalkerKind::Jogger, WalkerKind::Retiree};
constexpr std::array<std::string_view, kindCount> kindNames{"child", "commuter", "jogger", "retiree"};

constexpr int leastSugar = 1;
constexpr int mostSugar = 9;
constexpr int mostIce = 5;

struct Recipe {
    int sugar = 4; ///< For each pitcher. One sugar is a tenth of full sweetness.
    int ice = 2;   ///< Cubes for each cup.

    bool operator==(const Recipe&) const = default;
};

enum class Verdict : std::uint8_t { Liked, TooSour, TooSweet, TooWarm, TooIcy };
constexpr std::size_t verdictCount = 5;

struct Opinion {
    int satisfaction;
    /// If they did not like the cup, this names the worse of its faults.
    Verdict verdict;
};

Opinion opinionOf(WalkerKind kind, const Recipe& cup, int temperature, bool isKeptCold = false);
int idealSugar(WalkerKind kind);
int idealIce(int temperature, bool isKeptCold);

/// How well one kind of walker thinks of the stand. A day's customers change it only at night.
class Reputation {
public:
    /// The old reputation weighs as much as this many customers.
    static constexpr int memory = 20;
    /// Someone who gives up in line, or finds the stand sold out, counts as having this satisfaction.
    static constexpr int turnedAway = 300;

    int value() const { return m_value; }
    /// Returns what a walker pays here who would pay `usual` at a stand that they had never heard of.
    Cents scale(Cents usual) const { return usual * (6000 + 8 * m_value) / 10'000; }

    void hear(int satisfaction);
    /// Moves the reputation toward the day's mean satisfaction. The more customers there were, the further it
    /// moves.
    void settle();

    void archive(JsonArchive& archive);
    bool operator==(const Reputation&) const = default;

private:
    int m_value = 500;
    int m_heard = 0;
    int m_total = 0;
};

} // namespace gridcade::lemonade
