#pragma once

#include "app/ui/game_loop.h"

namespace gridcade::app {

/// What the keys and buttons that run Life act on, which is either the open board or a challenge.
class LifeControls : public QObject, public Ticker {
    Q_OBJECT
public:
    virtual void toggleRunning() = 0;
    virtual bool canStop() const = 0;
    virtual void stop() = 0;
    virtual void step() = 0;
    virtual void stepBack() = 0;
    virtual void reset() = 0;
    virtual void clear() = 0;
    virtual void changeSpeed(int by) = 0;

    /// These are the lines under the board and on it.
    virtual QString keyHints() const = 0;
    virtual QString tip() const = 0;
};

} // namespace gridcade::app
