// Runs gridcade-cli under a cap on memory: on a file past each limit, and on each format at two sizes.
// An argument picks the rows whose names contain it.
#include "core/base/deflate.h"
#include "core/base/files.h"
#include "core/base/png.h"
#include "core/level/sharing/export.h"
#include "core/life/formats/pattern_file.h"
#include "core/life/soup.h"
#include "tests/support/support.h"

#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QtEndian>
#include <cmath>
#include <cstdio>
#include <fcntl.h>
#include <functional>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace gridcade;
using namespace gridcade::test;

namespace {

constexpr rlim_t memoryCap = rlim_t{1} << 30;
constexpr rlim_t mostCpuSeconds = 20;
constexpr double promisedSeconds = 2;

struct Cost {
    double cpu = 0;
    double wall = 0;
    double megabytes = 0;
    /// -1 after a signal.
    int exitCode = 0;
    QString errors;
};

QString scratch(const QString& name)
{
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

/// QProcess does not tell what a child used.
Cost runCapped(const QStringList& arguments)
{
    QByteArrayList words;
    for (const QString& word : QStringList{programPath("gridcade-cli")} + arguments)
        words << QFile::encodeName(word);
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](QByteArray& word) { return word.data(); });
    const QByteArray log = QFile::encodeName(scratch("errors"));

    QElapsedTimer timer;
    timer.start();
    const pid_t child = fork();
    if (child == 0) {
        const rlimit memory{memoryCap, memoryCap};
        const rlimit time{mostCpuSeconds, mostCpuSeconds};
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        dup2(creat(log.constData(), S_IRUSR | S_IWUSR), STDERR_FILENO);
        if (setrlimit(RLIMIT_AS, &memory) == 0 && setrlimit(RLIMIT_CPU, &time) == 0)
            execv(argv.front(), argv.data());
        _exit(127);
    }
    int status = 0;
    rusage used{};
    if (child < 0 || wait4(child, &status, 0, &used) < 0)
        throw std::runtime_error("gridcade-cli cannot be started");
    const auto seconds = [](timeval time) { return time.tv_sec + time.tv_usec / 1e6; };
    return {seconds(used.ru_utime) + seconds(used.ru_stime), timer.nsecsElapsed() / 1e9,
            used.ru_maxrss / 1024.0, WIFEXITED(status) ? WEXITSTATUS(status) : -1,
            must(readFile(scratch("errors"))).trimmed()};
}

QByteArray times(qsizetype count, const QByteArray& text)
{
    return text.repeated(count);
}

/// `form` has a %1 and a %2, for a column and a row of a square that is filled row by row.
QByteArray forEachCell(int side, const QString& form, int spacing = 1)
{
    QByteArray text;
    for (int index = 0; index < side * side; ++index)
        text += form.arg(index % side * spacing).arg(index / side * spacing).toUtf8();
    return text;
}

QByteArray rowsOf(int width, int height, char letter)
{
    return '[' + times(height, '"' + QByteArray(width, letter) + "\",").chopped(1) + ']';
}

QByteArray levelWith(const QByteArray& game, const QByteArray& keys)
{
    return R"({"format": "gridcade", "version": 1, "game": ")" + game + "\", " + keys + '}';
}

/// With a tree on every fourth tile.
QByteArray town(int side)
{
    const QByteArray trees = forEachCell(side / 2, R"({"type": "tree", "at": [%1, %2]},)", 2).chopped(1);
    return levelWith("lemonade", "\"ground\": " + rowsOf(side, side, 'g') + ", \"objects\": [" + trees + ']');
}

QByteArray board(int side)
{
    return levelWith("daleks", "\"board\": " + rowsOf(side, side, '.'));
}

QByteArray smallBoardWith(const QByteArray& keys)
{
    return levelWith("daleks", R"("board": ["@#D"], )" + keys);
}

QByteArray pack(int levels)
{
    return R"({"format": "gridcade-pack", "version": 1, "levels": [)" +
           times(levels, town(64) + ',').chopped(1) + "]}";
}

QByteArray replay(int moves)
{
    return smallBoardWith(R"("savedGame": {"version": 1, "mode": "replay", "seed": 0, "moves": ")" +
                          QByteArray(moves, '5') + "\"}");
}

QByteArray soup(int side, const QString& name)
{
    Random random(1);
    return must(life::writePattern({{life::withSoup({}, {0, 0, side - 1, side - 1}, 1, 3, random)}}, name));
}

QByteArray rle(const QByteArray& body)
{
    return "x = 1, y = 1\n" + body + '!';
}

/// About a thousandth of its size unpacked.
QByteArray gzipBomb(int megabytes)
{
    return times(megabytes, must(gzip(QByteArray(1 << 20, ' '))));
}

QByteArray lineBomb()
{
    return must(gunzip(must(readFile(sourcePath("tests/data/too-large-line.txt.gz")))));
}

