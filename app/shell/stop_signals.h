#pragma once

#include <functional>

class QObject;

namespace gridcade::app {

/// While `owner` lives, SIGTERM, SIGHUP and SIGINT first run `lastWork` from the event loop, and then end the
/// program as they would have. A signal that was being ignored, as under nohup, still is.
void runBeforeStopSignals(QObject& owner, std::function<void()> lastWork);

} // namespace gridcade::app
