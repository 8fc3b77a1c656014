#include "core/life/formats/life_json.h"

#include "core/life/formats/macrocell.h"
#include "core/life/formats/rle_body.h"

namespace gridcade::life {
namespace {

/// `read` gets a list's lines, or a string's, and its error goes to the item that caused it.
template <typename Read>
Cells readLines(const JsonValue& value, const Read& read)
{
    const std::vector<JsonValue> lines = value.isText() ? std::vector{value} : value.items();
    std::string text;
    for (const JsonValue& line : lines)
        text.append(line.utf8()).append("\n");
    const Result<Cells> cells = read(text);
    if (!cells) {
        const auto index = static_cast<std::size_t>(cells.error().line - 1);
        (index < lines.size() ? lines[index] : value).refuse(cells.error().cause);
    }
    return cells.value_or(Cells());
}

Cells readRuns(const JsonValue& level, const Rule& rule)
{
    const auto from = [&](Cell origin) {
        return readLines(level.required("rle"),
                         [&](std::string_view text) { return readRleBody(text, 0, origin, {rule.states}); });
    };
    const auto [x, y] = level["origin"].pair(-farthest, farthest);
    const Cells cells = from({x, y});
    // Whoever gives no origin and overflows a bounded grid from its centre meant its corner.
    if (!level["origin"].exists() && !rule.grid().contains(cells.bounds().value_or(Rect{})))
        return from({-(rule.topology.width / 2), -(rule.topology.height / 2)});
    return cells;
}

Cells readNodes(const JsonValue& level, const Rule& rule)
{
    if (level["rle"].exists())
        level["macrocell"].refuse(Text::tr("a level has either rle or macrocell, not both"));
    const Cells cells = readLines(
        level["macrocell"], [&](std::string_view text) { return readMacrocellNodes(TextLines(text), rule); });
    if (!level["origin"].exists())
        return cells;
    const auto [x, y] = level["origin"].pair(-farthest, farthest);
    const auto moved = cells.moved({x, y});
    if (!moved)
        level["origin"].refuse(moved.error().cause);
    return moved.value_or(Cells());
}

} // namespace

Snapshot readSnapshot(const JsonValue& level)
{
    Snapshot snapshot;
    if (const JsonValue text = level["rule"]; text.exists()) {
        if (const auto rule = parseRule(text.utf8()))
            snapshot.rule = *rule;
        else
            text.refuse(rule.error().cause);
    }
    snapshot.generation = level["generation"].integer(0, farthest, 0);
    const bool hasNodes = level["macrocell"].exists();
    snapshot.cells = hasNodes ? readNodes(level, snapshot.rule) : readRuns(level, snapshot.rule);

    QStringList warnings;
    clipToGrid(snapshot, warnings);
    for (const QString& warning : warnings)
        level[hasNodes ? "macrocell" : "rle"].warn(warning);
    return snapshot;
}

void writeSnapshot(const Snapshot& snapshot, JsonObject& level)
{
    const auto& [cells, rule, generation] = snapshot;
    const bool hasNodes = needsMacrocell(cells);
    const auto lines = hasNodes ? writeMacrocellNodes(cells, rule) : writeRleBody(cells, rule.states);
    level.add("rule", rule.text());
    if (const Cell origin = cells.bounds().value_or(Rect{}).topLeft(); !hasNodes)
        level.add("origin", Json::list({Json::wideInteger(origin.x), Json::wideInteger(origin.y)}));
    level.add("generation", std::to_string(generation))
        .add(hasNodes ? "macrocell" : "rle", Json::rows({lines.begin(), lines.end()}));
}

} // namespace gridcade::life
