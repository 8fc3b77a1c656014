#include "app/daleks/replay_controls.h"

#include "app/ui/commands/command_group.h"

namespace gridcade::app {

void ReplayControls::registerCommands(CommandRegistry& registry)
{
    CommandGroup<ReplayControls> group(registry,
                                       {tr("Scrapyard"), GameId::Daleks, CommandScope::Mode::Playing});
    group.placeIn({Menu::Game, 4, tr("Repla&y")});
    const auto add = [&](const QString& word, const QString& text, const QStringList& keys,
                         const QString& icon, void (*act)(ReplayViewer&)) {
        const auto run = [act](ReplayControls& controls) { act(*controls.m_session.replay()); };
        group.add("daleks.replay." + word, text, keys, run).withIcon(icon).inSituation("replay");
    };
    constexpr int jump = 10;
    add("run", tr("&Play or pause the replay"), {"Space", "Return"}, "play",
        [](ReplayViewer& replay) { replay.setRunning(!replay.isRunning()); });
    add("back", tr("One move &back"), {"Left"}, "previous",
        [](ReplayViewer& replay) { replay.seek(replay.place() - 1); });
    add("forward", tr("One move &on"), {"Right"}, "next", [](ReplayViewer& replay) { replay.stepForward(); });
    add("jumpBack", tr("Ten moves b&ack"), {"PgUp"}, {},
        [](ReplayViewer& replay) { replay.seek(replay.place() - jump); });
    add("jumpForward", tr("Ten moves o&n"), {"PgDown"}, {},
        [](ReplayViewer& replay) { replay.seek(replay.place() + jump); });
    add("start", tr("To the &start"), {"Home"}, "reset", [](ReplayViewer& replay) { replay.seek(0); });
    add("end", tr("To the &end"), {"End"}, "skip",
        [](ReplayViewer& replay) { replay.seek(replay.length()); });
}

QString ReplayControls::keyHints(const CommandRegistry& registry)
{
    return joinHints(
        {registry.hint(tr("%1 plays and pauses"), {"daleks.replay.run"}),
         registry.hint(tr("%1 and %2 step"), {"daleks.replay.back", "daleks.replay.forward"}),
         registry.hint(tr("%1 and %2 jump ten"), {"daleks.replay.jumpBack", "daleks.replay.jumpForward"}),
         registry.hint(tr("%1 and %2 go to the ends"), {"daleks.replay.start", "daleks.replay.end"})});
}

} // namespace gridcade::app
