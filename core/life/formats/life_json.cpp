#include "core/life/formats/life_json.h"

#include "core/life/formats/likeness.h"
#include "core/life/formats/macrocell.h"
#include "core/life/formats/rle_body.h"
#include "core/life/formats/stated_rule.h"

namespace gridcade::life {
namespace {

/// The lines of a list, or of one string, as a text whose faults can be traced to the item that has them.
class JsonLines {
public:
    explicit JsonLines(const JsonValue& value)
        : m_value(value), m_items(value.isText() ? std::vector{value} : value.items())
    {
        for (const JsonValue& item : m_items)
            m_text.append(item.utf8()).append("\n");
    }

    const std::string& text() const { return m_text; }

    const JsonValue& itemOf(const Error& error) const
    {
        const auto index = static_cast<std::size_t>(error.line - 1);
        return index < m_items.size() ? m_items[index] : m_value;
    }

    /// Someone who pastes a whole pattern file here brings its rule along.
    void warnOfOtherRule(const Rule& rule) const
    {
        for (TextLines lines(m_text); lines.next();) {
            if (!lines.line().starts_with('#') && !lines.line().starts_with('['))
                return;
            if (const auto stated = ruleStatedIn(lines.line()); stated && *stated != rule) {
                itemOf({.line = lines.number()})
                    .warn(Text::tr(R"(the rule %1 has no effect here; it belongs in the key "rule")")
                              .arg(stated->text()));
                return;
            }
        }
    }

private:
    JsonValue m_value;
    std::vector<JsonValue> m_items;
    std::string m_text;
};

Cells readRleLines(const JsonValue& level, const Rule& rule)
{
    const auto [x, y] = level["origin"].pair(-farthest, farthest);
    const JsonLines lines(level.required("rle"));
    auto body = readRuns(lines.text(), 0, {x, y}, {rule.states});
    // Whoever gives no origin and overflows a bounded grid from its centre meant its corner.
    if (body && !level["origin"].exists() && !rule.grid().contains(body->cells.bounds().value_or(Rect{})))
        body = readRuns(lines.text(), 0, {-(rule.topology.width / 2), -(rule.topology.height / 2)},
                        {rule.states});
    if (!body) {
        lines.itemOf(body.error()).refuse(body.error().cause);
        return {};
    }
    lines.warnOfOtherRule(rule);
    if (body->warning)
        lines.itemOf(*body->warning).warn(body->warning->cause);
    if (const std::string_view rest = trimmed(std::string_view{lines.text()}.substr(body->end));
        likenessToRuns(rest.substr(0, rest.find('\n'))) != Likeness::None)
        lines.itemOf(errorAt(lines.text(), body->end, {}))
            .warn(Text::tr("the ! ends the pattern, so the cells after it were not read"));
    return body->cells;
}

Cells readNodes(const JsonValue& level, const Rule& rule)
{
    if (level["rle"].exists())
        level["macrocell"].refuse(Text::tr("a level has either rle or macrocell, not both"));
    const JsonLines lines(level["macrocell"]);
    const auto read = readMacrocellNodes(TextLines(lines.text()), rule);
    if (!read)
        lines.itemOf(read.error()).refuse(read.error().cause);
    lines.warnOfOtherRule(rule);
    const Cells cells = read.value_or(Cells());
    if (!level["origin"].exists())
        return cells;
    const auto [x, y] = level["origin"].pair(-farthest, farthest);
    const auto moved = cells.moved({x, y});
    if (!moved)
        level["origin"].refuse(moved.error().cause);
    return moved.value_or(Cells());
}

} // namespace

Snapshot readSnapshot(const JsonValue& level, int version, RuleShelf shelf)
{
    Snapshot snapshot;
    std::optional<JsonLines> carried;
    if (version >= 2 && level[ruleFileKey].exists()) {
        carried.emplace(level[ruleFileKey]);
        shelf.carried = {{carried->text()}};
    }
    if (const JsonValue text = level["rule"]; text.exists()) {
        const auto rule = parseRule(text.utf8(), shelf);
        if (rule)
            snapshot.rule = *rule;
        else if (carried && rule.error().line > 0 && rule.error().file.isEmpty())
            carried->itemOf(rule.error()).refuse(rule.error().cause);
        else
            text.refuse(rule.error().message());
    }
    snapshot.generation = level["generation"].integer(0, farthest, 0);
    const bool hasNodes = level["macrocell"].exists();
    snapshot.cells = hasNodes ? readNodes(level, snapshot.rule) : readRleLines(level, snapshot.rule);

    QStringList warnings;
    clipToGrid(snapshot, warnings);
    for (const QString& warning : warnings)
        level[hasNodes ? "macrocell" : "rle"].warn(warning);
    return snapshot;
}

Rule ruleOfAllStates()
{
    return {.family = Family::Generations, .states = mostStates};
}

Cells readPlacedCells(const JsonValue& object)
{
    return readRleLines(object, ruleOfAllStates());
}

void writePlacedCells(const Cells& cells, JsonObject& object)
{
    const Cell origin = cells.bounds().value_or(Rect{}).topLeft();
    const std::vector<std::string> lines =
        writeRleBody(cells, restated(cells, ruleOfAllStates(), {}) == cells ? 2 : mostStates);
    object.add("origin", Json::list({Json::wideInteger(origin.x), Json::wideInteger(origin.y)}))
        .add("rle", Json::list({lines.begin(), lines.end()}));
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
    // Even one of our own rules is carried, since the reader may have another of that name.
    if (rule.file && !rule.file->text.empty()) {
        const QStringList ruleLines = toQString(rule.file->text).chopped(1).split('\n');
        level.add(ruleFileKey, Json::rows({ruleLines.begin(), ruleLines.end()}));
    }
}

} // namespace gridcade::life
