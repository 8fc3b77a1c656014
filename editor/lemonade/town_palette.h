#pragma once

#include "core/lemonade/town/town.h"
#include "editor/documents/patch.h"

namespace gridcade::editor {

class TownDocument;

/// Returns the kinds of ground and then the objects, group by group, as the panel shows them.
std::vector<PaletteEntry> townPalette(const TownDocument& document);

/// An object as the palette offers it.
struct OfferedObject {
    /// No other entry of the palette has this name.
    QString name;
    lemonade::TownObject object;
};

/// Returns the town's own types and the catalogue's, in the palette's order and each in its usual size.
std::vector<OfferedObject> offeredObjects(const lemonade::Town& town);
/// Returns the object that the palette offers under this name, if it is one.
std::optional<lemonade::TownObject> offeredObject(const lemonade::Town& town, const QString& name);

QString groundName(lemonade::Ground ground);
/// Returns what an object of one of the town's own types does, as a sentence.
QString describeRole(std::optional<lemonade::Purpose> role);

} // namespace gridcade::editor
