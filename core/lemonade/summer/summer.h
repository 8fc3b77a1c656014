#pragma once

#include "core/lemonade/game.h"

namespace gridcade::lemonade {

/// One row of resources/catalogues/summer.json. The last row is the town that ends the summer.
struct SummerTown {
    /// This is the id of a shipped town, which also names its file.
    std::string id;
    /// The town opens when the company has this many stars, and has been to this many other towns.
    int starsNeeded = 0;
    int townsNeeded = 0;
    /// Its place on the picture of the county.
    Cell at;
    /// One sentence says what plays differently here, and a drawing in resources/art/town/symbols shows it.
    QString twist;
    QString symbol;
};

std::span<const SummerTown> summerTowns();
/// Returns the path of the town's level among the program's resources.
QString levelPathOf(const SummerTown& town);

/// A company's way through the towns of the map. Each stay is a Game, which this starts and takes back.
class Summer {
public:
    /// A stay that was played to its last day. Towns count by their row.
    struct Stay {
        std::size_t town = 0;
        int days = 0;
        int stars = 0;
        int cups = 0;
        Cents takings = 0;

        bool operator==(const Stay&) const = default;
    };

    explicit Summer(std::uint64_t seed = 0) : m_seed(seed) {}

    std::uint64_t seed() const { return m_seed; }
    const std::vector<Stay>& stays() const { return m_stays; }
    /// Returns what the company had when it last left a town. There is none before the first stay has ended.
    const std::optional<Company>& company() const { return m_company; }
    /// Returns the town that the company is in, if it is not on the road.
    std::optional<std::size_t> currentTown() const { return m_currentTown; }
    int days() const;
    /// A town that was visited twice counts with its better stay.
    int starsIn(std::size_t town) const;
    int stars() const;
    bool hasVisited(std::size_t town) const;
    int townsVisited() const;
    bool isOpen(std::size_t town) const;
    bool isFinished() const { return hasVisited(summerTowns().size() - 1); }

    /// A town can be visited again, for its missing stars. Travelling during a stay gives that stay up, and
    /// the company is as it was on arrival.
    Result<void> travelTo(std::size_t town);
    std::uint64_t seedOfStay() const;
    /// Returns the current stay's game on its first morning. `atlas` is that of the current town.
    Game gameIn(const SharedAtlas& atlas) const;
    /// Returns whether a game is the current stay's.
    bool owns(const Game& game) const;
    /// Ends the current stay with its game, whose last day must be over.
    Result<void> leaveTown(const Game& game);

    void archive(JsonArchive& archive);
    bool operator==(const Summer&) const = default;

private:
    std::uint64_t m_seed;
    std::vector<Stay> m_stays;
    std::optional<Company> m_company;
    std::optional<std::size_t> m_currentTown;
};

constexpr int summerVersion = 1;
Result<Summer> readSummer(const QByteArray& bytes);
QByteArray writeSummer(Summer summer);

} // namespace gridcade::lemonade
