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
};

std::span<const RuleSet> ruleSets();
const RuleSet& classicRules();

/// The random board with this number, counted from 1.
Board scatterBoard(const RuleSet& set, int number, Random& random);

} // namespace gridcade::daleks
