// Times gridcade-cli and bgolly, as whole processes, on the same fresh soups, and checks that they agree.
#include "core/life/soup.h"
#include "tests/support/support.h"

#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <cmath>
#include <cstdio>

using namespace gridcade;
using namespace gridcade::test;

namespace {

struct Case {
    const char* rule;
    int side;
    int generations;
};

struct Timing {
    double seconds = INFINITY;
    QString population;
};

template <typename Work>
void timeBest(Timing& best, const Work& work)
{
    QElapsedTimer timer;
    timer.start();
    best.population = work();
    best.seconds = std::min(best.seconds, static_cast<double>(timer.nsecsElapsed()) / 1e9);
}

double ratioOn(const Case& soup, Random& random)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("soup.rle");
    const auto cells = life::withSoup({}, {0, 0, soup.side - 1, soup.side - 1}, 1, 3, random);
    must(saveLevel({life::Snapshot{cells, must(life::parseRule(soup.rule))}}, path));

    const QString count = QString::number(soup.generations);
    Timing ours;
    Timing theirs;
    for (int round = 0; round < 3; ++round) {
        timeBest(ours, [&] {
            return runProgram(programPath("gridcade-cli"), {"life", "run", path, "--generations", count})
                .json()["population"]
                .toString();
        });
        timeBest(theirs, [&] {
            const QString out = runProgram("bgolly", {"-a", "QuickLife", "-m", count, "-i", count, path}).out;
            return out.trimmed().section(' ', -1).remove(',');
        });
    }
    if (ours.population != theirs.population)
        throw std::runtime_error(
            ("populations differ: " + ours.population + " and " + theirs.population).toStdString());
    const double ratio = theirs.seconds / ours.seconds;
    std::printf("%-14s %5d %11d %11s %9.3f %9.3f %6.1f\n", soup.rule, soup.side, soup.generations,
                qPrintable(ours.population), ours.seconds, theirs.seconds, ratio);
    std::fflush(stdout);
    return ratio;
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    const quint32 seed = argc > 1 ? QString(argv[1]).toUInt() : QRandomGenerator::global()->generate();
    Random random(seed);
    std::printf("Life soups, a third alive, seed %u; best of 3, in seconds\n", seed);
    std::printf("%-14s %5s %11s %11s %9s %9s %6s\n", "rule", "side", "generations", "population", "gridcade",
                "bgolly", "ratio");
    constexpr std::array<Case, 6> cases{{{"B3/S23", 256, 20'000},
                                         {"B3/S23", 512, 50'000},
                                         {"B3/S23", 2048, 5000},
                                         {"B36/S23", 2048, 5000},
                                         {"B3678/S34678", 2048, 5000},
                                         {"B34/S34", 512, 2000}}};
    double logarithms = 0;
    for (const Case& soup : cases)
        logarithms += std::log(ratioOn(soup, random));
    std::printf("Geometric mean: %.1f times as fast as QuickLife\n\n", std::exp(logarithms / cases.size()));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
