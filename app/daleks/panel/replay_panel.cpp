#include "app/daleks/panel/panels.h"

#include "app/daleks/moves.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"

#include <QSlider>

namespace gridcade::app {
namespace {

QString describeReplay(const daleks::Replay& replay)
{
    constexpr int longest = 60;
    const daleks::Game& game = replay.game;
    QStringList lines{replay.player.simplified().left(longest), localDate(replay.date)};
    if (game.ruleSet())
        lines << Scrapyard::tr("%1 rules, seed %2").arg(titleOf(*game.ruleSet())).arg(game.seed());
    if (!replay.isLive)
        lines << Scrapyard::tr("%1 points in the end").arg(grouped(game.position().score));
    if (game.aids().any())
        lines << Scrapyard::tr("Played with %1").arg(describe(game.aids()));
    lines.removeAll({});
    return lines.join('\n');
}

QString describePlace(const ReplayViewer& viewer)
{
    const QString place =
        Scrapyard::tr("Move %1 of %2").arg(grouped(viewer.place()), grouped(viewer.length()));
    if (viewer.place() == 0)
        return place;
    return place + ": " + describe(viewer.game().history()[viewer.place() - 1]);
}

QWidget* makeReplayButton(CommandRegistry& commands, const QString& id)
{
    QToolButton* button = stepper(commands[id].icon, commands[id].name());
    button->setIconSize({22, 22});
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    bindButton(*button, commands, id);
    return button;
}

} // namespace

QWidget* makeReplayPanel(DaleksScreen& screen)
{
    QLabel* title = plainLabel({}, "title");
    QLabel* about = wrappedLabel();
    QLabel* place = shrinkableLabel({}, "heading");
    place->setObjectName("place");
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setAccessibleName(Scrapyard::tr("Place in the replay"));
    slider->setFocusPolicy(Qt::TabFocus);
    QObject::connect(slider, &QSlider::valueChanged, &screen, [&screen](int chosen) {
        if (ReplayViewer* viewer = screen.session().replay())
            viewer->seek(chosen);
    });

    CommandRegistry& commands = screen.commands();
    QWidget* steps = strip({makeReplayButton(commands, "daleks.replay.start"),
                            makeReplayButton(commands, "daleks.replay.back"),
                            makeReplayButton(commands, "daleks.replay.forward"),
                            makeReplayButton(commands, "daleks.replay.end")});
    QPushButton* run = primaryButton("play", {});
    bindButton(*run, commands, "daleks.replay.run");
    QPushButton* save = textButton("save", Scrapyard::tr("Save this replay…"));
    bindButton(*save, commands, "level.saveGame");

    QWidget* panel = stack({title, about, card({place, slider, steps}), run, nullptr, save}, 8);
    QObject::connect(&screen, &DaleksScreen::standingChanged, panel, [=, &screen, &commands] {
        const ReplayViewer* viewer = screen.session().replay();
        if (!viewer)
            return;
        title->setText(viewer->replay().isLive ? Scrapyard::tr("Demonstration") : Scrapyard::tr("Replay"));
        about->setText(describeReplay(viewer->replay()));
        place->setText(describePlace(*viewer));
        const QSignalBlocker notByTheUser(slider);
        slider->setMaximum(viewer->length());
        slider->setValue(viewer->place());
        const QString text = viewer->isRunning() ? Scrapyard::tr("Pause") : Scrapyard::tr("Play");
        run->setText(buttonTextWithKey(commands, text, "daleks.replay.run"));
        run->setIcon(themedIcon(viewer->isRunning() ? "pause" : "play", inkOnAccent));
    });
    return panel;
}

} // namespace gridcade::app
