#include "app/life/life_bar.h"

#include "app/life/life_screen.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "editor/shortcut.h"

#include <QSlider>
#include <QSpinBox>

namespace gridcade::app {
namespace {

/// All the digits of a huge number would push the bar out of the window.
template <typename Number>
QString shortened(Number number)
{
    return number < 1'000'000'000 ? grouped(static_cast<qint64>(number))
                                  : QLocale().toString(static_cast<double>(number), 'e', 3);
}

} // namespace

LifeBar::LifeBar(LifeScreen& screen)
{
    QPushButton* run = primaryButton("pause", tr("Pause"));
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
    auto* rule = new Figure(tr("Rule"), "B3/S23");
    rule->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    rowOf({run, step, reset, generation, population, makeSpeed(screen), fill, density, clear, rule}, this)
        ->setStretchFactor(rule, 1);

    connect(run, &QPushButton::clicked, &screen, [&screen] { screen.setRunning(!screen.isRunning()); });
    connect(step, &QToolButton::clicked, &screen, &LifeScreen::step);
    connect(reset, &QToolButton::clicked, &screen, &LifeScreen::reset);
    connect(fill, &QPushButton::clicked, &screen, &LifeScreen::fillAtRandom);
    connect(clear, &QToolButton::clicked, &screen, &LifeScreen::clear);
    connect(density, &QSpinBox::editingFinished, &screen, [density, &screen] {
        if (density->hasFocus())
            screen.focusBoard();
    });
    connect(density, &QSpinBox::valueChanged, &screen, &LifeScreen::setDensity);
    connect(&screen, &Screen::changed, this, [=, &screen] {
        if (const QString text = screen.isRunning() ? tr("Pause") : tr("Run"); run->text() != text) {
            run->setText(text);
            run->setIcon(themedIcon(screen.isRunning() ? "pause" : "play", inkOnAccent));
        }
        rule->setText(screen.snapshot().rule.text().section(':', 0, 0));
        generation->setText(shortened(screen.snapshot().generation));
        population->setText(shortened(screen.snapshot().cells.population()));
    });
}

QWidget* LifeBar::makeSpeed(LifeScreen& screen)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, LifeScreen::speeds.size() - 1);
    slider->setPageStep(1);
    slider->setAccessibleName(tr("Speed"));
    slider->setFocusPolicy(Qt::TabFocus);
    QLabel* caption = plainLabel({}, "caption");
    auto* box = new QWidget;
    box->setFixedWidth(150);
    QVBoxLayout* column = columnOf({caption, slider}, box);
    column->setSpacing(0);
    column->setContentsMargins(0, 0, 12, 0);

    slider->setValue(screen.speed());
    connect(slider, &QSlider::valueChanged, &screen, &LifeScreen::setSpeed);
    connect(&screen, &Screen::changed, box, [=, &screen] {
        slider->setValue(screen.speed());
        caption->setText(screen.speed() == slider->maximum()
                             ? tr("Speed: flat out")
                             : tr("Speed: %1 a second").arg(grouped(LifeScreen::speeds[screen.speed()])));
    });
    return box;
}

} // namespace gridcade::app
