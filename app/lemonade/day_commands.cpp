#include "app/lemonade/day_commands.h"

#include "app/lemonade/day_controls.h"
#include "app/lemonade/words.h"
#include "app/ui/commands/command_group.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

using DayCommands = CommandGroup<DayControls>;

constexpr auto whileOpen = "day";

bool isStandOpenFor(DayControls& controls)
{
    return controls.day() != nullptr;
}

/// Returns the test for a command that is on offer only in the day, and only once it has been taught.
auto openAndTaught(Lesson lesson)
{
    return [lesson](DayControls& controls) { return controls.day() && controls.game().hasTaught(lesson); };
}

void addCallingCommands(DayCommands& day)
{
    day.add("lemonade.callOut", Lemonade::tr("&Call out"), {"C"}, &DayControls::call)
        .offeredWhen([](DayControls& controls) { return controls.game().hasTaught(Lesson::Call); })
        .enabledWhen(isStandOpenFor, Lemonade::tr("The stand is not open."))
        .inSituation(whileOpen)
        .oncePerPress();
    day.add("lemonade.nextGroup", Lemonade::tr("&Aim at the next group"), {"A"},
            &DayControls::chooseNextGroup)
        .offeredWhen(openAndTaught(Lesson::Call))
        .inSituation(whileOpen)
        .oncePerPress();
}

void addAnswerCommands(DayCommands& day)
{
    const std::array<QString, mostAnswerKeys> texts{Lemonade::tr("Give the &first answer"),
                                                    Lemonade::tr("Give the s&econd answer"),
                                                    Lemonade::tr("Give the thi&rd answer")};
    const std::array<QString, mostAnswerKeys> keys{"J", "K", "L"};
    for (std::size_t answer = 0; answer < mostAnswerKeys; ++answer) {
        const auto isAsked = [answer](DayControls& controls) {
            const Scene* scene = controls.day() ? controls.day()->scenes().asking() : nullptr;
            return scene && answer < specOf(scene->moment).answers.size();
        };
        day.add(commandToAnswer(answer), texts[answer], {keys[answer]},
                [answer](DayControls& controls) { controls.answer(answer); })
            .offeredWhen(isAsked)
            .inSituation(whileOpen)
            .oncePerPress();
    }
}

void addErrandCommands(DayCommands& day)
{
    const auto add = [&](const QString& id, const QString& text, const QString& key,
                         void (DayControls::*run)()) {
        return day.add(id, text, {key}, run).inSituation(whileOpen).oncePerPress();
    };
    add("lemonade.mix", Lemonade::tr("Mi&x a pitcher ahead"), "M", &DayControls::mix)
        .offeredWhen(openAndTaught(Lesson::Mix));
    add("lemonade.samples", Lemonade::tr("Hand out &samples"), "S", &DayControls::handOutSamples)
        .offeredWhen(openAndTaught(Lesson::Samples));
    add("lemonade.sendBack", Lemonade::tr("Send &back whoever cut in"), "X", &DayControls::sendBack)
        .offeredWhen(openAndTaught(Lesson::Line));
    add("lemonade.moveStand", Lemonade::tr("&Move the stand…"), "V", &DayControls::siteMenuWanted)
        .offeredWhen(openAndTaught(Lesson::Sites))
        .enabledWhen([](DayControls& controls) { return controls.game().atlas().sites().size() > 1; });
    add("lemonade.scout", Lemonade::tr("Scout the ri&val"), "T", &DayControls::scout)
        .offeredWhen([](DayControls& controls) { return controls.day() && controls.day()->rival(); });
}

} // namespace

QString commandToAnswer(std::size_t answer)
{
    return QString("lemonade.answer.%1").arg(answer + 1);
}

void registerDayCommands(CommandRegistry& registry, const CommandScope& scope, int section)
{
    DayCommands day(registry, scope);
    day.placeIn({Menu::Game, section, Lemonade::tr("At the &counter")});
    addCallingCommands(day);
    addErrandCommands(day);
    addAnswerCommands(day);
}

} // namespace gridcade::app
