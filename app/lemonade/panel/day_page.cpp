#include "app/lemonade/panel/pages.h"

#include "app/lemonade/words.h"

#include <QMenu>

namespace gridcade::app {

using namespace lemonade;

namespace {

QPushButton* makeMoveButton(Page& page)
{
    QPushButton* button = textButton({}, Page::tr("Move (V)"));
    button->setToolTip(Page::tr("Costs the new site's rent, and ten seconds to set up."));
    const auto choose = [&page, button] {
        const Atlas& atlas = page.lemonade().atlas();
        auto* menu = new QMenu(button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (std::size_t site = 0; site < atlas.sites().size(); ++site) {
            const QString name = plainMenuText(nameOfSite(atlas, site)) + '\t' + rentOf(atlas.sites()[site]);
            menu->addAction(name, &page,
                            [&page, site] { page.lemonade().perform(actionOn(Verb::Site, site)); })
                ->setEnabled(site != page.business().site());
        }
        menu->addSeparator();
        menu->addAction(Page::tr("Takes ten seconds, and your signs stay behind"))->setEnabled(false);
        menu->popup(button->mapToGlobal(button->rect().bottomRight() - QPoint(menu->sizeHint().width(), 0)));
    };
    QObject::connect(&page.lemonade(), &LemonadeScreen::siteMenuWanted, button, choose);
    page.enabledIf(button, [&page] { return page.lemonade().atlas().sites().size() > 1; });
    return page.onClick(button, choose);
}

QWidget* makeActions(Page& page)
{
    const auto button = [&page](const QString& name, const QString& help, const lemonade::Action& action) {
        QPushButton* choice = page.performing(textButton({}, name), action);
        choice->setToolTip(help);
        choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        return choice;
    };
    QPushButton* sendBack =
        button(Page::tr("Send back (X)"), Page::tr("Sends whoever cut in to the end of the line."),
               {Verb::SendBack});
    page.enabledIf(sendBack, [&page] { return page.lemonade().day()->lineCutter() != nullptr; });
    const QString iceHelp = Page::tr("%1 more cubes for %2, twice the morning's price.")
                                .arg(packOf(Supply::Ice).units)
                                .arg(money(emergencyIcePrice()));
    return stack(
        {strip(
             {button(Page::tr("Call out (C)"),
                     Page::tr("Tempts people who are near. Serving stops for a moment."), {Verb::Call}),
              button(Page::tr("Samples (S)"),
                     Page::tr("Shares one cup down the line, so that they wait longer."), {Verb::Samples})}),
         strip({sendBack, button(Page::tr("Ice, %1 (I)").arg(money(emergencyIcePrice())), iceHelp,
                                 actionOn(Verb::Buy, Supply::Ice))})},
        5);
}

QString stateOf(const Day& day)
{
    if (day.business().cupsLeft() == 0)
        return Page::tr("Sold out");
    if (day.isSettingUp())
        return Page::tr("Setting up…");
    return day.isCalling()  ? Page::tr("Calling out…")
           : day.isMixing() ? Page::tr("Mixing…")
                            : Page::tr("Open");
}

} // namespace

void fillDayPage(Page& page)
{
    const LemonadeScreen& screen = page.lemonade();
    QLabel* title = page.following(plainLabel({}, "title"), [&screen] {
        return screen.pace() == LemonadeScreen::Pace::Paused ? Page::tr("Paused") : stateOf(*screen.day());
    });
    page.fill({strip({title, nullptr, makeMoveButton(page)}), page.offer(), makeActions(page),
               card({page.line("commuter", Page::tr("People in line"),
                               [&screen] {
                                   return grouped(std::ranges::count_if(
                                       screen.day()->walkers(),
                                       [](const Walker& walker) { return walker.waitsFor(Vendor::Player); }));
                               }),
                     page.line("pitcher", Page::tr("Cups in the pitcher"),
                               [&page] { return grouped(page.business().cupsInPitcher()); }),
                     page.line("ice", Page::tr("Ice cubes"),
                               [&page] { return grouped(page.business().stock().amountOf(Supply::Ice)); })}),
               page.tally(), nullptr, page.pace()});
}

} // namespace gridcade::app
