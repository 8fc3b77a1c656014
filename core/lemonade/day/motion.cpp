#include "core/lemonade/day/motion.h"

#include <cmath>

namespace gridcade::lemonade {

void Motion::advance(int distance)
{
    previous = position;
    std::int64_t left = distance;
    while (left > 0 && !path.empty()) {
        const Cell offset = path.back() - position;
        // IEEE 754 defines square roots exactly, so the length is the same on every machine.
        const auto length = static_cast<std::int64_t>(std::sqrt(static_cast<double>(squaredLength(offset))));
        const std::int64_t step = std::min(left, length);
        if (length > 0)
            heading = offset;
        if (step == length) {
            position = path.back();
            path.pop_back();
        } else {
            // Dividing doubles is as repeatable as dividing integers, and much quicker.
            const double share = static_cast<double>(step) / static_cast<double>(length);
            const auto part = [&](std::int64_t whole) {
                return static_cast<std::int64_t>(static_cast<double>(whole) * share +
                                                 (whole < 0 ? -0.5 : 0.5));
            };
            position = position + Cell{part(offset.x), part(offset.y)};
        }
        left -= step;
        travelled += step;
    }
}

} // namespace gridcade::lemonade
