#include "app/shell/stop_signals.h"

#include <QSocketNotifier>
#include <array>
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace gridcade::app {
namespace {

/// A handler may do next to nothing, so it only writes the signal's number to this pipe.
std::array<int, 2> pipeEnds{-1, -1};

void passToEventLoop(int signal)
{
    const int interruptedError = errno;
    const auto number = static_cast<unsigned char>(signal);
    std::ignore = write(pipeEnds[1], &number, 1);
    errno = interruptedError;
}

void catchSignal(int signal, int flags)
{
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN)
        return;
    action.sa_handler = passToEventLoop;
    action.sa_flags = SA_RESTART | flags;
    sigaction(signal, &action, nullptr);
}

} // namespace

void runBeforeStopSignals(QObject& owner, std::function<void()> lastWork)
{
    if (pipe2(pipeEnds.data(), O_CLOEXEC | O_NONBLOCK) != 0)
        return;
    auto* notifier = new QSocketNotifier(pipeEnds[0], QSocketNotifier::Read, &owner);
    QObject::connect(notifier, &QSocketNotifier::activated, notifier, [lastWork = std::move(lastWork)] {
        unsigned char signal = 0;
        if (read(pipeEnds[0], &signal, 1) != 1)
            return;
        lastWork();
        // An ordinary exit would have to get out of any open dialog first, and could be held up there.
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    });
    // Logging out can send these two more than once.
    catchSignal(SIGTERM, 0);
    catchSignal(SIGHUP, 0);
    // A second Ctrl+C ends even an app that has stopped answering.
    catchSignal(SIGINT, static_cast<int>(SA_RESETHAND));
}

} // namespace gridcade::app
