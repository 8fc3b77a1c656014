#include "app/lemonade/panel/pages.h"

#include "app/lemonade/train_words.h"
#include "app/lemonade/words.h"

#include <QMenu>

namespace gridcade::app {

using namespace lemonade;

namespace {

void showSiteMenu(Page& page, QWidget* button)
{
    const Atlas& atlas = page.game().atlas();
    auto* menu = new QMenu(button);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (std::size_t site = 0; site < atlas.sites().size(); ++site) {
        const QString name = plainMenuText(nameOfSite(atlas, site)) + '\t' + rentOf(atlas.sites()[site]);
        QAction* action = menu->addAction(
            name, &page, [&page, site] { page.controls().perform(actionOn(Verb::Site, site)); });
        action->setEnabled(site != page.business().site());
    }
    menu->addSeparator();
    menu->addAction(Page::tr("Takes ten seconds, and your signs stay behind"))->setEnabled(false);
    menu->popup(button->mapToGlobal(button->rect().bottomRight() - QPoint(menu->sizeHint().width(), 0)));
}

QWidget* makeMoveButton(Page& page)
{
    QWidget* button = page.boundWithKey(
        textButton({}, {}), "lemonade.moveStand", [] { return Page::tr("Move"); },
        Page::tr("Costs the new site's rent, and ten seconds to set up"));
    QObject::connect(&page.controls(), &BusinessControls::siteMenuWanted, button,
                     [&page, button] { showSiteMenu(page, button); });
    return page.enabledIf(button, [&page] { return page.game().atlas().sites().size() > 1; });
}

QWidget* makeActions(Page& page)
{
    const auto button = [&page](const QString& command, const QString& name, const QString& help) {
        QWidget* choice = page.boundWithKey(
            textButton({}, {}), command, [name] { return name; }, help);
        choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        return choice;
    };
    QWidget* call = button("lemonade.callOut", Page::tr("Call out"),
                           Page::tr("Tempts people who are near. Serving stops for a moment"));
    QWidget* samples = button("lemonade.samples", Page::tr("Samples"),
                              Page::tr("Shares one cup down the line, so that they wait longer"));
    QWidget* sendBack = button("lemonade.sendBack", Page::tr("Send back"),
                               Page::tr("Sends whoever cut in to the end of the line"));
    page.running(
        [&] { return page.enabledIf(sendBack, [&page] { return page.day().lineCutter() != nullptr; }); });
    QWidget* ice = button("lemonade.buy.ice", Page::tr("Ice, %1").arg(money(emergencyIcePrice())),
                          Page::tr("%1 more cubes for %2, twice the morning's price")
                              .arg(specOf(Supply::Ice).units)
                              .arg(money(emergencyIcePrice())));
    return stack({strip({call, samples}), strip({sendBack, ice})}, 5);
}

QString stateOfStand(const Day& day, Pace pace)
{
    if (pace == Pace::Paused)
        return Page::tr("Paused");
    if (day.business().cupsLeft() == 0)
        return Page::tr("Sold out");
    if (day.isSettingUp())
        return Page::tr("Setting up…");
    if (day.isCalling())
        return Page::tr("Calling out…");
    return day.isMixing() ? Page::tr("Mixing…") : Page::tr("Open");
}

QWidget* makeCounts(Page& page)
{
    const auto inLine = [&page] {
        const auto isWaiting = [](const Walker& walker) { return walker.waitsFor(Vendor::Player); };
        return grouped(std::ranges::count_if(page.day().walkers(), isWaiting));
    };
    QWidget* train =
        makeLine(page, "train", Page::tr("Next train"), [&page] { return nextTrainOf(page.day()); });
    const auto hasTrains = [&page] { return !page.day().trainloads().empty(); };
    return card({makeLine(page, "commuter", Page::tr("People in line"), inLine),
                 makeLine(page, "pitcher", Page::tr("Cups in the pitcher"),
                          [&page] { return grouped(page.business().stock().cupsMixed(Product::Lemonade)); }),
                 makeLine(page, "ice", Page::tr("Ice cubes"),
                          [&page] { return grouped(page.business().stock().amountOf(Supply::Ice)); }),
                 page.shownIf(train, hasTrains)});
}

} // namespace

void fillDayPage(Page& page)
{
    const auto state = [&page] { return stateOfStand(page.day(), page.session().pace()); };
    QWidget* title = page.running([&] { return page.following(plainLabel({}, "title"), state); });
    page.fill({strip({title, nullptr, makeMoveButton(page)}), makeOffer(page), makeActions(page),
               page.running([&] { return makeCounts(page); }), page.running([&] { return makeTally(page); }),
               nullptr, makePaceButtons(page)});
}

} // namespace gridcade::app
