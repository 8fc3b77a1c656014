#pragma once

#include <atomic>
#include <stop_token>

namespace gridcade::app {

/// Turns work that watches a flag, as Life's engines do, into work that a Job can cancel.
template <typename Work>
auto cancellable(Work work)
{
    return [work](const std::stop_token& stop) {
        std::atomic<bool> cancel = false;
        const std::stop_callback setFlag(stop, [&] { cancel = true; });
        return work(cancel);
    };
}

} // namespace gridcade::app
