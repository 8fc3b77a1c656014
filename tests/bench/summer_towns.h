#pragma once

#include "core/base/files.h"
#include "core/lemonade/players/plan_search.h"
#include "core/lemonade/summer/summer.h"
#include "tests/support/days.h"

#include <atomic>
#include <cstdio>
#include <future>

// What the benchmarks of Lemonade Stand's balance share. They read the source tree, so that a town can be
// tuned without building again.
namespace gridcade::test {

constexpr int balanceSeeds = 20;

inline QString pathOfSummerTown(std::size_t town)
{
    return sourcePath("resources" + levelPathOf(lemonade::summerTowns()[town]).mid(1));
}

inline Level summerLevel(std::size_t town)
{
    return must(loadLevel(pathOfSummerTown(town))).level;
}

inline lemonade::Town summerTown(std::size_t town)
{
    return std::get<lemonade::Town>(summerLevel(town).content);
}

/// Runs `work` for each number below `count`, on every core. An atlas is for one thread, so each job must
/// make its own.
template <typename Work>
auto inParallel(std::size_t count, const Work& work)
{
    std::vector<std::invoke_result_t<Work, std::size_t>> results(count);
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> threads(std::max(1U, std::thread::hardware_concurrency()));
    for (std::future<void>& thread : threads) {
        thread = std::async(std::launch::async, [&] {
            for (std::size_t job = next++; job < count; job = next++)
                results[job] = work(job);
        });
    }
    for (std::future<void>& thread : threads)
        thread.get();
    return results;
}

/// Measurements use seeds from 1, which no search or tuning may see.
inline std::uint64_t firstSeedFor(const QStringList& arguments)
{
    return arguments.contains("--tuning") ? lemonade::firstTuningSeed + 100 : 1;
}

/// Returns the number after an option, or `usual` if the option is not given.
inline int numberAfter(const QString& option, const QStringList& arguments, int usual)
{
    return arguments.contains(option) ? arguments.value(arguments.indexOf(option) + 1).toInt() : usual;
}

} // namespace gridcade::test
