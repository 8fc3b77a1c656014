#include "app/model/job.h"

#include <QCoreApplication>

namespace gridcade::app {
namespace {

struct JobThreads : QThreadPool {
    JobThreads()
    {
        constexpr int mostThreads = 32;
        setMaxThreadCount(mostThreads);
        // Cancelled work may still be using Qt, so it must end before the application does.
        qAddPostRoutine([] { jobThreads().waitForDone(); });
    }
};

} // namespace

QThreadPool& jobThreads()
{
    static JobThreads threads;
    return threads;
}

} // namespace gridcade::app
