#include "core/life/formats/life_json.h"

#include "core/life/formats/rle_body.h"

namespace gridcade::life {
namespace {

Cells readCells(const JsonValue& rle, Cell origin)
{
    const std::vector<JsonValue> lines = rle.isText() ? std::vector{rle} : rle.items();
    std::string body;
    for (const JsonValue& line : lines)
        body.append(line.utf8()).append("\n");
    const auto cells = readRleBody(body, 0, origin);
    if (!cells) {
        const auto index = static_cast<std::size_t>(cells.error().line - 1);
        (index < lines.size() ? lines[index] : rle).refuse(cells.error().cause);
    }
    return cells.value_or(Cells());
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
    if (level["macrocell"].exists())
        level["macrocell"].refuse(Text::tr("macrocell patterns are not supported, only RLE"));

    const JsonValue rle = level.required("rle");
    const auto [x, y] = level["origin"].pair(-farthest, farthest);
    snapshot.cells = readCells(rle, {x, y});
    // Whoever gives no origin and overflows a bounded grid from its centre meant its corner.
    if (!level["origin"].exists() && !snapshot.rule.grid().contains(snapshot.cells.bounds().value_or(Rect{})))
        snapshot.cells = readCells(rle, {-(snapshot.rule.width / 2), -(snapshot.rule.height / 2)});

    QStringList warnings;
    clipToGrid(snapshot, warnings);
    for (const QString& warning : warnings)
        rle.warn(warning);
    return snapshot;
}

void writeSnapshot(const Snapshot& snapshot, JsonObject& level)
{
    const Cell origin = snapshot.cells.bounds().value_or(Rect{}).topLeft();
    const auto lines = writeRleBody(snapshot.cells);
    level.add("rule", snapshot.rule.text())
        .add("origin", Json::list({Json::wideInteger(origin.x), Json::wideInteger(origin.y)}))
        .add("generation", std::to_string(snapshot.generation))
        .add("rle", Json::rows({lines.begin(), lines.end()}));
}

} // namespace gridcade::life
