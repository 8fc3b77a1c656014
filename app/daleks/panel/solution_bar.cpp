#include "app/daleks/panel/panels.h"

#include "app/ui/icons.h"

namespace gridcade::app {
namespace {

QString describeVerdict(const DaleksSession& session)
{
    const BoardVerdict& verdict = session.verdict();
    if (verdict.solution())
        return describe(*verdict.solution(), session.document().setup().rules);
    return verdict.isSolving() ? Scrapyard::tr("Solving…") : QString();
}

} // namespace

QWidget* makeSolutionBar(DaleksSession& session, CommandRegistry& commands)
{
    QLabel* verdict = plainLabel({}, "heading");
    verdict->setObjectName("verdict");
    verdict->setContentsMargins(12, 0, 8, 0);
    QPushButton* show = textButton("play", {});
    show->setObjectName("showSolution");
    bindButton(*show, commands, "daleks.solution.show");
    QToolButton* step = iconButton("step", commands["daleks.solution.step"].name());
    bindButton(*step, commands, "daleks.solution.step");
    QLabel* progress = plainLabel({}, "quiet");
    progress->setObjectName("solutionProgress");
    QWidget* bar = strip({verdict, show, step, progress});

    const auto update = [=, &session, &commands] {
        verdict->setText(describeVerdict(session));
        show->setVisible(session.hasSolution());
        step->setVisible(session.hasSolution());
        const SolutionWalk* walk = session.solutionWalk();
        const QString text = walk ? Scrapyard::tr("Back to the board") : Scrapyard::tr("Show the solution");
        show->setText(buttonTextWithKey(commands, text, "daleks.solution.show"));
        show->setIcon(themedIcon(walk ? "reset" : "play"));
        progress->setText(walk ? Scrapyard::tr("Move %1 of %2").arg(walk->place()).arg(walk->length())
                               : QString());
    };
    QObject::connect(&session.verdict(), &BoardVerdict::changed, bar, update);
    QObject::connect(&session, &DaleksSession::solutionWalkChanged, bar, update);
    QObject::connect(&session, &DaleksSession::editingChanged, bar, update);
    followKeys(commands, *bar, update);
    return bar;
}

} // namespace gridcade::app
