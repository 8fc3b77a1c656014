#include "app/model/job.h"

#include <QCoreApplication>

namespace gridcade::app {

QThreadPool& jobThreads()
{
    // The application owns the pool, so cancelled work ends before the statics that it may be reading.
    static QThreadPool* const pool = [] {
        constexpr int mostThreads = 32;
        auto* made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(mostThreads);
        return made;
    }();
    return *pool;
}

} // namespace gridcade::app
