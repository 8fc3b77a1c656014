#pragma once

#include "core/level/level_file.h"

// A result is a level, what a player did in it, and what that is said to have earned. Nothing here believes
// that claim; verification.h works it out again.
namespace gridcade {

constexpr std::string_view resultFormat = "gridcade-result";
constexpr int resultVersion = 1;

/// How well one game went.
struct Score {
    /// This says what the two numbers count.
    enum class Kind : std::uint8_t {
        Challenge, ///< The amount is the cells that were used, and the length is 0.
        Board,     ///< They are points and moves.
        Run,       ///< They are points and boards.
        Business,  ///< They are cents and days.
        Retro,     ///< They are cents and days, under the 1979 rules.
    };

    Kind kind = Kind::Challenge;
    std::int64_t amount = 0;
    int length = 0;
    int stars = 0;
    bool isWon = false;

    bool countsCash() const { return kind == Kind::Business || kind == Kind::Retro; }
    /// A game without a goal earns none.
    bool canHaveStars() const { return kind != Kind::Run && kind != Kind::Retro; }
    /// Both scores must be from one level. Unless they areComparable, neither beats the other.
    bool beats(const Score& other) const;
    bool operator==(const Score&) const = default;
};

/// What a player did and earned, without the level.
struct Performance {
    Score score;
    /// This is the rulesVersionOf the game when it was played.
    int rulesVersion = 0;
    /// The player says that they took back moves, had hints or retried a morning. Nothing can check that.
    bool hadHelp = false;
    /// The seed and the moves, as a JSON object that play.h reads. They stay text until they are played, so
    /// that moves which later rules refuse do not keep the level from opening.
    std::string play;

    bool operator==(const Performance&) const = default;
};

struct SharedResult {
    Level level;
    Performance performance;
    /// Either may be empty. The date is YYYY-MM-DD.
    QString player;
    QString date;

    const Score& score() const { return performance.score; }
    bool operator==(const SharedResult&) const = default;
};

/// This number goes up whenever a game's rules change so that the same moves could earn something else.
int rulesVersionOf(GameId game);

/// Errors go to the value's reader.
Performance readPerformance(const JsonValue& object, GameId game);
void writePerformance(const Performance& performance, JsonObject& object);
SharedResult readResult(const JsonValue& root);
QByteArray resultToJson(const SharedResult& result);

} // namespace gridcade
