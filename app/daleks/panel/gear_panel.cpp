#include "app/daleks/panel/panels.h"

#include "app/daleks/move_controls.h"
#include "app/ui/icons.h"

namespace gridcade::app {
namespace {

using daleks::Gadget;
using daleks::Gear;

/// Calls `update` with Pip's gear whenever the standing changes.
void followGear(DaleksScreen& screen, QWidget* widget, const std::function<void(const Gear&)>& update)
{
    QObject::connect(&screen, &DaleksScreen::standingChanged, widget,
                     [&screen, update] { update(screen.session().mode()->shown().position.gear); });
}

/// Adds this many empty labels for small pictures to a row, and returns them.
std::vector<QLabel*> addPictures(QWidget* row, int count)
{
    std::vector<QLabel*> labels;
    for (int index = 0; index < count; ++index)
        row->layout()->addWidget(labels.emplace_back(new QLabel));
    static_cast<QHBoxLayout*>(row->layout())->addStretch();
    row->layout()->setSpacing(0);
    row->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return labels;
}

QWidget* makeEnergy(DaleksScreen& screen)
{
    constexpr int mostBolts = 10;
    QLabel* words = plainLabel({}, "heading");
    words->setObjectName("energy");
    QWidget* bolts = strip({});
    const std::vector<QLabel*> labels = addPictures(bolts, mostBolts);
    QWidget* row = strip({words, bolts});
    static_cast<QHBoxLayout*>(row->layout())->setStretch(1, 1);
    row->setToolTip(
        Scrapyard::tr("Wrecking three robots in one turn, without a gadget, earns one energy,\nand each "
                      "further robot one more. Each new board brings one too."));
    followGear(screen, row, [=](const Gear& gear) {
        words->setText(Scrapyard::tr("Energy %1 of %2").arg(gear.energy).arg(gear.capacity()));
        for (int bolt = 0; bolt < mostBolts; ++bolt) {
            labels[bolt]->setVisible(bolt < gear.capacity());
            showIcon(labels[bolt],
                     artIcon(bolt < gear.energy ? "daleks/gadgets/energy" : "daleks/gadgets/energy-empty"),
                     gear.capacity() > 6 ? 12 : 18);
        }
    });
    return row;
}

QWidget* makeGadgetButton(DaleksScreen& screen, std::size_t slot)
{
    const QString id = MoveControls::commandOfSlot(slot);
    QPushButton* button = buttonWithKeyAtRight(screen.commands(), id, {}, {});
    button->setCheckable(true);
    button->setIconSize({22, 22});
    followGear(screen, button, [=, &screen](const Gear& gear) {
        const std::vector<Gadget> inHand = gear.inHand();
        button->setVisible(slot < inHand.size());
        if (slot >= inHand.size())
            return;
        const Gadget gadget = inHand[slot];
        button->setIcon(iconOf(gadget));
        button->setText(Scrapyard::tr("%1, %2 energy").arg(specOf(gadget).name).arg(gear.costOf(gadget)));
        button->setToolTip(specOf(gadget).description);
        button->setChecked(screen.aim().gadget == gadget);
        if (gear.energy < gear.costOf(gadget) && button->hasFocus())
            screen.canvas().setFocus();
        button->setEnabled(gear.energy >= gear.costOf(gadget));
    });
    return button;
}

QWidget* makeImprovements(DaleksScreen& screen)
{
    QWidget* row = strip({});
    const std::vector<QLabel*> labels = addPictures(row, static_cast<int>(daleks::allGadgets().size()));
    row->layout()->setSpacing(6);
    followGear(screen, row, [labels](const Gear& gear) {
        for (std::size_t index = 0; index < labels.size(); ++index) {
            const daleks::GadgetSpec& spec = daleks::allGadgets()[index];
            const int count = gear.count(spec.gadget);
            labels[index]->setVisible(count > 0 && isImprovement(spec.gadget) &&
                                      spec.gadget != Gadget::Recharge);
            if (labels[index]->isHidden())
                continue;
            showIcon(labels[index], iconOf(spec.gadget), 26);
            labels[index]->setAccessibleName(count > 1 ? Scrapyard::tr("%1 × %2").arg(spec.name).arg(count)
                                                       : spec.name);
            labels[index]->setToolTip(labels[index]->accessibleName() + '\n' + spec.description);
        }
    });
    return row;
}

} // namespace

QWidget* makeGearPanel(DaleksScreen& screen)
{
    QWidget* panel = stack({makeEnergy(screen)}, 4);
    for (std::size_t slot = 0; slot < daleks::mostGadgetsInHand; ++slot)
        panel->layout()->addWidget(makeGadgetButton(screen, slot));
    panel->layout()->addWidget(makeImprovements(screen));
    panel->hide();
    followGear(screen, panel, [panel](const Gear& gear) { panel->setVisible(!gear.found.empty()); });
    return panel;
}

} // namespace gridcade::app
