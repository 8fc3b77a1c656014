#include "app/lemonade/lemonade_preview.h"

#include "app/lemonade/drawing/effects.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/drawing/town_painter.h"

namespace gridcade::app {
namespace {

using namespace lemonade;

/// The corner of town round the stand, with a day in progress if the town can be played.
class LemonadePreview final : public Preview {
public:
    explicit LemonadePreview(Town town) : m_town(std::move(town)) {}

    void aimAtWhole(Camera& camera) const override
    {
        camera.setLimits(m_painter.limits());
        m_painter.fit(camera);
    }

    void aimAtBestPart(Camera& camera) const override
    {
        const auto stands = m_town.find(ObjectType::Stand);
        camera.setLimits(m_painter.limits());
        const QPointF middle =
            stands.empty() ? m_painter.limits().area.center() : projectCentre(stands.front());
        camera.fit({}, QRectF(middle - QPointF(2.6, 1.75), QSizeF(5.2, 2.8)), 128);
    }

    void paintThrough(QPainter& painter, const Camera& camera) override
    {
        m_painter.paint(painter, camera);
        if (m_day)
            m_effects.paint(painter, camera, *m_day, 1);
    }

    void tick() override
    {
        if (!m_day || m_day->isOver())
            startDay();
        if (m_day) {
            m_effects.tick(m_day->tick());
            m_painter.show(*m_day, 1, {.stand = m_day->field().stand()});
        }
    }

private:
    void startDay()
    {
        if (!problems(m_town).empty())
            return;
        Business business(5000);
        for (bool hasBought = true; hasBought;)
            hasBought = business.buyForPitcher(Product::Lemonade).has_value();
        const auto atlas = std::make_shared<const Atlas>(m_town);
        DayPlan plan = planDay(*atlas, business, 1);
        plan.weather.rain = false;
        // The painter must not keep the old day, or take the new one's town for it.
        m_painter.show(m_town);
        m_effects.clear();
        m_day.emplace(atlas, business, std::move(plan));
        // The picture starts in the morning rush.
        while (m_day->ticks() < duskTick / 6)
            m_day->tick();
    }

    Town m_town;
    std::optional<Day> m_day;
    TownPainter m_painter{m_town};
    Effects m_effects;
};

} // namespace

std::unique_ptr<Preview> makeLemonadePreview(const Level& level)
{
    return std::make_unique<LemonadePreview>(std::get<Town>(level.content));
}

} // namespace gridcade::app
