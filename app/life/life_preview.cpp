#include "app/life/life_preview.h"

#include "app/life/life_painter.h"
#include "core/life/engines/engine.h"

namespace gridcade::app {
namespace {

class LifePreview final : public Preview {
public:
    explicit LifePreview(const life::Snapshot& start) : m_start(start), m_now(start) {}

    void paint(QPainter& painter, Camera& camera) override
    {
        LifePainter start([this]() -> const auto& { return m_start; });
        camera.setLimits(start.limits());
        start.fit(camera);
        LifePainter now([this]() -> const auto& { return m_now; });
        now.isThumbnail = true;
        now.paint(painter, camera);
    }

    void tick() override
    {
        ++m_ticks;
        if (m_ticks % 3 != 0)
            return;
        if (!m_engine)
            m_engine = life::makeEngine(m_start);
        const auto advanced = m_engine->advance(1, false);
        if (advanced)
            m_now = m_engine->snapshot();
    }

private:
    life::Snapshot m_start;
    life::Snapshot m_now;
    std::unique_ptr<life::Engine> m_engine;
    int m_ticks = 0;
};

} // namespace

std::unique_ptr<Preview> makeLifePreview(const Level& level)
{
    return std::make_unique<LifePreview>(std::get<life::Snapshot>(level.content));
}

} // namespace gridcade::app
