#include "core/level/tiled/town_draft.h"

#include "core/base/text.h"
#include "core/grid/frame.h"
#include "core/level/tiled/map_model.h"

namespace gridcade::tiled {
namespace {

using namespace lemonade;

/// A key that the town's file writes itself would stand in it twice.
void dropOwnKeys(Extras& extras, std::initializer_list<std::string_view> keys)
{
    std::erase_if(extras, [&](const auto& extra) {
        return std::ranges::any_of(keys,
                                   [&](std::string_view key) { return equalIgnoringCase(extra.first, key); });
    });
}

QString describe(const TownObject& object)
{
    const QString type =
        object.type == ObjectType::Own ? quoted(object.ownType) : toQString(specOf(object.type).id);
    return object.name.isEmpty() ? type : QString("%1 %2").arg(type, quoted(object.name));
}

} // namespace

Rect grownTo(const std::optional<Rect>& bounds, Cell slot)
{
    const Rect own = Rect::around(slot, 0);
    return own.united(bounds.value_or(own));
}

bool fitsATown(const Rect& bounds)
{
    return std::max(bounds.width(), bounds.height()) <= largestTownSide;
}

TownDraft::TownDraft(Layout layout, std::optional<Rect> bounds, bool mayGrow, Allowance& allowance,
                     MapNotes& notes)
    : m_layout(layout), m_bounds(bounds), m_mayGrow(mayGrow), m_allowance(allowance), m_notes(notes)
{
}

Rect TownDraft::reach(Cell start) const
{
    if (!m_bounds)
        return Rect::around(start, largestTownSide);
    // One slot more than the map lets a fence that runs off it stay open there.
    const std::int64_t margin = m_mayGrow ? largestTownSide : 1;
    std::optional<Rect> cells;
    for (const std::int64_t column : {m_bounds->left - margin, m_bounds->right + margin}) {
        for (const std::int64_t row : {m_bounds->top - margin, m_bounds->bottom + margin})
            cells = grownTo(cells, toLattice(m_layout, {static_cast<int>(column), static_cast<int>(row)}));
    }
    return cells.value_or(Rect());
}

bool TownDraft::include(Cell cell)
{
    const Cell slot = toTile(m_layout, cell).slot();
    if (m_mayGrow && Rect::around({}, 4 * std::int64_t{furthestCell}).contains(slot) &&
        fitsATown(grownTo(m_bounds, slot)))
        m_bounds = grownTo(m_bounds, slot);
    return m_bounds && m_bounds->contains(slot);
}

void TownDraft::leaveOut(MapNotes::Reason reason, const QString& what, Cell cell)
{
    const Cell slot = toTile(m_layout, cell).slot();
    m_notes.add(reason,
                Text::tr("the %1 at [%2, %3]").arg(what, QString::number(slot.x), QString::number(slot.y)));
}

bool TownDraft::take(Allowance::Of what, std::int64_t amount)
{
    const auto taken = m_allowance.take(what, amount);
    if (!taken)
        m_notes.add(MapNotes::Reason::PastALimit, taken.error().cause);
    return taken.has_value();
}

void TownDraft::paint(Cell cell, Ground ground, bool makesBridges)
{
    if (const bool isOnMap = include(cell); isOnMap)
        m_strokes.push_back({toTile(m_layout, cell), ground, makesBridges});
    else
        leaveOut(MapNotes::Reason::OffTheMap, toQString(specOf(ground).id), cell);
}

void TownDraft::put(Cell anchor, TownObject object)
{
    dropOwnKeys(object.extras, {"type", "at", "facing", "variant", "name"});
    if (object.rent)
        dropOwnKeys(object.extras, {"rent"});
    if (const bool isOnMap = include(anchor); !isOnMap) {
        leaveOut(MapNotes::Reason::OffTheMap, describe(object), anchor);
        return;
    }
    if (const auto standing = m_objects.find(anchor); standing != m_objects.end()) {
        // A building drawn in two pieces, one over the other, is one building.
        if (standing->second != object)
            leaveOut(MapNotes::Reason::Crowded, describe(object), anchor);
        return;
    }
    if (const bool fits = take(Allowance::Of::CoveredCells, object.size.area()); !fits)
        return;
    // Footprints that overlap or overhang are kept, as in a town's own file, and `check` names them.
    const Rect cells = object.cellsFrom(anchor);
    for (const Cell corner :
         {Cell{cells.right, cells.top}, Cell{cells.left, cells.bottom}, cells.bottomRight()})
        include(corner);
    m_objects.emplace(anchor, std::move(object));
}

void TownDraft::put(Cell cell, TownLabel label)
{
    dropOwnKeys(label.extras, {"at", "text"});
    const QString what = Text::tr("label %1").arg(quoted(label.text));
    if (const bool isOnMap = include(cell); !isOnMap)
        leaveOut(MapNotes::Reason::OffTheMap, what, cell);
    else if (m_labels.contains(cell))
        leaveOut(MapNotes::Reason::Crowded, what, cell);
    else
        m_labels.emplace(cell, std::move(label));
}

std::int64_t TownDraft::moveInto(Town& town)
{
    const Rect bounds = m_bounds.value_or(Rect());
    const Cell corner = bounds.topLeft();
    town.layout = Frame{m_layout}.layoutOfPart(bounds);
    town.ground = {static_cast<int>(bounds.width()), static_cast<int>(bounds.height())};
    Grid<std::uint8_t> isBare(town.ground.width(), town.ground.height(), 1);
    for (const Stroke& stroke : m_strokes) {
        const Cell slot = stroke.tile.slot() - corner;
        town.ground[slot] =
            stroke.makesBridges ? paintedOver(stroke.ground, town.ground[slot]) : stroke.ground;
        isBare[slot] = 0;
    }
    const auto moved = [&](Cell cell) { return town.cellOf(toTile(m_layout, cell).slot() - corner); };
    town.objects = {};
    for (auto& [anchor, object] : m_objects)
        town.objects.put(moved(anchor), std::move(object));
    town.labels.clear();
    for (auto& [cell, label] : m_labels)
        town.labels[moved(cell)] = std::move(label);
    return std::ranges::count(isBare.values(), 1);
}

} // namespace gridcade::tiled
