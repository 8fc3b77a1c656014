#pragma once

#include "core/base/json_archive.h"
#include "core/lemonade/business/products.h"

// What each kind of walker thinks of a cup, and of the stand. Shares are in thousandths.
namespace gridcade::lemonade {

enum class Verdict : std::uint8_t { Liked, TooSour, TooSweet, TooWarm, TooIcy };
constexpr std::size_t verdictCount = 5;
constexpr std::array<std::string_view, verdictCount> verdictNames{"liked", "tooSour", "tooSweet", "tooWarm",
                                                                  "tooIcy"};

/// Someone who is at least this satisfied tells others, and may become a regular.
constexpr int lovedSatisfaction = 800;

/// The sugar that each kind likes in most places. A town and a summer each move it a little.
constexpr ByKind<int> usualSugar{8, 4, 2, 6};

struct Opinion {
    int satisfaction;
    /// If they did not like the cup, this names the worse of its faults.
    Verdict verdict;
    /// This names the worse fault even of a cup that they liked.
    Verdict fault = Verdict::Liked;

    bool isLoved() const { return satisfaction >= lovedSatisfaction; }
};

/// All that decides how a cup tastes, apart from what is in it.
struct Palate {
    int idealSugar = 4;
    int temperature = 25;
    bool isKeptCold = false;
    /// Good equipment adds this much satisfaction.
    int quality = 0;
};

Opinion opinionOf(Product product, const Recipe& cup, const Palate& palate);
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
    /// News of a kindness or a slight gets round at once.
    void shift(int change) { m_value = std::clamp(m_value + change, 0, 1000); }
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
