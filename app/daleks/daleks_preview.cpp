#include "app/daleks/daleks_preview.h"

#include "app/daleks/drawing/daleks_painter.h"
#include "core/daleks/setup.h"
#include "core/daleks/turn.h"

namespace gridcade::app {
namespace {

/// Takes safe steps at random, and starts again when there is none.
class DaleksPreview final : public Preview {
public:
    explicit DaleksPreview(const daleks::Setup& setup) : m_start{setup.board, setup.rules}, m_now(m_start)
    {
        m_animation.reset(setup.board);
    }

    void aimAtWhole(Camera& camera) const override
    {
        // The largest boards fit a picture only with smaller squares than can be played on.
        Camera::Limits limits = m_painter.limits();
        limits.least = 2;
        camera.setLimits(limits);
        constexpr double margin = 0.2;
        camera.fit({}, limits.area.adjusted(-margin, -margin, margin, margin), limits.most);
    }

    void aimAtBestPart(Camera& camera) const override
    {
        const Camera::Limits limits = m_painter.limits();
        camera.setLimits(limits);
        camera.fit({}, limits.area, limits.most);
    }

    void paintThrough(QPainter& painter, const Camera& camera) override { m_painter.paint(painter, camera); }

    void tick() override
    {
        constexpr int animationTicks = 3;
        constexpr int ticksBetweenSteps = 16;
        for (int done = 0; done < animationTicks; ++done)
            m_animation.tick();
        ++m_ticks;
        if (m_ticks % ticksBetweenSteps != 0)
            return;
        const auto ways = daleks::safeSteps(m_now);
        if (ways.empty()) {
            m_now = m_start;
            m_animation.reset(m_now.board);
            return;
        }
        auto turn = daleks::play(m_now, daleks::stepToward(m_random.pick(ways)));
        if (turn) {
            m_now = turn->after;
            m_animation.start(std::move(turn->beats), m_now.board);
        }
    }

private:
    daleks::Position m_start;
    daleks::Position m_now;
    Random m_random;
    Animation m_animation;
    DaleksPainter m_painter{m_animation};
    int m_ticks = 0;
};

} // namespace

std::unique_ptr<Preview> makeDaleksPreview(const Level& level)
{
    return std::make_unique<DaleksPreview>(std::get<daleks::Setup>(level.content));
}

} // namespace gridcade::app