QByteArray pictureWith(const QByteArray& type, const QByteArray& text)
{
    const std::array<std::uint32_t, 1> black{};
    QByteArray png = withPngText(encodePng({1, 1}, black), pictureKeyword, text);
    const QByteArray body = type + pictureKeyword + '\0' + text;
    const qsizetype start = png.indexOf("tEXt");
    qToBigEndian(checksumOf(body), png.data() + start + body.size());
    return png.replace(start, body.size(), body);
}

/// In a process of its own, since a child's peak memory starts from what its parent holds.
QString written(const std::function<QByteArray()>& make)
{
    // Not through writeFile, which has the limit too.
    QFile file(scratch("input"));
    const pid_t child = fork();
    if (child == 0) {
        const QByteArray bytes = make();
        _exit(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() ? 0 : 1);
    }
    if (int status = 0; child < 0 || waitpid(child, &status, 0) < 0 || status != 0)
        throw std::runtime_error("the input cannot be made");
    return file.fileName();
}

struct Refusal {
    const char* name;
    /// What the message must say.
    const char* limit;
    QByteArray (*input)();
    QString command = "check";
};

QByteArray galaxy()
{
    return must(readFile("/usr/share/golly/Patterns/HashLife/metapixel-galaxy.mc.gz"));
}

std::vector<Refusal> refusals()
{
    return {
        {"file of 257 MB", "256 MB", [] { return QByteArray(257 << 20, ' '); }},
        {"gzip of 4 GB", "256 MB", [] { return gzipBomb(4096); }},
        {"line that unpacks too far", "32 MB", lineBomb},
        {"PNG with that line", "32 MB", [] { return pictureWith("tEXt", lineBomb()); }},
        {"PNG with 300 MB of zTXt", "64 MB",
         [] { return pictureWith("zTXt", '\0' + deflated(QByteArray(300 << 20, ' '))); }},
        {"JSON nested 10 million deep", "limit of 64", [] { return times(10'000'000, "["); }},
        {"JSON too deep after 200 MB", "limit of 64",
         [] { return '[' + times(50'000, '[' + times(2000, "0,") + "0],") + times(64, "["); }},
        {"JSON list of 120 MB", "10000000 items",
         [] { return smallBoardWith("\"x\": [" + times(60'000'000, "0,") + "0]"); }},
        {"board of 257 x 257", "256 x 256", [] { return board(257); }},
        {"board of 1 x 5 million", "256 x 256",
         [] { return levelWith("daleks", "\"board\": " + rowsOf(1, 5'000'000, '.')); }},
        {"town of 1,026 x 1,026", "1024 x 1024", [] { return town(1026); }},
        {"town of 10,000 x 10,000", "1024 x 1024",
         [] { return levelWith("lemonade", "\"ground\": " + rowsOf(10'000, 10'000, 'g')); }},
        {"pack of 501 towns", "500 levels", [] { return pack(501); }},
        {"replay of 50 million moves", "1000000", [] { return replay(50'000'000); }},
        {"Life coordinate", "2^62", [] { return rle("o4611686018427387905$o"); }},
        {"Life generation in a file", "2^62", [] { return "#CXRLE Gen=4611686018427387905\n" + rle("o"); }},
        {"Life generation in a run", "2^62", [] { return "#CXRLE Gen=1\n" + rle("3o"); },
         "life run --generations 4611686018427387904"},
        {"Life glider at the edge", "2^62",
         [] { return "#CXRLE Pos=4000000000000000000,0\n" + rle("bo$2bo$3o"); },
         "life run --generations 4611686018427387904"},
        {"RLE of billions in 600 bytes", "2 GB", [] { return rle(times(60, "60000000o$")); }},
        {"RLE of 20 MB of lone cells", "2 GB", [] { return rle(times(5'000'000, "o32$")); }},
        {"RLE of cells far apart", "2 GB", [] { return rle(times(2'000'000, "o99999999$")); }},
        {"Life 1.06 of lone cells", "2 GB", [] { return "#Life 1.06\n" + forEachCell(1500, "%1 %2\n", 32); }},
        {"macrocell of 5 million nodes", "2 GB",
         [] { return "[M2]\n*$\n4 1 0 0 0\n" + times(5'000'000, "5 2 0 0 0\n"); }},
        {"macrocell of 40 million leaves", "2 GB", [] { return "[M2]\n" + times(40'000'000, "*$\n"); }},
        {"Life run that grows, in 2 MB", "2 MB",
         [] { return QByteArray("x = 4, y = 2, rule = B2/S\n2obo$o2bo!"); },
         "life run --generations 1000000 --memory 2"},
        {"tiles in 8 MB", "8 MB", galaxy, "life run --generations 1000000 --memory 8 --engine tiles"},
        {"HashLife in 4 MB", "4 MB", galaxy, "life run --generations 1000000 --memory 4 --engine hash"},
        {"HashLife in 8 MB", "8 MB", galaxy, "life run --generations 1000000 --memory 8 --engine hash"},
    };
}

/// Whether every message named its limit.
bool benchRefusals(const QString& only)
{
    std::printf("%-32s %7s %7s %8s\n", "refusal", "CPU s", "wall s", "peak MB");
    bool allNamed = true;
    for (const Refusal& refusal : refusals()) {
        if (!QString(refusal.name).contains(only))
            continue;
        const QString path = written(refusal.input);
        const Cost cost = runCapped(refusal.command.split(' ') << path);
        const bool isNamed = cost.exitCode == 2 && cost.errors.contains(refusal.limit);
        std::printf("%-32s %7.2f %7.2f %8.0f  %s%s\n", refusal.name, cost.cpu, cost.wall, cost.megabytes,
                    isNamed ? refusal.limit : qPrintable("NOT NAMED: " + cost.errors),
                    cost.cpu > promisedSeconds ? "  SLOW" : "");
        allNamed = allNamed && isNamed;
    }
    return allNamed;
}

struct Format {
    const char* name;
    /// The file, at one or ten times the size.
    QByteArray (*input)(int scale);
    /// What it is converted to, and then read from; empty for a format that is only read.
    QString suffix;
};

/// The side of a square with `scale` times the area.
int scaled(int side, int scale)
{
    return qRound(side * std::sqrt(scale));
}

std::vector<Format> formats()
{
    const auto aTown = [](int scale) { return town(scaled(320, scale)); };
    const auto aSoup = [](int scale) { return soup(scaled(1500, scale), ".rle"); };
    return {
        {"town", aTown, "json"},
        {"Tiled map", aTown, "tmj"},
        {"share line", aTown, "txt"},
        {"PNG", aTown, "png"},
        {"board", [](int scale) { return board(scaled(80, scale)); }, "json"},
        {"pack", [](int scale) { return pack(50 * scale); }},
        {"replay", [](int scale) { return replay(100'000 * scale); }, "json"},
        {"unknown keys",
         [](int scale) {
             return smallBoardWith(forEachCell(scaled(250, scale), R"("key %1 %2": 1,)").chopped(1));
         },
         "json"},
        {"Life level", aSoup, "json"},
        {"RLE", aSoup, "rle"},
        {"gzipped RLE", aSoup, "rle.gz"},
        {"macrocell", aSoup, "mc"},
        {"plaintext", aSoup, "cells"},
        {"Life 1.06",
         [](int scale) { return "#Life 1.06\n" + forEachCell(scaled(500, scale), "%1 %2\n", 2); }},
    };
}

/// The cheapest of a few runs.
Cost costOf(const QStringList& arguments)
{
    constexpr int runs = 3;
    std::vector<Cost> costs;
    for (int run = 0; run < runs; ++run) {
        costs.push_back(runCapped(arguments));
        // 1 is for problems, which check finds in a level that it has read.
        if (costs.back().exitCode != 0 && costs.back().exitCode != 1)
            throw std::runtime_error((arguments.join(' ') + " failed: " + costs.back().errors).toStdString());
    }
    return std::ranges::min(costs, {}, &Cost::cpu);
}

void printGrowth(const QString& name, const std::vector<Cost>& costs)
{
    const Cost& small = costs.front();
    const Cost& large = costs.back();
    std::printf("%-22s %7.3f %7.3f %5.1f   %7.3f %7.3f   %5.0f %5.0f %5.1f\n", qPrintable(name), small.cpu,
                large.cpu, large.cpu / small.cpu, small.wall, large.wall, small.megabytes, large.megabytes,
                large.megabytes / small.megabytes);
}

void benchGrowth(const QString& only)
{
    std::printf("\n%-22s %21s   %15s   %17s\n", "size x1 and x10", "CPU s, and ratio", "wall s",
                "MB, and ratio");
    for (const Format& format : formats()) {
        if (!QString(format.name).contains(only))
            continue;
        std::vector<Cost> writing;
        std::vector<Cost> reading;
        for (const int scale : {1, 10}) {
            QString path = written([&] { return format.input(scale); });
            if (const QString output = scratch("output." + format.suffix); !format.suffix.isEmpty())
                writing.push_back(costOf({"convert", std::exchange(path, output), output}));
            reading.push_back(costOf({"check", path}));
        }
        printGrowth(QString("read ") + format.name, reading);
        if (!writing.empty())
            printGrowth(QString("write ") + format.name, writing);
    }
}

} // namespace

int main(int argc, char** argv)
try {
    const QString only = argc > 1 ? argv[1] : "";
    std::setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    std::printf("Under a cap of %d MB. Writing includes reading the input.\n\n",
                static_cast<int>(memoryCap >> 20));
    const bool allNamed = benchRefusals(only);
    benchGrowth(only);
    return allNamed ? 0 : 1;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
