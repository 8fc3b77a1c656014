// Times a program from its start until the X server shows its first frame, by watching the screen.
#include "tests/bench/timing.h"
#include "tests/support/support.h"

#include <QDeadlineTimer>
#include <QGuiApplication>
#include <QProcess>
#include <QScreen>
#include <cstdio>

using namespace gridcade;
using namespace gridcade::test;

namespace {

/// Below the title bars, the screen has many colours. A bare desktop has one, and an unpainted window few.
bool showsAFrame()
{
    constexpr qsizetype manyColours = 24;
    QScreen* screen = QGuiApplication::primaryScreen();
    const QRect area = screen->geometry().marginsRemoved(QMargins(0, 80, 400, 300));
    const QImage image = screen->grabWindow(0, area.x(), area.y(), area.width(), area.height()).toImage();
    QSet<QRgb> colours;
    for (int y = 0; y < image.height(); y += 7) {
        for (int x = 0; x < image.width(); x += 3)
            colours << image.pixel(x, y);
    }
    return colours.size() >= manyColours;
}

void waitUntil(const std::function<bool()>& holds)
{
    for (const QDeadlineTimer deadline(30'000); !holds(); QTest::qSleep(2)) {
        if (deadline.hasExpired())
            throw std::runtime_error("the screen did not change");
    }
}

void measure(const char* name, const QString& program, const QStringList& arguments)
{
    constexpr int runs = 9;
    const FreshHome home;
    qputenv("HOME", home.path().toUtf8());
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        waitUntil([] { return !showsAFrame(); });
        QProcess process;
        times.push_back(millisecondsOf([&] {
            process.start(program, arguments);
            waitUntil(showsAFrame);
        }));
        process.kill();
        process.waitForFinished();
    }
    std::printf("%-32s %8.0f %8.0f\n", name, median(times), std::ranges::max(times));
}

} // namespace

int main(int argc, char** argv)
try {
    const QGuiApplication application(argc, argv);
    std::printf("%-32s %8s %8s\n", "To the first frame, ms", "median", "slowest");
    measure("Home", programPath("gridcade"), {});
    measure("Life", programPath("gridcade"), {"--game", "life"});
    measure("Scrapyard", programPath("gridcade"), {"--game", "daleks"});
    measure("Lemonade Stand", programPath("gridcade"), {"--game", "lemonade"});
    measure("The editor, on a new town", programPath("gridcade"), {"--edit"});
    measure("Golly", "/usr/games/golly", {});
    return 0;
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}
