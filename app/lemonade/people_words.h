#pragma once

#include "core/lemonade/day/day.h"

// Who the town's people are, and what they think.
namespace gridcade::app {

/// Returns the name of someone of the cast, or else the first name that goes with these looks.
QString nameOfPerson(std::uint32_t looks, std::optional<lemonade::CastMember> cast = {});
/// Returns words such as "Mina, a jogger".
QString introduce(const lemonade::Walker& walker, const lemonade::Day& day);
QString thoughtsOf(const lemonade::Walker& walker, const lemonade::Day& day);
/// Returns words such as "On the way to Riverside School". They hold the designer's own text.
QString errandOf(const lemonade::Walker& walker, const lemonade::Town& town);
QString namesOf(const std::vector<lemonade::Regular>& regulars);

} // namespace gridcade::app
