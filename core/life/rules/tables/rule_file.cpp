#include "core/life/rules/tables/rule_file.h"

#include "core/life/formats/text_lines.h"
#include "core/life/rules/tables/rule_tree.h"
#include "core/life/rules/tables/table_reader.h"

namespace gridcade::life {
namespace {

bool isSectionHeading(std::string_view line)
{
    return line.size() > 1 && line[0] == '@' && line[1] >= 'A' && line[1] <= 'Z';
}

/// Returns the first section that has one of the headings.
std::optional<RuleSection> findSection(std::string_view text,
                                       std::initializer_list<std::string_view> headings)
{
    std::optional<RuleSection> section;
    for (TextLines lines(text); lines.next();) {
        const RuleLine line{lines.line(), lines.number()};
        if (isSectionHeading(line.text)) {
            if (section)
                break;
            if (std::ranges::any_of(headings, [&](auto heading) { return lines.after(heading).has_value(); }))
                section = RuleSection{line};
        } else if (section && !line.text.empty() && !line.text.starts_with('#')) {
            section->lines.push_back(line);
        }
    }
    return section;
}

Result<Behaviour> readBehaviour(std::string_view text)
{
    const auto section = findSection(text, {"@TABLE", "@TREE"});
    if (!section)
        return fail(Text::tr("the rule has neither a @TABLE nor a @TREE"), 1);
    auto behaviour =
        section->heading.text.starts_with("@TREE") ? readRuleTree(*section) : readRuleTable(*section);
    if (behaviour && behaviour->rule->compute({}) != 0)
        return section->heading.fault(
            Text::tr("the rule fills empty space with state %1, which would never end")
                .arg(behaviour->rule->compute({})));
    return behaviour;
}

} // namespace

std::string_view nameInRuleFile(std::string_view text)
{
    TextLines lines(trimmed(text));
    const bool hasLine = lines.next();
    const std::string_view words = hasLine ? lines.after("@RULE").value_or("") : "";
    return words.substr(0, words.find_first_of(" \t"));
}

bool definesBehaviour(std::string_view text)
{
    return findSection(text, {"@TABLE", "@TREE"}).has_value();
}

std::string looksMissingFrom(std::string_view other, std::string_view text)
{
    std::string missing;
    for (const std::string_view heading : {"@NAMES", "@COLORS", "@ICONS"}) {
        const auto section = findSection(text, {heading});
        if (!section || findSection(other, {heading}))
            continue;
        missing.append("\n").append(heading).append("\n");
        for (const RuleLine& line : section->lines)
            missing.append(line.text).append("\n");
    }
    return missing;
}

StateLooks readStateLooks(std::string_view text, int states)
{
    const auto section = [&](std::string_view heading) {
        return findSection(text, {heading}).value_or(RuleSection());
    };
    return {readStateNames(section("@NAMES"), states), readStateColours(section("@COLORS"), states),
            readStateIcons(section("@ICONS"))};
}

Result<RuleFile> readRuleFile(std::string text)
{
    if (text.size() > longestRuleFile)
        return fail(Text::tr("the rule passes the limit of %1 MB").arg(longestRuleFile >> 20));
    const auto behaviour = readBehaviour(text);
    if (!behaviour)
        return fail(behaviour.error());
    RuleFile file{.name = toQString(nameInRuleFile(text)), .behaviour = *behaviour};
    text.erase(text.find_last_not_of(" \t\n") + 1);
    file.text = std::move(text) + '\n';
    return file;
}

} // namespace gridcade::life
