#pragma once

#include "app/lemonade/headline.h"
#include "core/lemonade/game.h"

namespace gridcade::app {

/// A short piece in the paper.
struct Snippet {
    /// The name of a drawing in resources/art/town.
    QString picture;
    QString text;
    /// Who said it, or what follows from it. It may be empty.
    QString footnote;
};

/// All the words of one evening's paper. They are plain text, and some are the designer's own.
struct EveningPaper {
    QString masthead;
    QString date;
    Headline headline;
    QString story;
    std::vector<Snippet> quotes;
    std::vector<Snippet> news;
    /// There is none after the last day.
    std::optional<Snippet> tomorrow;
    Advice advice;
};

/// The game must be in its evening.
EveningPaper paperOf(const lemonade::Game& game, const QString& townName);

} // namespace gridcade::app
