#include "app/lemonade/panel/pages.h"

#include "app/lemonade/summer/summer_parts.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

QWidget* makeTownResult(const LemonadeSession& session)
{
    const Game& game = *session.businessGame();
    QLabel* title = plainLabel(verdictOn(game), "title");
    title->setAlignment(Qt::AlignCenter);
    QLabel* summary =
        wrappedLabel(session.isWatched() ? Page::tr("%1 played this game.").arg(session.watchedPlayer())
                                         : summaryOf(game));
    summary->setAlignment(Qt::AlignCenter);
    return card({title, summary, makeGoalList(resultsOf(game))});
}

} // namespace

void fillEndPage(Page& page)
{
    QWidget* result = stack({});
    page.follow([&page, result] { replaceContent(*result, makeTownResult(page.session())); });
    QWidget* retry = page.bound(textButton("reset", Page::tr("Retry a morning")), "lemonade.retry");
    page.fill({result, makeCashChart(page), nullptr, makeResultButton(page),
               page.shownIf(retry, [&page] { return !page.session().isWatched(); }), makePlayOnButton(page),
               makeMoveOnButton(page)});
}

} // namespace gridcade::app
