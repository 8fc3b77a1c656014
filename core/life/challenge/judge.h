#pragma once

#include "core/grid/problem.h"
#include "core/life/challenge/challenge.h"

namespace gridcade::life {

struct Judgement {
    bool isWon = false;
    Population cells = 0;
    int stars = 0;
    /// If the answer has not won, this sentence says why.
    QString why;
};

/// Lists the states that the player may draw, in rising order. They are those of the solution, or else
/// state 1.
std::vector<State> statesToDraw(const Challenge& challenge);
/// Describes a goal in the words that suit the rule. Under a rule file, areas are watched for any change.
QString describe(const Goal& goal, const Challenge& challenge, const Rule& rule);

/// Refuses an answer that lies outside the zones or is over the budget. The cause is a sentence.
Result<void> checkAnswer(const Challenge& challenge, const Cells& answer);
Judgement judge(const Snapshot& pattern, const Challenge& challenge, const Cells& answer);

/// Returns the run's own name, or else one made from its place among Challenge::runs().
QString nameOfRun(const Challenge& challenge, std::size_t run);
/// Puts the run's name before a sentence about it, if the challenge has several runs.
QString aboutRun(const Challenge& challenge, std::size_t run, const QString& sentence);

/// Lists what keeps any answer from being judged.
std::vector<Problem> flawsOf(const Snapshot& pattern, const Challenge& challenge);
/// Lists the flaws, or else what is wrong with the author's solution.
std::vector<Problem> problems(const Snapshot& pattern, const Challenge& challenge);
/// Lists what the author probably did not mean, though the challenge can be played with it.
std::vector<Problem> adviceOn(const Snapshot& pattern, const Challenge& challenge);

} // namespace gridcade::life
