#include "editor/lemonade/town_palette.h"

#include "editor/lemonade/town_document.h"

namespace gridcade::editor {

using namespace lemonade;

std::vector<PaletteEntry> townPalette()
{
    const auto ground = [](Ground kind, const QString& name, const QString& note) {
        return PaletteEntry{
            .name = name, .paint = {TownDocument::GroundLayer, static_cast<int>(kind)}, .note = note};
    };
    std::vector<PaletteEntry> entries{
        ground(Ground::Pavement, TownDocument::tr("Pavement"),
               TownDocument::tr("People prefer it, and come into town where it meets the edge.")),
        ground(Ground::Road, TownDocument::tr("Road"),
               TownDocument::tr("Cars drive along roads that run from edge to edge.")),
        ground(Ground::Crossing, TownDocument::tr("Crossing"),
               TownDocument::tr("Road that people like to walk over.")),
        ground(Ground::Grass, TownDocument::tr("Grass"),
               TownDocument::tr("People cut across it to save a long way round.")),
        ground(Ground::Sand, TownDocument::tr("Sand"), TownDocument::tr("Heavier going than grass.")),
        ground(Ground::Quicksand, TownDocument::tr("Quicksand"),
               TownDocument::tr("People go far to avoid it.")),
        ground(Ground::Water, TownDocument::tr("Water"), TownDocument::tr("Nobody crosses it."))};
    for (const ObjectType type : objectTypesInPaletteOrder())
        entries.push_back({.name = specOf(type).name,
                           .paint = {TownDocument::ObjectLayer, static_cast<int>(type) + 1},
                           .note = specOf(type).description});
    return entries;
}

} // namespace gridcade::editor
