#include "editor/lemonade/town_document.h"

#include "core/lemonade/town/places.h"
#include "core/lemonade/town/street_laying.h"
#include "editor/lemonade/building_plots.h"
#include "editor/lemonade/town_advice.h"
#include "editor/lemonade/town_palette.h"
#include "editor/lemonade/town_piece.h"
#include "editor/lemonade/town_settings.h"

#include <set>

namespace gridcade::editor {

using namespace lemonade;

namespace {

// Beside the grounds themselves, the eraser has two values. Both may pass over a tile any number of times.
constexpr int erasingToWaterAndRails = -1;
constexpr int erasingRails = -2;

Ground groundAfter(int value, Ground under)
{
    const GroundSpec& spec = specOf(under);
    const Ground bare = spec.hasWater ? Ground::Water : Ground::Grass;
    if (value == erasingToWaterAndRails)
        return spec.hasRails ? paintedOver(Ground::Rails, bare) : bare;
    if (value != erasingRails)
        return paintedOver(static_cast<Ground>(value), under);
    if (under == Ground::RailsOverRoad)
        return Ground::Road;
    if (under == Ground::RailsOverPavement)
        return Ground::Pavement;
    return spec.hasRails ? bare : under;
}

/// Returns the ground that makes this one when it is painted over water or rails.
Ground brushFor(Ground ground)
{
    if (carriesCars(ground))
        return Ground::Road;
    return isPaved(ground) ? Ground::Pavement : Ground::Rails;
}

Patch patchToPave(const Town& town, const Region& region, int value)
{
    Patch patch;
    region.forEach([&](Cell cell) {
        const Ground before = town.groundAt(cell);
        if (const Ground after = groundAfter(value, before); after != before)
            patch.push_back(
                {cell, TownDocument::GroundLayer, static_cast<int>(before), static_cast<int>(after)});
    });
    return patch;
}

} // namespace

TownDocument::TownDocument(Level level) : TileDocument(std::move(level))
{
    keepPaletteInStep(*this);
}

Adviser TownDocument::adviser() const
{
    return townAdvice;
}

Traits TownDocument::traits() const
{
    return {.isIsometric = true,
            .turnsWithEdges = true,
            .startsWithGrid = true,
            .canHaveProblems = true,
            .showsGhost = true,
            .piecesOutlivePalette = true};
}

/// A railway that followed the hand would bend on every tile.
Straightener TownDocument::straightenerOf(Paint paint) const
{
    return paint == Paint{GroundLayer, static_cast<int>(Ground::Rails)} ? straightened : nullptr;
}

std::vector<PaletteEntry> TownDocument::palette() const
{
    return townPalette(*this);
}

std::vector<Setting> TownDocument::settings() const
{
    std::vector<Setting> all = sizeSettings(largestTownSide);
    std::ranges::move(townSettings(town().scenario), std::back_inserter(all));
    return all;
}

const TownObject* TownDocument::objectOf(Paint paint) const
{
    return paint.layer == ObjectLayer && paint.value != 0 ? &m_values.object(paint.value) : nullptr;
}

int TownDocument::valueIn(const Level& level, Cell cell, int layer) const
{
    if (layer == GroundLayer)
        return static_cast<int>(townOf(level).groundAt(cell));
    const TownObject* object = townOf(level).objectAt(cell);
    return object ? m_values.valueOf(*object) : 0;
}

int TownDocument::kindAt(Cell cell, int layer) const
{
    if (layer == GroundLayer)
        return static_cast<int>(town().groundAt(cell));
    const TownObject* object = town().objectAt(cell);
    if (!object || object->type != ObjectType::Own)
        return object ? static_cast<int>(object->type) + 1 : 0;
    const OwnType* own = town().ownTypeOf(*object);
    return paintOf(
               {.type = ObjectType::Own, .size = own ? own->size : Footprint(), .ownType = object->ownType})
        .value;
}

std::optional<PaletteEntry> TownDocument::entryAt(Cell cell, int layer) const
{
    std::optional<PaletteEntry> entry = Document::entryAt(cell, layer);
    if (layer == GroundLayer) {
        if (entry)
            return entry;
        const std::vector<PaletteEntry> entries = palette();
        const Paint brush{GroundLayer, static_cast<int>(brushFor(town().groundAt(cell)))};
        const auto found = std::ranges::find(entries, brush, &PaletteEntry::paint);
        return found == entries.end() ? std::nullopt : std::optional(*found);
    }
    const auto* found = town().objects.covering(cell);
    if (!found)
        return std::nullopt;
    TownObject object = found->second;
    if (specOf(object.type).looks > 1)
        object.variant = lookOf(found->first, object);
    if (!object.facing && object.size.x != object.size.y)
        object.facing = doorSide(town(), found->first).value_or(Facing::SouthWest);
    if (!entry)
        entry = PaletteEntry{.name = town().typeNameOf(object)};
    entry->paint = paintOf(object);
    return entry;
}

Paint TownDocument::eraserAt(Cell cell, int layer) const
{
    const Ground ground = contains(cell) ? town().groundAt(cell) : Ground::Grass;
    if (layer != GroundLayer || ground == Ground::Water)
        return {layer, 0};
    const bool isRailway = ground == Ground::Rails || ground == Ground::RailBridge;
    return {layer, isRailway ? erasingRails : erasingToWaterAndRails};
}

bool TownDocument::isLarge(Paint paint) const
{
    const TownObject* object = objectOf(paint);
    return object && object->size != Footprint() && !isUnique(paint);
}

Result<std::vector<Daub>> TownDocument::layOut(const Daub& daub, const Spread& spread) const
{
    if (!isLarge(daub.paint))
        return std::vector{daub};
    const TownObject& object = *objectOf(daub.paint);
    const auto plots = plotsFor(town(), object, daub.region, spread, cellsBuiltOnBy(changesOfGesture()));
    if (!plots) {
        const QString refusal =
            spread.kind == Spread::Kind::Area
                ? tr("%1 needs %2 × %3 tiles, and does not fit in that area.")
                : tr("%1 needs %2 × %3 tiles, and would reach past the edge of the town.");
        return fail(refusal.arg(town().typeNameOf(object), QString::number(object.size.x),
                                QString::number(object.size.y)));
    }
    std::map<int, std::vector<Rect>> plotsByValue;
    for (const Plot& plot : *plots)
        plotsByValue[m_values.valueOf(objectOn(plot, object))].push_back(plot.cells);
    std::vector<Daub> daubs;
    daubs.reserve(plotsByValue.size());
    for (const auto& [value, cells] : plotsByValue)
        daubs.push_back({Region::of(cells), {ObjectLayer, value}});
    return daubs;
}

Region TownDocument::withWholeThings(const Region& region) const
{
    if (!hasLayer(openLayers(), ObjectLayer))
        return region;
    // Where footprints overlap, one building brings in the next.
    Region whole = region;
    for (Region added = region & area(); !added.isEmpty();) {
        std::vector<Rect> footprints;
        for (const Cell anchor : anchorsIn(town(), added)) {
            if (const TownObject& object = town().objects.at(anchor); object.size != Footprint())
                footprints.push_back(object.cellsFrom(anchor));
        }
        added = Region::of(footprints) - whole;
        whole = whole | added;
    }
    return whole;
}

bool TownDocument::isUnique(Paint paint) const
{
    const TownObject* object = objectOf(paint);
    return object && object->type == ObjectType::Stand;
}

Paint TownDocument::mapped(Paint paint, Symmetry symmetry) const
{
    const TownObject* object = objectOf(paint);
    return object ? paintOf(mappedObject(*object, symmetry)) : paint;
}

Paint TownDocument::faced(Paint paint, std::optional<Cell> cursor) const
{
    const TownObject* object = objectOf(paint);
    if (!object || object->facing || (!specOf(object->type).hasFront && object->size.x == object->size.y))
        return paint;
    Facing facing = isLarge(paint) ? Facing::SouthWest : Facing::SouthEast;
    const auto* ghost = cursor ? shownTown().objects.covering(*cursor) : nullptr;
    if (ghost && ghost->second.type == object->type)
        facing = ghost->second.facing.value_or(doorSide(shownTown(), ghost->first).value_or(facing));
    TownObject turned = objectOn({.facing = facing}, *object);
    turned.facing = facing;
    return paintOf(turned);
}

QString TownDocument::facingOf(Paint paint) const
{
    const std::array names{tr("north-east"), tr("south-east"), tr("south-west"), tr("north-west")};
    const TownObject* object = objectOf(paint);
    return object && object->facing ? names[static_cast<std::size_t>(*object->facing)] : QString();
}

Frame TownDocument::frameOf(const Level& level) const
{
    return {townOf(level).layout, townOf(level).ground.bounds()};
}

SharedPiece TownDocument::pieceOf(const Cutting& cutting) const
{
    return TownPiece::liftedFrom(townOf(cutting.level), cutting.shape, cutting.layers);
}

QString TownDocument::lossAtEdges(const Piece& piece, Cell at) const
{
    return static_cast<const TownPiece&>(piece).lossAtEdges(town(), at);
}

Result<QString> TownDocument::resize(Level& level, const Rect& slots) const
{
    if (slots.isEmpty() || std::max(slots.width(), slots.height()) > largestTownSide)
        return fail(tr("a town has from 1 to %1 columns and rows").arg(largestTownSide));
    const Frame before = frameOf(level);
    const Cell origin = before.cellOf(slots.topLeft());
    Town& town = townOf(level);
    town.layout = before.layoutOfPart(slots);
    town.ground = town.ground.cut(slots, Ground::Grass);

    int lostObjects = 0;
    for (const auto& [anchor, object] : std::exchange(town.objects, {})) {
        // A building that already reached past the edge may go on doing so.
        bool isCut = !town.contains(anchor - origin);
        gridcade::forEachCell(object.cellsFrom(anchor), [&](Cell cell) {
            isCut = isCut || (!town.contains(cell - origin) &&
                              before.slots.contains(toTile(before.layout, cell).slot()));
        });
        if (isCut)
            ++lostObjects;
        else
            town.objects.put(anchor - origin, withLook(object, lookOf(anchor, object), anchor - origin));
    }
    int lostLabels = 0;
    for (const auto& [cell, label] : std::exchange(town.labels, {})) {
        if (town.contains(cell - origin))
            town.labels[cell - origin] = label;
        else
            ++lostLabels;
    }
    QStringList losses;
    if (lostObjects > 0)
        losses << tr("Objects outside the new edges: %1.").arg(lostObjects);
    if (lostLabels > 0)
        losses << tr("Labels outside the new edges: %1.").arg(lostLabels);
    return losses.join(' ');
}

void TownDocument::write(Level& level, const Patch& patch) const
{
    m_values.write(townOf(level), patch);
}

Patch TownDocument::patchToPaint(const Level& level, const Daub& daub, const Patch& soFar) const
{
    const Town& town = townOf(level);
    if (isLarge(daub.paint))
        return patchToBuild(town, daub, cellsBuiltOnBy(soFar));
    const Region inside = daub.region & contentOf(level);
    if (inside.isEmpty())
        return {};
    if (daub.paint.layer == GroundLayer)
        return patchToPave(town, inside, daub.paint.value);
    if (isUnique(daub.paint))
        return patchToMoveStand(town, inside.rects().front().topLeft(), daub.paint);
    Patch placed;
    if (daub.paint.value != 0)
        inside.forEach([&](Cell cell) { placed.push_back({cell, ObjectLayer, 0, daub.paint.value}); });
    Patch patch;
    m_values.replaceObjects(town, inside, std::move(placed), patch);
    return patch;
}

Patch TownDocument::patchToBuild(const Town& town, const Daub& daub, const Region& taken) const
{
    std::vector<Rect> plots = tilingOf(daub.region, objectOf(daub.paint)->size);
    std::erase_if(plots, [&](const Rect& plot) {
        bool isFree = town.containsAll(plot);
        gridcade::forEachCell(plot, [&](Cell cell) { isFree = isFree && !taken.contains(cell); });
        return !isFree;
    });
    // Even a building that replaces its like is in the patch, so that the rest of the stroke keeps off it.
    Patch patch;
    m_values.replaceObjects(town, Region::of(plots), {}, patch);
    for (const Rect& plot : plots)
        patch.push_back({plot.topLeft(), ObjectLayer, 0, daub.paint.value});
    return patch;
}

Patch TownDocument::patchToMoveStand(const Town& town, Cell to, Paint paint) const
{
    const std::vector<Cell> stands = town.find(ObjectType::Stand);
    // The stand keeps its name and other details, and also its facing unless it was turned in hand.
    TownObject stand = *objectOf(paint);
    if (!stands.empty()) {
        const auto facing = stand.facing;
        stand = town.objects.at(std::ranges::count(stands, to) > 0 ? to : stands.front());
        stand.facing = facing ? facing : stand.facing;
    }
    stand.size = {};
    Patch patch;
    for (const Cell anchor : stands) {
        if (!town.objects.at(anchor).cellsFrom(anchor).contains(to))
            patch.push_back({anchor, ObjectLayer, m_values.valueOf(town.objects.at(anchor)), 0});
    }
    m_values.replaceObjects(town, Region(rectBetween(to, to)),
                            {{to, ObjectLayer, 0, m_values.valueOf(stand)}}, patch);
    return patch;
}

Region TownDocument::cellsBuiltOnBy(const Patch& patch) const
{
    std::vector<Rect> footprints;
    for (const Change& change : patch) {
        if (const TownObject* object = objectOf({change.layer, change.after}))
            footprints.push_back(object->cellsFrom(change.at));
    }
    return Region::of(footprints);
}

Result<Patch> TownDocument::patchToPaste(const Level& level, const Piece& piece, Cell at, Layers layers) const
{
    return static_cast<const TownPiece&>(piece).patchOnto(townOf(level), at, layers, m_values);
}

Patch TownDocument::patchToClear(const Level& level, const Region& region, Layers layers) const
{
    const Town& town = townOf(level);
    Patch patch;
    if (hasLayer(layers, GroundLayer)) {
        // The water under a bridge stays, unless the river goes too.
        bool takesWater = false;
        region.forEach([&](Cell cell) { takesWater = takesWater || town.groundAt(cell) == Ground::Water; });
        region.forEach([&](Cell cell) {
            const Ground before = town.groundAt(cell);
            const Ground after = specOf(before).hasWater && !takesWater ? Ground::Water : Ground::Grass;
            if (after != before)
                patch.push_back({cell, GroundLayer, static_cast<int>(before), static_cast<int>(after)});
        });
    }
    if (hasLayer(layers, ObjectLayer)) {
        m_values.replaceObjects(town, region, {}, patch);
        for (const Cell cell : labelledCellsIn(town, region))
            patch.push_back({cell, TownValues::LabelLayer, m_values.valueOf(town.labels.at(cell)), 0});
    }
    return patch;
}

void TownDocument::trim(Cutting& cutting) const
{
    TileDocument::trim(cutting);
    Town& town = townOf(cutting.level);
    std::set<QString> used;
    for (const auto& [anchor, object] : town.objects)
        used.insert(object.ownType);
    std::erase_if(town.ownTypes, [&](const OwnType& type) { return !used.contains(type.id); });
}

} // namespace gridcade::editor
