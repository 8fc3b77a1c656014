#include "core/life/formats/mcell_file.h"

#include "core/life/formats/rle_body.h"

namespace gridcade::life {
namespace {

struct Fields {
    std::string game = "Life";
    std::string rule = "B3/S23";
    std::optional<std::string> gollyRule;
    qint64 ruleLine = 1;
    std::string board;
    bool wraps = false;
    QStringList comments;
    /// With a line for each of the file's, so that errors are placed in the file.
    std::string body;
};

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
        fields.ruleLine = lines.after("#RULE") || lines.after("#GOLLY") ? lines.number() : fields.ruleLine;
        fields.body += '\n';
    }
    return fields;
}

Result<Rule> ruleOf(Fields fields)
{
    if (!fields.gollyRule && !equalIgnoringCase(fields.game, "Life") &&
        !equalIgnoringCase(fields.game, "Generations"))
        return fail(Text::tr("MCell's %1 rules are not supported").arg(quoted(toQString(fields.game))));
    std::string text = fields.gollyRule.value_or(fields.rule);
    std::ranges::replace(fields.board, 'x', ',');
    if (!fields.board.empty() && text.find(':') == std::string::npos)
        text += (fields.wraps ? ":T" : ":P") + fields.board;
    return parseRule(text);
}

} // namespace

Result<PatternFile> readMCell(TextLines lines)
{
    const Fields fields = readFields(lines);
    const auto rule = ruleOf(fields);
    if (!rule)
        return fail(rule.error().cause, fields.ruleLine);
    const RleDialect dialect{rule->states, 'a'};
    auto cells = readRleBody(fields.body, 0, {}, dialect);
    if (!cells)
        return fail(cells.error().cause, cells.error().line);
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
