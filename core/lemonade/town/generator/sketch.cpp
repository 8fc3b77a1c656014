#include "core/lemonade/town/generator/sketch.h"

namespace gridcade::lemonade {
namespace {

struct StyleRules {
    int leastSpacing;
    int mostSpacing;
    /// The town's radius is this share of the side of a square as large as the map, up to a limit.
    int radiusPercent;
    int largestRadius;
    int roundaboutPercent;
    std::array<Waters, 6> waters;
};

const StyleRules& rulesOf(TownStyle style)
{
    using enum Waters;
    static constexpr std::array<StyleRules, townStyleNames.size()> rules{{
        {8, 11, 44, 24, 0, {Brook, Brook, Brook, Brook, Lake, None}},
        {7, 10, 66, 44, 10, {River, River, River, River, River, River}},
        {7, 10, 72, 48, 20, {Sea, Sea, Sea, Sea, Sea, Sea}},
        {7, 10, 110, 90, 40, {Canal, Harbour, Canal, Lake, Harbour, None}},
    }};
    return rules[static_cast<std::size_t>(style)];
}

int wholeRoot(std::int64_t number)
{
    std::int64_t root = 0;
    while ((root + 1) * (root + 1) <= number)
        ++root;
    return static_cast<int>(root);
}

/// Streets that are closer than this leave no room for a house.
constexpr int closestStreets = 5;

/// Adds streets on both sides of the hub and between those that are `fixed`, until they are past the area.
std::vector<int> streetLines(const TownSketch& sketch, std::vector<int> fixed, Random& random)
{
    const StyleRules& rules = rulesOf(sketch.style);
    std::vector<int> lines{0};
    for (const int sign : {-1, 1}) {
        std::ranges::sort(fixed, {}, [&](int line) { return line * sign; });
        for (int last = 0; last <= sketch.reach; lines.push_back(last * sign)) {
            const int usual = last + random.between(rules.leastSpacing, rules.mostSpacing);
            const auto next =
                std::ranges::find_if(fixed, [&](int line) { return line * sign >= last + closestStreets; });
            const bool isNear = next != fixed.end() && *next * sign <= usual + closestStreets;
            last = isNear ? *next * sign : usual;
        }
    }
    std::ranges::sort(lines);
    return lines;
}

/// Returns the cell of the area that is nearest to the target and has dry land all round it.
Cell hubNear(const TownDraft& draft, Cell target)
{
    constexpr int furthest = 40;
    Cell best = target;
    std::int64_t least = INT64_MAX;
    forEachCell(Rect::around(target, furthest).intersected(draft.bounds()), [&](Cell cell) {
        const bool isClear = allCells(Rect::around(cell, 1), [&](Cell near) { return draft.isLawn(near); });
        const std::int64_t cost = squaredLength(cell - target) + (isClear ? 0 : 10'000);
        if (draft.owns(cell) && cost < least) {
            least = cost;
            best = cell;
        }
    });
    return best;
}

TownSketch beginSketch(const TownDraft& draft, TownStyle style, int area, Random& random)
{
    const Rect& bounds = draft.bounds();
    TownSketch sketch{.style = style,
                      .hub = hubNear(draft, floorDivide(bounds.topLeft() + bounds.bottomRight(), 2))};
    if (random.percent(50))
        std::swap(sketch.along, sketch.across);
    sketch.along = sketch.along * random.pick(std::array{-1, 1});
    sketch.across = sketch.across * random.pick(std::array{-1, 1, 1});
    const auto lengthAlong = [&](Cell way) {
        int length = 0;
        while (draft.owns(sketch.hub + way * (length + 1)))
            ++length;
        return length;
    };
    sketch.span =
        1 + std::min(lengthAlong({1, 0}) + lengthAlong({-1, 0}), lengthAlong({0, 1}) + lengthAlong({0, -1}));
    constexpr int furthestShift = 14;
    sketch.reach = static_cast<int>(std::max(bounds.width(), bounds.height())) / 2 + furthestShift;
    const StyleRules& rules = rulesOf(style);
    sketch.radius = std::clamp(wholeRoot(area) * rules.radiusPercent / 100, 11, rules.largestRadius);
    return sketch;
}

void chooseWaters(TownSketch& sketch, Random& random)
{
    constexpr int leastSpan = 12;
    if (sketch.span < leastSpan)
        return;
    sketch.waters = random.pick(rulesOf(sketch.style).waters);
    const int room = std::min(sketch.span / 12, 4);
    sketch.shore = 3 + random.between(0, room);
    switch (sketch.waters) {
    case Waters::None: return;
    case Waters::River: sketch.waterWidth = 2 + random.between(room / 2, room); break;
    case Waters::Sea:
        sketch.waterWidth = 2 + random.between(room / 3, room / 2);
        sketch.shore = 2 + sketch.waterWidth;
        break;
    case Waters::Harbour: sketch.shore = 3 + random.between(0, 1) * (room >= 3 ? 4 : 0); break;
    case Waters::Lake:
        sketch.waterWidth = 3 + random.between(room / 2, 3 * room / 2);
        sketch.shore += 1;
        break;
    case Waters::Brook:
        sketch.waterWidth = 2;
        sketch.shore += room;
        break;
    case Waters::Canal: sketch.waterWidth = random.between(2, 3); break;
    }
    // A coast lies well to one side, so that most of the map is land.
    const bool isCoast = sketch.waters == Waters::Sea || sketch.waters == Waters::Harbour;
    const int shift = isCoast ? random.between(room - 2, 2 * room - 3) : -sketch.shore / 2 - 1;
    sketch.hub = sketch.hub + sketch.across * shift;
}

} // namespace

int TownSketch::bustleAt(Cell point, Dice dice) const
{
    // A town stretches along its main street.
    const int here = 100 - 100 * wholeRoot(point.x * point.x * 2 / 3 + point.y * point.y) / radius;
    const auto nearestHighway = [](const std::vector<int>& lines, std::int64_t position) {
        const auto hubLine = std::ranges::find(lines, 0) - lines.begin();
        const auto line = std::ranges::lower_bound(lines, position) - lines.begin();
        const auto highway = hubLine + floorDivide(line - hubLine + 2, streetsPerHighway) * streetsPerHighway;
        return lines[static_cast<std::size_t>(std::clamp<std::int64_t>(highway, 0, std::ssize(lines) - 1))];
    };
    const Cell crossroads{nearestHighway(xs, point.x), nearestHighway(ys, point.y)};
    const int hamlet = crossroads == Cell{} ? 0 : dice.below(crossroads, 110);
    const int there = hamlet - 5 * wholeRoot(squaredLength(point - crossroads));
    const int least = style == TownStyle::Downtown ? 25 : -60;
    return std::max({here, crossroads == Cell{} ? least : there, least});
}

TownSketch sketchTown(const TownDraft& draft, TownStyle style, int area, Random& random)
{
    TownSketch sketch = beginSketch(draft, style, area, random);
    chooseWaters(sketch, random);
    const int wander = std::min(sketch.span / 8, 5);
    sketch.hub = sketch.hub + sketch.along * random.between(-wander, wander);
    sketch.hub = sketch.hub + sketch.across * random.between(-wander / 2, wander / 2);

    std::vector<int> xs;
    std::vector<int> ys;
    if (flows(sketch.waters))
        ys.push_back(sketch.shore + sketch.waterWidth + 3);
    constexpr int leastRailwaySpan = 20;
    if (sketch.span >= leastRailwaySpan && random.percent(style == TownStyle::Village ? 60 : 90)) {
        // There is just room for a station between the rails and the street on each side.
        const int street = sketch.span >= 32 && random.percent(75) ? -random.between(7, 8) : 0;
        const int rails = street - (street == 0 ? 5 : 4);
        const bool crossesWater = flows(sketch.waters);
        sketch.railway = crossesWater ? Cell{rails, 0} : Cell{0, rails};
        std::vector<int>& lines = crossesWater ? xs : ys;
        lines.insert(lines.end(), {street, rails - 5});
    }
    sketch.xs = streetLines(sketch, xs, random);
    sketch.ys = streetLines(sketch, ys, random);
    const bool hasRoom = sketch.span >= 24 && (sketch.waters == Waters::None || sketch.shore >= 6) &&
                         sketch.waters != Waters::Sea;
    sketch.hasRoundabout = hasRoom && random.percent(2 * rulesOf(style).roundaboutPercent);
    return sketch;
}

TownSketch sketchPart(const TownDraft& draft, TownStyle style, int area, std::span<const RoadEnd> ends,
                      Random& random)
{
    TownSketch sketch = beginSketch(draft, style, area, random);
    sketch.isPart = true;
    // The hub moves into line with the nearest road that comes in, so that the two do not run side by side.
    for (const Cell sideways : {Cell{1, 0}, Cell{0, 1}}) {
        std::int64_t shift = closestStreets;
        for (const RoadEnd& end : ends) {
            const Cell offset = end.first - sketch.hub;
            const std::int64_t distance = offset.x * sideways.x + offset.y * sideways.y;
            if ((end.inward.x == 0) != (sideways.x == 0) && std::abs(distance) < std::abs(shift))
                shift = distance;
        }
        if (shift != closestStreets)
            sketch.hub = sketch.hub + sideways * shift;
    }
    std::vector<int> xs;
    std::vector<int> ys;
    for (const RoadEnd& end : ends) {
        const Cell point = sketch.planned(end.first);
        if (sketch.planned(end.first + end.inward).x == point.x)
            xs.push_back(static_cast<int>(point.x));
        else
            ys.push_back(static_cast<int>(point.y));
    }
    sketch.xs = streetLines(sketch, xs, random);
    sketch.ys = streetLines(sketch, ys, random);
    return sketch;
}

} // namespace gridcade::lemonade
