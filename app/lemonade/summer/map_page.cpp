#include "app/lemonade/summer/map_page.h"

#include "app/lemonade/summer/county_map.h"
#include "app/lemonade/summer/summer_controls.h"
#include "app/lemonade/summer/summer_parts.h"
#include "app/lemonade/words.h"
#include "app/model/lemonade/stored_summer.h"
#include "app/ui/commands/command_controls.h"
#include "app/ui/icons.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"
#include "core/base/text.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

constexpr int companyIconSide = 28;

QWidget* makeRecipeRow(const Kit& kit)
{
    auto* drinks = new QWidget;
    QHBoxLayout* row = rowOf({}, drinks);
    row->setSpacing(0);
    for (const Product product : kit.products) {
        QLabel* drink = iconLabel(artIcon("town/symbols/" + symbolOf(product)), companyIconSide);
        drink->setToolTip(specOf(product).name);
        drink->setAccessibleName(specOf(product).name);
        row->addWidget(drink);
    }
    row->addStretch();
    return drinks;
}

QWidget* makeCompanyBar(const Summer& summer, const Company& company, int days)
{
    const Kit& kit = company.kit;
    const QString stars =
        MapPage::tr("%1 of %2").arg(summer.stars()).arg(objectivesPerTown * summerTowns().size());
    const auto withSymbol = [](const QString& symbol, const QString& text) {
        return strip(
            {iconLabel(artIcon("town/symbols/" + symbol), companyIconSide), plainLabel(text, "figure")});
    };
    QWidget* bar =
        strip({makeCaptioned(MapPage::tr("Stars"), withSymbol("star", stars)),
               makeCaptioned(MapPage::tr("Days"), withSymbol("sun", grouped(days))),
               makeCaptioned(MapPage::tr("Cash"), withSymbol("coin", money(company.cash))),
               makeCaptioned(MapPage::tr("Stand"),
                             withSymbol("stand-" + toQString(idOf(kit.stand)), specOf(kit.stand).name)),
               makeCaptioned(MapPage::tr("Recipes"), makeRecipeRow(kit)),
               makeCaptioned(MapPage::tr("Friends"), makeFriendRow(kit, companyIconSide)), nullptr});
    bar->layout()->setSpacing(14);
    return bar;
}

QString standingIn(const Summer& summer, std::size_t town)
{
    if (!summer.isOpen(town))
        return needOf(summer, town);
    if (summer.currentTown() == town)
        return MapPage::tr("You are here.");
    if (!summer.hasVisited(town))
        return {};
    if (std::cmp_equal(summer.starsIn(town), objectivesPerTown))
        return MapPage::tr("You have all its stars.");
    return MapPage::tr("You have %1 of its 3 stars. Your best stay counts.").arg(summer.starsIn(town));
}

QWidget* makeTownCard(const Summer& summer, std::size_t town)
{
    const SummerTown& row = summerTowns()[town];
    const Level& level = levelOfSummerTown(town);
    const Scenario& scenario = std::get<Town>(level.content).scenario;
    QLabel* name = plainLabel(level.credits.title, "title");
    name->setObjectName("chosenTown");
    auto* twist = new QWidget;
    rowOf({iconLabel(artIcon("town/symbols/" + row.symbol), 36)}, twist)
        ->addWidget(wrappedLabel(row.twist, "heading"), 1);
    QLabel* standing = wrappedLabel(standingIn(summer, town), summer.isOpen(town) ? "quiet" : "warning");
    standing->setObjectName("standing");
    QWidget* about =
        card({name, wrappedLabel(level.credits.description, "quiet"), twist,
              plainLabel(MapPage::tr("You have %n days for three stars:", nullptr, scenario.days)),
              makeGoalList(goalsOf(scenario)), standing});
    about->layout()->setSpacing(8);
    about->layout()->setContentsMargins(12, 10, 12, 12);
    standing->setVisible(!standing->text().isEmpty());
    return about;
}

} // namespace

MapPage::MapPage(SummerControls& controls, CommandRegistry& commands)
    : m_controls(controls), m_commands(commands), m_map(new CountyMap), m_company(stack({})),
      m_town(stack({})), m_travel(primaryButton("play", {})), m_back(textButton("undo", {})),
      m_ending(textButton("trophy", tr("See the ending")))
{
    setObjectName("summerMap");
    setFocusPolicy(Qt::StrongFocus);
    QPushButton* newSummer = textButton("reset", tr("Start a new summer…"));
    m_travel->setObjectName("travel");
    bindButton(*m_travel, commands, "lemonade.travel");
    bindButton(*m_back, commands, "lemonade.closeMap");
    bindButton(*m_ending, commands, "lemonade.showEnding");
    bindButton(*newSummer, commands, "lemonade.newSummer");
    connect(m_map, &CountyMap::townClicked, &controls, &SummerControls::choose);
    connect(m_map, &CountyMap::townDoubleClicked, &controls, &SummerControls::travel);

    QWidget* side = stack({m_town, nullptr, newSummer, m_ending, m_back, m_travel}, 5);
    side->setFixedWidth(scaledToText(290));
    side->setContentsMargins(0, 0, 10, 0);
    m_company->setContentsMargins(12, 4, 10, 6);
    m_company->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QHBoxLayout* middle = rowOf({m_map, side});
    middle->setSpacing(10);
    QVBoxLayout* column = columnOf({m_company}, this);
    column->setSpacing(0);
    column->addLayout(middle, 1);
}

void MapPage::refresh()
{
    const Summer& summer = m_controls.summer();
    const Company company = m_controls.company();
    const std::size_t chosen = m_controls.chosenTown();
    m_map->showState(summer, company.kit.stand, chosen);
    replaceContent(*m_company, makeCompanyBar(summer, company, m_controls.daysPlayed()));
    replaceContent(*m_town, makeTownCard(summer, chosen));

    const bool isHere = summer.currentTown() == chosen;
    QString step = summer.hasVisited(chosen) ? tr("Visit again") : tr("Travel");
    if (isHere)
        step = tr("Back to the stand");
    m_travel->setText(buttonTextWithKey(m_commands, step, "lemonade.travel"));
    if (m_travel->hasFocus() && !summer.isOpen(chosen))
        setFocus();
    m_travel->setEnabled(summer.isOpen(chosen));
    m_back->setText(buttonTextWithKey(m_commands, tr("Back to the stand"), "lemonade.closeMap"));
    m_back->setVisible(summer.currentTown() && !isHere);
    m_ending->setVisible(summer.isFinished() && !summer.currentTown());
}

} // namespace gridcade::app
