#include "app/lemonade/panel/pages.h"

#include "app/lemonade/summer/summer_parts.h"
#include "app/ui/result_button.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

QWidget* makeTownResult(const LemonadeSession& session)
{
    const Game& game = *session.businessGame();
    QLabel* title = plainLabel(verdictOn(game), "title");
    title->setAlignment(Qt::AlignCenter);
    QLabel* summary = wrappedLabel(session.watchedPlayer().isEmpty()
                                       ? summaryOf(game)
                                       : Page::tr("%1 played this game.").arg(session.watchedPlayer()));
    summary->setAlignment(Qt::AlignCenter);
    return card({title, summary, makeGoalList(resultsOf(game))});
}

} // namespace

void fillEndPage(Page& page)
{
    QWidget* result = stack({});
    page.follow([&page, result] { replaceContent(*result, makeTownResult(page.session())); });
    QWidget* retry = page.bound(textButton("reset", Page::tr("Retry a morning")), "lemonade.retry");
    QWidget* playOn = page.bound(textButton("calendar", Page::tr("Play on without end")), "lemonade.playOn");
    QWidget* send = page.shownIf(makeSendResultButton(page.gameScreen().commands()),
                                 [&page] { return page.session().hasResult(); });

    page.fill({result, makeCashChart(page), nullptr, send,
               page.shownIf(retry, [&page] { return page.session().watchedPlayer().isEmpty(); }),
               page.shownIf(playOn, [&page] { return page.session().canPlayOn(); }), makeMoveOnButton(page)});
}

} // namespace gridcade::app
