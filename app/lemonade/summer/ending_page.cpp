#include "app/lemonade/summer/ending_page.h"

#include "app/lemonade/summer/scenic_view.h"
#include "app/lemonade/summer/summer_parts.h"
#include "app/lemonade/words.h"
#include "app/model/lemonade/savings.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/widgets.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

QWidget* makeSummerFigures(const Summer& summer, const Company& company)
{
    qint64 cups = 0;
    for (const Summer::Stay& stay : summer.stays())
        cups += stay.cups;
    const QString stars =
        Lemonade::tr("%1 of %2").arg(summer.stars()).arg(objectivesPerTown * summerTowns().size());
    QWidget* figures = strip({makeCaptioned(Lemonade::tr("Days"), grouped(summer.days())),
                              makeCaptioned(Lemonade::tr("Stars"), stars),
                              makeCaptioned(Lemonade::tr("Cups sold"), grouped(cups)),
                              makeCaptioned(Lemonade::tr("Savings"), money(company.cash)), nullptr});
    figures->layout()->setSpacing(28);
    return figures;
}

QString whatIsLeftOf(const Summer& summer, Cents savings)
{
    QStringList sentences;
    if (const std::size_t next = prizeFor(savings) + 1; next < prizes().size())
        sentences << Lemonade::tr("With %1 you could buy %2.")
                         .arg(roundMoney(prizes()[next].price), prizes()[next].name);
    if (std::cmp_less(summer.stars(), objectivesPerTown * summerTowns().size()))
        sentences << Lemonade::tr("The map stays open for the stars that you missed.");
    else
        sentences << Lemonade::tr("You have earned every star in the county.");
    return sentences.join(' ');
}

} // namespace

QWidget* makeEnding(const Summer& summer, const Company& company, CommandRegistry& commands)
{
    QLabel* prize = wrappedLabel(prizes()[prizeFor(company.cash)].story, "figure");
    prize->setObjectName("prize");
    QWidget* story = stack({plainLabel(Lemonade::tr("What a summer it was"), "logo"), prize,
                            wrappedLabel(whatIsLeftOf(summer, company.cash), "quiet"), nullptr},
                           4);

    QPushButton* toMap =
        primaryButton("play", buttonTextWithKey(commands, Lemonade::tr("On to the map"), "lemonade.travel"));
    bindButton(*toMap, commands, "lemonade.travel", Lemonade::tr("On to the map"));
    QWidget* record =
        stack({makeSummerFigures(summer, company),
               makeCaptioned(Lemonade::tr("Friends"), makeFriendRow(company.kit, 38)), nullptr, toMap});

    auto* band = new QWidget;
    QHBoxLayout* row = rowOf({}, band);
    row->addWidget(story, 1);
    row->addWidget(record, 1);
    row->setSpacing(30);
    row->setContentsMargins(24, 12, 24, 4);

    auto* page = new QWidget;
    auto* scene = new ScenicView("town/ending", {800, 420}, {100, 110, 600, 260});
    columnOf({scene, band}, page)->setStretchFactor(scene, 1);
    return page;
}

} // namespace gridcade::app
