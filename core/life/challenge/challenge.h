#pragma once

#include "core/life/snapshot.h"

#include <QStringList>

namespace gridcade::life {

struct Goal {
    enum class Kind : std::uint8_t {
        Empty, ///< No cell is alive at the end.
        Alive, ///< Some cell is alive at the end.
        Reach, ///< A cell of the area is alive at some generation.
        Avoid, ///< No cell of the area is ever alive.
        Keep,  ///< The area looks at the end as it did at the start.
        Make,  ///< At least `count` such objects stand apart at the end.
    };

    Kind kind = Kind::Empty;
    Rect area;
    std::string apgcode;
    int count = 1;

    bool hasArea() const { return kind == Kind::Reach || kind == Kind::Avoid || kind == Kind::Keep; }
    bool operator==(const Goal&) const = default;
};

constexpr std::array<std::string_view, 6> goalNames{"empty", "alive", "reach", "avoid", "keep", "make"};

/// One run that an answer must pass. Several of them ask for something like a logic gate.
struct Case {
    QString name;
    /// These are added to the pattern for this run only.
    Cells cells;
    std::vector<Goal> goals;
    bool operator==(const Case&) const = default;
};

/// Asks the player to add a few cells to a pattern, so that it does something.
struct Challenge {
    static constexpr int mostCells = 10'000;
    static constexpr int mostGenerations = 100'000;
    /// This limits the zones, the goals of one run, the hints and the shapes.
    static constexpr std::size_t longestList = 64;
    static constexpr std::size_t mostCases = 16;

    std::vector<Rect> zones;
    /// The player may add this many live cells.
    int cells = 10;
    int generations = 100;
    /// These are for the pattern without any case's cells.
    std::vector<Goal> goals;
    std::vector<Case> cases;
    /// The author's own answer proves that there is one, and its cells are the par.
    std::optional<Cells> solution;
    /// Each hint gives more away than the one before.
    QStringList hints;
    /// The player is handed the objects with these apgcodes, to put down whole.
    std::vector<std::string> shapes;

    bool isInZone(Cell cell) const;
    /// Without a solution, the par is the budget.
    int par() const;
    int starsFor(int cellsUsed) const;
    /// Returns all that an answer must pass: the pattern by itself if that has goals, and then each case.
    std::vector<Case> runs() const;
    /// Returns the letter by which an area of the goals goes, on the board and in words.
    QString letterOf(const Rect& area) const;
    bool operator==(const Challenge&) const = default;
};

/// Returns the goal as a short instruction without a full stop, such as "Keep area A clear".
QString describe(const Goal& goal, const Challenge& challenge);

} // namespace gridcade::life
