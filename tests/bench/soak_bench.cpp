// Plays one game in the real window, and fails if the process grows. Usage: bench_soak GAME [MINUTES]
#include "app/daleks/daleks_screen.h"
#include "app/model/lemonade/lemonade_session.h"
#include "app/model/life/life_session.h"
#include "core/base/files.h"
#include "core/daleks/player.h"
#include "tests/support/app.h"

#include <QMessageBox>
#include <QPushButton>
#include <cstdio>
#include <unistd.h>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::test;

namespace {

double residentMegabytes()
{
    const double pages = must(readFile("/proc/self/statm")).split(' ').at(1).toDouble();
    return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1 << 20);
}

/// Each is called ten times a second, and returns how many rounds it has finished by that: generations,
/// boards or days.
using Player = std::function<std::int64_t(App&)>;

std::int64_t playLife(App& app)
{
    static std::int64_t last = 0;
    auto& played = app.session<LifeSession>();
    played.playhead().setSpeed(Playhead::rates.size() - 1);
    played.setRunning(true);
    const std::int64_t before = std::exchange(last, played.snapshot().generation);
    return last - before;
}

std::int64_t playScrapyard(App& app)
{
    auto& played = app.session<DaleksSession>();
    const auto& screen = app.screen<DaleksScreen>();
    if (screen.shownOutcome() != daleks::Outcome::Playing) {
        played.moveOn();
        return 1;
    }
    if (!screen.isMoving())
        std::ignore = played.live()->play({daleks::chooseMove(played.game()->position())});
    return 0;
}

std::int64_t playLemonade(App& app)
{
    auto& played = app.session<LemonadeSession>();
    switch (played.phase()) {
    case lemonade::Phase::Morning:
        for (int pitcher = 0; pitcher < 3; ++pitcher)
            app.run("lemonade.buyPitcher");
        app.run("lemonade.moveOn");
        return 0;
    case lemonade::Phase::Day:
        played.setPace(Pace::Fastest);
        for (const char* command : {"lemonade.nextGroup", "lemonade.callOut", "lemonade.answer.2"})
            app.run(command);
        return 0;
    case lemonade::Phase::Evening: app.run("lemonade.moveOn"); return 1;
    case lemonade::Phase::Over: must(played.startBusiness(false)); return 0;
    }
    return 0;
}

} // namespace

int main(int argc, char** argv)
try {
    const QApplication application(argc, argv);
    const auto game = gameNamed(QApplication::arguments().value(1));
    const int minutes = QApplication::arguments().value(2, "10").toInt();
    if (!game || minutes < 4) {
        std::fputs("Usage: bench_soak life|daleks|lemonade [MINUTES, at least 4]\n", stderr);
        return 2;
    }
    App app;
    app.services.preferences.set(preference::pauseWhenInactive, false);
    app.services.preferences.set(preference::guard, false);
    // This rule boils for ever on a torus, where on a plane the pattern itself would grow.
    if (*game == GameId::Life) {
        app.open({patternFrom("x = 0, y = 0, rule = B34/S34:T160,120\n!")});
        app.run("life.random");
    } else {
        app.workspace.quickPlay(*game);
    }

    const Player player = std::array{playLife, playScrapyard, playLemonade}[static_cast<std::size_t>(*game)];
    std::int64_t rounds = 0;
    std::vector<double> peaks(minutes);
    QElapsedTimer clock;
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, [&] {
        const qint64 minute = clock.elapsed() / 60'000;
        if (minute >= minutes)
            return QCoreApplication::exit();
        rounds += player(app);
        peaks[minute] = std::max(peaks[minute], residentMegabytes());
    });
    clock.start();
    timer.start(100);
    QApplication::exec();

    // The first minutes fill the caches of sprites and Life's timeline.
    constexpr int warmUp = 3;
    constexpr double allowed = 3;
    const double growth = peaks.back() - *std::max_element(peaks.begin(), peaks.begin() + warmUp);
    std::printf("%-9s %6lld rounds. Peak MB in each minute:", nameOf(*game).data(),
                static_cast<long long>(rounds));
    for (const double peak : peaks)
        std::printf(" %.1f", peak);
    std::printf(". Growth after minute %d: %.1f MB\n", warmUp, growth);
    return rounds > 0 && growth <= allowed ? 0 : 1;
} catch (const std::exception& error) {
    qCritical("%s", error.what());
    return 1;
}
