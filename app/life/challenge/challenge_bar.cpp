#include "app/life/challenge/challenge_bar.h"

#include "app/life/life_bar.h"
#include "app/life/life_screen.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

namespace gridcade::app {

QWidget* makeChallengeBar(LifeScreen& screen)
{
    using Controls = ChallengeControls;
    // The button starts with its longest text, so that its width never changes.
    QPushButton* run = primaryButton("reset", Controls::tr("Back to drawing"));
    run->setMinimumWidth(run->sizeHint().width());
    QToolButton* step = iconButton("step", Controls::tr("One generation"));
    QToolButton* slower = iconButton("minus", Controls::tr("Slower"));
    QToolButton* faster = iconButton("plus", Controls::tr("Faster"));
    QPushButton* clear = textButton("clear", Controls::tr("Clear"));
    auto* cells = new Figure(Controls::tr("Your cells"), "000 of 000");
    auto* theirCells = new Figure(Controls::tr("Their cells"), "000 of 000");
    auto* generation = new Figure(Controls::tr("Generation"), "0000 of 0000");
    auto* speed = new Figure(Controls::tr("Speed"), Controls::tr("100 a second"));
    bindButton(*run, screen.commands(), "life.run", Controls::tr("Run your drawing, or go back to it"));
    bindButton(*step, screen.commands(), "life.step", step->accessibleName());
    bindButton(*slower, screen.commands(), "life.slower");
    bindButton(*faster, screen.commands(), "life.faster");
    bindButton(*clear, screen.commands(), "life.clear", Controls::tr("Take back all your cells"));
    QWidget* bar = strip({run, step, clear, makeWhyButton(screen), cells, theirCells, generation, slower,
                          speed, faster, nullptr});
    theirCells->hide();

    const Controls& controls = screen.challenge();
    const auto showGeneration = [generation, &controls] {
        const Attempt& attempt = *controls.attempt();
        generation->setText(
            Controls::tr("%1 of %2").arg(attempt.generationsRun()).arg(attempt.challenge().generations));
    };
    QObject::connect(&controls, &Controls::generationChanged, bar, showGeneration);
    QObject::connect(&controls, &Controls::changed, bar, [=, &controls] {
        const Attempt& attempt = *controls.attempt();
        const bool canRun =
            attempt.phase() == Attempt::Phase::Drawing || attempt.phase() == Attempt::Phase::Paused;
        const QString back =
            attempt.isWatched() ? Controls::tr("Back to the start") : Controls::tr("Back to drawing");
        const QString afterRun =
            attempt.phase() == Attempt::Phase::Won ? Controls::tr("See the result") : back;
        run->setText(canRun ? Controls::tr("Run") : afterRun);
        run->setIcon(themedIcon(canRun ? "play" : "reset", inkOnAccent));
        cells->setText(Controls::tr("%1 of %2").arg(attempt.cellsUsed()).arg(attempt.challenge().cells));
        theirCells->setText(cells->text());
        theirCells->setVisible(attempt.isWatched());
        cells->setVisible(!attempt.isWatched());
        clear->setVisible(!attempt.isWatched());
        speed->setText(Controls::tr("%1 a second").arg(attempt.ticksPerSecond()));
        showGeneration();
    });
    screen.takeBackFocusFrom(*bar);
    return bar;
}

} // namespace gridcade::app
