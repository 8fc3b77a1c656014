#pragma once

#include "core/daleks/board.h"

#include <span>

namespace gridcade::daleks {

constexpr int unlimited = -1;
constexpr int mostCharges = 1'000'000;

/// The Doctor's aids, as charges left, and the rules that vary between games.
struct Rules {
    int blasts = 1;
    int teleports = unlimited;
    int safeTeleports = 0;
    bool pushPiles = false;
    bool teleportsAvoidDaleks = false;
    /// Each kill in a last stand earns a safe teleport, until he holds this many.
    int mostEarnedSafeTeleports = 0;

    bool operator==(const Rules&) const = default;
};

/// The rules of an endless game, and how its boards grow.
struct RuleSet {
    std::string_view name;
    Rules rules;
    int width = 0;
    int height = 0;
    int baseDaleks = 0;
    int daleksPerBoard = 0;
    int mostDaleks = largestBoardSide * largestBoardSide;
    int fastPerBoard = 0;
    int blastsPerBoard = 0;
    bool doctorInCentre = true;
    /// A fair set's boards come from fairBoard, and the numbers above only describe them.
    bool isFair = false;
    /// Only an expedition has a grade, counted from 1, and a kit.
    int grade = 0;
    int kit = 0;

    bool isExpedition() const { return grade > 0; }

    bool operator==(const RuleSet&) const = default;
};

constexpr std::string_view customName = "custom";
constexpr int smallestSetSide = 5;
constexpr int mostPerBoard = 10'000;

/// One thing that a player can choose about custom rules; a flag is a number from 0 to 1.
struct CustomNumber {
    int least;
    int most;
    int (*get)(const RuleSet&);
    void (*set)(RuleSet&, int);
};
/// Shared codes list them in this order, so new ones go at the end.
std::span<const CustomNumber> customNumbers();

std::span<const RuleSet> ruleSets();
const RuleSet& classicRules();

/// Ignores the case of the name, and returns null if no set has it. The expedition is not one of ruleSets(),
/// but is found here, at its first grade and with its first kit.
const RuleSet* ruleSetNamed(const QString& name);
/// Returns the set that a level file should name to get these special rules, or null if none is needed or
/// none fits.
const RuleSet* presetFor(const Rules& rules);

/// Deals the board with this number, counted from 1.
Board dealBoard(const RuleSet& set, int number, Random& random);
/// Like dealBoard, but scatters the Daleks at random even if the set is fair.
Board scatterBoard(const RuleSet& set, int number, Random& random);

} // namespace gridcade::daleks
