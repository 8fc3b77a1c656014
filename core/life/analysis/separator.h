#pragma once

#include "core/life/analysis/shape.h"

namespace gridcade::life {

/// Stands for whatever repeats only by leaning on a grid's edge or seam.
constexpr std::string_view edgeBoundApgcode = "zz_EDGE";

/// An object in one phase and orientation.
struct Specimen {
    std::string apgcode;
    Cycle cycle;
};

struct PlacedObject {
    std::shared_ptr<const Specimen> specimen;
    Cell offset;

    Shape after(std::int64_t generations) const
    {
        return movedBy(specimen->cycle.after(generations), offset);
    }
};

/// Takes patterns of one rule apart into objects. It remembers the clusters that it has met, so one serves a
/// whole search; what it remembers never changes an answer.
class Separator {
public:
    explicit Separator(const Rule& rule) : m_runner(rule) {}

    /// Nothing unless every object repeats within `mostPeriod` and will never meet another. On a bounded grid
    /// the caller must know that the whole repeats, and then there is always an answer unless it is
    /// cancelled.
    std::optional<std::vector<PlacedObject>> separate(const Snapshot& now, int mostPeriod,
                                                      const std::atomic<bool>& cancel);

    /// Cells that may affect each other, and what they turned out to be.
    struct Cluster {
        /// 0 if it did not repeat in the generations watched.
        int period = 0;
        int watched = 0;
        Cell shift;
        /// The bounds of all its phases.
        Rect sweep;
        std::vector<PlacedObject> objects;
    };

private:
    /// The shape's top-left is (0, 0).
    const Cluster& examine(const Shape& shape, std::int64_t generation, int mostPeriod,
                           const std::atomic<bool>& cancel);

    ShapeRunner m_runner;
    std::unordered_map<std::u32string, Cluster> m_known;
};

} // namespace gridcade::life
