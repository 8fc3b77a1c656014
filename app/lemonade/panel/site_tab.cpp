#include "app/lemonade/panel/morning_tabs.h"

#include "app/lemonade/panel/pips.h"
#include "app/lemonade/words.h"
#include "core/lemonade/people/cast.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

QWidget* makeSiteChoice(Page& page)
{
    QLabel* name = page.following(shrinkableLabel({}, "figure"), [&page] {
        return nameOfSite(page.game().atlas(), page.business().site());
    });
    name->setAccessibleName(Page::tr("Site"));
    QLabel* rent = page.following(shrinkableLabel({}, "caption"), [&page] {
        return Page::tr("Rent today: %1").arg(rentText(page.game().rents()[page.business().site()]));
    });
    rent->setAccessibleName(Page::tr("Rent"));
    QWidget* words = stack({name, rent}, 0);
    words->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    const auto canMove = [&page] { return page.game().hasTaught(Lesson::Sites); };
    return strip(
        {words,
         page.shownIf(page.bound(stepper("previous", Page::tr("Previous site")), "lemonade.previousSite"),
                      canMove),
         page.shownIf(page.bound(stepper("next", Page::tr("Next site")), "lemonade.nextSite"), canMove)});
}

QWidget* makePassersOfKind(Page& page, WalkerKind kind)
{
    const auto count = [&page, kind] {
        const Business& business = page.business();
        const Survey& survey = page.game().survey(business.site());
        return survey.passers(business.service().noticeSteps, business.signs()).byKind[rowOf(kind)];
    };
    QLabel* name = plainLabel(pluralOf(kind));
    name->setMinimumWidth(name->fontMetrics().horizontalAdvance(pluralOf(WalkerKind::Commuter)));
    auto* crowd = new Pips(symbolIcon(symbolOf(kind)), 20);
    crowd->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    page.follow([=] {
        constexpr int peopleAHead = 8;
        const int heads = std::min((count() + peopleAHead - 1) / peopleAHead, 20);
        crowd->setRange(1, heads, std::max(1, heads));
    });
    QLabel* figure = page.following(plainLabel({}, "heading"), [=] { return grouped(count()); });
    figure->setAccessibleName(pluralOf(kind));
    QWidget* row = strip({name, crowd, figure});
    qobject_cast<QHBoxLayout*>(row->layout())->setStretch(1, 1);
    return row;
}

QWidget* makeSiteCard(Page& page)
{
    QLabel* when = page.following(plainLabel({}, "caption"), [&page] {
        return isWeekend(page.business().day(), page.game().atlas().scenario())
                   ? Page::tr("Who passes on a usual weekend day")
                   : Page::tr("Who passes on a usual weekday");
    });
    QWidget* site = card({makeSiteChoice(page), when});
    for (const WalkerKind kind : allKinds)
        site->layout()->addWidget(makePassersOfKind(page, kind));
    return site;
}

std::vector<NewsLine> newsOfSites(const Game& game)
{
    std::vector<NewsLine> lines = happeningsOn(game.agenda(), game);
    if (const QString rival = rivalsPlace(game); !rival.isEmpty())
        lines.push_back({"rival", rival});
    for (const Branch& branch : game.business().branches())
        lines.push_back(
            {"helper", Page::tr("%1 runs your stand at %2.")
                           .arg(specOf(branch.keeper).name, nameOfSite(game.atlas(), branch.site))});
    if (game.atlas().scenario().programme.has(Twist::Auction))
        lines.push_back({"gavel", Page::tr("These rents were bid at dawn, and hold only today.")});
    return lines;
}

QWidget* makeSigns(Page& page)
{
    QPushButton* place = textButton({}, {});
    place->setCheckable(true);
    page.boundWithKey(place, "lemonade.placeSigns", [&page] {
        return page.controls().isPlacingSigns() ? Page::tr("Done") : Page::tr("Place");
    });
    page.follow([&page, place] { place->setChecked(page.controls().isPlacingSigns()); });
    QWidget* clear = page.bound(textButton({}, Page::tr("Take up all")), "lemonade.clearSigns");
    page.enabledIf(clear, [&page] { return !page.business().signs().empty(); });
    const auto count = [&page] {
        return Page::tr("%1 of %2").arg(page.business().signs().size()).arg(mostSigns);
    };
    return page.shownIf(
        card({makeLine(page, "sign", Page::tr("Signs, %1 a day each").arg(money(signPrice)), count),
              strip({place, clear})}),
        [&page] { return page.game().hasTaught(Lesson::Signs); });
}

} // namespace

QWidget* makeSiteTab(Page& page)
{
    QWidget* news = followingNews(page, [&page] { return newsOfSites(page.game()); });
    news->setContentsMargins(10, 0, 10, 0);
    return stack({makeSiteCard(page), makeSigns(page), news, nullptr}, 4);
}

} // namespace gridcade::app
