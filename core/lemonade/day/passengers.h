#pragma once

#include "core/lemonade/day/crowd.h"
#include "core/lemonade/town/railway.h"

// The people whom trains bring. They come on top of the town's own.
namespace gridcade::lemonade {

/// A call at which people get off.
struct Trainload {
    TrainCall call;
    /// This many get off on a dry day.
    int people = 0;

    int peopleIn(const Weather& weather) const { return weather.rain ? (people + 2) / 3 : people; }
    /// Returns one of them, counting from 0 in the order in which they leave the station's door.
    Arrival passenger(int index, const Crowd& crowd, Random random) const;
};

/// Returns the day's calls at the stations of a district, in order of time.
std::vector<Trainload> trainloadsFor(const District& district, const Railway& railway,
                                     const Scenario& scenario);

} // namespace gridcade::lemonade
