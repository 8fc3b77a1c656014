#pragma once

#include "core/daleks/replay.h"

// Each high score is a replay in a file of its own, in the XDG data folder. The score is whatever the moves
// earn, two copies of the app never write the same file, and damage to one costs no other.
namespace gridcade::app {

constexpr std::size_t scoresShown = 10;

struct HighScore {
    std::int64_t score = 0;
    int board = 0;
    QString player;
    QString date;
    daleks::Game::Aids aids;
    /// The path of the replay. It is empty for a score from before replays were kept.
    QString path;
};

struct ScoreTable {
    /// The best comes first.
    std::vector<HighScore> scores;
    /// There is one for each damaged file that has just been set aside.
    QStringList warnings;
    /// How many scores only a newer Gridcade can read. Their files are left alone.
    int fromNewerVersions = 0;

    /// Returns the score's place, counted from 1, or 0 if it is not among those shown.
    int rankOf(const QString& path) const;
};

/// Custom rules have a table for each choice of numbers, and the expedition one for each grade.
ScoreTable readScores(const daleks::RuleSet& set);
/// A run keeps only its best score, however often it ends. Returns the replay's path, or nothing if the score
/// is too low to be shown.
Result<QString> enterScore(const daleks::Replay& replay);
Result<void> renameScore(const QString& path, const QString& player);

} // namespace gridcade::app
