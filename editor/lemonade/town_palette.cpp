#include "editor/lemonade/town_palette.h"

#include "editor/lemonade/town_document.h"

#include <QSet>

namespace gridcade::editor {

using namespace lemonade;

namespace {

std::vector<PaletteEntry> groundEntries()
{
    const auto ground = [](Ground kind, const QString& note) {
        return PaletteEntry{.name = groundName(kind),
                            .paint = {TownDocument::GroundLayer, static_cast<int>(kind)},
                            .note = note,
                            .group = TownDocument::tr("Ground")};
    };
    return {
        ground(Ground::Pavement, TownDocument::tr("People prefer it, and come into town where it meets the "
                                                  "edge. It bridges water.")),
        ground(Ground::Road,
               TownDocument::tr("Cars drive along roads that run from edge to edge. It bridges water.")),
        ground(Ground::Crossing, TownDocument::tr("Road that people like to walk over.")),
        ground(Ground::Grass, TownDocument::tr("People cut across it to save a long way round.")),
        ground(Ground::Sand, TownDocument::tr("Heavier going than grass.")),
        ground(Ground::Quicksand, TownDocument::tr("People go far to avoid it.")),
        ground(Ground::Water, TownDocument::tr("Nobody crosses a river or the sea without a bridge.")),
        ground(Ground::Rails, TownDocument::tr("A railway for trains. It bridges water, and crosses streets "
                                               "on the level.")),
        ground(Ground::Pier, TownDocument::tr("Planks on which people walk out over the water.")),
        ground(Ground::Field, TownDocument::tr("A farm's crops, which people would rather walk round."))};
}

/// The groups come in the order of their first types.
std::vector<ObjectType> typesByGroup()
{
    std::vector<ObjectType> types = objectTypesInPaletteOrder();
    QStringList groups;
    for (const ObjectType type : types)
        groups << specOf(type).group;
    std::ranges::stable_sort(types, {}, [&](ObjectType type) { return groups.indexOf(specOf(type).group); });
    return types;
}

struct OfferedObject {
    /// An entry is known by its name, so no other has this one.
    QString name;
    TownObject object;
};

/// Returns the town's own types and then the catalogue's, each in its usual size.
std::vector<OfferedObject> offeredObjects(const Town& town)
{
    std::vector<OfferedObject> catalogue;
    QSet<QString> names;
    for (const PaletteEntry& entry : groundEntries())
        names << entry.name;
    for (const ObjectType type : typesByGroup()) {
        catalogue.push_back({specOf(type).name, {.type = type, .size = specOf(type).size}});
        names << specOf(type).name;
    }

    std::vector<OfferedObject> offered;
    for (const OwnType& type : town.ownTypes) {
        const TownObject object{.type = ObjectType::Own, .size = type.size, .ownType = type.id};
        const QString plain = town.typeNameOf(object);
        QString name = plain;
        for (int number = 2; names.contains(name); ++number)
            name = TownDocument::tr("%1 (%2)").arg(plain, QString::number(number));
        names << name;
        offered.push_back({name, object});
    }
    offered.insert(offered.end(), catalogue.begin(), catalogue.end());
    return offered;
}

} // namespace

QString groundName(Ground ground)
{
    switch (ground) {
    case Ground::Grass: return TownDocument::tr("Grass");
    case Ground::Pavement: return TownDocument::tr("Pavement");
    case Ground::Road: return TownDocument::tr("Road");
    case Ground::Crossing: return TownDocument::tr("Crossing");
    case Ground::Sand: return TownDocument::tr("Sand");
    case Ground::Quicksand: return TownDocument::tr("Quicksand");
    case Ground::Water: return TownDocument::tr("Water");
    case Ground::Footbridge: return TownDocument::tr("Footbridge");
    case Ground::RoadBridge: return TownDocument::tr("Road bridge");
    case Ground::Rails: return TownDocument::tr("Rails");
    case Ground::RailBridge: return TownDocument::tr("Railway bridge");
    case Ground::RailsOverPavement:
    case Ground::RailsOverRoad: return TownDocument::tr("Level crossing");
    case Ground::Pier: return TownDocument::tr("Pier");
    case Ground::Field: return TownDocument::tr("Field");
    }
    return {};
}

QString describeRole(std::optional<Purpose> role)
{
    if (!role)
        return TownDocument::tr("It is scenery, and nobody goes there.");
    switch (*role) {
    case Purpose::Home: return TownDocument::tr("People set out from here.");
    case Purpose::Work: return TownDocument::tr("Draws commuters, who pay the most.");
    case Purpose::Leisure: return TownDocument::tr("People stroll to it.");
    default: return TownDocument::tr("People come here on errands.");
    }
}

std::vector<PaletteEntry> townPalette(const TownDocument& document)
{
    const Town& town = document.town();
    std::vector<PaletteEntry> entries = groundEntries();
    for (const auto& [name, object] : offeredObjects(town)) {
        const bool isOwn = object.type == ObjectType::Own;
        QString note = isOwn ? describeRole(town.roleOf(object)) : specOf(object.type).description;
        if (object.size != Footprint())
            note = TownDocument::tr("%1 × %2 tiles. %3").arg(object.size.x).arg(object.size.y).arg(note);
        entries.push_back({.name = name,
                           .paint = document.paintOf(object),
                           .note = note.trimmed(),
                           .group = isOwn ? TownDocument::tr("Your pictures") : specOf(object.type).group});
    }
    return entries;
}

void keepPaletteInStep(TownDocument& document)
{
    const auto follow = [&document, listed = document.town().ownTypes]() mutable {
        if (document.isInGesture() || listed == document.town().ownTypes)
            return;
        listed = document.town().ownTypes;
        Q_EMIT document.paletteChanged();
    };
    QObject::connect(&document, &Document::changed, &document, follow);
}

} // namespace gridcade::editor
