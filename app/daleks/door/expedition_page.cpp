#include "app/daleks/door/door_pages.h"

#include <QButtonGroup>

namespace gridcade::app {
namespace {

/// Makes a row of choices, of which the first `open` can be picked.
QWidget* makeChoiceRow(QButtonGroup& group, const QString& title, const QStringList& names, int open,
                       const QString& howToOpen)
{
    QWidget* row = strip({});
    for (int index = 0; index < names.size(); ++index) {
        QPushButton* button = textButton(index < open ? "" : "lock", names[index]);
        button->setCheckable(true);
        button->setChecked(index == 0);
        button->setEnabled(index < open);
        button->setProperty("role", "slim");
        group.addButton(button, index);
        row->layout()->addWidget(button);
    }
    QWidget* box = stack({plainLabel(title, "heading"), row}, 4);
    if (open < names.size())
        box->layout()->addWidget(wrappedLabel(howToOpen, "caption"));
    return box;
}

QWidget* makeKitChoice(QButtonGroup& kits, int open)
{
    QStringList names;
    for (const daleks::Gadget gadget : daleks::startingKits)
        names << specOf(gadget).name;
    QWidget* choice = makeChoiceRow(kits, Scrapyard::tr("Pip sets out with the Hop, and"), names, open,
                                    Scrapyard::tr("Each win opens another kit."));
    for (int kit = 0; kit < open; ++kit)
        kits.button(kit)->setIcon(iconOf(daleks::startingKits[kit]));
    QLabel* about = wrappedLabel();
    const auto showKit = [about](int kit) {
        QStringList lines;
        for (const daleks::Gadget gadget : daleks::startingGear(1, kit).inHand())
            lines << Scrapyard::tr("%1: %2").arg(specOf(gadget).name, specOf(gadget).description);
        about->setText(lines.join('\n'));
    };
    QObject::connect(&kits, &QButtonGroup::idClicked, about, showKit);
    showKit(0);
    return card({choice, about});
}

} // namespace

QWidget* makeExpeditionPage(DaleksScreen& screen)
{
    const ExpeditionLog log(screen.session().records());
    const auto unfinished = unfinishedRun(screen.session(), daleks::expeditionRules(1, 0));
    QWidget* buttons = strip({});
    auto* kits = new QButtonGroup(buttons);
    auto* grades = new QButtonGroup(buttons);

    QPushButton* start = unfinished ? textButton("reset", Scrapyard::tr("Give it up, and set out again"))
                                    : primaryButton("play", Scrapyard::tr("Set out"));
    QObject::connect(start, &QPushButton::clicked, start, [=, &screen] {
        const NewRun wanted{daleks::expeditionRules(grades->checkedId() + 1, kits->checkedId()),
                            screen.session().freshSeed()};
        screen.closeDoor();
        screen.session().startRun(wanted);
    });
    buttons->layout()->addWidget(start);
    QPushButton* first = start;
    if (unfinished) {
        first = primaryButton("play", Scrapyard::tr("Go on with board %1").arg(unfinished->boardNumber()));
        QObject::connect(first, &QPushButton::clicked, first,
                         [&screen, rules = *unfinished->ruleSet()] { enterRun(screen, rules); });
        buttons->layout()->addWidget(first);
    }
    first->setAutoDefault(true);

    const QStringList gradeNames{Scrapyard::tr("1. Rusty"), Scrapyard::tr("2. Oiled"),
                                 Scrapyard::tr("3. Polished")};
    QWidget* rules = card(
        {wrappedLabel(Scrapyard::tr("Gadgets spend energy. Pip earns it by wrecking three or more "
                                    "robots in one turn without a gadget, and gets one with each new board. "
                                    "After every board you choose a prize.\n\nEvery board can be won. "
                                    "The last of each yard needs a gadget, so keep the energy for a Hop. "
                                    "There is no undo, and you can leave and come back at any time."))});
    QWidget* choices =
        stack({makeKitChoice(*kits, log.openKits()),
               card({makeChoiceRow(
                   *grades, Scrapyard::tr("Grade"), gradeNames, log.openGrades(),
                   Scrapyard::tr("A win opens the next grade, which has more robots and dearer gadgets."))}),
               nullptr},
              10);
    choices->setFixedWidth(24 * choices->fontMetrics().height());
    QWidget* page =
        framedDoorPage(screen, Scrapyard::tr("Expedition"),
                       Scrapyard::tr("Fifteen boards through three yards, and then the Foreman."),
                       strip({stack({makeDoorPicture("expedition"), rules}, 10), choices}), buttons);
    page->setFocusProxy(first);
    return page;
}

} // namespace gridcade::app
