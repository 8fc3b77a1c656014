#pragma once

#include "core/lemonade/town/town_objects.h"
#include "core/level/tiled/map_model.h"
#include "core/level/tiled/map_notes.h"

#include <memory>

namespace gridcade::tiled {

/// What the properties of an object, a template or a tile say.
struct ObjectDetails {
    std::optional<lemonade::Facing> facing;
    std::optional<int> variant;
    std::optional<int> rent;
    std::optional<lemonade::Footprint> size;
    /// Many objects may inherit the same extras, so they are copied only for one that is placed.
    std::shared_ptr<const Extras> extras;
    /// This is roughly how many bytes a copy of the extras takes.
    std::int64_t extrasSize = 0;
    /// These are the properties that mean nothing to a town.
    QStringList unused;

    /// Returns these details, with what they lack taken from `base`.
    ObjectDetails over(const ObjectDetails& base) const;
};

/// A value that makes no sense is noted and left out.
ObjectDetails readDetails(const Properties& properties, MapNotes& notes);

} // namespace gridcade::tiled
