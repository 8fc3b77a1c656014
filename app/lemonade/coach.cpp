#include "app/lemonade/coach.h"

#include "app/lemonade/words.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

QString dayTip(const Day& day)
{
    const int number = day.business().day();
    const bool isRestless = std::ranges::any_of(day.walkers(), [](const Walker& walker) {
        return walker.waitsFor(Vendor::Player) && walker.mood() != Mood::Calm && !walker.hasHadSample;
    });
    if (number > 3)
        return {};
    if (isRestless)
        return Lemonade::tr("They are getting restless. Samples make them forget the wait.");
    if (number == 2 && day.timeOfDay() < 0.3)
        return Lemonade::tr("You can change the price at any time: up when the line is long, down when "
                            "all find it too dear.");
    if (number > 1)
        return {};
    if (day.timeOfDay() < 0.15)
        return Lemonade::tr("Bubbles show why people buy or walk on. Click anyone to read their thoughts.");
    if (day.timeOfDay() < 0.4)
        return Lemonade::tr("When people are near and the line is short, call out. It tempts even those who "
                            "were not thirsty.");
    if (day.timeOfDay() < 0.6)
        return Lemonade::tr(
            "The buttons at the bottom right pause the day, hurry it, or skip to the evening.");
    return {};
}

} // namespace

QString lessonFor(const Game& game)
{
    if (game.atlas().scenario().lessons == 0 || game.phase() != Phase::Day)
        return {};
    return dayTip(*game.day());
}

QString lessonFor(const RetroGame& game)
{
    if (game.phase() != Phase::Morning || game.dayNumber() > 1 || game.current().order.glasses > 0)
        return {};
    return Lemonade::tr("First make some glasses. About 30 sell on a sunny day at %1.")
        .arg(money(RetroOrder().price));
}

} // namespace gridcade::app
