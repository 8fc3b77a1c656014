#pragma once

#include "core/lemonade/day/approach_field.h"
#include "core/lemonade/day/walker.h"

#include <span>

// Lines are not laid out in advance. Everyone follows the field to a stand and stops on meeting someone who
// waits, so lines grow back along the ways people came and merge where those ways do. The walkers' own
// spots are the only record of who stands where, so no reservation can outlive its holder.
namespace gridcade::lemonade {

/// The field of each Vendor, which is null for one who is not in town today.
using Fields = std::array<const ApproachField*, vendorCount>;

/// The walkers who wait at a stand or are on their way to one.
using Customers = std::span<Walker* const>;

std::vector<Walker*> customersAmong(std::vector<Walker>& walkers);

/// Plays one tick for all who approach or wait: joining, moving up, cutting in and losing patience.
void tickLines(const Fields& fields, Customers customers, std::vector<Event>& events);

/// Moves a waiting walker behind everyone else, where they stop pushing.
void sendToBack(const Fields& fields, Customers customers, int id, std::vector<Event>& events);

/// Has a passer-by step aside if someone in a line is in their way. They must have somewhere to go.
void walkRoundLines(Walker& walker, Customers customers, const Terrain& terrain);

/// Returns whoever has reached the counter, or null.
Walker* walkerAtCounter(const ApproachField& field, Vendor vendor, Customers customers);

} // namespace gridcade::lemonade
