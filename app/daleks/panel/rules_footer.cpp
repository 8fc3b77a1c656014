#include "app/daleks/panel/panels.h"

#include "app/daleks/drawing/yard_art.h"
#include "app/daleks/legend.h"

namespace gridcade::app {
namespace {

std::vector<LegendEntry> specialRulesOf(const daleks::Position& position)
{
    std::vector<LegendEntry> entries = legendOf(position.board);
    const auto add = [&](const QString& name, const QString& rule, daleks::Square piece) {
        entries.push_back({name, rule, [piece] { return iconOf(piece); }});
    };
    const daleks::Rules& rules = position.rules;
    if (rules.pushPiles)
        add(Scrapyard::tr("Scrap can be pushed"),
            Scrapyard::tr("Walk into scrap to slide it. It crushes a robot behind it."),
            daleks::Square::Pile);
    if (rules.teleportsAvoidDaleks && rules.teleports != 0)
        add(Scrapyard::tr("Teleports miss robots"),
            Scrapyard::tr("A teleport may land beside a robot, but never on one."), daleks::Square::Doctor);
    if (rules.mostEarnedSafeTeleports > 0)
        add(Scrapyard::tr("Last stands pay"),
            Scrapyard::tr("Each robot wrecked in a last stand earns a safe teleport."),
            daleks::Square::Doctor);
    return entries;
}

QWidget* makeRuleChips(const std::vector<LegendEntry>& entries)
{
    // With more than these, only the pictures fit a small window.
    constexpr std::size_t mostNamed = 6;
    QWidget* chips = strip({});
    chips->layout()->setSpacing(12);
    for (const LegendEntry& entry : entries) {
        QWidget* chip = strip(
            {iconLabel(entry.icon(), 22), plainLabel(entries.size() <= mostNamed ? entry.name : QString())});
        chip->layout()->setSpacing(4);
        chip->setToolTip(plainToolTip(entry.name + '\n' + entry.rule));
        chip->setAccessibleName(entry.name);
        chip->setAccessibleDescription(entry.rule);
        chips->layout()->addWidget(chip);
    }
    return chips;
}

} // namespace

QWidget* makeRulesFooter(DaleksScreen& screen)
{
    QLabel* goal = plainLabel({}, "heading");
    goal->setObjectName("goal");
    QWidget* holder = strip({});
    QWidget* footer = strip({goal, nullptr, holder});
    footer->setContentsMargins(4, 4, 0, 0);
    footer->setFixedHeight(std::max(26, goal->fontMetrics().height() + 6));
    footer->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    const auto update = [=, &screen, shown = QStringList()]() mutable {
        const daleks::Position& position = screen.session().mode()->shown().position;
        footer->setVisible(!screen.session().isEditing());
        goal->setText(describeGoal(position));
        const std::vector<LegendEntry> entries = specialRulesOf(position);
        QStringList names;
        for (const LegendEntry& entry : entries)
            names << entry.name;
        if (std::exchange(shown, names) == names)
            return;
        qDeleteAll(holder->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
        holder->layout()->addWidget(makeRuleChips(entries));
    };
    QObject::connect(&screen, &DaleksScreen::standingChanged, footer, update);
    return footer;
}

} // namespace gridcade::app
