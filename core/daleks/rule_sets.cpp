#include "core/daleks/rule_sets.h"

namespace gridcade::daleks {
namespace {

constexpr std::array<RuleSet, 4> allSets{{
    {.name = "classic", .width = 30, .height = 20, .daleksPerBoard = 5, .blastsPerBoard = 1},
    {.name = "bsd",
     .rules = {.blasts = 0, .teleportsAvoidDaleks = true},
     .width = 59,
     .height = 22,
     .daleksPerBoard = 10,
     .mostDaleks = 40,
     .doctorInCentre = false},
    {.name = "robots2",
     .rules = {.blasts = 0, .safeTeleports = 1, .pushPiles = true, .mostEarnedSafeTeleports = 10},
     .width = 45,
     .height = 30,
     .daleksPerBoard = 8,
     .fastPerBoard = 2},
    {.name = "fair",
     .rules = {.blasts = 0, .teleports = 0},
     .width = 15,
     .height = 15,
     .baseDaleks = 3,
     .daleksPerBoard = 1},
}};

} // namespace

std::span<const RuleSet> ruleSets()
{
    return allSets;
}

const RuleSet& classicRules()
{
    return allSets.front();
}

Board scatterBoard(const RuleSet& set, int number, Random& random)
{
    Board board(set.width, set.height);
    const Cell doctor = set.doctorInCentre ? Cell{set.width / 2, set.height / 2}
                                           : Cell{random.below(set.width), random.below(set.height)};
    board[doctor] = Square::Doctor;

    // A Doctor in the centre gets a clear ring, so that his first move is a choice.
    const int clearance = set.doctorInCentre ? 1 : 0;
    std::vector<Cell> free;
    board.forEach([&](Cell cell, Square) {
        if (stepsBetween(cell, doctor) > clearance)
            free.push_back(cell);
    });
    const auto scatter = [&](Square square, int count) {
        for (int i = 0; i < count && !free.empty(); ++i) {
            std::swap(free[random.below(static_cast<int>(free.size()))], free.back());
            board[free.back()] = square;
            free.pop_back();
        }
    };
    scatter(Square::Dalek, std::min(set.baseDaleks + set.daleksPerBoard * number, set.mostDaleks));
    scatter(Square::FastDalek, set.fastPerBoard * number);
    return board;
}

} // namespace gridcade::daleks
