#include "app/lemonade/panel/pages.h"

#include "app/lemonade/words.h"
#include "core/base/text.h"

#include <QGridLayout>

namespace gridcade::app {

using namespace lemonade;

namespace {

QWidget* makeChoice(Page& page)
{
    const auto game = [&page]() -> auto& { return page.game(); };
    QLabel* name = page.following(shrinkableLabel({}, "heading"),
                                  [=] { return nameOfSite(game().atlas(), game().business().site()); });
    name->setAccessibleName(Page::tr("Site"));
    QLabel* rent = page.following(shrinkableLabel({}, "caption"), [=] {
        return Page::tr("Rent: %1").arg(rentOf(game().atlas().sites()[game().business().site()]));
    });
    QWidget* words = stack({name, rent}, 0);
    words->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    return card({strip({iconLabel(symbolIcon("site"), 26), words,
                        page.bound(stepper("previous", Page::tr("Previous site")), "lemonade.previousSite"),
                        page.bound(stepper("next", Page::tr("Next site")), "lemonade.nextSite")})});
}

/// Returns the highest price that the usual walker of this kind should pay today.
Cents usualMostPaid(WalkerKind kind, const Game& game)
{
    const Cents most = game.business().reputation(kind).scale(usualBudget(kind, game.forecast().temperature, game.atlas().scenario()));
    return most / priceStep * priceStep;
}

QWidget* makePassers(Page& page)
{
    auto* table = new QWidget;
    auto* grid = new QGridLayout(table);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setVerticalSpacing(3);
    grid->setColumnStretch(1, 1);
    for (int column = 2;
         const QString& heading : {Page::tr("Pass by"), Page::tr("Pay up to"), Page::tr("Sugar")})
        grid->addWidget(plainLabel(heading, "caption"), 0, column++, Qt::AlignRight);
    for (int row = 1; const WalkerKind kind : allKinds) {
        const auto index = static_cast<std::size_t>(kind);
        QLabel* count = page.following(plainLabel({}, "heading"), [&page, index] {
            const Business& business = page.business();
            return grouped(page.game()
                               .survey(business.site())
                               .passers(business.service().noticeSteps, business.signs())
                               .byKind[index]);
        });
        count->setAccessibleName(pluralOf(kind));
        grid->addWidget(iconLabel(symbolIcon(toQString(kindNames[index])), 20), row, 0);
        grid->addWidget(plainLabel(pluralOf(kind)), row, 1);
        grid->addWidget(count, row, 2, Qt::AlignRight);
        const auto budget = [&page, kind] { return money(usualMostPaid(kind, page.game())); };
        grid->addWidget(page.following(plainLabel(), budget), row, 3, Qt::AlignRight);
        grid->addWidget(plainLabel(QString::number(usualSugar[rowOf(kind)])), row++, 4, Qt::AlignRight);
    }
    QLabel* when = page.following(plainLabel({}, "heading"), [&page] {
        return isWeekend(page.business().day(), page.session().atlas().scenario())
                   ? Page::tr("On a usual weekend day")
                   : Page::tr("On a usual weekday");
    });
    return card({when, table});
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
    return card({makeLine(page, "sign", Page::tr("Signs, %1 a day each").arg(money(signPrice)),
                          [&page] {
                              return Page::tr("%1 of %2").arg(page.business().signs().size()).arg(mostSigns);
                          }),
                 strip({place, clear})});
}

} // namespace

QWidget* makeSiteTab(Page& page)
{
    return stack(
        {makeChoice(page), makePassers(page), makeSigns(page), card({makeRegularsLine(page)}), nullptr}, 5);
}

} // namespace gridcade::app
