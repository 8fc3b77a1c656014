#pragma once

#include "app/lemonade/drawing/land.h"
#include "core/lemonade/town/railway.h"

namespace gridcade::app {

/// A railway line as it is drawn. By the timetable a train waits just out of town, but in the picture it
/// comes from far off and runs on into the country. Inside the town, the two agree.
class ShownLine {
public:
    struct Train {
        lemonade::TrainPlace place;
        int opacity = 255;
    };

    /// The line must outlive this.
    ShownLine(const Land& land, const lemonade::RailLine& line);

    const lemonade::RailLine& line() const { return m_line; }
    Train trainAt(int tick) const;
    /// Whatever is at this distance along the track fades out where there are no more rails to run on.
    int opacityAt(int distance) const;

private:
    bool isOutOfTown(lemonade::TrainPlace place) const;

    const lemonade::RailLine& m_line;
    /// These are the distances along the track between which there are rails.
    int m_first = INT32_MIN / 2;
    int m_last = INT32_MAX / 2;
};

} // namespace gridcade::app
