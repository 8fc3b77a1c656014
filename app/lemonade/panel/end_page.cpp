#include "app/lemonade/panel/pages.h"

#include "app/lemonade/words.h"

namespace gridcade::app {

using namespace lemonade;

void fillEndPage(Page& page)
{
    LemonadeScreen& screen = page.lemonade();
    const auto stars = [&screen] { return screen.game().stars(); };
    const auto isBroke = [&screen] { return screen.business().isBankrupt(); };
    const auto leadsOn = [=, &screen] { return stars() > 0 && !screen.nextTown().isEmpty(); };

    QLabel* title = page.following(plainLabel({}, "title"), [=] {
        return isBroke() ? Page::tr("Out of business")
                         : QStringList{Page::tr("Short of the goal"), Page::tr("Goal reached"),
                                       Page::tr("Very well done"), Page::tr("The talk of the town")}[stars()];
    });
    title->setAlignment(Qt::AlignCenter);
    const auto star = [&](int number) {
        return page.followingSymbol([=] { return QString(stars() >= number ? "star" : "star-empty"); }, 52);
    };
    QWidget* award = strip({nullptr, star(1), star(2), star(3), nullptr});
    page.follow([=] { award->setAccessibleName(Page::tr("%1 of 3 stars").arg(stars())); });
    QLabel* summary = page.following(wrappedLabel(), [=, &screen] {
        const QString cash = money(screen.business().books().openingCash);
        if (isBroke())
            return Page::tr("With %1 left, you cannot afford another pitcher. You can retry any morning.")
                .arg(cash);
        if (stars() == 3)
            return Page::tr("You finished with %1.").arg(cash);
        return Page::tr("You finished with %1. The next star takes %2.")
            .arg(cash, money(starTargets(screen.atlas().scenario())[stars()]));
    });
    summary->setAlignment(Qt::AlignCenter);

    page.fill(
        {card({title, page.shownIf(award, [&screen] { return !screen.game().isEndless(); }), summary}),
         makeCashChart(page), nullptr,
         page.onClick(textButton("reset", Page::tr("Retry a morning")),
                      [&screen] { Q_EMIT screen.gameMenuWanted(); }),
         page.shownIf(page.onClick(textButton("calendar", Page::tr("Play on without end")),
                                   [&screen] { screen.playOn(); }),
                      [=, &screen] { return !isBroke() && !screen.game().isEndless(); }),
         page.moveOnButton([=] { return leadsOn() ? Page::tr("Next town") : Page::tr("Start again"); })});
}

} // namespace gridcade::app
