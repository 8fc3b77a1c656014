#include "app/life/life_bar.h"

#include "app/life/life_screen.h"
#include "app/model/life/life_words.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

#include <QSlider>
#include <QSpinBox>
#include <bit>

namespace gridcade::app {
namespace {

/// Calls `show` now, and at each of these signals for as long as the widget lives.
void showNowAndOn(const LifeSession& session, void (LifeSession::*signal)(), const QWidget* widget,
                  const std::function<void()>& show)
{
    QObject::connect(&session, signal, widget, show);
    show();
}

QString speedCaption(const Playhead& playhead)
{
    if (playhead.stride() == 1)
        return LifeBar::tr("Speed: %1 a second").arg(playhead.ticksPerSecond());
    if (playhead.stride() < 10'000)
        return LifeBar::tr("Speed: %1 a frame").arg(grouped(playhead.stride()));
    return LifeBar::tr("Speed: 2^%1 a frame")
        .arg(std::countr_zero(static_cast<std::uint64_t>(playhead.stride())));
}

} // namespace

LifeBar::LifeBar(LifeScreen& screen) : m_screen(screen)
{
    QToolButton* step = iconButton("step", tr("One generation"));
    QToolButton* reset = iconButton("reset", tr("Reset to the last edit"));
    QPushButton* fill = textButton("dice", tr("Random"));
    QToolButton* clear = iconButton("clear", tr("Clear"));
    bindButton(*step, screen.commands(), "life.step", step->accessibleName());
    bindButton(*reset, screen.commands(), "life.reset");
    bindButton(*fill, screen.commands(), "life.random");
    bindButton(*clear, screen.commands(), "life.clear");
    rowOf({makeRunButton(), step, reset, makeGeneration(), makePopulation(), makeSpeed(),
           makeWhyButton(screen), fill, makeDensity(), clear, nullptr},
          this);
    screen.takeBackFocusFrom(*this);
}

QWidget* makeWhyButton(LifeScreen& screen)
{
    QPushButton* button = textButton("why", LifeBar::tr("Why?"));
    button->setCheckable(true);
    bindButton(*button, screen.commands(), "life.why",
               LifeBar::tr("Show which cells are about to be born or die, and why"));
    QObject::connect(&screen.explainer(), &Explainer::shownChanged, button, &QPushButton::setChecked);
    return button;
}

QWidget* LifeBar::makeRunButton()
{
    // The button starts with its longer text, so that its width never changes.
    QPushButton* button = primaryButton("pause", tr("Pause"));
    button->setMinimumWidth(button->sizeHint().width());
    bindButton(*button, m_screen.commands(), "life.run");
    LifeSession& session = m_screen.session();
    showNowAndOn(session, &LifeSession::runningChanged, button, [button, &session] {
        // A single step is over before the button could be read.
        const Playhead& playhead = session.playhead();
        const bool isRunning =
            playhead.isRunning() || playhead.destination() > session.snapshot().generation + 1;
        const QString text = isRunning ? tr("Pause") : tr("Run");
        if (button->text() == text)
            return;
        button->setText(text);
        button->setIcon(themedIcon(isRunning ? "pause" : "play", inkOnAccent));
    });
    return button;
}

QWidget* LifeBar::makeGeneration()
{
    auto* figure = new Figure(tr("Generation"), "000,000");
    const LifeSession& session = m_screen.session();
    showNowAndOn(session, &LifeSession::generationChanged, figure, [figure, &session] {
        figure->setText(shortened(static_cast<double>(session.snapshot().generation)));
        figure->setToolTip(grouped(session.snapshot().generation));
    });
    return figure;
}

QWidget* LifeBar::makePopulation()
{
    auto* figure = new Figure(tr("Population"), "000,000");
    const LifeSession& session = m_screen.session();
    showNowAndOn(session, &LifeSession::patternChanged, figure, [figure, &session] {
        const life::Population population = session.snapshot().cells.population();
        figure->setText(shortened(static_cast<double>(population)));
        figure->setToolTip(life::toDecimal(population));
    });
    return figure;
}

QWidget* LifeBar::makeSpeed()
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setRange(0, Playhead::fastest);
    slider->setPageStep(1);
    slider->setAccessibleName(tr("Speed"));
    slider->setFocusPolicy(Qt::TabFocus);
    QLabel* caption = plainLabel({}, "caption");
    auto* box = new QWidget;
    box->setFixedWidth(scaledToText(150));
    QVBoxLayout* column = columnOf({caption, slider}, box);
    column->setSpacing(0);
    column->setContentsMargins(0, 0, 12, 0);

    followKeys(m_screen.commands(), *slider, [this, slider] {
        const QString withKeys =
            m_screen.commands().sentence(tr("Speed (%1 and %2)"), {"life.faster", "life.slower"});
        slider->setToolTip(withKeys.isEmpty() ? slider->accessibleName() : withKeys);
    });
    Playhead& playhead = m_screen.session().playhead();
    showNowAndOn(m_screen.session(), &LifeSession::speedChanged, box, [slider, caption, &playhead] {
        slider->setValue(playhead.speed());
        caption->setText(speedCaption(playhead));
    });
    connect(slider, &QSlider::valueChanged, &playhead, &Playhead::setSpeed);
    return box;
}

QWidget* LifeBar::makeDensity()
{
    auto* field = new QSpinBox;
    field->setRange(1, 100);
    field->setSuffix(tr("%"));
    field->setValue(m_screen.session().density());
    field->setAccessibleName(tr("Density of a random fill"));
    field->setToolTip(field->accessibleName());
    connect(&m_screen, &LifeScreen::modeChanged, field,
            [this, field] { field->setVisible(m_screen.showsTools()); });
    connect(field, &QSpinBox::valueChanged, &m_screen.session(), &LifeSession::setDensity);
    connect(field, &QSpinBox::editingFinished, this, [this, field] {
        if (field->hasFocus())
            m_screen.focusBoard();
    });
    return field;
}

} // namespace gridcade::app
