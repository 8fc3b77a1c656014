#include "core/lemonade/saving/walker_archive.h"

#include "core/lemonade/business/business.h"
#include "core/lemonade/saving/ranges.h"

namespace gridcade::lemonade {
namespace {

// Each list is in its enum's order.
constexpr std::array<std::string_view, 7> activityNames{"routing",     "walking", "approaching", "waiting",
                                                        "beingServed", "gone",    "standing"};
constexpr std::array<std::string_view, vendorCount> vendorNames{"player", "rival", "second", "third"};
constexpr std::array<std::string_view, 4> savedRoleNames{"none", "actor", "courier", "judge"};
constexpr std::array<std::string_view, 3> lureNames{"sight", "call", "word"};
constexpr std::array<std::string_view, 25> eventNames{
    "sold",         "tooDear",     "tiredOfWaiting", "soldOut",    "choseRival", "wantsToBuy", "complained",
    "overtaken",    "cheered",     "sentBack",       "cutIn",      "tempted",    "putOff",     "shrugged",
    "tiredOfCalls", "tasted",      "chilly",         "met",        "granted",    "judged",     "orderFilled",
    "momentBegan",  "momentEnded", "gullsRaided",    "gullsScared"};
static_assert(eventNames.size() == rowOf(Event::Kind::GullsScared) + 1);

void archiveLaterWalker(JsonArchive& archive, Walker& walker)
{
    archive.flag("isChilly", walker.isChilly);
    archive.number("standsFor", walker.standsFor, 0, mostTicks);
    archive.optionalChoice("cast", walker.cast, idsOf<CastMember>());
    archive.flag("hasRequest", walker.hasRequest);
    archive.choice("role", walker.role, savedRoleNames);
    archive.number("scene", walker.scene, 0, 2 * mostMomentsADay);
    archive.choice("drink", walker.product, idsOf<Product>());
    archive.number("cupsWanted", walker.cupsWanted, 0, mostCupsOrdered);
    archive.choice("lure", walker.lure, lureNames);
    archive.number("callsHeard", walker.callsHeard, 0, 100);
    archive.number("aftertaste", walker.aftertaste, -mostTicks, mostTicks);
}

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
    archive.number("walker", event.walker, archive.version() == 1 ? 0 : Event::nobody, mostPeople);
    archive.number("amount", event.amount, 0, highestPrice);
    archive.choice("verdict", event.verdict, verdictNames);
    if (archive.has("fault", event.fault != Verdict::Liked))
        archive.choice("fault", event.fault, verdictNames);
    if (archive.version() >= 2) {
        archive.flag("isLoved", event.isLoved);
        archive.choice("vendor", event.vendor, vendorNames);
        archive.choice("drink", event.product, idsOf<Product>());
        archive.number("other", event.other, Event::nobody, mostPeople);
    }
    const bool namesCast = event.kind == Event::Kind::Met || event.kind == Event::Kind::Granted;
    archive.require(!namesCast || (event.other >= 0 && event.other < std::ssize(idsOf<CastMember>()) &&
                                   event.amount < requestsPerStory),
                    Text::tr("an event names nobody of the cast"));
}

void archiveRemark(JsonArchive& archive, Remark& remark)
{
    archive.choice("kind", remark.kind, kindNames);
    archive.number("looks", remark.looks, 0, UINT32_MAX);
    archive.optionalChoice("cast", remark.cast, idsOf<CastMember>());
    archive.choice("lure", remark.lure, lureNames);
    archive.object("event", [&](JsonArchive& event) { archiveEvent(event, remark.event); });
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
    if (archive.version() >= 2)
        archiveLaterWalker(archive, walker);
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
