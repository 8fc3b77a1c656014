#include "app/lemonade/panel/pages.h"

#include "app/lemonade/words.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

QString verdictOn(const Game& game)
{
    if (game.business().isBankrupt())
        return Page::tr("Out of business");
    const QStringList byStars{Page::tr("Short of the goal"), Page::tr("Goal reached"),
                              Page::tr("Very well done"), Page::tr("The talk of the town")};
    return byStars[game.stars()];
}

QString summaryOf(const Game& game)
{
    const QString cash = money(game.business().books().openingCash);
    if (game.business().isBankrupt())
        return Page::tr("With %1 left, you cannot afford another pitcher. You can retry any morning.")
            .arg(cash);
    if (game.stars() == 3)
        return Page::tr("You finished with %1.").arg(cash);
    return Page::tr("You finished with %1. The next star takes %2.")
        .arg(cash, money(starTargets(game.atlas().scenario())[game.stars()]));
}

QWidget* makeAward(Page& page)
{
    const auto star = [&page](int number) {
        const auto symbol = [&page, number] {
            return QString(page.game().stars() >= number ? "star" : "star-empty");
        };
        return page.followingSymbol(symbol, 52);
    };
    QWidget* award = strip({nullptr, star(1), star(2), star(3), nullptr});
    page.follow(
        [&page, award] { award->setAccessibleName(Page::tr("%1 of 3 stars").arg(page.game().stars())); });
    return page.shownIf(award, [&page] { return !page.game().isEndless(); });
}

} // namespace

void fillEndPage(Page& page)
{
    QLabel* title = page.following(plainLabel({}, "title"), [&page] { return verdictOn(page.game()); });
    title->setAlignment(Qt::AlignCenter);
    QLabel* summary = page.following(wrappedLabel(), [&page] { return summaryOf(page.game()); });
    summary->setAlignment(Qt::AlignCenter);
    QWidget* retry = page.bound(textButton("reset", Page::tr("Retry a morning")), "lemonade.retry");
    QWidget* playOn = page.bound(textButton("calendar", Page::tr("Play on without end")), "lemonade.playOn");

    page.fill({card({title, makeAward(page), summary}), makeCashChart(page), nullptr, retry,
               page.shownIf(playOn, [&page] { return page.session().canPlayOn(); }), makeMoveOnButton(page)});
}

} // namespace gridcade::app
