#pragma once

#include "editor/tools/painting.h"

class QPainter;

// What the editor draws over the level. Each mark is light on dark, so that it shows on any ground.
namespace gridcade::editor {

enum class Marking : std::uint8_t { Cursor, Selection, Marquee };

void paintRegion(QPainter& painter, const Surface& surface, const Region& region, Marking marking);

/// The line in which a mirror stands.
void paintMirror(QPainter& painter, const Surface& surface, const Reflection& mirror, bool isUpright);

} // namespace gridcade::editor
