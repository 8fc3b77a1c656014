#include "core/life/formats/pattern.h"

namespace gridcade::life {

void clipToGrid(Snapshot& snapshot, QStringList& warnings)
{
    const Population before = snapshot.cells.population();
    snapshot.cells = snapshot.cells.clipped(snapshot.rule.grid());
    if (const Population dropped = before - snapshot.cells.population(); dropped != 0)
        warnings << Text::tr("cells outside the grid of %1 were dropped: %2")
                        .arg(snapshot.rule.text(), toDecimal(dropped));
}

} // namespace gridcade::life
