#pragma once

#include "core/lemonade/day/remarks.h"

// These functions name the saved keys of the plain structs that a Day holds.
namespace gridcade::lemonade {

void archiveMotion(JsonArchive& archive, Motion& motion);
void archiveEvent(JsonArchive& archive, Event& event);
void archiveRemark(JsonArchive& archive, Remark& remark);
void archiveWalker(JsonArchive& archive, Walker& walker);
/// Only the tiles that someone has entered are listed. `footfall` is stored as the town's ground is.
void archiveFootfall(JsonArchive& archive, Grid<int>& footfall, const Town& town);

} // namespace gridcade::lemonade
