#include "editor/lemonade/district_tool.h"

#include "core/lemonade/town/generator/districts.h"
#include "editor/lemonade/town_document.h"
#include "editor/tools/painting.h"

namespace gridcade::editor {

using namespace lemonade;

namespace {

/// Returns the kind of district that the palette's entry belongs in, if there is one.
std::optional<Zone> zoneOfEntry(const ToolContext& context)
{
    using enum ObjectType;
    if (context.stamp)
        return std::nullopt;
    const TownObject* object =
        static_cast<const TownDocument&>(context.document).objectOf(context.entry.paint);
    if (!object) {
        const bool isField =
            context.entry.paint == Paint{TownDocument::GroundLayer, static_cast<int>(Ground::Field)};
        return isField ? std::optional(Zone::Farmland) : std::nullopt;
    }
    switch (object->type) {
    case House: return Zone::Houses;
    case Apartments: return Zone::Flats;
    case Shop:
    case Cafe: return Zone::Shops;
    case Office: return Zone::Offices;
    case Tree:
    case Bench:
    case Fountain:
    case Flowers:
    case Playground:
    case Bandstand: return Zone::Park;
    case Barn:
    case Windmill: return Zone::Farmland;
    default: return std::nullopt;
    }
}

struct DistrictWords {
    QString hint;
    QString step;
};

DistrictWords wordsForZone(Zone zone)
{
    switch (zone) {
    case Zone::Flats:
        return {DistrictTool::tr("Drag an area to fill it with apartments"),
                DistrictTool::tr("Build apartments")};
    case Zone::Shops:
        return {DistrictTool::tr("Drag an area to fill it with shops"), DistrictTool::tr("Build shops")};
    case Zone::Offices:
        return {DistrictTool::tr("Drag an area to fill it with offices"), DistrictTool::tr("Build offices")};
    case Zone::Park:
        return {DistrictTool::tr("Drag an area to make it a park"), DistrictTool::tr("Lay out a park")};
    case Zone::Farmland:
        return {DistrictTool::tr("Drag an area to make it farmland"), DistrictTool::tr("Lay out farmland")};
    default:
        return {DistrictTool::tr("Drag an area to fill it with houses"), DistrictTool::tr("Build houses")};
    }
}

QString otherDistrictsHint()
{
    return DistrictTool::tr("Pick House, Shop, Office, Tree or Field for another kind");
}

/// A drag along the tiles' edges spans next to no area, so it means the land on both sides of it.
Rect areaOfDrag(Cell from, Cell to)
{
    constexpr std::int64_t thinnest = 3;
    constexpr std::int64_t reach = 3;
    Rect area = rectBetween(from, to);
    if (area.width() >= thinnest && area.height() < thinnest) {
        area.top -= reach;
        area.bottom += reach;
    } else if (area.height() >= thinnest && area.width() < thinnest) {
        area.left -= reach;
        area.right += reach;
    }
    return area.intersected(Rect::around(from, DistrictTool::longestSide - 1));
}

class DistrictGesture final : public Gesture {
public:
    DistrictGesture(ToolContext& context, Cell start)
        : m_document(static_cast<TownDocument&>(context.document)), m_surface(context.surface),
          m_start(start), m_zone(zoneOfEntry(context).value_or(Zone::Houses)), m_dice(context.scatterSeed)
    {
    }

    void moveTo(Cell cell) override
    {
        const Rect area = areaOfDrag(m_start, cell);
        if (area == m_area)
            return;
        m_area = area;
        m_document.rewindGesture();
        std::vector<Cell> cells;
        gridcade::forEachCell(area, [&](Cell inside) { cells.push_back(inside); });
        TownDraft draft(m_document.town(), cells);
        fillDistrict(draft, cells, m_zone, m_dice);
        m_hasBuilding = std::ranges::any_of(
            draft.newObjects(), [](const Lot& plot) { return specOf(plot.object.type).role.has_value(); });
        // A few trees are not what was asked for.
        if (m_hasBuilding || !needsStreet())
            paint(draft);
    }

    void finish() override
    {
        if (needsStreet() && !m_hasBuilding)
            m_surface.refuse(DistrictTool::tr(
                "There is no free grass beside a street here. Drag over some, or lay a street first."));
        else if (m_isBare)
            m_surface.refuse(DistrictTool::tr("A district needs more free grass than this."));
        m_document.commitGesture(wordsForZone(m_zone).step);
    }

    Region marquee() const override { return m_area ? Region(*m_area) : Region(); }

private:
    bool needsStreet() const { return m_zone != Zone::Park && m_zone != Zone::Farmland; }

    /// Like things are painted together, since each painting is announced.
    void paint(const TownDraft& draft)
    {
        std::map<std::pair<int, int>, std::vector<Cell>> cellsByPaint;
        for (const auto& [cell, ground] : draft.newGround())
            cellsByPaint[{TownDocument::GroundLayer, static_cast<int>(ground)}].push_back(cell);
        std::vector<Lot> large;
        for (const Lot& plot : draft.newObjects()) {
            if (plot.object.size.area() > 1)
                large.push_back(plot);
            else
                cellsByPaint[{TownDocument::ObjectLayer, m_document.paintOf(plot.object).value}].push_back(
                    plot.anchor);
        }
        m_isBare = cellsByPaint.empty() && large.empty();
        for (const Lot& plot : large)
            m_document.paint(Region(plot.cells()), m_document.paintOf(plot.object));
        for (const auto& [paint, cells] : cellsByPaint)
            m_document.paint(Region::of(cells), {paint.first, paint.second});
    }

    TownDocument& m_document;
    Surface& m_surface;
    Cell m_start;
    Zone m_zone;
    Dice m_dice;
    std::optional<Rect> m_area;
    bool m_hasBuilding = false;
    bool m_isBare = false;
};

} // namespace

StartedGesture DistrictTool::start(ToolContext& context, const Aim& aim) const
{
    for (const int layer : {TownDocument::GroundLayer, TownDocument::ObjectLayer}) {
        if (const auto allowed = checkCanPaint(context, aim.ground, layer); !allowed)
            return fail(allowed.error());
    }
    return std::make_unique<DistrictGesture>(context, aim.ground);
}

QStringList DistrictTool::pointerHints(const ToolContext& context, const HintWriter& /*writer*/) const
{
    return {wordsForZone(zoneOfEntry(context).value_or(Zone::Houses)).hint, otherDistrictsHint()};
}

QStringList DistrictTool::keyboardHints(const ToolContext& context, const HintWriter& writer) const
{
    return {wordsForZone(zoneOfEntry(context).value_or(Zone::Houses)).step, writer.pressTwice(),
            otherDistrictsHint()};
}

bool DistrictTool::staysForEntry(const ToolContext& context) const
{
    return zoneOfEntry(context).has_value();
}

} // namespace gridcade::editor
