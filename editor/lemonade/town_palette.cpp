#include "editor/lemonade/town_palette.h"

#include "editor/lemonade/town_document.h"

namespace gridcade::editor {

std::vector<PaletteEntry> townPalette()
{
    using lemonade::Ground;
    using lemonade::ObjectType;
    const auto tr = [](const char* text) { return TownDocument::tr(text); };
    const auto ground = [](Ground kind, const QString& name, const QString& note) {
        return PaletteEntry{
            .name = name, .paint = {TownDocument::GroundLayer, static_cast<int>(kind)}, .note = note};
    };
    const auto object = [](ObjectType type, const QString& name, const QString& note = {}) {
        return PaletteEntry{
            .name = name, .paint = {TownDocument::ObjectLayer, static_cast<int>(type) + 1}, .note = note};
    };
    const QString leisure = tr("People stroll to it.");
    return {
        ground(Ground::Pavement, tr("Pavement"),
               tr("People prefer it, and come into town where it meets the edge.")),
        ground(Ground::Road, tr("Road"), tr("Cars drive along roads that run from edge to edge.")),
        ground(Ground::Crossing, tr("Crossing"), tr("Road that people like to walk over.")),
        ground(Ground::Grass, tr("Grass"), tr("People cut across it to save a long way round.")),
        ground(Ground::Sand, tr("Sand"), tr("Heavier going than grass.")),
        ground(Ground::Quicksand, tr("Quicksand"), tr("People go far to avoid it.")),
        ground(Ground::Water, tr("Water"), tr("Nobody crosses it.")),
        object(ObjectType::Stand, tr("Stand"), tr("The player's stand. Put it where people pass.")),
        object(ObjectType::Pitch, tr("Pitch"), tr("Another site, which the player can rent.")),
        object(ObjectType::House, tr("House"), tr("People set out from here. Doors turn to the pavement.")),
        object(ObjectType::Shop, tr("Shop"), tr("Draws retirees and commuters.")),
        object(ObjectType::Office, tr("Office"), tr("Draws commuters, who pay the most.")),
        object(ObjectType::School, tr("School"), tr("Draws children, who have little to spend.")),
        object(ObjectType::Station, tr("Station"), tr("Draws commuters, who pay the most.")),
        object(ObjectType::Tree, tr("Tree")),
        object(ObjectType::Bench, tr("Bench"), leisure),
        object(ObjectType::Fountain, tr("Fountain"), leisure),
        object(ObjectType::Parasol, tr("Parasol"), leisure),
        object(ObjectType::Playground, tr("Playground"), tr("Draws children when school is out.")),
        object(ObjectType::Sandcastle, tr("Sandcastle"), tr("Draws children when school is out.")),
        object(ObjectType::Wheel, tr("Big wheel"), tr("Draws children when school is out.")),
        object(ObjectType::Bandstand, tr("Bandstand"), leisure),
        object(ObjectType::Statue, tr("Statue"), leisure),
        object(ObjectType::Lighthouse, tr("Lighthouse"), leisure),
        object(ObjectType::Stage, tr("Stage"), leisure),
        object(ObjectType::Tent, tr("Tent"), tr("A fairground shop.")),
        object(ObjectType::Hut, tr("Beach hut"), tr("People set out from here.")),
        object(ObjectType::Boat, tr("Boat")),
        object(ObjectType::Rock, tr("Rock")),
        object(ObjectType::Flag, tr("Flag")),
        object(ObjectType::Palm, tr("Palm")),
        object(ObjectType::Flowers, tr("Flowers")),
        object(ObjectType::Hedge, tr("Hedge")),
        object(ObjectType::Fence, tr("Fence")),
        object(ObjectType::Lamp, tr("Lamp"))};
}

} // namespace gridcade::editor
