// Running a day: its pace, its sounds, and keeping it.
#include "app/lemonade/lemonade_screen.h"

#include "core/lemonade/apply.h"

namespace gridcade::app {

using namespace lemonade;

void LemonadeScreen::setPace(Pace pace)
{
    if (pace != Pace::Paused && pace != Pace::Skipping)
        m_runningPace = pace;
    m_pace = pace;
    show();
}

double LemonadeScreen::ticksPerSecond() const
{
    constexpr std::array<int, 5> factors{1, 1, 2, 5, 300};
    return lemonade::ticksPerSecond * factors[static_cast<std::size_t>(m_pace)];
}

void LemonadeScreen::tick()
{
    const std::vector<Event> events =
        isRetro() ? editableRetro().day()->tick() : apply(editableGame(), {Verb::Wait, 1}).value();
    m_painter.effects().tick(events);
    if (m_pace != Pace::Skipping)
        announce(events);
    if (day()->isOver())
        endDay();
    else
        keepNowAndThen();
}

void LemonadeScreen::keepNowAndThen()
{
    // Keeping a game writes out its town, so a large one is kept less often.
    constexpr double tilesAPeriod = 50'000;
    const double period =
        20 * std::max(1.0, static_cast<double>(m_atlas->town().ground.values().size()) / tilesAPeriod);
    m_secondsUnkept += 1 / ticksPerSecond();
    if (m_secondsUnkept >= period)
        keep();
}

void LemonadeScreen::keep()
{
    m_secondsUnkept = 0;
    Q_EMIT progressed();
}

void LemonadeScreen::announce(const std::vector<Event>& events)
{
    for (const Event& event : events) {
        if (event.kind == Event::Kind::Sold)
            m_context.services.audio.play("sale");
        else if (event.kind == Event::Kind::Overtaken || event.kind == Event::Kind::TiredOfWaiting)
            m_context.services.audio.play("grumble");
        if (event.kind == Event::Kind::Sold && !isRetro() && business().cupsLeft() == 0)
            m_context.canvas.say(business().stock().cupsLeft({business().recipe().sugar, 0}) > 0
                                     ? tr("Out of ice! Buy more (I), or use less.")
                                     : tr("Sold out! You can skip to the evening (4)."));
    }
}

void LemonadeScreen::endDay()
{
    Records& records = m_context.services.records;
    if (isRetro()) {
        editableRetro().moveOn();
    } else {
        records.offer(recordKey(), {business().books().profit(), business().day()});
        records.offerStars(recordKey(), game().stars());
    }
    const Pace pace = m_pace;
    beginPhase();
    // Skipping goes through every player's day.
    if (phase() == Phase::Day)
        m_pace = pace;
}

void LemonadeScreen::frame(double fraction)
{
    show(isMoving() ? fraction : 1);
}

} // namespace gridcade::app
