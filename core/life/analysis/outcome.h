#pragma once

#include "core/life/analysis/identify.h"
#include "core/life/analysis/object_spotter.h"

#include <map>

// What would come of putting a piece down on a pattern. Any thread may call these functions.
namespace gridcade::life {

/// The near future of a piece: the cells that are alive with it, and would not be without it.
struct Ghost {
    static constexpr int generations = 128;

    /// Holds all such cells on the way, and `end` those of the last generation.
    Cells path;
    Cells end;
    /// These are the lanes of the ships among the cells of the end.
    std::vector<Lane> lanes;
};

/// It looks only at the part of the pattern that the piece can affect in that time.
Ghost ghostOf(const Snapshot& pattern, const Cells& piece, const std::atomic<bool>& cancel);

/// How the pattern and the piece together differ from what each would have done alone.
struct Outcome {
    enum class Kind : std::uint8_t {
        Apart,   ///< They never touch.
        Clean,   ///< They touch, and the difference is a few whole objects.
        Explodes ///< They touch, and leave a mess.
    };

    Kind kind = Kind::Apart;
    /// These are the generation at which they first touch, and the last that was looked at.
    std::int64_t contact = 0;
    std::int64_t lookedTo = 0;
    /// These count objects by apgcode, for a clean outcome.
    std::map<std::string, int> lost;
    std::map<std::string, int> made;
    bool pieceSurvives = false;

    /// Returns whether only ships were lost and only ships were made, as at an eater or a reflector.
    bool touchesOnlyShips() const;
};

/// Waits up to `mostGenerations` for the two to touch, and then watches for 512 more. Once `cancel` is set,
/// the result means nothing.
Outcome outcomeOf(const Snapshot& pattern, const Cells& piece, int mostGenerations,
                  const std::atomic<bool>& cancel);

/// Returns words such as "Glider eaten, eater 1 survives". `piece` says what the piece is by itself.
QString describe(const Outcome& outcome, const Identity& piece);

} // namespace gridcade::life
