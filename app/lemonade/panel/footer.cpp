// The strip under the town, with the day's timeline and its speeds.
#include "app/lemonade/panel/pages.h"

#include "app/lemonade/hud/timeline_strip.h"
#include "app/ui/theme.h"

namespace gridcade::app {

using namespace lemonade;

QWidget* makeLemonadeFooter(LemonadeScreen& screen)
{
    auto* footer = new Page(screen);
    auto* timeline = new TimelineStrip;
    footer->follow([footer, timeline] { timeline->showGame(footer->game()); });
    QLabel* caption = plainLabel(Page::tr("Usual\ncrowd"), "caption");
    QWidget* speeds =
        footer->shownIf(makePaceButtons(*footer), [footer] { return footer->session().isStandOpen(); });
    speeds->setFixedWidth(scaledToText(250));
    QHBoxLayout* row = rowOf({caption, timeline, speeds}, footer);
    row->setContentsMargins(10, 2, 0, 0);
    row->setSpacing(0);
    footer->hide();

    const auto refresh = [footer, &screen] {
        const LemonadeSession& session = screen.session();
        const bool applies = screen.controls() && session.businessGame() && session.phase() != Phase::Over;
        footer->setVisible(applies);
        if (applies && !session.isPreparingDay())
            footer->refresh();
    };
    QObject::connect(&screen, &LemonadeScreen::gameChanged, footer, refresh);
    QObject::connect(&screen, &Screen::statusChanged, footer, refresh);
    QObject::connect(&screen, &LemonadeScreen::figuresChanged, footer, [footer, timeline] {
        if (!footer->isHidden())
            timeline->showTimeOf(footer->game());
    });
    return footer;
}

} // namespace gridcade::app
