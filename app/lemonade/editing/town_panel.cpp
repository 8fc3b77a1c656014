#include "app/lemonade/editing/town_panel.h"

#include "app/lemonade/drawing/object_sprites.h"
#include "app/lemonade/editing/inspector_page.h"
#include "app/lemonade/editing/own_art.h"
#include "app/lemonade/editing/scenario/scenario_buttons.h"
#include "app/lemonade/editing/town_picture.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/commands/command_group.h"
#include "app/ui/editing/editor_view.h"
#include "app/ui/icons.h"
#include "app/ui/widgets.h"
#include "editor/panels/editor_panel.h"

namespace gridcade::app {
namespace {

struct TownPanel {
    Q_DECLARE_TR_FUNCTIONS(TownPanel)
};

QWidget* makeOwnArtButtons(EditorView& view)
{
    const auto buttonFor = [&](const QString& id) {
        const Command& command = view.commands()[id];
        QToolButton* button = iconButton(command.icon, command.name());
        bindButton(*button, view.commands(), id);
        return button;
    };
    QToolButton* change = buttonFor(changeOwnTypeId);
    QWidget* buttons = strip({change, buttonFor(addPictureId)});
    buttons->layout()->setSpacing(0);
    change->hide();
    QObject::connect(&view.controller(), &editor::Controller::toolChanged, change,
                     [&view, change] { change->setVisible(chosenOwnType(view) != nullptr); });
    return buttons;
}

QIcon paletteIconOf(const EditorView& view, const editor::PaletteEntry& entry)
{
    const auto& document = static_cast<const editor::TownDocument&>(view.controller().document());
    const lemonade::TownObject* object = document.objectOf(entry.paint);
    if (!object)
        return view.canvas().thumbnail(entry);
    lemonade::TownObject shown = *object;
    shown.variant = 1;
    return untinted(
        ObjectSprites::thumbnail(document.town(), shown, qRound(52 * view.canvas().devicePixelRatioF())));
}

} // namespace

editor::PanelAdditions townPanelAdditions(EditorView& view)
{
    const auto& tools = view.controller().ownTools();
    const auto& tool = static_cast<const editor::InspectTool&>(**std::ranges::find(
        tools, editor::InspectTool::describe().id, [](const editor::Tool* own) { return own->info().id; }));
    const auto stampIcon = [&view](const editor::Cutting& cutting, QSize size) {
        return untinted(stampPicture(editor::townOf(cutting.level), cutting.shape, size,
                                     view.canvas().devicePixelRatioF()));
    };
    return {.page = new InspectorPage(view, tool),
            .pageName = TownPanel::tr("&Inspect"),
            .pageTool = &tool,
            .makeFooter = [&view](editor::EditorPanel& panel) { return new ScenarioButtons(view, panel); },
            .paletteButtons = makeOwnArtButtons(view),
            .entryPicture = [&view](const editor::PaletteEntry& entry) { return paletteIconOf(view, entry); },
            .stampPicture = stampIcon};
}

void registerTownPanelCommands(CommandRegistry& registry)
{
    const CommandScope scope{TownPanel::tr("Town editor"), GameId::Lemonade, CommandScope::Mode::Editing};
    const MenuPlace place{Menu::Tools, 10, TownPanel::tr("&Palette")};
    const auto isTown = [](EditorView& view) {
        return view.controller().document().level().game() == GameId::Lemonade;
    };
    const auto hasOwnType = [isTown](EditorView& view) { return isTown(view) && chosenOwnType(view); };
    const QString refusal = TownPanel::tr("Choose one of your pictures in the palette first.");

    CommandGroup<editor::EditorPanel> panel(registry, scope);
    panel.placeIn(place);
    panel
        .add("editor.searchPalette", TownPanel::tr("Search the palette"), {"Ctrl+F", "/"},
             &editor::EditorPanel::searchPalette)
        .withIcon("search");

    registerScenarioCommands(registry, scope);

    CommandGroup<EditorView> art(registry, scope);
    art.placeIn(place);
    art.add(addPictureId, TownPanel::tr("Add a picture of your own…"), {}, askForPictureFile)
        .withIcon("picture")
        .enabledWhen(isTown);
    art.add(changeOwnTypeId, TownPanel::tr("Change your picture…"), {}, askToChangeOwnType)
        .withIcon("edit")
        .enabledWhen(hasOwnType, refusal);
    art.add("editor.removeOwnType", TownPanel::tr("Remove your picture"), {}, removeChosenOwnType)
        .withIcon("clear")
        .enabledWhen(hasOwnType, refusal);
}

} // namespace gridcade::app
