#pragma once

#include "app/lemonade/play_controls.h"

namespace gridcade::app {

/// Keeps a town's bed of sound in step with its game. The town is silent while it is paused, skipped, edited
/// or out of sight, and while its window is not the active one.
class TownSound final : public QObject {
public:
    explicit TownSound(const ControlsContext& context);
    ~TownSound() override;
    Q_DISABLE_COPY_MOVE(TownSound)

    /// Call when anything but the passing of time may have changed the town.
    void follow();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool isHeard() const;
    void play();
    void fallSilent();

    ControlsContext m_context;
    bool m_isPlaying = false;
    double m_water = 0;
};

} // namespace gridcade::app
