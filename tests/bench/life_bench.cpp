// Times gridcade-cli and bgolly, as whole processes, on the same patterns, and checks that they agree. BGOLLY
// in the environment names another bgolly.
#include "core/life/soup.h"
#include "tests/support/support.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <cmath>
#include <cstdio>

using namespace gridcade;
using namespace gridcade::test;

namespace {

struct Case {
    /// A rule for a soup, or one of Golly's patterns.
    QString name;
    int side;
    int generations;
    /// Golly's fastest on it.
    const char* algorithm;
};

struct Group {
    const char* name;
    std::vector<Case> cases;
};

QString peer()
{
    return qEnvironmentVariable("BGOLLY", "bgolly");
}

struct Contender {
    QStringList command;
    double seconds = INFINITY;
    double megabytes = 0;
    QString population;

    /// Leaves the time infinite if it takes longer than `mostSeconds`.
    void run(double mostSeconds = 3600)
    {
        QElapsedTimer timer;
        timer.start();
        QProcess process;
        process.start("/usr/bin/time",
                      QStringList{"-f", "%M", "timeout", QString::number(mostSeconds)} + command);
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            return;
        seconds = std::min(seconds, static_cast<double>(timer.nsecsElapsed()) / 1e9);
        megabytes = process.readAllStandardError().trimmed().split('\n').last().toDouble() / 1024;
        const Run output{.out = process.readAllStandardOutput()};
        population = command.first() == peer() ? QString(output.out).trimmed().section(' ', -1).remove(',')
                                               : output.json()["population"].toString();
    }
};

QString fileFor(const Case& test, const QTemporaryDir& folder, Random& random)
{
    if (test.side == 0)
        return "/usr/share/golly/Patterns/" + test.name;
    const life::Rule rule = must(life::parseRule(test.name.toStdString()));
    const Rect area = rule.isFinite() ? rule.grid() : Rect{0, 0, test.side - 1, test.side - 1};
    must(saveLevel({life::Snapshot{life::withSoup({}, area, 1, rule.wide ? 2 : 3, random), rule}},
                   folder.filePath("soup.rle")));
    return folder.filePath("soup.rle");
}

double ratioOn(const Case& test, Random& random)
{
    const QTemporaryDir folder;
    const QString path = fileFor(test, folder, random);
    const QString count = QString::number(test.generations);
    const auto ours = [&](const char* engine, const char* threads) {
        return Contender{{programPath("gridcade-cli"), "life", "run", path, "--generations", count,
                          "--engine", engine, "--threads", threads}};
    };
    Contender golly{{peer(), "-a", test.algorithm, "-M", "2048", "-s", "/usr/share/golly/Rules/", "-m", count,
                     "-i", count, path}};
    Contender automatic = ours("auto", "1");
    Contender twoThreads = ours("auto", "2");
    std::array engines{ours("tiles", "1"), ours("hash", "1")};
    for (int round = 0; round < 5; ++round) {
        if (round == 0 || golly.seconds < 2)
            golly.run();
        if (round >= 2 && automatic.seconds > 2)
            continue;
        automatic.run();
        twoThreads.run();
        for (Contender& engine : engines) {
            if (round == 0 || std::isfinite(engine.seconds))
                engine.run(1.5 * automatic.seconds);
        }
    }
    for (const Contender& each : {automatic, twoThreads, engines[0], engines[1]}) {
        if (automatic.population.isEmpty() ||
            (std::isfinite(each.seconds) && each.population != golly.population))
            throw std::runtime_error(
                (test.name + ": populations differ: " + each.population + " and " + golly.population)
                    .toStdString());
    }
    const double ratio = golly.seconds / automatic.seconds;
    const double best = std::min(engines[0].seconds, engines[1].seconds);
    const QString behind = std::isfinite(best) ? QString::number(automatic.seconds / best, 'f', 2) : "< 0.67";
    std::printf("%-37s %5d %9d %7.3f %7.3f %6.1f %6.0f %6.0f %9s %8.2f\n",
                qPrintable(test.side == 0 ? test.name.section('/', -1) : test.name), test.side,
                test.generations, automatic.seconds, golly.seconds, ratio, automatic.megabytes,
                golly.megabytes, qPrintable(behind), automatic.seconds / twoThreads.seconds);
    std::fflush(stdout);
    return ratio;
}

std::vector<Group> groups()
{
    const char* const wide = "Larger than Life";
    return {
        {"Life-like soups",
         {{"B3/S23", 2048, 5000, "QuickLife"},
          {"B36/S23", 2048, 5000, "QuickLife"},
          {"B3678/S34678", 2048, 5000, "QuickLife"},
          {"B34/S34", 512, 2000, "QuickLife"}}},
        {"Isotropic soups", {{"B3/S2-i34q", 2048, 5000, "QuickLife"}, {"B2-a/S12", 2048, 5000, "QuickLife"}}},
        {"Long runs",
         {{"Life/Signal-Circuitry/Turing-Machine-3-state.rle", 0, 1 << 20, "HashLife"},
          {"Life/Miscellaneous/twinprimes.rle", 0, 1 << 20, "HashLife"},
          {"Life/Miscellaneous/fermat-primes.rle", 0, 1 << 19, "HashLife"},
          {"HashLife/metapixel-galaxy.mc.gz", 0, 1 << 20, "HashLife"},
          {"HashLife/hexadecimal.mc.gz", 0, 1 << 17, "HashLife"},
          {"HashLife/metacatacryst.mc", 0, 1 << 28, "HashLife"},
          {"HashLife/mosquito5.mc", 0, 1 << 24, "HashLife"},
          {"HashLife/jagged.mc", 0, 1 << 21, "HashLife"}}},
        {"Rule tables",
         {{"WireWorld/primes.mc", 0, 1 << 20, "RuleLoader"},
          {"Loops/Evoloop.rle", 0, 1 << 14, "RuleLoader"},
          {"Self-Rep/JvN/Hutton-replicator.rle", 0, 1 << 15, "JvN"},
          {"Turmites/ComputerArt.rle", 0, 1 << 19, "RuleLoader"},
          {"Other-Rules/HPP-demo.rle", 0, 256, "RuleLoader"}}},
        {"Larger than Life",
         {{"R5,C0,M1,S34..58,B34..45,NM", 512, 500, wide},
          {"R5,C0,M1,S34..58,B34..45,NM:T512,512", 512, 1000, wide},
          {"R7,C10,M1,S65..114,B65..95,NM", 512, 300, wide},
          {"R5,C0,M1,S17..30,B17..23,NN", 256, 200, wide}}},
        {"Other soups",
         {{"23/3/3", 2048, 5000, "Generations"},
          {"B3/S23", 512, 1 << 20, "HashLife"},
          {"B3/S23:T2048,2048", 2048, 1000, "QuickLife"},
          {"B3/S23", 256, 20'000, "QuickLife"}}}};
}

} // namespace

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    const quint32 seed = argc > 1 ? QString(argv[1]).toUInt() : QRandomGenerator::global()->generate();
    Random random(seed);
    std::printf("Life on one thread beside bgolly; soups from seed %u; best of up to 5, in seconds\n", seed);
    std::printf("%-37s %5s %9s %7s %7s %6s %6s %6s %9s %8s\n", "pattern", "side", "gens", "ours", "bgolly",
                "ratio", "MB", "its MB", "auto/best", "2 threads");
    for (const auto& [name, cases] : groups()) {
        double logarithms = 0;
        for (const Case& test : cases)
            logarithms += std::log(ratioOn(test, random));
        std::printf("%s: geometric mean %.1f\n", name,
                    std::exp(logarithms / static_cast<double>(cases.size())));
    }
    std::printf("\n");
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
