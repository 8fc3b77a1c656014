#include "core/life/rules/rule_names.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace gridcade::life {
namespace {

constexpr auto names = std::to_array<RuleName>({
    {"Life", "B3/S23", true},
    {"Conway", "B3/S23", true},
    {"Conway's", "B3/S23", true},
    {"Conway's Life", "B3/S23", true},
    {"Game of Life", "B3/S23", true},
    {"Conway's Game of Life", "B3/S23", true},
    {"HighLife", "B36/S23"},
    {"Day & Night", "B3678/S34678"},
    {"Seeds", "B2/S", true},
    {"Life without Death", "B3/S012345678"},
    {"Replicator", "B1357/S1357", true},
    {"2x2", "B36/S125", true},
    {"34 Life", "B34/S34"},
    {"Diamoeba", "B35678/S5678"},
    {"Morley", "B368/S245", true},
    {"Move", "B368/S245", true},
    {"Maze", "B3/S12345", true},
    {"Mazectric", "B3/S1234"},
    {"Coral", "B3/S45678", true},
    {"Anneal", "B4678/S35678", true},
    {"DryLife", "B37/S23"},
    {"Pedestrian Life", "B38/S23"},
    {"Gnarl", "B1/S1", true},
    {"tlife", "B3/S2-i34q"},
    {"Brian's Brain", "/2/3"},
    {"Star Wars", "345/2/4", true},
    {"Frogs", "12/34/3", true},
    {"Langton's ant", "Langtons-Ant", true},
    {"Von Neumann's rule", "JvN29", true},
    {"Bosco's rule", "R5,C0,M1,S34..58,B34..45,NM"},
    {"Majority", "R4,C0,M1,S41..81,B41..81,NM", true},
    {"Callahan's hexagons", "B2o/S2m34H"},
    {"Rule 30", "W30", true},
    {"Rule 110", "W110", true},
});

std::string plainSpelling(std::string_view text)
{
    std::string plain;
    for (const QChar character : toQString(text)) {
        if (character == '&')
            plain += "and";
        else if (!QStringView(u" \t-_'’").contains(character))
            plain += toLower(character.toLatin1());
    }
    return plain;
}

} // namespace

std::span<const RuleName> ruleNames()
{
    return names;
}

const RuleName* findRuleName(std::string_view text)
{
    static const auto spellings = [] {
        std::array<std::string, names.size()> plain;
        std::ranges::transform(names, plain.begin(), plainSpelling, &RuleName::name);
        return plain;
    }();
    const auto* found = std::ranges::find(spellings, plainSpelling(text));
    return found == spellings.end() ? nullptr : &names[found - spellings.begin()];
}

} // namespace gridcade::life
