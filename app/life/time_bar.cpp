#include "app/life/time_bar.h"

#include "app/life/life_commands.h"
#include "app/life/life_screen.h"
#include "app/life/population_graph.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/widgets.h"

#include <QActionGroup>
#include <QMenu>

namespace gridcade::app {

TimeBar::TimeBar(LifeScreen& screen)
{
    const auto bound = [&](QToolButton* button, const QString& id) {
        bindButton(*button, screen.commands(), id, button->accessibleName());
        return button;
    };
    QToolButton* back = bound(stepper("previous", tr("Back one generation")), "life.stepBack");
    QToolButton* go = bound(iconButton("flag", tr("Go to a generation")), "life.goTo");
    QToolButton* follow = bound(iconButton("follow", tr("Keep the whole pattern in view")), "life.follow");
    QToolButton* film = bound(iconButton("film", tr("Export a picture or an animation")), "life.export");
    follow->setCheckable(true);
    connect(&screen.follower(), &Follower::followingChanged, follow, &QToolButton::setChecked);

    QHBoxLayout* row =
        rowOf({back, makePopulationGraph(screen), go, follow, makeColoursButton(screen), film}, this);
    row->setSpacing(3);
    row->setContentsMargins(10, 4, 0, 0);
    screen.takeBackFocusFrom(*this);
}

QWidget* TimeBar::makeColoursButton(LifeScreen& screen)
{
    QToolButton* button = iconButton("palette", tr("Colours"));
    auto* menu = new QMenu(button);
    auto* group = new QActionGroup(menu);
    for (const QString& id : colourCommands()) {
        auto* action = new CommandAction(screen.commands(), id, screen, group);
        group->addAction(action);
        menu->addAction(action);
        connect(&screen.session(), &LifeSession::coloursChanged, action, &CommandAction::refresh);
    }
    connect(button, &QToolButton::clicked, menu,
            [=] { menu->popup(button->mapToGlobal(QPoint(0, -menu->sizeHint().height()))); });
    return button;
}

} // namespace gridcade::app
