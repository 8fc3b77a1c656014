#include "core/lemonade/town/generator/waters.h"

namespace gridcade::lemonade {
namespace {

/// Returns a smooth curve that is 0 at 0. It is worked out in whole numbers, to be the same on any machine.
std::int64_t wave(std::int64_t x, std::int64_t period, int height, Dice dice)
{
    const auto heightAt = [&](std::int64_t knot) -> std::int64_t {
        const int size = knot == 0 ? 0 : height / 3 + dice.below({knot, 0}, height + 1);
        const bool isUp = (knot % 2 == 0) == dice.percent({knot < 0 ? -1 : 1, 1}, 50);
        return isUp ? size : -size;
    };
    const std::int64_t knot = floorDivide(x, period);
    const std::int64_t step = x - knot * period;
    const std::int64_t whole = period * period * period;
    const std::int64_t eased = step * step * (3 * period - 2 * step);
    return floorDivide(heightAt(knot) * (whole - eased) + heightAt(knot + 1) * eased + whole / 2, whole);
}

void layAcross(TownDraft& draft, const TownSketch& sketch, std::int64_t x, std::int64_t from, std::int64_t to,
               Ground ground)
{
    for (std::int64_t y = from; y <= to; ++y)
        draft.lay(sketch.at({x, y}), ground);
}

/// An ellipse with a rough edge.
void layBlob(TownDraft& draft, const TownSketch& sketch, Cell middle, Cell radii, Ground ground, Dice dice)
{
    forEachCell({-radii.x, -radii.y, radii.x, radii.y}, [&](Cell offset) {
        const Cell whole = radii * 2 + Cell{1, 1};
        if (4 * squaredLength({offset.x * whole.y, offset.y * whole.x}) <=
            whole.x * whole.x * whole.y * whole.y)
            draft.lay(sketch.at(middle + offset + Cell{0, wave(offset.x, 5, 1, dice)}), ground);
    });
}

void layRiver(TownDraft& draft, const TownSketch& sketch, Dice dice)
{
    const bool isCanal = sketch.waters == Waters::Canal;
    const int period = 10 + dice[1].below({}, 8) + std::min(sketch.span / 12, 10);
    const int swing = isCanal ? 0 : 2 + dice[2].below({}, 3) + std::min(sketch.span / 24, 5);
    const int drift = isCanal ? 0 : dice[3].pick({}, {-4, -2, 0, 0, 2, 4});
    const auto bankAt = [&](std::int64_t x) {
        // It runs straight under the main bridge, and never through the hub.
        const std::int64_t beyond = x - std::clamp<std::int64_t>(x, -2, 2);
        const std::int64_t bend = wave(beyond, period, swing, dice[4]) + beyond * drift / 8;
        return sketch.shore + std::max(bend, -std::abs(beyond) / 2);
    };
    for (std::int64_t x = -sketch.reach; x <= sketch.reach; ++x) {
        const std::int64_t near = std::min(bankAt(x), bankAt(x + 1));
        const std::int64_t far = std::max(bankAt(x), bankAt(x + 1)) + sketch.waterWidth - 1;
        layAcross(draft, sketch, x, near, far, Ground::Water);
    }
    const int feature = sketch.span >= 28 ? dice[5].below({}, 3) : 2;
    const std::int64_t x = 11 + dice[6].below({}, 4);
    const Cell middle{x, bankAt(x) + sketch.waterWidth / 2 + 1};
    if (feature == 0 && sketch.waters == Waters::River) {
        layBlob(draft, sketch, middle, {7, 4 + sketch.waterWidth / 3}, Ground::Water, dice[7]);
        layBlob(draft, sketch, middle, {3, 1}, Ground::Grass, dice[7]);
    } else if (feature == 0) {
        layBlob(draft, sketch, middle, {4, 3}, Ground::Water, dice[7]);
    } else if (feature == 1 && sketch.waters == Waters::River) {
        for (std::int64_t y = 0; y <= sketch.reach; ++y) {
            const std::int64_t bend = wave(y, 9, 2, dice[7]);
            const std::int64_t next = wave(y + 1, 9, 2, dice[7]);
            for (std::int64_t side = std::min(bend, next); side <= std::max(bend, next) + 1; ++side)
                draft.lay(sketch.at(middle + Cell{side, y}), Ground::Water);
        }
    }
}

void layCoast(TownDraft& draft, const TownSketch& sketch, Dice dice)
{
    // The coast is a bay, a headland, or runs in on one side and out on the other.
    const int left = dice[1].pick({}, {-1, 0, 1, 1});
    const int right = dice[2].pick({}, {-1, 0, 1, 1});
    const int flat = 2 + dice[3].below({}, 4);
    for (std::int64_t x = -sketch.reach; x <= sketch.reach; ++x) {
        const std::int64_t out = std::clamp<std::int64_t>(std::abs(x) - flat, 0, 22);
        const std::int64_t curve = (x < 0 ? left : right) * std::min(out * out / 16, out * 2 / 3);
        const std::int64_t top =
            sketch.shore - sketch.waterWidth + curve + std::max<std::int64_t>(wave(x, 23, 2, dice[4]), 0);
        const std::int64_t tide = top + sketch.waterWidth + std::abs(wave(x, 7, 1, dice[5]));
        layAcross(draft, sketch, x, top, tide - 1, Ground::Sand);
        layAcross(draft, sketch, x, tide, sketch.reach, Ground::Water);
    }
}

void layHarbour(TownDraft& draft, const TownSketch& sketch, Dice dice)
{
    for (std::int64_t x = -sketch.reach; x <= sketch.reach; ++x) {
        const std::int64_t stretch = floorDivide(x + 6, 12);
        const int quay = stretch == 0 ? 0 : dice.pick({stretch, 0}, {0, 4, 7});
        layAcross(draft, sketch, x, sketch.shore + quay, sketch.reach, Ground::Water);
    }
}

/// Lays a pier from the first shore that a line from `x` on the main street meets.
std::optional<Cell> layPier(TownDraft& draft, const TownSketch& sketch, std::int64_t x, int length,
                            bool hasHead)
{
    const auto isShore = [&](Cell point) {
        return draft.groundAt(sketch.at(point)) == Ground::Sand || draft.hasWater(sketch.at(point));
    };
    Cell start{x, 0};
    while (!isShore(start) && start.y < 2 * sketch.shore + 8)
        ++start.y;
    Cell wet = start;
    while (draft.groundAt(sketch.at(wet)) == Ground::Sand)
        ++wet.y;
    const int side = hasHead ? 2 : 1;
    const auto isOpenWater = [&](Cell point) {
        return draft.groundAt(sketch.at(point)) == Ground::Water && draft.isFree(sketch.at(point));
    };
    while (length > 0 && !allCells({x - side, wet.y + 1, x + side, wet.y + length}, isOpenWater))
        --length;
    if (length < 2 || !isOpenWater(wet) || !draft.isWalk(sketch.at(start - Cell{0, 1})))
        return std::nullopt;
    layAcross(draft, sketch, x, start.y, wet.y - 1, Ground::Pavement);
    layAcross(draft, sketch, x, wet.y, wet.y + length - 1, Ground::Pier);
    if (hasHead && length >= 5) {
        const Cell head{x, wet.y + length - 2};
        forEachCell(Rect::around(head, 1), [&](Cell point) { draft.lay(sketch.at(point), Ground::Pier); });
        const auto type = length % 2 == 0 ? ObjectType::Wheel : ObjectType::Bandstand;
        draft.build(sketch.at(head), type, facingOf(sketch.across * -1));
    }
    draft.build(sketch.at({x + 1, wet.y + 1}), ObjectType::Boat, facingOf(sketch.across));
    return sketch.at(start);
}

void layPromenade(TownDraft& draft, const TownSketch& sketch)
{
    const int length = sketch.style == TownStyle::Downtown ? sketch.radius : sketch.radius * 2 / 3;
    forEachCell(Rect::around(sketch.hub, length), [&](Cell cell) {
        const bool isBank = std::ranges::any_of(eightWays, [&](Cell way) {
            return draft.groundAt(cell + way) == Ground::Sand || draft.hasWater(cell + way);
        });
        // On a river, only the town's own bank is paved.
        const bool isOwnBank = sketch.waters != Waters::River || allCells({0, 1, 0, 10}, [&](Cell back) {
                                   return !draft.hasWater(cell - sketch.across * back.y);
                               });
        const Ground ground = draft.groundAt(cell);
        if (isBank && isOwnBank && (ground == Ground::Grass || ground == Ground::Rails))
            draft.paint(cell, Ground::Pavement);
    });
}

void buildLighthouse(TownDraft& draft, const TownSketch& sketch)
{
    std::optional<Cell> furthest;
    forEachCell(Rect::around({}, std::min(sketch.radius, 24)), [&](Cell point) {
        const Cell cell = sketch.at(point);
        const bool fits = std::abs(point.x) > 5 && draft.groundAt(cell) == Ground::Sand &&
                          draft.hasWater(cell + sketch.across) &&
                          allCells(Rect::around(cell, 2), [&](Cell near) { return draft.isFree(near); });
        if (fits)
            furthest = cell;
    });
    const auto row = std::ranges::find(objectNames(), "lighthouse") - objectNames().begin();
    if (furthest)
        draft.build(*furthest, static_cast<ObjectType>(row), facingOf(sketch.across * -1));
}

} // namespace

void layWaters(TownDraft& draft, const TownSketch& sketch, NameGiver& names, Dice dice)
{
    const int half = sketch.waterWidth / 2;
    switch (sketch.waters) {
    case Waters::None: return;
    case Waters::Lake:
        layBlob(draft, sketch, {dice[1].below({}, 9) - 4, sketch.shore + half},
                {half + 2 + dice[2].below({}, 3), half}, Ground::Water, dice[3]);
        break;
    case Waters::Sea: layCoast(draft, sketch, dice); break;
    case Waters::Harbour: layHarbour(draft, sketch, dice); break;
    default: layRiver(draft, sketch, dice); break;
    }
    constexpr std::array rows{"", "lake", "brook", "canal", "river", "harbour", "sea"};
    for (int y = 0; y < 2 * sketch.shore + 8; ++y) {
        if (draft.hasWater(sketch.at({5, y})) && draft.hasWater(sketch.at({5, y - 1}))) {
            draft.label(sketch.at({5, y}), names.next(rows[static_cast<std::size_t>(sketch.waters)]));
            return;
        }
    }
}

std::optional<Cell> layWaterfront(TownDraft& draft, const TownSketch& sketch, NameGiver& names, Dice dice)
{
    if (sketch.waters == Waters::None || sketch.waters == Waters::Brook)
        return std::nullopt;
    if (sketch.style != TownStyle::Village)
        layPromenade(draft, sketch);
    const bool isSea = sketch.waters == Waters::Sea;
    if (sketch.waters == Waters::Canal)
        return std::nullopt;
    for (const int side : {-1, 1}) {
        if (dice[1].percent({side, 0}, isSea ? 50 : 90))
            layPier(draft, sketch, side * (5 + dice[2].below({side, 0}, 5)) + (isSea ? 3 * side : 0),
                    sketch.waters == Waters::River ? 2 : 3, false);
    }
    if (sketch.waters == Waters::River)
        return std::nullopt;
    const auto pier = layPier(draft, sketch, 0, isSea ? 6 + dice[3].below({}, 4) : 3, isSea);
    if (pier && isSea)
        draft.label(*pier + sketch.across * (sketch.waterWidth + 1), names.next("pier"));
    return pier;
}

void furnishWaters(TownDraft& draft, const TownSketch& sketch, Dice dice)
{
    using enum ObjectType;
    if (sketch.waters == Waters::Sea)
        buildLighthouse(draft, sketch);
    forEachCell(draft.bounds(), [&](Cell cell) {
        const Ground ground = draft.groundAt(cell);
        if (!draft.isFree(cell) || (ground != Ground::Water && ground != Ground::Sand))
            return;
        const auto isClear = [&](Cell near) { return !draft.isTaken(near); };
        const auto isDeep = [&](Cell near) { return draft.groundAt(near) == Ground::Water && isClear(near); };
        const bool isInTown = stepsBetween(cell, sketch.hub) <= sketch.radius;
        if (ground == Ground::Water) {
            if (dice[1].below(cell, isInTown ? 40 : 150) == 0 && allCells(Rect::around(cell, 1), isDeep))
                draft.build(cell, Boat, facingOf(sketch.along * dice[2].pick(cell, {-1, 1})));
        } else if (sketch.waters == Waters::Sea && allCells(Rect::around(cell, 1), isClear)) {
            if (const auto side = draft.streetSide(cell); side && dice[3].percent(cell, 35))
                draft.build(cell, dice[4].pick(cell, {Palm, Palm, Hut}), side);
            else if (!isInTown && dice[3].percent(cell, 10))
                draft.build(cell, dice[4].pick(cell, {Palm, Rock}));
            else if (isInTown && !side && dice[3].percent(cell, 40))
                draft.build(cell, dice[4].pick(cell, {Parasol, Parasol, Parasol, Sandcastle}));
        }
    });
}

} // namespace gridcade::lemonade
