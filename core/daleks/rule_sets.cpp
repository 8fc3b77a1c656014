#include "core/daleks/rule_sets.h"

#include "core/base/text.h"
#include "core/daleks/expedition/dealer.h"
#include "core/daleks/expedition/expedition.h"
#include "core/daleks/generator.h"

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
     .daleksPerBoard = 1,
     .isFair = true},
}};

template <auto field>
constexpr CustomNumber ofSet(int least, int most)
{
    return {least, most, [](const RuleSet& set) { return set.*field; },
            [](RuleSet& set, int value) { set.*field = value; }};
}

template <auto field>
constexpr CustomNumber ofRules(int least, int most)
{
    return {least, most, [](const RuleSet& set) -> int { return set.rules.*field; },
            [](RuleSet& set, int value) { set.rules.*field = value; }};
}

constexpr std::array allCustomNumbers{ofSet<&RuleSet::width>(smallestSetSide, largestBoardSide),
                                      ofSet<&RuleSet::height>(smallestSetSide, largestBoardSide),
                                      ofSet<&RuleSet::baseDaleks>(0, mostPerBoard),
                                      ofSet<&RuleSet::daleksPerBoard>(0, mostPerBoard),
                                      ofSet<&RuleSet::fastPerBoard>(0, mostPerBoard),
                                      ofRules<&Rules::blasts>(unlimited, mostPerBoard),
                                      ofSet<&RuleSet::blastsPerBoard>(0, mostPerBoard),
                                      ofRules<&Rules::teleports>(unlimited, mostPerBoard),
                                      ofRules<&Rules::safeTeleports>(unlimited, mostPerBoard),
                                      ofRules<&Rules::mostEarnedSafeTeleports>(0, mostPerBoard),
                                      ofRules<&Rules::pushPiles>(0, 1),
                                      ofRules<&Rules::teleportsAvoidDaleks>(0, 1)};

} // namespace

std::span<const RuleSet> ruleSets()
{
    return allSets;
}

const RuleSet& classicRules()
{
    return allSets.front();
}

std::span<const CustomNumber> customNumbers()
{
    return allCustomNumbers;
}

const RuleSet* ruleSetNamed(const QString& name)
{
    static const RuleSet expedition = expeditionRules(1, 0);
    if (equalIgnoringCase(expedition.name, name.toStdString()))
        return &expedition;
    const auto* found = std::ranges::find_if(
        allSets, [&](const RuleSet& set) { return equalIgnoringCase(set.name, name.toStdString()); });
    return found == allSets.end() ? nullptr : found;
}

const RuleSet* presetFor(const Rules& rules)
{
    const auto special = [](const Rules& each) {
        return std::pair(each.teleportsAvoidDaleks, each.mostEarnedSafeTeleports);
    };
    const auto* found =
        std::ranges::find(allSets, special(rules), [&](const RuleSet& set) { return special(set.rules); });
    return found == allSets.end() || special(rules) == special({}) ? nullptr : found;
}

Board dealBoard(const RuleSet& set, int number, Random& random)
{
    if (set.isExpedition())
        return expeditionBoard(number, set.grade, random);
    return set.isFair ? fairBoard(number, random) : scatterBoard(set, number, random);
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
    const auto scatter = [&](Square square, std::int64_t count) {
        for (int i = 0; i < count && !free.empty(); ++i) {
            std::swap(free[random.below(static_cast<int>(free.size()))], free.back());
            board[free.back()] = square;
            free.pop_back();
        }
    };
    scatter(Square::Dalek, std::min<std::int64_t>(set.baseDaleks + std::int64_t{set.daleksPerBoard} * number,
                                                  set.mostDaleks));
    scatter(Square::FastDalek, std::int64_t{set.fastPerBoard} * number);
    return board;
}

} // namespace gridcade::daleks
