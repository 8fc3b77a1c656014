#include "core/lemonade/saving/walker_archive.h"

#include "core/lemonade/business/business.h"
#include "core/lemonade/saving/ranges.h"

namespace gridcade::lemonade {
namespace {

// Each list is in its enum's order.
constexpr std::array<std::string_view, 6> activityNames{"routing", "walking",     "approaching",
                                                        "waiting", "beingServed", "gone"};
constexpr std::array<std::string_view, 2> vendorNames{"player", "rival"};
constexpr std::array<std::string_view, 10> eventNames{
    "sold",       "tooDear",    "tiredOfWaiting", "soldOut", "choseRival",
    "wantsToBuy", "complained", "overtaken",      "cheered", "sentBack"};
constexpr std::array<std::string_view, verdictCount> verdictNames{"liked", "tooSour", "tooSweet", "tooWarm",
                                                                  "tooIcy"};

} // namespace

void archiveMotion(JsonArchive& archive, Motion& motion)
{
    archive.cell("position", motion.position, anyPoint);
    archive.cell("previous", motion.previous, anyPoint);
    archive.cell("heading", motion.heading, Rect::around({}, 2 * anyPoint.right));
    archive.number("travelled", motion.travelled, 0, INT32_MAX);
    archive.cells("path", motion.path, anyPoint);
}

void archiveEvent(JsonArchive& archive, Event& event)
{
    archive.choice("kind", event.kind, eventNames);
    archive.number("walker", event.walker, 0, mostPeople);
    archive.number("amount", event.amount, 0, highestPrice);
    archive.choice("verdict", event.verdict, verdictNames);
}

void archiveWalker(JsonArchive& archive, Walker& walker)
{
    archive.number("id", walker.id, 0, mostPeople);
    archive.choice("kind", walker.kind, kindNames);
    archive.number("looks", walker.looks, 0, UINT32_MAX);
    archive.number("speed", walker.speed, 10, 100);
    archive.cell("lane", walker.lane, Rect::around({}, widestLane));
    archive.number("pushiness", walker.pushiness, 0, 1000);
    archive.number("fickleness", walker.fickleness, 0, 1000);
    archive.number("patience", walker.patience, 0, mostTicks);
    archive.number("mostPaid", walker.mostPaid, 0, mostCents);
    archive.flag("wantsADrink", walker.wantsADrink);
    archive.flag("canBeTempted", walker.canBeTempted);
    archive.choice("errand", walker.destination.purpose, purposeNames);
    archive.cell("door", walker.destination.door, anyTile);
    archive.cell("inside", walker.destination.inside, Rect::around(walker.destination.door, 1));
    if (archive.has("callsAt", walker.callsAt.has_value()))
        archive.cell("callsAt", walker.callsAt.emplace(walker.callsAt.value_or(Cell{})), anyTile);
    archive.number("regular", walker.regular, -1, mostRegulars - 1);
    archive.choice("activity", walker.activity, activityNames);
    archive.choice("vendor", walker.vendor, vendorNames);
    archiveMotion(archive, walker.motion);
    archive.cell("spot", walker.spot, anyPoint);
    archive.number("agreedPrice", walker.agreedPrice, 0, highestPrice);
    archive.number("waited", walker.waited, 0, mostTicks);
    archive.flag("hasCup", walker.hasCup);
    archive.flag("hasHadSample", walker.hasHadSample);
    archive.flag("hasCutIn", walker.hasCutIn);
    if (archive.has("memory", walker.memory.has_value()))
        archive.object("memory", [&](JsonArchive& memory) {
            archiveEvent(memory, walker.memory.emplace(walker.memory.value_or(Event{})));
        });
}

void archiveFootfall(JsonArchive& archive, Grid<int>& footfall, const Town& town)
{
    std::vector<std::pair<Cell, int>> tiles;
    footfall.forEach([&](Cell slot, int people) {
        if (people > 0)
            tiles.emplace_back(town.cellOf(slot), people);
    });
    archive.list("footfall", tiles, std::size_t{2} * largestTownSide * largestTownSide,
                 [](JsonArchive& item, auto& tile) {
                     item.cell("at", tile.first, anyTile);
                     item.number("people", tile.second, 1, mostCents);
                 });
    if (!archive.isReading() || archive.hasFailed())
        return;
    for (const auto& [tile, people] : tiles) {
        if (town.contains(tile))
            footfall[town.slotOf(tile)] = people;
    }
}

} // namespace gridcade::lemonade
