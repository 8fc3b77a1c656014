#pragma once

#include <QElapsedTimer>
#include <algorithm>
#include <functional>
#include <vector>

namespace gridcade::test {

inline double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline double median(std::vector<double> values)
{
    std::ranges::sort(values);
    return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

/// In milliseconds.
struct Times {
    double median = 0;
    double high = 0; ///< The 95th percentile.
    double first = 0;
};

inline Times timeEach(std::size_t count, const std::function<void()>& work)
{
    std::vector<double> times(count);
    std::ranges::generate(times, [&] { return millisecondsOf(work); });
    const double first = times.front();
    std::ranges::sort(times);
    return {median(times), times[times.size() * 95 / 100], first};
}

} // namespace gridcade::test
