// Times the town generator, with its check of the finished town and its survey for the scenario.
#include "core/lemonade/town/town_generator.h"
#include "tests/bench/timing.h"

#include <cstdio>

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

int main()
{
    constexpr double mostMilliseconds = 100;
    constexpr std::size_t seeds = 20;
    bool isQuick = true;
    for (std::size_t index = 0; index < townStyleNames.size(); ++index) {
        const auto style = static_cast<TownStyle>(index);
        std::uint64_t seed = 0;
        const Times times = timeEach(seeds, [&] {
            ++seed;
            generateTown({seed, 64, 128, Layout::ZigzagOdd, style});
        });
        const double largest = millisecondsOf([&] {
            generateTown({1, largestTownSide, largestTownSide, Layout::ZigzagOdd, style});
        });
        std::printf(
            "generating a %s town: 64 x 128 median %.0f ms, slowest of %zu %.0f ms; 1024 x 1024 %.0f ms\n",
            std::string(townStyleNames[index]).c_str(), times.median, seeds, times.high, largest);
        isQuick = isQuick && times.median <= mostMilliseconds;
    }
    if (!isQuick)
        std::printf("a town of 64 x 128 should take at most %.0f ms\n", mostMilliseconds);
    return 0;
}
