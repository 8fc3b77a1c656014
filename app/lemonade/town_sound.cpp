#include "app/lemonade/town_sound.h"

#include "app/lemonade/town_bed.h"
#include "core/lemonade/day/clock.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

double shareOfWaterIn(const Town& town)
{
    const std::vector<Ground>& ground = town.ground.values();
    return static_cast<double>(std::ranges::count(ground, Ground::Water)) /
           static_cast<double>(ground.size());
}

} // namespace

TownSound::TownSound(const ControlsContext& context) : m_context(context)
{
    context.canvas.installEventFilter(this);
    connect(&context.session, &LemonadeSession::ticked, this, [this] {
        const Day* day = m_context.session.day();
        if (m_isPlaying && day && day->ticks() % (ticksPerSecond / 2) == 0)
            play();
    });
}

TownSound::~TownSound()
{
    fallSilent();
}

bool TownSound::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        follow();
    else if (event->type() == QEvent::Hide || event->type() == QEvent::WindowDeactivate)
        fallSilent();
    return false;
}

bool TownSound::isHeard() const
{
    const LemonadeSession& session = m_context.session;
    if (!session.hasGame() || session.isEditing() || !m_context.canvas.isVisible() ||
        !m_context.canvas.isActiveWindow())
        return false;
    return !session.isStandOpen() || (session.pace() != Pace::Paused && session.pace() != Pace::Skipping);
}

void TownSound::follow()
{
    if (!isHeard()) {
        fallSilent();
        return;
    }
    // The ground changes only in the editor, where the town is silent.
    if (!std::exchange(m_isPlaying, true))
        m_water = shareOfWaterIn(m_context.session.atlas().town());
    play();
}

void TownSound::play()
{
    const LemonadeSession& session = m_context.session;
    const Scenario& scenario = session.atlas().scenario();
    // The morning is always dry, since it must not give the day's weather away.
    TownAir air{.hour = static_cast<double>(session.retroGame() ? 8 : openingHour(scenario)),
                .water = m_water};
    if (const Day* day = session.day()) {
        air.crowd = static_cast<int>(day->walkers().size());
        air.hour += day->timeOfDay() * hoursOpen;
        air.temperature = day->weather().temperature;
        air.isRaining = day->weather().rain;
        air.isStormy = m_context.scene.painter().dressing().clouds == Clouds::Storm;
        air.isTideIn = day->isTideIn();
    }
    m_context.services.audio.playTown(bedFor(air).loops());
}

void TownSound::fallSilent()
{
    // A town in another tab may be the one that is playing.
    if (std::exchange(m_isPlaying, false))
        m_context.services.audio.playTown({});
}

} // namespace gridcade::app
