#pragma once

#include "core/base/json_reader.h"
#include "core/daleks/rule_sets.h"

namespace gridcade::daleks {

/// What a Daleks level file holds.
struct Setup {
    Board board;
    Rules rules;
    const RuleSet* preset = nullptr;
    Extras ruleExtras;
    /// What the first hint says. It may be empty.
    QString idea;

    bool operator==(const Setup&) const = default;
};

/// These are the keys that version 2 added. In an older file they are the user's own.
constexpr std::array<std::string_view, 4> keysOfVersionTwo{"floor", "goal", "turns", "idea"};

/// Returns the oldest version of the format that holds all of the setup.
int versionOf(const Setup& setup);
Setup readSetup(const JsonValue& level, int version);
void writeSetup(const Setup& setup, JsonObject& level);

/// These two are for a board by itself, which is only its rows if it is plain.
Board readBoard(const JsonValue& value);
Json writeBoard(const Board& board);

} // namespace gridcade::daleks
