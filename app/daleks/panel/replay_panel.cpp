#include "app/daleks/panel/panels.h"

#include "app/ui/icons.h"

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

QString describePlace(const Playback& playback)
{
    const QString place =
        Scrapyard::tr("Move %1 of %2").arg(grouped(playback.place()), grouped(playback.length()));
    if (playback.place() == 0)
        return place;
    const auto move = daleks::moveFromLetter(playback.replay().game.moves()[playback.place() - 1]);
    return place + ": " + (move ? nameOf(actionOf(*move)).toLower() : Scrapyard::tr("next board"));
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
    QObject::connect(slider, &QSlider::valueChanged, &screen, &DaleksScreen::seek);

    const auto button = [&screen](const char* icon, const QString& name, const std::function<void()>& act) {
        QToolButton* made = stepper(icon, name);
        made->setIconSize({22, 22});
        made->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        QObject::connect(made, &QToolButton::clicked, &screen, act);
        return made;
    };
    QWidget* steps =
        strip({button("reset", Scrapyard::tr("To the start (Home)"), [&screen] { screen.seek(0); }),
               button("previous", Scrapyard::tr("One move back (Left)"),
                      [&screen] { screen.seek(screen.playback()->place() - 1); }),
               button("next", Scrapyard::tr("One move on (Right)"),
                      [&screen] {
                          screen.setRolling(false);
                          screen.stepForward();
                      }),
               button("skip", Scrapyard::tr("To the end (End)"),
                      [&screen] { screen.seek(screen.playback()->length()); })});
    QPushButton* roll = primaryButton("play", {});
    QObject::connect(roll, &QPushButton::clicked, &screen,
                     [&screen] { screen.setRolling(!screen.isRolling()); });
    QPushButton* save = textButton("save", Scrapyard::tr("Save this replay…"));
    QObject::connect(save, &QPushButton::clicked, &screen, &Screen::saveWanted);

    QWidget* panel = stack({title, about, card({place, slider, steps}), roll, nullptr, save}, 8);
    QObject::connect(&screen, &Screen::changed, panel, [=, &screen] {
        const Playback* playback = screen.playback();
        if (!playback)
            return;
        title->setText(playback->replay().isLive ? Scrapyard::tr("Demonstration") : Scrapyard::tr("Replay"));
        about->setText(describeReplay(playback->replay()));
        place->setText(describePlace(*playback));
        const QSignalBlocker notByTheUser(slider);
        slider->setMaximum(playback->length());
        slider->setValue(playback->place());
        roll->setText(screen.isRolling() ? Scrapyard::tr("Pause (Space)") : Scrapyard::tr("Play (Space)"));
        roll->setIcon(themedIcon(screen.isRolling() ? "pause" : "play", inkOnAccent));
    });
    return panel;
}

} // namespace gridcade::app
