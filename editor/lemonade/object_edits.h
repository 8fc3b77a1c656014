#pragma once

#include "core/base/error.h"
#include "core/lemonade/town/town.h"

// Changes to one object, label or type of a town. One that is refused leaves the town as it was, and its
// error is a whole sentence for the user.
namespace gridcade::editor {

/// The object grows or shrinks at whichever sides keep it off others and beside its street. Returns its new
/// anchor.
Result<Cell> resizeObject(lemonade::Town& town, Cell anchor, lemonade::Footprint size);
/// The object keeps the look that it had.
Result<void> moveObject(lemonade::Town& town, Cell anchor, Cell to);
Result<void> moveLabel(lemonade::Town& town, Cell from, Cell to);

/// Returns the id that the type has in the town, where no other has it.
Result<QString> addOwnType(lemonade::Town& town, lemonade::OwnType type);
/// Replaces the type that has this one's id. Its objects of the usual size take the new one where it fits.
/// Returns how many had no room for that.
int changeOwnType(lemonade::Town& town, const lemonade::OwnType& type);
/// Returns how many objects went with it.
int removeOwnType(lemonade::Town& town, const QString& id);

} // namespace gridcade::editor
