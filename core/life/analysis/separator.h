#pragma once

#include "core/life/analysis/shape_runner.h"

namespace gridcade::life {

/// This code stands for any object that repeats only because it touches a grid's edge or seam.
constexpr std::string_view edgeBoundApgcode = "zz_EDGE";

/// An object in one phase and orientation.
struct ObjectForm {
    std::string apgcode;
    Cycle cycle;
};

struct PlacedObject {
    std::shared_ptr<const ObjectForm> form;
    Cell offset;

    Shape after(std::int64_t generations) const { return movedBy(form->cycle.after(generations), offset); }
};

/// Takes patterns of one rule apart into objects. It remembers the clusters that it has met, so one serves a
/// whole search; what it remembers never changes an answer.
class ObjectSeparator {
public:
    explicit ObjectSeparator(const Rule& rule) : m_runner(rule) {}

    /// Returns nothing unless every object repeats within `mostPeriod` and will never meet another. On a
    /// bounded grid the caller must know that the whole repeats, and then there is always an answer unless it
    /// is cancelled.
    std::optional<std::vector<PlacedObject>> separate(const Snapshot& now, int mostPeriod,
                                                      const std::atomic<bool>& cancel);

    /// Does the same on an endless plane, at an even generation, for the clusters of the envelope of `window`
    /// generations.
    std::optional<std::vector<PlacedObject>> separateClusters(std::span<const Shape> clusters, int window,
                                                              const std::atomic<bool>& cancel);

    /// Cells that may affect each other, and what they turned out to be.
    struct Cluster {
        /// The period is 0 if the cluster did not repeat in the generations watched.
        int period = 0;
        int watched = 0;
        Cell shift;
        /// The bounds of all its phases.
        Rect sweep;
        std::vector<PlacedObject> objects;
    };

    /// The result is about the shape with its top-left, `corner`, moved to (0, 0).
    const Cluster& examine(const Shape& placed, Cell corner, std::int64_t generation, int mostPeriod,
                           const std::atomic<bool>& cancel);
    /// Separating calls this too. It ends the life of what examine() has returned.
    void forgetIfFull();

private:
    ShapeRunner m_runner;
    std::u32string m_key;
    std::unordered_map<std::u32string, Cluster> m_known;
};

struct PlacedCluster {
    const ObjectSeparator::Cluster* cluster;
    Cell offset;

    bool moves() const { return cluster->shift != Cell{}; }
};

/// Returns whether the bounds of two clusters, each sliding at its speed, will ever come near.
bool mayMeet(const PlacedCluster& first, const PlacedCluster& second);

} // namespace gridcade::life
