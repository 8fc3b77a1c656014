#pragma once

#include "core/lemonade/summer/summer.h"

// How the summer and the result of a town read on screen.
namespace gridcade::app {

QString nameOfSummerTown(std::size_t town);
/// Says in a few words what a locked town still needs, such as "2 more stars".
QString shortNeedOf(const lemonade::Summer& summer, std::size_t town);
/// Says all of it, in a sentence.
QString needOf(const lemonade::Summer& summer, std::size_t town);

/// These two are for a game that is over.
QString verdictOn(const lemonade::Game& game);
QString summaryOf(const lemonade::Game& game);

/// One of the three things that earn a star in a town: an objective, or a cash goal.
struct StarGoal {
    QString text;
    /// This is empty for a town that has not been played.
    QString result;
    bool isMet = false;
};
std::vector<StarGoal> goalsOf(const lemonade::Scenario& scenario);
/// Returns none for a game without end.
std::vector<StarGoal> resultsOf(const lemonade::Game& game);

} // namespace gridcade::app
