#include "app/lemonade/drawing/actors.h"

#include <cmath>

namespace gridcade::app {

using namespace lemonade;

std::vector<const Walker*> leadActorsOf(const Day& day)
{
    std::vector<const Walker*> leads;
    if (day.scenes().all().empty())
        return leads;
    for (const Walker& walker : day.walkers()) {
        if (walker.role == Role::Actor && walker.scene < std::ssize(day.scenes().all()) &&
            std::ranges::find(leads, walker.scene, &Walker::scene) == leads.end())
            leads.push_back(&walker);
    }
    return leads;
}

bool isAsking(const Walker& walker, const Day& day)
{
    const std::vector<Scene>& scenes = day.scenes().all();
    return walker.role == Role::Actor && walker.scene < std::ssize(scenes) &&
           scenes[walker.scene].stage == Scene::Stage::Asking;
}

bool isVisiting(const Walker& walker)
{
    return walker.isCustomer() || walker.callsAt || walker.activity == Activity::Standing;
}

double hopOf(const Walker& walker, const Day& day, double ticks)
{
    if (walker.activity == Activity::Standing) {
        const double bounce = std::sin(ticks * 0.3 + walker.id * 1.7);
        if (isAsking(walker, day))
            return 0.07 * std::max(bounce, 0.0);
        // Part of an audience bobs to the music.
        return walker.seeksPlayer() || walker.id % 3 != 0 ? 0 : 0.02 * std::max(bounce, 0.0);
    }
    const bool isBarging = walker.hasCutIn && walker.activity == Activity::Waiting &&
                           walker.motion.position != walker.motion.previous;
    return isBarging ? 0.08 * std::abs(std::sin(ticks * 0.4)) : 0;
}

QPointF propOffsetOf(const Walker& actor, const QString& prop, double ticks)
{
    if (prop == "wasps")
        return {0.17 * std::cos(ticks * 0.16), 0.08 * std::sin(ticks * 0.16)};
    const bool isLively = prop == "dog" || prop == "ball" || prop == "kite" || prop == "skateboard";
    const double reach = 0.24 + (isLively ? 0.05 * std::sin(ticks * 0.11) : 0);
    return {facesLeft(actor) ? -reach : reach, 0.04};
}

} // namespace gridcade::app
