#pragma once

#include <QPaintDevice>
#include <memory>

namespace gridcade::app {

/// A paint device that paints nothing, and estimates how much work the painting would be. Counting shapes
/// cannot tell that: one long scribble takes seconds, and a thousand small leaves take no time.
class InkMeter final : public QPaintDevice {
public:
    static constexpr int side = 256;

    InkMeter();
    ~InkMeter() override;
    Q_DISABLE_COPY_MOVE(InkMeter)

    /// Each shape costs the square of its outline's length, in sides of the device.
    double work() const;
    QPaintEngine* paintEngine() const override;

private:
    class Engine;

    int metric(PaintDeviceMetric which) const override;

    std::unique_ptr<Engine> m_engine;
};

} // namespace gridcade::app
