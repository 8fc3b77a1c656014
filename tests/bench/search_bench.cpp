// Times the soup search, identify, census and the naming of what is under the pointer.
#include "core/life/analysis/census.h"
#include "core/life/analysis/library.h"
#include "core/life/analysis/object_at.h"
#include "core/life/analysis/search.h"
#include "tests/bench/timing.h"
#include "tests/support/support.h"

#include <QThread>
#include <cstdio>

using namespace gridcade;
using namespace gridcade::life;
using namespace gridcade::test;

namespace {

const std::atomic<bool> never = false;

void benchSearch(const char* rule, int threads)
{
    constexpr int soups = 20'000;
    const double time = millisecondsOf([&] {
        must(searchSoups({.rule = must(parseRule(rule)), .seeds = {1, soups}, .threads = threads}, never));
    });
    std::printf("search in %s on %d threads: %.0f soups a second\n", rule, threads, 1000 * soups / time);
}

void benchPointing(const char* what, const Snapshot& snapshot)
{
    std::vector<double> times;
    snapshot.cells.forEachAlive(
        [&](Cell cell) { times.push_back(millisecondsOf([&] { objectAt(snapshot, cell); })); });
    std::ranges::sort(times);
    std::printf("pointing at %s: median %.2f ms, 99th percentile %.2f ms\n", what, times[times.size() / 2],
                times[times.size() * 99 / 100]);
}

} // namespace

int main()
try {
    benchSearch("B3/S23", QThread::idealThreadCount());
    for (const char* rule : {"B3/S23", "B3/S2-i34q", "B36/S23"})
        benchSearch(rule, 1);
    for (const LibraryPattern& pattern : builtInLibrary().patterns) {
        if (QStringList{"R-pentomino", "rabbits", "Gosper glider gun", "puffer 1"}.contains(pattern.name))
            std::printf("%s: identify %.0f ms\n", qPrintable(pattern.name),
                        millisecondsOf([&] { identify({pattern.cells}, usualGenerations, never); }));
    }
    const Snapshot acorn = patternFrom("bo$3bo$2o2b3o!");
    std::printf("acorn: census %.0f ms\n",
                millisecondsOf([&] { takeCensus(acorn, usualGenerations, never); }));
    benchPointing("ash", takeCensus(acorn, usualGenerations, never).settled);
    benchPointing("chaos", takeCensus(acorn, 2000, never).settled);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
