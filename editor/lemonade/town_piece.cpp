#include "editor/lemonade/town_piece.h"

#include "core/lemonade/town/places.h"

#include <set>

namespace gridcade::editor {

using namespace lemonade;

namespace {

/// Returns the id that a type from another town has among these, and adds it if it is new. Another type may
/// have taken its id, and then it gets a number.
QString adoptOwnType(std::vector<OwnType>& types, OwnType type)
{
    const QString wanted = type.id;
    for (int number = 2;; ++number) {
        const auto found = std::ranges::find(types, type.id, &OwnType::id);
        if (found == types.end()) {
            types.push_back(type);
            return type.id;
        }
        if (*found == type)
            return type.id;
        constexpr int longestStem = 48;
        type.id = wanted.left(longestStem) + '-' + QString::number(number);
    }
}

} // namespace

TownObject mappedObject(TownObject object, Symmetry symmetry)
{
    if (symmetry.quarterTurns % 2 == 1)
        object.size = object.size.turned();
    if (object.facing)
        object.facing = static_cast<Facing>(std::ranges::find(fourWays, symmetry(wayOf(*object.facing))) -
                                            fourWays.begin());
    return object;
}

TownObject withLook(TownObject object, int look, Cell anchor)
{
    if (lookOf(anchor, object) != look)
        object.variant = look;
    return object;
}

SharedPiece TownPiece::liftedFrom(const Town& town, const Region& shape, Layers layers)
{
    const Cell middle = middleOf(shape.bounds());
    Contents contents{.layers = layers};
    if (hasLayer(layers, TownValues::GroundLayer))
        shape.forEach([&](Cell cell) { contents.ground.emplace_back(cell - middle, town.groundAt(cell)); });

    std::vector<Rect> covered = shape.rects();
    if (hasLayer(layers, TownValues::ObjectLayer)) {
        for (const Cell anchor : anchorsIn(town, shape)) {
            const TownObject& object = town.objects.at(anchor);
            Thing thing{anchor - middle, object, lookOf(anchor, object), object.facing};
            if (!object.facing && specOf(object.type).hasFront)
                thing.facing = doorSide(town, anchor).value_or(Facing::SouthEast);
            contents.things.push_back(std::move(thing));
            if (object.size != Footprint())
                covered.push_back(object.cellsFrom(anchor));
            const OwnType* own = town.ownTypeOf(object);
            if (own && std::ranges::count(contents.ownTypes, own->id, &OwnType::id) == 0)
                contents.ownTypes.push_back(*own);
        }
        for (const Cell cell : labelledCellsIn(town, shape))
            contents.labels.emplace_back(cell - middle, town.labels.at(cell));
    }
    return std::make_shared<TownPiece>(Region::of(covered).moved(Cell{} - middle), std::move(contents));
}

SharedPiece TownPiece::mapped(Symmetry symmetry) const
{
    Contents turned = m_contents;
    for (auto& [cell, ground] : turned.ground)
        cell = symmetry(cell);
    for (auto& [cell, label] : turned.labels)
        cell = symmetry(cell);
    for (Thing& thing : turned.things) {
        const Rect cells = thing.object.cellsFrom(thing.anchor);
        thing.anchor = rectBetween(symmetry(cells.topLeft()), symmetry(cells.bottomRight())).topLeft();
        thing.object.facing = thing.facing;
        thing.object = mappedObject(std::move(thing.object), symmetry);
        thing.facing = thing.object.facing;
    }
    return std::make_shared<TownPiece>(shape().mapped(symmetry), std::move(turned));
}

Result<Patch> TownPiece::patchOnto(const Town& town, Cell at, Layers layers, TownValues& values) const
{
    Patch patch;
    if (hasLayer(layers, TownValues::GroundLayer)) {
        for (const auto& [offset, ground] : m_contents.ground) {
            if (const Cell cell = at + offset; town.contains(cell) && town.groundAt(cell) != ground)
                patch.push_back({cell, TownValues::GroundLayer, static_cast<int>(town.groundAt(cell)),
                                 static_cast<int>(ground)});
        }
    }
    if (hasLayer(layers & m_contents.layers, TownValues::ObjectLayer)) {
        if (const auto added = addObjects(town, at, values, patch); !added)
            return fail(added.error());
        addLabels(town, at, values, patch);
    }
    return patch;
}

Result<void> TownPiece::addObjects(const Town& town, Cell at, TownValues& values, Patch& patch) const
{
    const Region cleared = shape().moved(at);
    const auto hasStandElsewhere = [&] {
        return std::ranges::any_of(town.find(ObjectType::Stand),
                                   [&](Cell stand) { return !cleared.contains(stand); });
    };
    std::vector<OwnType> ownTypes = town.ownTypes;
    std::map<QString, QString> adoptedIds;
    std::set<Cell> anchors;
    Patch placed;
    for (const Thing& thing : m_contents.things) {
        const Cell anchor = at + thing.anchor;
        if (!town.containsAll(thing.object.cellsFrom(anchor)) ||
            (thing.object.type == ObjectType::Stand && hasStandElsewhere()))
            continue;
        const bool isFree = anchors.insert(anchor).second;
        if (!isFree)
            return fail(
                tr("two things in it overlap, and one would be lost. Erase or move one of them first"));
        TownObject object = withLook(thing.object, thing.look, anchor);
        const auto own = std::ranges::find(m_contents.ownTypes, object.ownType, &OwnType::id);
        if (own != m_contents.ownTypes.end()) {
            if (!adoptedIds.contains(own->id))
                adoptedIds[own->id] = adoptOwnType(ownTypes, *own);
            object.ownType = adoptedIds[own->id];
        }
        placed.push_back({anchor, TownValues::ObjectLayer, 0, values.valueOf(object)});
    }
    if (ownTypes.size() > std::max(mostOwnTypes, town.ownTypes.size()))
        return fail(tr("a town has room for only %1 pictures of your own").arg(mostOwnTypes));
    for (auto index = std::ssize(town.ownTypes); index < std::ssize(ownTypes); ++index)
        patch.push_back({{index, 0}, TownValues::OwnTypeLayer, 0, values.valueOf(ownTypes[index])});
    values.replaceObjects(town, cleared, std::move(placed), patch);
    return {};
}

void TownPiece::addLabels(const Town& town, Cell at, TownValues& values, Patch& patch) const
{
    // A label names a whole street, so one that the piece merely lands on stays.
    for (const auto& [offset, label] : m_contents.labels) {
        const Cell cell = at + offset;
        const auto there = town.labels.find(cell);
        const int before = there == town.labels.end() ? 0 : values.valueOf(there->second);
        if (town.contains(cell) && before != values.valueOf(label))
            patch.push_back({cell, TownValues::LabelLayer, before, values.valueOf(label)});
    }
}

QString TownPiece::lossAtEdges(const Town& town, Cell at) const
{
    const auto objects = std::ranges::count_if(m_contents.things, [&](const Thing& thing) {
        return !town.containsAll(thing.object.cellsFrom(at + thing.anchor));
    });
    const auto labels = std::ranges::count_if(
        m_contents.labels, [&](const auto& label) { return !town.contains(at + label.first); });
    // Bare grass over the edge is no loss.
    const bool losesGround = std::ranges::any_of(m_contents.ground, [&](const auto& tile) {
        return tile.second != Ground::Grass && !town.contains(at + tile.first);
    });
    if (objects == 0 && labels == 0 && !losesGround)
        return {};
    QStringList sentences{tr("Part of it went over the edge and was left out.")};
    if (objects > 0)
        sentences << (objects == 1 ? tr("One object did not fit.")
                                   : tr("%1 objects did not fit.").arg(objects));
    if (labels > 0)
        sentences << (labels == 1 ? tr("One label did not fit.") : tr("%1 labels did not fit.").arg(labels));
    return sentences.join(' ');
}

} // namespace gridcade::editor
