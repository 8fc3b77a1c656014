#include "core/level/tiled/map_placer.h"

#include "core/level/tiled/shape_cells.h"

namespace gridcade::tiled {
namespace {

using namespace lemonade;

bool isGround(Kind kind)
{
    return kind >= 0 && kind < firstObjectKind;
}

ObjectType objectTypeOf(Kind kind)
{
    return kind == ownKind ? ObjectType::Own : static_cast<ObjectType>(kind - firstObjectKind);
}

/// A shape of trees is a wood, but a shape of a school is one school.
bool fillsShapes(Kind kind)
{
    if (kind < firstObjectKind)
        return isGround(kind);
    const ObjectType type = objectTypeOf(kind);
    return !isSite(type) && !specOf(type).role && specOf(type).size == Footprint();
}

Cell anchorAround(QPointF middle, Footprint size)
{
    return cellAt(middle - QPointF(size.x - 1, size.y - 1) / 2);
}

/// Returns the footprint that the cells, which are in reading order, fill exactly.
std::optional<Footprint> footprintOf(const std::vector<Cell>& cells)
{
    const Rect box{cells.front().x, cells.front().y, cells.back().x, cells.back().y};
    if (box.isEmpty() || std::max(box.width(), box.height()) > largestFootprintSide ||
        box.width() * box.height() != cells.size() ||
        !std::ranges::all_of(cells, [&](Cell cell) { return box.contains(cell); }))
        return std::nullopt;
    return Footprint{static_cast<std::uint8_t>(box.width()), static_cast<std::uint8_t>(box.height())};
}

} // namespace

MapPlacer::MapPlacer(const MapGeometry& geometry, TownDraft& draft, Allowance& allowance, MapNotes& notes)
    : m_geometry(geometry), m_draft(draft), m_allowance(allowance), m_notes(notes)
{
}

const ObjectDetails& MapPlacer::sharedDetails(const Properties& properties)
{
    const auto [details, isNew] = m_sharedDetails.try_emplace(&properties);
    if (isNew)
        details->second = readDetails(properties, m_notes);
    return details->second;
}

ObjectDetails MapPlacer::detailsOf(TileRef tile, bool isMirrored)
{
    ObjectDetails details = sharedDetails(tile.description().properties);
    if (details.size && isMirrored)
        details.size = details.size->turned();
    return details;
}

void MapPlacer::placeTile(Cell slot, TileRef tile, bool isMirrored, const Meaning& meaning)
{
    if (meaning.kind == leftOut)
        return;
    const Cell cell = toLattice(m_geometry.layout(), {static_cast<int>(slot.x), static_cast<int>(slot.y)});
    if (isGround(meaning.kind)) {
        put(cell, meaning, {}, {});
        return;
    }
    const ObjectDetails details = detailsOf(tile, isMirrored);
    const Footprint size = details.size.value_or(Footprint());
    put(size == Footprint() ? cell : anchorAround(m_geometry.middleOf(cell, tile, size), size), meaning,
        details, {});
}

void MapPlacer::placeObject(const WholeObject& whole, const Properties& properties, const Meaning& meaning)
{
    if (meaning.kind == leftOut)
        return;
    const MapObject& object = whole.object;
    // A template's points are read once, but are work for each object that has them.
    if (const auto taken = m_allowance.take(Allowance::Of::ShapeCells, object.points.size()); !taken) {
        m_notes.add(MapNotes::Reason::PastALimit, taken.error().cause);
        return;
    }
    ObjectDetails details = readDetails(properties, m_notes);
    for (const QString& unused : std::as_const(details.unused))
        m_notes.add(MapNotes::Reason::NoPlace, Text::tr("the property %1").arg(quoted(unused)));
    details = details.over(sharedDetails(*whole.templateProperties));
    if (whole.tile)
        details = details.over(detailsOf(*whole.tile, (object.gid & mirroredFlag) != 0));
    if (isGround(meaning.kind) || meaning.kind == labelKind)
        details.size.reset();
    const bool isTextLabel = meaning.kind == labelKind && object.shape == Shape::Text;
    const QString name = isTextLabel ? object.text : object.name.value_or(QString());

    const Footprint size = details.size.value_or(Footprint());
    Cell anchor = anchorAround(m_geometry.middleOf(whole, size), size);
    const bool isSingle =
        details.size || meaning.kind == labelKind ||
        (meaning.kind != ownKind && !isGround(meaning.kind) && isSite(objectTypeOf(meaning.kind)));
    const auto cells = isSingle ? std::vector<Cell>() : cellsUnder(whole, anchor);
    if (!cells)
        return;
    if (!cells->empty()) {
        const bool isLine = object.shape == Shape::Polyline;
        if (isLine || fillsShapes(meaning.kind)) {
            // A fence goes round its shape.
            const bool isRim =
                !isLine && !isGround(meaning.kind) && specOf(objectTypeOf(meaning.kind)).joinsUp;
            spread(isRim ? rimOf(*cells) : *cells, meaning, details, name);
            return;
        }
        details.size = footprintOf(*cells);
        if (details.size)
            anchor = cells->front();
    }
    put(anchor, meaning, details, name);
}

std::optional<std::vector<Cell>> MapPlacer::cellsUnder(const WholeObject& whole, Cell middle)
{
    const QList<QPointF> outline = m_geometry.outlineOf(whole);
    if (outline.isEmpty())
        return std::vector<Cell>();
    auto cells = whole.object.shape == Shape::Polyline
                     ? cellsAlong(outline, m_allowance)
                     : cellsInside(outline, m_draft.reach(middle), m_allowance);
    if (cells)
        return std::move(*cells);
    m_notes.add(MapNotes::Reason::PastALimit, cells.error().cause);
    return std::nullopt;
}

void MapPlacer::spread(const std::vector<Cell>& cells, const Meaning& meaning, const ObjectDetails& details,
                       const QString& name)
{
    // A shape is cut off at the edge of the map, and is only missed if nothing of it remains.
    bool isMissed = true;
    for (const Cell cell : cells) {
        if (const bool isOnMap = m_draft.include(cell); !isOnMap)
            continue;
        isMissed = false;
        if (isGround(meaning.kind))
            m_draft.paint(cell, static_cast<Ground>(meaning.kind), true);
        else
            put(cell, meaning, details, name);
    }
    if (isMissed)
        put(cells.front(), meaning, details, name);
}

void MapPlacer::put(Cell cell, const Meaning& meaning, const ObjectDetails& details, const QString& name)
{
    if (isGround(meaning.kind)) {
        m_draft.paint(cell, static_cast<Ground>(meaning.kind));
        return;
    }
    const std::int64_t textSize = name.size() + meaning.ownType.size() + details.extrasSize;
    if (const auto taken = m_allowance.take(Allowance::Of::TextBytes, textSize); !taken) {
        m_notes.add(MapNotes::Reason::PastALimit, taken.error().cause);
        return;
    }
    Extras extras = details.extras ? *details.extras : Extras();
    if (meaning.kind == labelKind) {
        m_draft.put(cell, TownLabel{name, std::move(extras)});
        return;
    }
    m_draft.put(cell, TownObject{.type = objectTypeOf(meaning.kind),
                                 .facing = details.facing,
                                 .variant = details.variant.value_or(0),
                                 .name = name,
                                 .rent = details.rent,
                                 .extras = std::move(extras),
                                 .size = details.size.value_or(Footprint()),
                                 .ownType = meaning.ownType});
}

} // namespace gridcade::tiled
