#pragma once

#include "core/life/rules/tables/rule_section.h"

#include <map>

namespace gridcade::life {

/// A colour is 0xAARRGGBB.
using Colour = std::uint32_t;

struct StateIcons {
    int side = 0;
    /// Each icon has side by side pixels, and the first is for state 1. Black is see-through.
    std::vector<std::vector<Colour>> icons;
    /// Grey icons are tinted with their state's colour.
    bool areGrey = true;
};

/// How a rule's states are called and drawn. A rule may leave any of it out.
struct StateLooks {
    std::map<int, QString> names;
    std::map<int, Colour> colours;
    StateIcons icons;
};

/// These two skip the lines that they cannot use, as Golly does.
std::map<int, QString> readStateNames(const RuleSection& section, int states);
std::map<int, Colour> readStateColours(const RuleSection& section, int states);
/// Returns the largest size of icons that is whole, since a view can always draw them smaller.
StateIcons readStateIcons(const RuleSection& section);

} // namespace gridcade::life
