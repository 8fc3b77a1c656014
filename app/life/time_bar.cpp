#include "app/life/time_bar.h"

#include "app/life/lab/export.h"
#include "app/life/life_screen.h"
#include "app/life/population_graph.h"
#include "app/life/prompt.h"
#include "app/life/words.h"
#include "app/ui/widgets.h"
#include "editor/panels/shortcut.h"

#include <QActionGroup>
#include <QMenu>

namespace gridcade::app {
TimeBar::TimeBar(LifeScreen& screen) : m_screen(screen)
{
    QToolButton* back = stepper("previous", tr("Back one generation (Backspace)"));
    QToolButton* go = iconButton("flag", tr("Go to a generation (Ctrl+J)"));
    editor::setInstantShortcut(go, Qt::CTRL | Qt::Key_J);
    QToolButton* follow = iconButton("follow", tr("Keep the whole pattern in view (T)"));
    follow->setCheckable(true);
    QToolButton* film = iconButton("film", tr("Export a picture or an animation (Ctrl+E)"));
    editor::setInstantShortcut(film, Qt::CTRL | Qt::Key_E);
    QHBoxLayout* row = rowOf({back, makePopulationGraph(screen), go, follow, makeColours(), film}, this);
    row->setSpacing(3);
    row->setContentsMargins(10, 4, 0, 0);

    screen.takeBackFocusFrom(*this);
    connect(back, &QToolButton::clicked, &screen, &LifeScreen::stepBack);
    connect(go, &QToolButton::clicked, this, &TimeBar::askForGeneration);
    connect(follow, &QToolButton::clicked, &screen, &LifeScreen::setFollowing);
    connect(film, &QToolButton::clicked, this, [this] { askToExport(m_screen, this); });
    connect(&screen, &Screen::changed, this, [=, &screen] { follow->setChecked(screen.isFollowing()); });
}

QWidget* TimeBar::makeColours()
{
    QToolButton* button = iconButton("palette", tr("Colours"));
    auto* menu = new QMenu(button);
    auto* group = new QActionGroup(menu);
    const QStringList names{tr("&Red on black"), tr("&Ink on paper"),
                            tr("By &age: white when born, violet when old"),
                            tr("With &history: where cells have been")};
    for (int i = 0; i < names.size(); ++i) {
        QAction* action = group->addAction(menu->addAction(
            names[i], this, [this, i] { m_screen.preferences().set(preference::lifeColours, i); }));
        action->setCheckable(true);
        connect(menu, &QMenu::aboutToShow, action,
                [this, action, i] { action->setChecked(static_cast<int>(m_screen.colours()) == i); });
    }
    connect(button, &QToolButton::clicked, menu,
            [=] { menu->popup(button->mapToGlobal(QPoint(0, -menu->sizeHint().height()))); });
    return button;
}

void TimeBar::askForGeneration()
{
    const std::int64_t now = m_screen.snapshot().generation;
    const auto go = [this, now](const QString& text) {
        return parseGeneration(text, now, m_screen.playhead().timeline().first())
            .map([this](std::int64_t generation) { m_screen.goTo(generation); });
    };
    askForText(this, tr("Go to a generation"),
               tr("Go to which generation?\nFor example 1103, +100, -10, 2^20 or 1e9."), QString::number(now),
               go);
    m_screen.focusBoard();
}

} // namespace gridcade::app
