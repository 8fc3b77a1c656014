#include "app/lemonade/editing/scenario/scenario_buttons.h"

#include "app/lemonade/editing/scenario/scenario_dialog.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/commands/command_group.h"
#include "app/ui/editing/editor_view.h"
#include "app/ui/widgets.h"
#include "editor/panels/editor_panel.h"

#include <QHideEvent>

namespace gridcade::app {
namespace {

constexpr auto editScenarioId = "editor.scenario";
constexpr auto testTownId = "editor.testTown";

} // namespace

ScenarioButtons::ScenarioButtons(EditorView& view, editor::EditorPanel& panel)
    : m_view(view), m_document(static_cast<editor::TownDocument&>(view.controller().document())),
      m_tester(m_document)
{
    QPushButton* scenario = textButton("calendar", tr("Scenario…"));
    bindButton(*scenario, view.commands(), editScenarioId,
               tr("Set the objectives, the kit, the rival and the calendar"));
    QPushButton* test = textButton("trophy", tr("Test this town"));
    bindButton(*test, view.commands(), testTownId, tr("Have the built-in players try the goals"));
    app::rowOf({scenario, test}, this);
    connect(&m_tester, &TownTester::changed, this, [this, &panel] { panel.setCaveat(caveat()); });
    panel.setCaveat(caveat());
}

void ScenarioButtons::editScenario()
{
    m_view.controller().cancel();
    ScenarioDialog(m_document, m_tester, this).exec();
    m_view.canvas().setFocus();
}

void ScenarioButtons::testTown()
{
    m_view.controller().cancel();
    ScenarioDialog dialog(m_document, m_tester, this);
    dialog.showTest();
    dialog.exec();
    m_view.canvas().setFocus();
}

void ScenarioButtons::hideEvent(QHideEvent* event)
{
    m_tester.setWatching(false);
    // A test goes on while the window is minimised, but must not slow down a game.
    if (!event->spontaneous())
        m_tester.stop();
}

QString ScenarioButtons::caveat() const
{
    using lemonade::Difficulty;
    if (targetsOf(m_document.town().scenario).empty())
        return {};
    const std::optional<Difficulty> verdict = m_tester.verdict();
    if (!verdict)
        return tr("Playable, but the goals are untested");
    if (verdict == Difficulty::Fair)
        return {};
    return verdict == Difficulty::TooHard ? tr("Playable, but the goals are too hard")
                                          : tr("Playable, but the goals are too easy");
}

void registerScenarioCommands(CommandRegistry& registry, const CommandScope& scope)
{
    CommandGroup<editor::EditorPanel> commands(registry, scope);
    commands.placeIn({Menu::Tools, 5});
    const auto onButtons = [](void (ScenarioButtons::*act)()) {
        return [act](editor::EditorPanel& panel) {
            if (auto* buttons = panel.findChild<ScenarioButtons*>())
                (buttons->*act)();
        };
    };
    commands
        .add(editScenarioId, ScenarioButtons::tr("Scenario…"), {"Ctrl+E"},
             onButtons(&ScenarioButtons::editScenario))
        .withIcon("calendar")
        .oncePerPress();
    commands
        .add(testTownId, ScenarioButtons::tr("Test this town…"), {"Ctrl+T"},
             onButtons(&ScenarioButtons::testTown))
        .withIcon("trophy")
        .oncePerPress();
}

} // namespace gridcade::app
