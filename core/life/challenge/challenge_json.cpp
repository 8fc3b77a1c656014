#include "core/life/challenge/challenge_json.h"

#include "core/base/text.h"
#include "core/life/formats/apgcode.h"
#include "core/life/formats/life_json.h"

namespace gridcade::life {
namespace {

std::vector<JsonValue> limitedItems(const JsonValue& list, std::size_t most = Challenge::longestList)
{
    std::vector<JsonValue> items = list.items();
    if (items.size() <= most)
        return items;
    list.refuse(Text::tr("this list passes its limit of %1 items").arg(most));
    return {};
}

Rect readArea(const JsonValue& value)
{
    const std::vector<JsonValue> numbers = value.items();
    if (numbers.size() != 4) {
        value.refuse(Text::tr("an area is four numbers: x, y, width and height"));
        return {};
    }
    const Cell corner{numbers[0].integer(-farthest, farthest, 0), numbers[1].integer(-farthest, farthest, 0)};
    return {corner.x, corner.y, corner.x + (numbers[2].integer(1, farthest, 1) - 1),
            corner.y + (numbers[3].integer(1, farthest, 1) - 1)};
}

std::string readObjectCode(const JsonValue& value)
{
    std::string apgcode(trimmed(value.utf8()));
    std::ranges::transform(apgcode, apgcode.begin(), toLower);
    if (!looksLikeApgcode(apgcode))
        value.refuse(
            Text::tr("%1 is not an apgcode, such as xs4_33 for the block").arg(quoted(value.text())));
    else if (const auto cells = cellsOfApgcode(apgcode); !cells)
        value.refuse(cells.error().cause);
    return apgcode;
}

std::vector<Goal> readGoals(const JsonValue& list)
{
    std::vector<Goal> goals;
    for (const JsonValue& value : limitedItems(list)) {
        Goal goal{value.required("kind").choice<Goal::Kind>(goalNames)};
        if (goal.hasArea())
            goal.area = readArea(value.required("area"));
        if (goal.kind == Goal::Kind::Make) {
            goal.apgcode = readObjectCode(value.required("apgcode"));
            goal.count = value["count"].smallInteger(1, Challenge::mostCells, 1);
        }
        value.warnOfUnknownKeys();
        goals.push_back(goal);
    }
    return goals;
}

Case readCase(const JsonValue& value)
{
    Case read{value["name"].text(), value["rle"].exists() ? readPlacedCells(value) : Cells(),
              readGoals(value["goals"])};
    value.warnOfUnknownKeys();
    return read;
}

Json areaToJson(const Rect& area)
{
    return Json::list({Json::wideInteger(area.left), Json::wideInteger(area.top),
                       Json::wideInteger(static_cast<std::int64_t>(area.width())),
                       Json::wideInteger(static_cast<std::int64_t>(area.height()))});
}

std::vector<Json> goalsToJson(const std::vector<Goal>& goals)
{
    std::vector<Json> items;
    for (const Goal& goal : goals) {
        JsonObject item;
        item.add("kind", goalNames[static_cast<std::size_t>(goal.kind)]);
        if (goal.hasArea())
            item.add("area", areaToJson(goal.area));
        if (goal.kind == Goal::Kind::Make)
            item.add("apgcode", goal.apgcode).add("count", goal.count);
        items.push_back(item.line());
    }
    return items;
}

Json caseToJson(const Case& written)
{
    JsonObject item;
    item.addUnlessEmpty("name", written.name);
    writePlacedCells(written.cells, item);
    return item.add("goals", Json::list(goalsToJson(written.goals))).line();
}

} // namespace

Challenge readChallenge(const JsonValue& value)
{
    Challenge challenge;
    for (const JsonValue& zone : limitedItems(value["zones"]))
        challenge.zones.push_back(readArea(zone));
    challenge.cells = value.required("cells").smallInteger(1, Challenge::mostCells, 1);
    challenge.generations = value.required("generations").smallInteger(1, Challenge::mostGenerations, 1);
    challenge.goals = readGoals(value["goals"]);
    for (const JsonValue& item : limitedItems(value["cases"], Challenge::mostCases))
        challenge.cases.push_back(readCase(item));
    if (const JsonValue solution = value["solution"]; solution.exists()) {
        challenge.solution = readPlacedCells(solution);
        solution.warnOfUnknownKeys();
    }
    for (const JsonValue& hint : limitedItems(value["hints"]))
        challenge.hints << hint.text();
    for (const JsonValue& shape : limitedItems(value["shapes"]))
        challenge.shapes.push_back(readObjectCode(shape));
    value.warnOfUnknownKeys();
    return challenge;
}

Json writeChallenge(const Challenge& challenge)
{
    std::vector<Json> zones;
    std::ranges::transform(challenge.zones, std::back_inserter(zones), areaToJson);
    std::vector<Json> cases;
    std::ranges::transform(challenge.cases, std::back_inserter(cases), caseToJson);

    JsonObject json;
    json.add("zones", Json::list(zones))
        .add("cells", challenge.cells)
        .add("generations", challenge.generations);
    json.add("goals", challenge.goals.empty() ? Json::list({}) : Json::rows(goalsToJson(challenge.goals)));
    if (!cases.empty())
        json.add("cases", Json::rows(cases));
    if (!challenge.hints.isEmpty())
        json.add("hints", Json::rows({challenge.hints.begin(), challenge.hints.end()}));
    if (!challenge.shapes.empty())
        json.add("shapes", Json::list({challenge.shapes.begin(), challenge.shapes.end()}));
    if (challenge.solution) {
        JsonObject solution;
        writePlacedCells(*challenge.solution, solution);
        json.add("solution", solution.line());
    }
    return json.line();
}

} // namespace gridcade::life
