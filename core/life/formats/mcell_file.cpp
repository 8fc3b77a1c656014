#include "core/life/formats/mcell_file.h"

#include "core/life/formats/carried_rule.h"
#include "core/life/formats/rle_body.h"
#include "core/life/formats/stated_rule.h"
#include "core/life/formats/stray_lines.h"

namespace gridcade::life {
namespace {

struct Fields {
    std::string game = "Life";
    std::optional<std::string> rule;
    std::optional<std::string> gollyRule;
    qint64 ruleLine = 1;
    std::string board;
    bool wraps = false;
    QStringList comments;
    /// The body has a line for each of the file's, so that errors are placed in the file.
    std::string body;
    /// This warns of the first line that looks like cells, but lacks its #L.
    QString strayWarning;
};

/// Recognises cells without their #L, such as the end of a line that a mail has wrapped.
bool looksLikeLostCells(std::string_view line)
{
    for (const std::string_view damagedTag : {"#L", "# L", "L "}) {
        if (line.starts_with(damagedTag))
            line = trimmed(line.substr(damagedTag.size()));
    }
    return line.find_first_not_of("0123456789.$ABCDEFGHIJKLMNOPQRSTUVWX") == std::string_view::npos &&
           (line.size() == 1 || line.find_first_of("0123456789.$") != std::string_view::npos ||
            line.find_first_not_of("ABC") == std::string_view::npos) &&
           line.find_first_not_of('.') != std::string_view::npos;
}

Fields readFields(TextLines lines)
{
    Fields fields{.body = std::string(lines.number(), '\n')};
    while (lines.next()) {
        if (const auto game = lines.after("#GAME"))
            fields.game = *game;
        else if (const auto rule = lines.after("#RULE"))
            fields.rule = *rule;
        else if (const auto golly = lines.after("#GOLLY"))
            fields.gollyRule = *golly;
        else if (const auto board = lines.after("#BOARD"))
            fields.board = *board;
        else if (const auto wrap = lines.after("#WRAP"))
            fields.wraps = *wrap == "1";
        else if (const auto words = lines.after("#D"))
            fields.comments << toQString(*words);
        else if (const auto cells = lines.after("#L"))
            fields.body += *cells;
        else if (fields.strayWarning.isEmpty() && looksLikeLostCells(lines.line()))
            fields.strayWarning = strayLineWarning(lines.number(), lines.line());
        if (lines.after("#GOLLY") || (lines.after("#RULE") && !fields.gollyRule))
            fields.ruleLine = lines.number();
        fields.body += '\n';
    }
    return fields;
}

Result<Rule> ruleOf(const Fields& fields, std::string_view text, QStringList& warnings,
                    const RuleShelf& shelf)
{
    if (!fields.gollyRule && !equalIgnoringCase(fields.game, "Life") &&
        !equalIgnoringCase(fields.game, "Generations") && !equalIgnoringCase(fields.game, "Larger than Life"))
        return fail(Text::tr("MCell's %1 rules are not supported").arg(quoted(toQString(fields.game))));
    std::optional<Rule> declared;
    if (const auto& written = fields.gollyRule ? fields.gollyRule : fields.rule) {
        auto parsed = parseRule(*written, shelf);
        if (!parsed)
            return parsed;
        declared = *parsed;
    }
    const Rule rule = chooseRule(text, declared, warnings);
    if (fields.board.empty() || !rule.topology.isEndless())
        return rule;
    std::string grid = (fields.wraps ? ":T" : ":P") + fields.board;
    std::ranges::replace(grid, 'x', ',');
    return parseRule(rule.text().toStdString() + grid, shelf);
}

} // namespace

Result<PatternFile> readMCell(TextLines lines, QStringList& warnings, const RuleShelf& shelf)
{
    const Fields fields = readFields(lines);
    const auto rule = ruleOf(fields, lines.text(), warnings, shelf);
    if (!rule)
        return ruleFault(rule.error(), fields.ruleLine);
    const auto body = readRuns(fields.body, 0, {}, {rule->states, 'a', true});
    if (!body)
        return fail(body.error().cause, body.error().line);
    if (body->warning)
        warnings << inLine(body->warning->line, body->warning->cause);
    if (!fields.strayWarning.isEmpty())
        warnings << fields.strayWarning;
    // With two states the extra ones are only colours. With more they cannot be, so something is wrong.
    if (body->hasExtraStates && rule->states > 2)
        warnings
            << Text::tr("cells in states that the rule %1 lacks were read as live cells").arg(rule->text());
    Result<Cells> cells = body->cells;
    if (const auto bounds = cells->bounds(); bounds && rule->isFinite()) {
        // The live cells are centred on the board.
        const auto margin = [](std::int64_t side, std::uint64_t size) {
            return (side + 1 - static_cast<std::int64_t>(size)) / 2;
        };
        const Cell inset{margin(rule->topology.width, bounds->width()),
                         margin(rule->topology.height, bounds->height())};
        cells = cells->moved(rule->grid().topLeft() + inset - bounds->topLeft());
    }
    return cells.map([&](const Cells& placed) {
        return PatternFile{{placed, *rule}, {.description = fields.comments.join('\n').trimmed()}};
    });
}

} // namespace gridcade::life
