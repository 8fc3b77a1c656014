#include "app/lemonade/panel/pages.h"

#include "app/lemonade/evening_paper.h"
#include "app/lemonade/objective_words.h"
#include "app/lemonade/panel/sheet.h"
#include "app/lemonade/words.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/icons.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

QWidget* makeSnippet(const Snippet& snippet)
{
    QWidget* words = stack({wrappedLabel(snippet.text)}, 0);
    if (!snippet.footnote.isEmpty())
        words->layout()->addWidget(wrappedLabel(snippet.footnote, "caption"));
    auto* piece = new QWidget;
    QHBoxLayout* row = rowOf({}, piece);
    row->addWidget(
        iconLabel(artIcon("town/" + snippet.picture), snippet.picture.startsWith("portraits") ? 44 : 28), 0,
        Qt::AlignTop);
    row->addWidget(words, 1);
    return piece;
}

QWidget* makePaperSection(const QString& title, const std::vector<Snippet>& snippets)
{
    QWidget* section = stack({}, 5);
    if (snippets.empty())
        return section;
    section->layout()->addWidget(plainLabel(title, "column"));
    for (const Snippet& snippet : snippets)
        section->layout()->addWidget(makeSnippet(snippet));
    return section;
}

QWidget* makeMasthead(Page& page, const EveningPaper& paper)
{
    QPushButton* aside = textButton(
        {}, buttonTextWithKey(page.gameScreen().commands(), Page::tr("Put aside"), "lemonade.showPaper"));
    QWidget* row = strip({plainLabel(paper.date, "caption"), nullptr, plainLabel(paper.masthead, "masthead"),
                          nullptr, page.bound(aside, "lemonade.showPaper")});
    return stack({row, makeRule(3), makeRule()}, 2);
}

QWidget* makeLeadStory(const EveningPaper& paper)
{
    QLabel* headline = wrappedLabel(paper.headline.text, "headline");
    headline->setAccessibleName(Page::tr("Headline"));
    QWidget* words = stack({headline, wrappedLabel(paper.story)}, 0);
    words->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return strip({iconLabel(symbolIcon(paper.headline.symbol), 58), words});
}

QWidget* makePaperColumns(const EveningPaper& paper)
{
    QLabel* advice = wrappedLabel(paper.advice.text);
    advice->setAccessibleName(Page::tr("Advice"));
    QWidget* tip = card({strip({iconLabel(symbolIcon("tip"), 26), advice})});
    QWidget* tomorrow = makePaperSection(Page::tr("Tomorrow"), paper.tomorrow ? std::vector{*paper.tomorrow}
                                                                              : std::vector<Snippet>());
    QWidget* quotes = makePaperSection(Page::tr("Heard in the street"), paper.quotes);
    QWidget* news = makePaperSection(Page::tr("About town"), paper.news);

    auto* columns = new QWidget;
    QHBoxLayout* row = rowOf({}, columns);
    row->setSpacing(22);
    // The advice goes under whichever column is likely to be the shorter.
    if (paper.news.size() > 1) {
        row->addWidget(stack({quotes, tip, nullptr}), 1);
        row->addWidget(stack({news, tomorrow, nullptr}), 1);
    } else {
        row->addWidget(stack({quotes, nullptr}), 1);
        row->addWidget(stack({news, tomorrow, tip, nullptr}), 1);
    }
    news->setVisible(!paper.news.empty());
    return columns;
}

QWidget* makePaperFigure(const QString& symbol, const QString& caption, const QString& value)
{
    QWidget* words = stack({plainLabel(caption, "caption"), plainLabel(value, "figure")}, 0);
    return strip({iconLabel(symbolIcon(symbol), 28), words, nullptr});
}

QWidget* makeStandings(const Game& game)
{
    // A new stand would otherwise make the best of days look like a disaster.
    const Books& books = game.business().books();
    const Cents profit = books.profit() + books.spentOn(Cost::Upgrades);
    QString caption = profit < 0 ? Page::tr("Today's loss") : Page::tr("Today's profit");
    if (profit != books.profit())
        caption = profit < 0 ? Page::tr("Loss before equipment") : Page::tr("Profit before equipment");
    QWidget* row = strip({makePaperFigure("coin", caption, money(std::abs(profit)))});
    const Scenario& scenario = game.atlas().scenario();
    const Tally tally = game.judgedBusiness().tally();
    for (const Objective& objective : scenario.programme.objectives)
        row->layout()->addWidget(makePaperFigure(isMet(objective, tally) ? "star" : "star-empty",
                                                 captionOf(objective), progressText(objective, tally)));
    if (scenario.programme.objectives.empty() && !game.isEndless()) {
        for (const Cents target : starTargets(scenario))
            row->layout()->addWidget(makePaperFigure(game.business().cash() >= target ? "star" : "star-empty",
                                                     Page::tr("Cash on the last night"), roundMoney(target)));
    }
    return row;
}

} // namespace

void addNewspaper(Page& page)
{
    const auto isWanted = [&page] {
        return page.session().phase() == Phase::Evening && page.controls().showsPaper();
    };
    const auto print = [&page] {
        const EveningPaper paper = paperOf(page.game(), page.session().document().level().credits.title);
        return stack({makeMasthead(page, paper), makeLeadStory(paper), makeRule(), makePaperColumns(paper),
                      makeRule(), makeStandings(page.game())},
                     7);
    };
    auto* sheet = new Sheet(page, Sheet::Look::Newspaper, isWanted, print);
    sheet->setAccessibleName(Page::tr("The evening paper"));
}

} // namespace gridcade::app
