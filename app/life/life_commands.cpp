#include "app/life/life_commands.h"

#include "app/life/field_guide_dialog.h"
#include "app/life/lab/export.h"
#include "app/life/lab/workbench.h"
#include "app/life/life_screen.h"
#include "app/life/prompt.h"
#include "app/life/rule_menu.h"
#include "app/life/showpiece_menu.h"
#include "app/ui/editing/editor_view.h"
#include "editor/life/life_edits.h"

namespace gridcade::app {
namespace {

struct LifeMenu {
    Q_DECLARE_TR_FUNCTIONS(LifeMenu)
};

void registerRunning(CommandRegistry& registry)
{
    auto life = lifeCommands<LifeControls>(registry, LifeMenuSection::Running);
    auto open = lifeCommands<Sandbox>(registry, LifeMenuSection::Running);
    life.add("life.run", LifeMenu::tr("&Run or pause"), {"Return"}, &LifeControls::toggleRunning)
        .withIcon("play")
        .oncePerPress();
    // While this is disabled, its key is free to drop the editor's selection.
    life.add("life.stop", LifeMenu::tr("St&op"), {"Esc"}, &LifeControls::stop)
        .enabledWhen(&LifeControls::canStop);
    life.add("life.step", LifeMenu::tr("&Step one generation"), {"Space"}, &LifeControls::step)
        .withIcon("step");
    life.add("life.stepBack", LifeMenu::tr("Step &back"), {"Backspace"}, &LifeControls::stepBack)
        .withIcon("previous");
    open.add("life.goTo", LifeMenu::tr("&Go to a generation…"), {"Ctrl+J"}, askForGeneration)
        .withIcon("flag");
    life.add("life.reset", LifeMenu::tr("Rese&t to the last edit"), {"Ctrl+R"}, &LifeControls::reset)
        .withIcon("reset");

    const QString speeds = LifeMenu::tr("S&peed");
    auto speed = lifeCommands<LifeControls>(registry, LifeMenuSection::Running, speeds);
    speed.add("life.faster", LifeMenu::tr("&Faster"), {"+", "="},
              [](LifeControls& controls) { controls.changeSpeed(1); });
    speed.add("life.slower", LifeMenu::tr("&Slower"), {"-"},
              [](LifeControls& controls) { controls.changeSpeed(-1); });
    lifeCommands<Sandbox>(registry, LifeMenuSection::Running, speeds)
        .add("life.stepFrame", LifeMenu::tr("Step o&ne frame at this speed"), {"Tab"},
             [](Sandbox& sandbox) { sandbox.step(sandbox.screen().session().playhead().stride()); });
}

void registerChanges(CommandRegistry& registry)
{
    lifeCommands<Sandbox>(registry, LifeMenuSection::Pattern)
        .add("life.random", LifeMenu::tr("&Fill at random"), {"Ctrl+5"}, &Sandbox::fillAtRandom)
        .withIcon("dice");
    lifeCommands<LifeControls>(registry, LifeMenuSection::Pattern)
        .add("life.clear", LifeMenu::tr("&Clear"), {}, &LifeControls::clear)
        .withIcon("clear");
    auto rules = lifeCommands<Sandbox>(registry, LifeMenuSection::Pattern, LifeMenu::tr("R&ule"));
    rules.add("life.chooseRule", LifeMenu::tr("&Choose a rule…"), {"Alt+R"}, showRuleMenu)
        .withIcon("rule")
        .oncePerPress();
    rules.add("life.typeRule", LifeMenu::tr("&Type any rule…"), {}, askForRule);
}

bool hasSelectedCells(const Sandbox& sandbox)
{
    return !sandbox.screen().session().document().selection().isEmpty();
}

bool holdsPiece(const Sandbox& sandbox)
{
    return sandbox.screen().editor().pieceInHand() != nullptr;
}

/// An edit of the selection first stops the pattern, which would otherwise run out from under it.
std::function<void(Sandbox&)> onSelection(Result<void> (*edit)(editor::LifeDocument&), Sound sound)
{
    return [edit, sound](Sandbox& sandbox) {
        sandbox.stop();
        sandbox.screen().acknowledge(edit(sandbox.screen().session().document()), sound);
    };
}

void registerSelectionEdits(CommandRegistry& registry)
{
    auto edits = lifeCommands<Sandbox>(registry, LifeMenuSection::Pattern, LifeMenu::tr("Selectio&n"));
    const QString noSelection = LifeMenu::tr("Select something first.");
    edits
        .add("life.advanceSelection", LifeMenu::tr("&Advance the selection or the piece in hand"),
             {"Ctrl+Space"},
             [](Sandbox& sandbox) {
                 sandbox.stop();
                 sandbox.screen().acknowledge(editor::advancePieceOrSelection(sandbox.screen().editor()),
                                              Sound("life/advance"));
             })
        .enabledWhen([](Sandbox& sandbox) { return hasSelectedCells(sandbox) || holdsPiece(sandbox); },
                     noSelection);
    // Without a selection, its key is the editor's, which draws with it.
    edits
        .add("life.advanceOutside", LifeMenu::tr("Advance all &but the selection"), {"Shift+Space"},
             onSelection(editor::advanceOutsideSelection, Sound("life/advance-outside")))
        .enabledWhen(hasSelectedCells);
    edits
        .add("life.invert", LifeMenu::tr("&Invert"), {},
             onSelection(editor::invertSelection, Sound("life/invert")))
        .enabledWhen(hasSelectedCells);
    edits.add("life.tile", LifeMenu::tr("&Tile…"), {}, askToTile).enabledWhen(hasSelectedCells);
    edits.add("life.shift", LifeMenu::tr("&Shift by…"), {}, askToShift).enabledWhen(hasSelectedCells);
    // These are in the order of fourWays.
    const std::array<QString, 4> arrows{"Up", "Right", "Down", "Left"};
    const std::array texts{LifeMenu::tr("Nudge up"), LifeMenu::tr("Nudge right"), LifeMenu::tr("Nudge down"),
                           LifeMenu::tr("Nudge left")};
    for (std::size_t way = 0; way < fourWays.size(); ++way)
        edits
            .add("life.nudge" + arrows[way], texts[way], {"Alt+" + arrows[way]},
                 [way](Sandbox& sandbox) {
                     sandbox.stop();
                     sandbox.screen().editor().moveSelection(fourWays[way]);
                 })
            .enabledWhen(hasSelectedCells, noSelection);
    edits.add("life.writeText", LifeMenu::tr("&Write text in cells…"), {}, askForLettering);

    const QString noPiece = LifeMenu::tr("Take a pattern from the library first, or paste one.");
    edits
        .add("life.findPlace", LifeMenu::tr("&Find a place for the piece in hand"), {"Q"},
             [](Sandbox& sandbox) { sandbox.aids().findPlace(1); })
        .enabledWhen(holdsPiece, noPiece);
    edits
        .add("life.previousPlace", LifeMenu::tr("Back to the &previous place"), {"Shift+Q"},
             [](Sandbox& sandbox) { sandbox.aids().findPlace(-1); })
        .enabledWhen([](Sandbox& sandbox) { return sandbox.aids().foresight().offersPlace(); });
    registerOwnToolCommand(registry, {LifeMenu::tr("Life"), GameId::Life, CommandScope::Mode::Editing},
                           editor::RulerTool::toolInfo());
}

void registerLooks(CommandRegistry& registry)
{
    lifeCommands<LifeScreen>(registry, LifeMenuSection::Looks)
        .add("life.why", LifeMenu::tr("Wh&y?"), {"?"}, &LifeScreen::toggleWhy)
        .withKeywords(LifeMenu::tr("neighbours counts births deaths"))
        .checkedWhen([](LifeScreen& screen) { return screen.explainer().isShown(); })
        .oncePerPress();

    const QString views = LifeMenu::tr("&View");
    auto open = lifeCommands<Sandbox>(registry, LifeMenuSection::Looks, views);
    open.add("life.follow", LifeMenu::tr("F&ollow the pattern"), {"T"}, &Sandbox::toggleFollowing)
        .checkedWhen([](Sandbox& sandbox) { return sandbox.follower().isFollowing(); })
        .oncePerPress();
    open.add("life.goToCell", LifeMenu::tr("&Go to a cell…"), {"Ctrl+Shift+J"}, askForCell)
        .withIcon("locate");
    auto view = lifeCommands<LifeScreen>(registry, LifeMenuSection::Looks, views);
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
                            LifeMenu::tr("With &history: where cells have been"),
                            LifeMenu::tr("&Glowing, with trails")};
    for (int index = 0; index < ids.size(); ++index) {
        const auto colours = static_cast<LifeColours>(index);
        schemes
            .add(ids[index], names[index], {},
                 [colours](LifeScreen& screen) { screen.session().setColours(colours); })
            .checkedWhen([colours](LifeScreen& screen) { return screen.session().colours() == colours; });
    }
}

void registerOtherGames(CommandRegistry& registry)
{
    auto more = lifeCommands<LifeScreen>(registry, LifeMenuSection::Export, LifeMenu::tr("&More to do"));
    more.add("life.challenges", LifeMenu::tr("Play the next unsolved &challenge"), {},
             [](LifeScreen& screen) { screen.session().playChallenges(); })
        .withIcon("trophy");
    more.add("life.allChallenges", LifeMenu::tr("&All challenges"), {},
             [](LifeScreen& screen) { Q_EMIT screen.galleryWanted(); });
    more.add("life.showpieces", LifeMenu::tr("Watch a &showpiece…"), {}, showShowpieceMenu)
        .withIcon("sparkle");
    more.add("life.fieldGuide", LifeMenu::tr("&Field guide…"), {"Ctrl+F"}, showFieldGuide).withIcon("book");
    more.add("life.classic", LifeMenu::tr("C&lassic: 17 by 32, red on black"), {},
             [](LifeScreen& screen) { screen.session().playClassic(); })
        .withIcon("classic");
}

} // namespace

