#include "app/life/life_commands.h"

#include "app/life/lab/export.h"
#include "app/life/lab/laboratory.h"
#include "app/life/life_screen.h"
#include "app/life/prompt.h"

namespace gridcade::app {
namespace {

struct LifeMenu {
    Q_DECLARE_TR_FUNCTIONS(LifeMenu)
};

void registerRunning(CommandRegistry& registry)
{
    auto life = lifeCommands<LifeScreen>(registry, LifeMenuSection::Running);
    life.add("life.run", LifeMenu::tr("&Run or pause"), {"Return"}, &LifeScreen::toggleRunning)
        .withIcon("play")
        .oncePerPress();
    // While this is disabled, its key is free to drop the editor's selection.
    life.add("life.stop", LifeMenu::tr("St&op"), {"Esc"}, &LifeScreen::stop)
        .enabledWhen(&LifeScreen::canStop);
    life.add("life.step", LifeMenu::tr("&Step one generation"), {"Space"},
             [](LifeScreen& screen) { screen.step(1); })
        .withIcon("step");
    life.add("life.stepFrame", LifeMenu::tr("Step o&ne frame at this speed"), {"Tab"},
             [](LifeScreen& screen) { screen.step(screen.session().playhead().stride()); });
    life.add("life.stepBack", LifeMenu::tr("Step &back"), {"Backspace"}, &LifeScreen::stepBack)
        .withIcon("previous");
    life.add("life.goTo", LifeMenu::tr("&Go to a generation…"), {"Ctrl+J"}, askForGeneration)
        .withIcon("flag");
    life.add("life.reset", LifeMenu::tr("Rese&t to the last edit"), {"Ctrl+R"}, &LifeScreen::reset)
        .withIcon("reset");

    const auto changeSpeed = [](int by) {
        return [by](LifeScreen& screen) {
            Playhead& playhead = screen.session().playhead();
            playhead.setSpeed(playhead.speed() + by);
        };
    };
    auto speed = lifeCommands<LifeScreen>(registry, LifeMenuSection::Running, LifeMenu::tr("S&peed"));
    speed.add("life.faster", LifeMenu::tr("&Faster"), {"+", "="}, changeSpeed(1));
    speed.add("life.slower", LifeMenu::tr("&Slower"), {"-"}, changeSpeed(-1));
}

void registerChanges(CommandRegistry& registry)
{
    auto life = lifeCommands<LifeScreen>(registry, LifeMenuSection::Pattern);
    life.add("life.random", LifeMenu::tr("&Fill at random"), {"Ctrl+5"}, &LifeScreen::fillAtRandom)
        .withIcon("dice");
    life.add("life.clear", LifeMenu::tr("&Clear"), {}, &LifeScreen::clear).withIcon("clear");

    const QString rules = LifeMenu::tr("R&ule");
    lifeCommands<Laboratory>(registry, LifeMenuSection::Pattern, rules)
        .add("life.chooseRule", LifeMenu::tr("&Choose a named rule"), {"Alt+R"}, &Laboratory::enterRuleMenu);
    lifeCommands<LifeScreen>(registry, LifeMenuSection::Pattern, rules)
        .add("life.typeRule", LifeMenu::tr("&Type any rule…"), {}, askForRule);
}

void registerLooks(CommandRegistry& registry)
{
    auto view = lifeCommands<LifeScreen>(registry, LifeMenuSection::Looks, LifeMenu::tr("&View"));
    view.add("life.follow", LifeMenu::tr("F&ollow the pattern"), {"T"}, &LifeScreen::toggleFollowing)
        .checkedWhen([](LifeScreen& screen) { return screen.follower().isFollowing(); })
        .oncePerPress();
    view.add("life.fit", LifeMenu::tr("&Fit the pattern"), {"F"},
             [](LifeScreen& screen) { screen.canvas().fit(); });
    view.add("life.zoomIn", LifeMenu::tr("&Double the zoom"), {"]"},
             [](LifeScreen& screen) { screen.canvas().zoomBy(2); });
    view.add("life.zoomOut", LifeMenu::tr("&Halve the zoom"), {"["},
             [](LifeScreen& screen) { screen.canvas().zoomBy(0.5); });

    auto schemes = lifeCommands<LifeScreen>(registry, LifeMenuSection::Looks, LifeMenu::tr("Co&lours"));
    const QStringList ids = colourCommands();
    const QStringList names{LifeMenu::tr("&Red on black"), LifeMenu::tr("&Ink on paper"),
                            LifeMenu::tr("By &age: white when born, violet when old"),
                            LifeMenu::tr("With &history: where cells have been")};
    for (int index = 0; index < ids.size(); ++index) {
        const auto colours = static_cast<LifeColours>(index);
        schemes
            .add(ids[index], names[index], {},
                 [colours](LifeScreen& screen) { screen.session().setColours(colours); })
            .checkedWhen([colours](LifeScreen& screen) { return screen.session().colours() == colours; });
    }
}

} // namespace

void registerLifeCommands(CommandRegistry& registry)
{
    registerRunning(registry);
    registerChanges(registry);
    registerLooks(registry);
    registerIdentifyCommands(registry);
    registerLibraryCommands(registry);
    registerSearchCommands(registry);
    lifeCommands<LifeScreen>(registry, LifeMenuSection::Export)
        .add("life.export", LifeMenu::tr("&Export a picture or an animation…"), {"Ctrl+E"}, askToExport)
        .withIcon("film");
}

QStringList colourCommands()
{
    return {"life.classicColours", "life.paperColours", "life.ageColours", "life.historyColours"};
}

} // namespace gridcade::app
