#include "app/daleks/solution_controls.h"

#include "app/ui/commands/command_group.h"
#include "editor/controller.h"

namespace gridcade::app {

void SolutionControls::registerCommands(CommandRegistry& registry)
{
    CommandGroup<SolutionControls> group(registry,
                                         {tr("Scrapyard"), GameId::Daleks, CommandScope::Mode::Editing});
    group.placeIn({Menu::Game, 6});
    group.add("daleks.solution.show", tr("Show the so&lution"), {"T"}, &SolutionControls::showOrEnd)
        .enabledWhen(&SolutionControls::hasSolution)
        .checkedWhen(&SolutionControls::isShowing)
        .oncePerPress();
    group
        .add("daleks.solution.step", tr("The solution's ne&xt move"), {"K"},
             [](SolutionControls& controls) { controls.step(SolutionWalk::Pace::MoveByMove); })
        .withIcon("step")
        .enabledWhen(&SolutionControls::hasSolution);
    // These keys would otherwise edit a board that is not the one in view.
    group
        .add("daleks.solution.end", tr("Back to the &edited board"),
             {"Esc", "Space", "Return", "Del", "Backspace", "Left", "Right", "Up", "Down"},
             [](SolutionControls& controls) { controls.m_session.endSolution(); })
        .inSituation("solution")
        .enabledWhen(&SolutionControls::isShowing);
}

void SolutionControls::showOrEnd()
{
    if (isShowing())
        m_session.endSolution();
    else
        step(SolutionWalk::Pace::Running);
}

void SolutionControls::step(SolutionWalk::Pace pace)
{
    if (!isShowing()) {
        m_editor.cancel();
        m_editor.hideCursor();
    }
    m_session.stepSolution(pace);
}

} // namespace gridcade::app
