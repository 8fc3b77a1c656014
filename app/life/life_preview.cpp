#include "app/life/life_preview.h"

#include "app/life/drawing/challenge_item.h"
#include "app/life/drawing/life_painter.h"
#include "core/life/engines/engine.h"

namespace gridcade::app {
namespace {

class LifePreview final : public Preview {
public:
    explicit LifePreview(const Level& level)
        : m_start(std::get<life::Snapshot>(level.content)), m_challenge(level.challenge),
          m_now(m_challenge ? life::startOf(m_start, m_challenge->runs().back(), {}) : m_start),
          m_painter([this]() -> const auto& { return m_now; })
    {
        m_painter.isThumbnail = true;
    }

    void aimAtWhole(Camera& camera) const override
    {
        LifePainter start([this]() -> const auto& { return m_start; });
        start.isThumbnail = true;
        if (m_challenge)
            start.setStage(placesOf(m_start, *m_challenge));
        camera.setLimits(start.limits());
        start.fit(camera);
    }

    void paintThrough(QPainter& painter, const Camera& camera) override
    {
        m_painter.paint(painter, camera);
        if (m_challenge)
            ChallengeMarks{
                .challenge = *m_challenge, .goals = m_challenge->runs().back().goals, .hasTags = false}
                .paint(painter, camera);
    }

    void tick() override
    {
        ++m_ticks;
        if (m_ticks % 3 != 0)
            return;
        if (!m_engine)
            m_engine = life::makeEngine(m_now);
        const auto advanced = m_engine->advance(1, false);
        if (advanced)
            m_now = m_engine->snapshot();
    }

private:
    life::Snapshot m_start;
    std::optional<life::Challenge> m_challenge;
    life::Snapshot m_now;
    LifePainter m_painter;
    std::unique_ptr<life::Engine> m_engine;
    int m_ticks = 0;
};

} // namespace

std::unique_ptr<Preview> makeLifePreview(const Level& level)
{
    return std::make_unique<LifePreview>(level);
}

} // namespace gridcade::app
