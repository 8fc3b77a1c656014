#include "editor/lemonade/town_document.h"

#include "core/lemonade/town/places.h"
#include "editor/lemonade/town_advice.h"
#include "editor/lemonade/town_palette.h"
#include "editor/lemonade/town_settings.h"

namespace gridcade::editor {

using namespace lemonade;

TownDocument::TownDocument(Level level) : TileDocument(std::move(level))
{
    for (std::size_t index = 0; index < objectNames().size(); ++index) {
        const auto type = static_cast<ObjectType>(index);
        m_objects.push_back({.type = type, .size = specOf(type).size});
    }
    keepPaletteInStep(*this);
}

Adviser TownDocument::adviser() const
{
    return townAdvice;
}

Traits TownDocument::traits() const
{
    return {.isIsometric = true, .turnsWithEdges = true, .startsWithGrid = true, .canHaveProblems = true};
}

std::vector<PaletteEntry> TownDocument::palette() const
{
    return townPalette(*this);
}

std::vector<Setting> TownDocument::settings() const
{
    std::vector<Setting> all = sizeSettings(largestTownSide);
    std::ranges::move(townSettings(), std::back_inserter(all));
    return all;
}

const TownObject* TownDocument::objectOf(Paint paint) const
{
    return paint.layer == ObjectLayer && paint.value != 0 ? &m_objects[paint.value - 1] : nullptr;
}

int TownDocument::valueOf(const TownObject& object) const
{
    const auto index = std::ranges::find(m_objects, object) - m_objects.begin();
    if (index == std::ssize(m_objects))
        m_objects.push_back(object);
    return static_cast<int>(index) + 1;
}

int TownDocument::facedValueOf(TownObject object, Facing facing) const
{
    if (!object.facing && specOf(object.type).hasFront)
        object.facing = facing;
    return valueOf(object);
}

int TownDocument::valueIn(const Level& level, Cell cell, int layer) const
{
    if (layer == GroundLayer)
        return static_cast<int>(townOf(level).groundAt(cell));
    const TownObject* object = townOf(level).objectAt(cell);
    return object ? valueOf(*object) : 0;
}

int TownDocument::facedValueIn(const Level& level, Cell cell, int layer) const
{
    const TownObject* object = layer == ObjectLayer ? townOf(level).objectAt(cell) : nullptr;
    return object ? facedValueOf(*object, doorSide(townOf(level), cell).value_or(Facing::SouthEast))
                  : valueIn(level, cell, layer);
}

int TownDocument::kindAt(Cell cell, int layer) const
{
    if (layer == GroundLayer)
        return static_cast<int>(town().groundAt(cell));
    const TownObject* object = town().objectAt(cell);
    return object ? static_cast<int>(object->type) + 1 : 0;
}

bool TownDocument::isUnique(Paint paint) const
{
    const TownObject* object = objectOf(paint);
    return object && object->type == ObjectType::Stand;
}

Paint TownDocument::mapped(Paint paint, Symmetry symmetry) const
{
    const TownObject* object = objectOf(paint);
    if (!object || !object->facing)
        return paint;
    TownObject turned = *object;
    turned.facing =
        static_cast<Facing>(std::ranges::find(fourWays, symmetry(wayOf(*object->facing))) - fourWays.begin());
    return {ObjectLayer, valueOf(turned)};
}

Paint TownDocument::faced(Paint paint) const
{
    const TownObject* object = objectOf(paint);
    return object ? Paint{ObjectLayer, facedValueOf(*object, Facing::SouthEast)} : paint;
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

std::vector<Cell> TownDocument::find(Paint paint) const
{
    return town().find(objectOf(paint)->type);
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
    int lost = 0;
    for (const auto& [cell, object] : std::exchange(town.objects, {})) {
        if (town.contains(cell - origin))
            town.objects.put(cell - origin, object);
        else
            ++lost;
    }
    return lost == 0 ? QString() : tr("Objects outside the new edges: %1.").arg(lost);
}

void TownDocument::write(Level& level, const Patch& patch) const
{
    Town& edited = townOf(level);
    for (const Change& change : patch) {
        if (change.layer == GroundLayer)
            edited.ground[edited.slotOf(change.at)] = static_cast<Ground>(change.after);
        else if (change.after == 0)
            edited.objects.erase(change.at);
        else
            edited.objects.put(change.at, m_objects[change.after - 1]);
    }
}

} // namespace gridcade::editor
