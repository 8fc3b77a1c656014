#pragma once

#include "core/lemonade/town/town.h"
#include "editor/documents/patch.h"

namespace gridcade::editor {

class TownDocument;

/// Returns the kinds of ground and then the objects, group by group, as the panel shows them.
std::vector<PaletteEntry> townPalette(const TownDocument& document);

/// Makes the document announce a new palette whenever the town's own types have changed.
void keepPaletteInStep(TownDocument& document);

QString groundName(lemonade::Ground ground);
/// Returns what an object of one of the town's own types does, as a sentence.
QString describeRole(std::optional<lemonade::Purpose> role);

} // namespace gridcade::editor
