#include "app/life/life_bar.h"

#include "app/life/life_screen.h"
#include "app/life/words.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "editor/panels/shortcut.h"

#include <QSlider>
#include <QSpinBox>
#include <bit>

namespace gridcade::app {

LifeBar::LifeBar(LifeScreen& screen)
{
    QPushButton* run = primaryButton("pause", tr("Pause"));
    run->setToolTip(tr("Run or pause (Enter)"));
    run->setMinimumWidth(run->sizeHint().width());
    QToolButton* step = iconButton("step", tr("One generation (Space)"));
    QToolButton* reset = iconButton("reset", tr("Reset to the last edit (Ctrl+R)"));
    editor::setInstantShortcut(reset, Qt::CTRL | Qt::Key_R);
    QPushButton* fill = textButton("dice", tr("Random"));
    fill->setToolTip(tr("Fill at random (Ctrl+5)"));
    editor::setInstantShortcut(fill, Qt::CTRL | Qt::Key_5);
    QToolButton* clear = iconButton("clear", tr("Clear"));
    auto* density = new QSpinBox;
    density->setRange(1, 100);
    density->setSuffix(tr("%"));
    density->setValue(screen.density());
    density->setAccessibleName(tr("Density of a random fill"));
    density->setToolTip(density->accessibleName());
    auto* generation = new Figure(tr("Generation"), "000,000");
    auto* population = new Figure(tr("Population"), "000,000");
    rowOf({run, step, reset, generation, population, makeSpeed(screen), fill, density, clear, nullptr}, this);

    screen.takeBackFocusFrom(*this);
    connect(run, &QPushButton::clicked, &screen, &LifeScreen::toggleRunning);
    connect(step, &QToolButton::clicked, &screen, [&screen] { screen.step(); });
    connect(reset, &QToolButton::clicked, &screen, &LifeScreen::reset);
    connect(fill, &QPushButton::clicked, &screen, &LifeScreen::fillAtRandom);
    connect(clear, &QToolButton::clicked, &screen, &LifeScreen::clear);
    connect(density, &QSpinBox::editingFinished, &screen, [density, &screen] {
        if (density->hasFocus())
            screen.focusBoard();
    });
    connect(density, &QSpinBox::valueChanged, &screen, &LifeScreen::setDensity);
    connect(&screen, &Screen::changed, this, [=, &screen] {
        // A single step is over before the button could be read.
        const bool isRunning =
            screen.playhead().isRunning() || screen.playhead().goal() > screen.snapshot().generation + 1;
        if (const QString text = isRunning ? tr("Pause") : tr("Run"); run->text() != text) {
            run->setText(text);
            run->setIcon(themedIcon(isRunning ? "pause" : "play", inkOnAccent));
        }

        generation->setText(shortened(static_cast<double>(screen.snapshot().generation)));
        population->setText(shortened(static_cast<double>(screen.snapshot().cells.population())));
        generation->setToolTip(grouped(screen.snapshot().generation));
        population->setToolTip(life::toDecimal(screen.snapshot().cells.population()));
    });
}

QWidget* LifeBar::makeSpeed(LifeScreen& screen)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, Playhead::fastest);
    slider->setPageStep(1);
    slider->setAccessibleName(tr("Speed"));
    slider->setToolTip(tr("Speed (+ and −)"));
    slider->setFocusPolicy(Qt::TabFocus);
    QLabel* caption = plainLabel({}, "caption");
    auto* box = new QWidget;
    box->setFixedWidth(150);
    QVBoxLayout* column = columnOf({caption, slider}, box);
    column->setSpacing(0);
    column->setContentsMargins(0, 0, 12, 0);

    Playhead& playhead = screen.playhead();
    slider->setValue(playhead.speed());
    connect(slider, &QSlider::valueChanged, &playhead, &Playhead::setSpeed);
    connect(&screen, &Screen::changed, box, [=, &playhead] {
        const auto stride = static_cast<std::uint64_t>(playhead.stride());
        slider->setValue(playhead.speed());
        caption->setText(stride == 1       ? tr("Speed: %1 a second").arg(playhead.ticksPerSecond())
                         : stride < 10'000 ? tr("Speed: %1 a frame").arg(grouped(playhead.stride()))
                                           : tr("Speed: 2^%1 a frame").arg(std::countr_zero(stride)));
    });
    return box;
}

} // namespace gridcade::app
