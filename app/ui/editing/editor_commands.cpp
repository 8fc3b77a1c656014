#include "app/ui/commands/command_group.h"
#include "app/ui/commands/key_bindings.h"
#include "app/ui/editing/clipboard.h"
#include "app/ui/editing/editor_view.h"
#include "editor/command_ids.h"
#include "editor/keyboard_editing.h"
#include "editor/panels/resize_dialog.h"
#include "editor/tools/standard_tools.h"

namespace gridcade::app {
namespace {

using editor::Options;
namespace ids = editor::ids;
using EditorCommands = CommandGroup<EditorView>;
using EditorAction = std::function<void(EditorView&)>;

/// Makes an action that first brings out the tools if they are hidden.
EditorAction withTools(EditorAction act)
{
    return [act = std::move(act)](EditorView& view) {
        view.bringOutTools();
        act(view);
    };
}

/// Makes an action that brings out the tools, and has this sound unless it is refused.
EditorAction soundedCommand(Sound sound, EditorAction act)
{
    return withTools([sound, act = std::move(act)](EditorView& view) {
        view.sounds().command(sound, [&] { act(view); });
    });
}

/// Makes an action that brings out the tools, and has this sound if it changes the level.
EditorAction soundedEdit(Sound sound, EditorAction act)
{
    return withTools(
        [sound, act = std::move(act)](EditorView& view) { view.sounds().edit(sound, [&] { act(view); }); });
}

editor::Document& documentOf(const EditorView& view)
{
    return view.controller().document();
}

bool hasSelection(const EditorView& view)
{
    return !documentOf(view).selection().isEmpty();
}

/// During a paste the editor is offered keys before the game. A tool must not take one of the game's then.
bool leavesKeyToGame(const EditorView& view, const QString& id)
{
    return view.controller().isPasting() &&
           view.keysLeftFor(id).size() < view.commands().bindings().keysOf(view.commands()[id]).size();
}

void addToolCommands(EditorCommands& commands)
{
    commands.placeIn({Menu::Tools, 0});
    for (const editor::Tool* tool : editor::standardTools()) {
        const editor::ToolInfo& info = tool->info();
        commands
            .add(info.id, info.name, info.defaultKeys,
                 withTools([tool](EditorView& view) { view.controller().setTool(*tool); }))
            .withIcon(info.icon)
            .enabledWhen([tool](EditorView& view) { return !leavesKeyToGame(view, tool->info().id); })
            .checkedWhen([tool](EditorView& view) { return &view.controller().tool() == tool; });
    }
}

void addOptionCommands(EditorCommands& commands)
{
    const auto addChange = [&](const QString& id, const QString& text, const QString& key, Sound sound,
                               const std::function<void(Options&)>& change) {
        return commands.add(id, text, {key}, soundedCommand(sound, [change](EditorView& view) {
                                Options options = view.controller().options();
                                change(options);
                                view.controller().setOptions(options);
                            }));
    };
    const auto addSwitch = [&](const QString& id, const QString& text, const QString& key, Sound sound,
                               bool Options::*flag) {
        return addChange(id, text, key, sound, [flag](Options& options) { options.*flag = !(options.*flag); })
            .checkedWhen([flag](EditorView& view) { return view.controller().options().*flag; })
            .oncePerPress();
    };

    commands.placeIn({Menu::Tools, 10, EditorView::tr("&Options")});
    addChange(ids::smallerBrush, EditorView::tr("Smaller brush"), ",", Sound("editor/smaller"),
              [](Options& options) { options.size = std::max(options.size - 1, 1); });
    addChange(ids::largerBrush, EditorView::tr("Larger brush"), ".", Sound("editor/larger"),
              [](Options& options) { options.size = std::min(options.size + 1, editor::largestBrush); });
    addSwitch(ids::solidShapes, EditorView::tr("Solid rectangles and ellipses"), "U", Sound("editor/solid"),
              &Options::fillsShapes)
        .withIcon("solid");
    addSwitch(ids::scatter, EditorView::tr("Scatter at random"), "D", Sound("editor/scatter"),
              &Options::scatters)
        .withIcon("dice");
    addSwitch(ids::mirrorAcross, EditorView::tr("Mirror left and right"), "M", Sound("editor/mirror-across"),
              &Options::mirrorsAcross)
        .withIcon("mirror");
    addSwitch(ids::mirrorDown, EditorView::tr("Mirror top and bottom"), "N", Sound("editor/mirror-down"),
              &Options::mirrorsDown)
        .withIcon("mirror-down");
    addChange(ids::nextSelectMode, EditorView::tr("Next select mode"), "Shift+R", Sound("editor/select-mode"),
              [](Options& options) {
                  constexpr int modesOffered = 3;
                  options.selectMode = static_cast<editor::SelectMode>(
                      (static_cast<int>(options.selectMode) + 1) % modesOffered);
              });
    addChange(ids::nextPasteMode, EditorView::tr("Next paste mode"), "Shift+M", Sound("editor/paste-mode"),
              [](Options& options) {
                  constexpr int modesOffered = 4;
                  options.pasteMode = static_cast<editor::PasteMode>(
                      (static_cast<int>(options.pasteMode) + 1) % modesOffered);
              })
        .enabledWhen([](EditorView& view) { return documentOf(view).traits().hasPasteModes; });
}

void useToolWithShift(EditorView& view)
{
    // Where the game has taken the plain keys, Shift is only what it takes to reach the editor.
    const bool isPlainUse = view.keysLeftFor(ids::use).isEmpty();
    view.sounds().useTool(
        [&] { editor::useToolAtCursor(view.controller(), isPlainUse ? Qt::NoModifier : Qt::ShiftModifier); });
}

void addCursorCommands(EditorCommands& commands)
{
    const auto add = [&](const QString& id, const QString& text, const QStringList& keys, EditorAction act) {
        commands.add(id, text, keys, std::move(act)).enabledWhen(&EditorView::takesCursorKeys);
    };
    // These are in the order of fourWays.
    const std::array<QString, 4> arrows{"Up", "Right", "Down", "Left"};
    const std::array moveTexts{EditorView::tr("Move up"), EditorView::tr("Move right"),
                               EditorView::tr("Move down"), EditorView::tr("Move left")};
    const std::array drawTexts{EditorView::tr("Draw upward"), EditorView::tr("Draw to the right"),
                               EditorView::tr("Draw downward"), EditorView::tr("Draw to the left")};

    commands.placeIn({Menu::Tools, 10, EditorView::tr("&Cursor")});
    add(ids::use, EditorView::tr("Use the tool"), {"Space", "Return"},
        [](EditorView& view) { view.sounds().useTool([&] { editor::useToolAtCursor(view.controller()); }); });
    add(ids::useWithShift, EditorView::tr("Use the tool, holding Shift"), {"Shift+Space", "Shift+Return"},
        useToolWithShift);
    for (std::size_t way = 0; way < fourWays.size(); ++way) {
        add(ids::moveCursor[way], moveTexts[way], {arrows[way]},
            [way](EditorView& view) { editor::stepCursor(view.controller(), fourWays[way]); });
    }
    for (std::size_t way = 0; way < fourWays.size(); ++way) {
        add(ids::drawWithCursor[way], drawTexts[way], {"Shift+" + arrows[way]}, [way](EditorView& view) {
            view.sounds().useTool([&] { editor::drawStep(view.controller(), fourWays[way]); });
        });
    }

    commands.placeIn({Menu::Tools, 10, EditorView::tr("&Palette")});
    add(ids::previousEntry, EditorView::tr("Previous entry"), {"PgUp"},
        [](EditorView& view) { editor::stepThroughPalette(view.controller(), -1); });
    add(ids::nextEntry, EditorView::tr("Next entry"), {"PgDown"},
        [](EditorView& view) { editor::stepThroughPalette(view.controller(), 1); });

    commands.placeIn({Menu::Tools, 11});
    commands
        .add(ids::backOut, EditorView::tr("Cancel or put away"), {"Esc"},
             [](EditorView& view) { editor::backOut(view.controller()); })
        .enabledWhen(
            [](EditorView& view) { return view.takesCursorKeys() && editor::canBackOut(view.controller()); });
}

void cutSelection(EditorView& view)
{
    copySelection(view.controller());
    view.controller().cut();
}

void addClipboardCommands(EditorCommands& commands)
{
    commands.placeIn({Menu::Edit, 20});
    commands.add(ids::cut, EditorView::tr("Cu&t"), {"Ctrl+X"}, soundedEdit(Sound("editor/cut"), cutSelection))
        .withIcon("cut")
        .enabledWhen(hasSelection);
    commands
        .add(ids::copy, EditorView::tr("&Copy"), {"Ctrl+C"},
             soundedCommand(Sound("editor/copy"), [](EditorView& view) { copySelection(view.controller()); }))
        .withIcon("copy")
        .enabledWhen(hasSelection)
        .oncePerPress();
    commands
        .add(ids::paste, EditorView::tr("P&aste"), {"Ctrl+V"},
             soundedCommand(Sound("editor/take-paste"),
                            [](EditorView& view) { pasteFromClipboard(view.controller()); }))
        .withIcon("paste");
    commands
        .add("editor.delete", EditorView::tr("&Delete"), {"Del", "Backspace"},
             soundedEdit(Sound("editor/delete"), [](EditorView& view) { view.controller().erase(); }))
        .withIcon("clear");
}

void selectAllContent(EditorView& view)
{
    editor::Document& document = documentOf(view);
    view.controller().setTool(editor::standardTool<editor::SelectTool>());
    document.select(document.contentOf(document.level()));
    if (!hasSelection(view))
        view.canvas().refuse(EditorView::tr("There are no cells to select."));
}

void addSelectingCommands(EditorCommands& commands)
{
    commands.placeIn({Menu::Edit, 25});
    commands.add(ids::selectAll, EditorView::tr("Select a&ll"), {"Ctrl+A"},
                 soundedCommand(Sound("editor/select-all"), selectAllContent));
    commands
        .add("editor.selectNone", EditorView::tr("Select &none"), {"Ctrl+Shift+A", "Ctrl+K"},
             soundedCommand(Sound("editor/deselect"), [](EditorView& view) { documentOf(view).select({}); }))
        .enabledWhen(hasSelection);
}

void addTransformCommands(EditorCommands& commands)
{
    const auto turning = [](Symmetry turn, Sound sound) {
        return soundedCommand(sound, [turn](EditorView& view) { view.controller().transform(turn); });
    };
    const auto flipping = [](Symmetry (*flip)(bool isIsometric), Sound sound) {
        return soundedCommand(sound, [flip](EditorView& view) {
            view.controller().transform(flip(documentOf(view).traits().isIsometric));
        });
    };
    commands.placeIn({Menu::Edit, 30});
    commands
        .add(ids::turnRight, EditorView::tr("Turn right"), {"Z", ">"},
             turning(turnRight, Sound("editor/turn")))
        .withIcon("rotate");
    commands.add("editor.turnLeft", EditorView::tr("Turn left"), {"Shift+Z", "<"},
                 turning(turnLeft, Sound("editor/turn-left")));
    commands
        .add(ids::flipAcross, EditorView::tr("Flip left and right"), {"X"},
             flipping(flipAcross, Sound("editor/flip")))
        .withIcon("flip");
    commands
        .add(ids::flipDown, EditorView::tr("Flip top and bottom"), {"Y"},
             flipping(flipDown, Sound("editor/flip-down")))
        .withIcon("flip-down");
}

void resizeLevel(EditorView& view)
{
    view.controller().cancel();
    editor::askToResize(documentOf(view), &view.canvas());
}

void cropLevel(EditorView& view)
{
    view.controller().cancel();
    const auto cropped = editor::cropToSelection(documentOf(view));
    if (!cropped)
        view.canvas().refuse(EditorView::tr("It cannot be cropped: %1.").arg(cropped.error().cause));
    else if (!cropped->isEmpty())
        view.canvas().say(*cropped);
}

void addSizingCommands(EditorCommands& commands)
{
    commands.placeIn({Menu::Edit, 40});
    commands
        .add(ids::resize, EditorView::tr("Resi&ze…"), {}, soundedEdit(Sound("editor/resize"), resizeLevel))
        .enabledWhen([](EditorView& view) { return documentOf(view).frame().has_value(); });
    commands
        .add(ids::crop, EditorView::tr("Crop to the selection"), {"Shift+Del"},
             soundedEdit(Sound("editor/crop"), cropLevel))
        .enabledWhen(hasSelection, EditorView::tr("Select the part to crop to first."));
}

void addOverviewCommands(EditorCommands& commands)
{
    commands.placeIn({Menu::View, 40});
    commands
        .add(ids::grid, EditorView::tr("&Grid"), {"Ctrl+G"},
             soundedCommand(Sound("editor/grid"), &EditorView::toggleGrid))
        .withIcon("grid")
        .checkedWhen(&EditorView::showsGrid)
        .oncePerPress();
    commands
        .add(ids::minimap, EditorView::tr("Minima&p"), {"V"},
             soundedCommand(Sound("editor/minimap"), &EditorView::toggleMinimap))
        .withIcon("minimap")
        .checkedWhen(&EditorView::showsMinimap)
        .oncePerPress();
}

void addLayerCommands(EditorCommands& commands)
{
    const auto toggling = [](editor::Layers hidden, editor::Layers locked, Sound sound) {
        return soundedCommand(sound, [hidden, locked](EditorView& view) {
            editor::Document& document = documentOf(view);
            document.setLayers(document.hiddenLayers() ^ hidden, document.lockedLayers() ^ locked);
        });
    };
    const auto hasLayers = [](EditorView& view) { return documentOf(view).layerCount() > 1; };
    const std::array showTexts{EditorView::tr("Show the ground"), EditorView::tr("Show the objects")};
    const std::array lockTexts{EditorView::tr("Lock the ground"), EditorView::tr("Lock the objects")};

    commands.placeIn({Menu::View, 40, EditorView::tr("&Layers")});
    for (std::size_t layer = 0; layer < ids::showLayer.size(); ++layer) {
        const editor::Layers bit = 1U << layer;
        commands
            .add(ids::showLayer[layer], showTexts[layer], {}, toggling(bit, 0, Sound("editor/show-layer")))
            .enabledWhen(hasLayers)
            .checkedWhen([bit](EditorView& view) { return (documentOf(view).hiddenLayers() & bit) == 0; });
        commands
            .add(ids::lockLayer[layer], lockTexts[layer], {}, toggling(0, bit, Sound("editor/lock-layer")))
            .enabledWhen(hasLayers)
            .checkedWhen([bit](EditorView& view) { return (documentOf(view).lockedLayers() & bit) != 0; });
    }
}

} // namespace

void registerEditorCommands(CommandRegistry& registry)
{
    EditorCommands commands(registry,
                            {.title = EditorView::tr("Editor"), .mode = CommandScope::Mode::Editing});
    addToolCommands(commands);
    addOptionCommands(commands);
    addCursorCommands(commands);
    addClipboardCommands(commands);
    addSelectingCommands(commands);
    addTransformCommands(commands);
    addSizingCommands(commands);
    addOverviewCommands(commands);
    addLayerCommands(commands);
}

void registerOwnToolCommand(CommandRegistry& registry, const CommandScope& scope,
                            const editor::ToolInfo& info)
{
    const auto choose = [id = info.id](EditorView& view) {
        for (const editor::Tool* tool : view.controller().ownTools()) {
            if (tool->info().id == id)
                view.controller().setTool(*tool);
        }
    };
    EditorCommands commands(registry, scope);
    commands.placeIn({Menu::Tools, 1});
    commands.add(info.id, info.name, info.defaultKeys, withTools(choose))
        .withIcon(info.icon)
        .checkedWhen([id = info.id](EditorView& view) { return view.controller().tool().info().id == id; });
}

} // namespace gridcade::app
