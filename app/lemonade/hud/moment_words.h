#pragma once

#include "core/lemonade/day/day.h"

// How the answers to a moment read, and the state that they leave the stand in.
namespace gridcade::app {

/// One thing that follows from an answer, in a few words.
struct Consequence {
    enum class Worth : std::uint8_t { Gain, Cost, Neither };

    Worth worth = Worth::Neither;
    QString text;
};

/// The sign tells a gain from a cost without its colour.
QString signedText(const Consequence& consequence);

/// Returns all that follows from an answer, with the gains first. It is never empty.
std::vector<Consequence> consequencesOf(const lemonade::Answer& answer, lemonade::WalkerKind kind, int actors,
                                        const lemonade::Scenario& scenario);
QString whatSellerDoes(const lemonade::Day& day);
/// Returns a line for each spell that is in force, with the time that it has left.
QStringList spellsOf(const lemonade::Day& day);

} // namespace gridcade::app