void registerLifeCommands(CommandRegistry& registry)
{
    registerRunning(registry);
    registerChanges(registry);
    registerSelectionEdits(registry);
    registerChallengeCommands(registry);
    registerLooks(registry);
    registerWorkbenchCommands(registry);
    auto sharing = lifeCommands<Sandbox>(registry, LifeMenuSection::Export);
    sharing
        .add("life.export", LifeMenu::tr("&Export a picture or an animation…"), {"Ctrl+E"},
             [](Sandbox& sandbox) { askToExport(sandbox.screen()); })
        .withIcon("film");
    sharing
        .add("life.copyForForum", LifeMenu::tr("Copy for &a forum"), {"Ctrl+Alt+C"}, &Sandbox::copyForForum)
        .withIcon("copy");
    registerOtherGames(registry);
}

QStringList colourCommands()
{
    return {"life.classicColours", "life.paperColours", "life.ageColours", "life.historyColours",
            "life.glowColours"};
}

QStringList selectionCommands()
{
    return {"life.advanceSelection", "life.advanceOutside", "life.nudgeUp",  "life.nudgeRight",
            "life.nudgeDown",        "life.nudgeLeft",      "life.shift",    "life.tile",
            "life.invert",           "life.keepStamp",      "life.writeText"};
}

} // namespace gridcade::app
