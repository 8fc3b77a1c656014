#pragma once

#include "core/lemonade/day/day.h"

#include <QPointF>

// How the people of a moment, an audience and those who push in are seen to act.
namespace gridcade::app {

/// Returns the first actor of each moment that has any in the street.
std::vector<const lemonade::Walker*> leadActorsOf(const lemonade::Day& day);
/// Returns whether they act in the moment whose question is open.
bool isAsking(const lemonade::Walker& walker, const lemonade::Day& day);
/// Returns whether they are on their way to the player's stand or at it, and not yet on their way home.
bool isVisiting(const lemonade::Walker& walker);

/// Returns how far off the ground a walker is, in tile widths. `ticks` may lie between two of the day's.
double hopOf(const lemonade::Walker& walker, const lemonade::Day& day, double ticks);
/// Returns the way from an actor's feet to their prop, in tile widths.
QPointF propOffsetOf(const lemonade::Walker& actor, const QString& prop, double ticks);

inline bool facesLeft(const lemonade::Walker& walker)
{
    return walker.motion.heading.x < walker.motion.heading.y;
}

} // namespace gridcade::app
