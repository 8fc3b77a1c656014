#pragma once

#include "editor/documents/document.h"

namespace gridcade::editor {

/// Returns nothing if none of the region is in the level.
std::optional<Cutting> cutFrom(const Document& document, const Region& region);

/// Writes the cutting's level as JSON, with its shape and layers as two further keys.
QByteArray cuttingToJson(const Cutting& cutting);

/// Takes what Document::textOf writes, or any whole level or pattern of the document's game.
Result<Cutting> readCutting(const Document& document, const QByteArray& text);

} // namespace gridcade::editor
