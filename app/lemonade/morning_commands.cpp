#include "app/lemonade/morning_commands.h"

#include "app/lemonade/calendar_words.h"
#include "app/lemonade/words.h"
#include "app/model/lemonade/steps.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

using MorningCommands = CommandGroup<BusinessControls>;

CommandBuilder<BusinessControls> addForMorning(MorningCommands& group, const QString& id, const QString& text,
                                               const QStringList& keys,
                                               std::function<void(BusinessControls&)> run)
{
    return group.add(id, text, keys, std::move(run))
        .enabledWhen([](BusinessControls& controls) { return controls.session().canShop(); })
        .inSituation("morning");
}

void addTabCommand(MorningCommands& group, MorningTab tab, const QString& text, const QString& key)
{
    const auto isShown = [tab](BusinessControls& controls) { return controls.morningTab() == tab; };
    const auto toggle = [=](BusinessControls& controls) {
        controls.setMorningTab(isShown(controls) ? MorningTab::Stock : tab);
    };
    addForMorning(group, commandFor(tab), text, {key}, toggle).offeredWhen(withTab(tab)).checkedWhen(isShown);
}

void addMenuCommands(MorningCommands& group)
{
    addForMorning(group, "lemonade.returnPitcher", Lemonade::tr("Stock %1 &fewer cups").arg(cupsPerPitcher),
                  {"Shift+B"}, [](BusinessControls& controls) { controls.morning().changePitchers(-1); });
    addTabCommand(group, MorningTab::Recipes, Lemonade::tr("&Add or swap a drink"), "A");
    addForMorning(
        group, "lemonade.dropDrink", Lemonade::tr("Take the drink off the &menu"), {"Del"},
        [](BusinessControls& controls) { controls.morning().dropDrink(controls.selectedDrink().product); })
        .offeredWhen([](BusinessControls& controls) { return controls.game().business().menu().size() > 1; })
        .oncePerPress();
}

void addPlanningCommands(MorningCommands& group)
{
    addTabCommand(group, MorningTab::Notebook, Lemonade::tr("Open the &notebook"), "O");
    addTabCommand(group, MorningTab::Calendar, Lemonade::tr("Show the &diary"), "K");
    addTabCommand(group, MorningTab::People, Lemonade::tr("Show the &people"), "E");
    const auto addAnswer = [&](const QString& id, const QString& text, const QString& key, bool accepts) {
        addForMorning(group, id, text, {key}, [accepts](BusinessControls& controls) {
            controls.morning().answerNextOrder(accepts);
        }).offeredWhen([](BusinessControls& controls) {
              return !ordersToAnswer(controls.game()).empty();
          }).oncePerPress();
    };
    addAnswer("lemonade.acceptOrder", Lemonade::tr("&Accept the next order"), "Y", true);
    addAnswer("lemonade.declineOrder", Lemonade::tr("De&cline the next order"), "Shift+Y", false);

    // From there on, the arrows go from button to button as they do anywhere.
    group
        .add("lemonade.enterList", Lemonade::tr("Go to the tab's &first choice"), {"Down"},
             &BusinessControls::listWanted)
        .enabledWhen([](BusinessControls& controls) {
            return controls.session().canShop() && !controls.isPlacingSigns() &&
                   controls.morningTab() != MorningTab::Stock &&
                   controls.morningTab() != MorningTab::Notebook;
        })
        .inSituation("morning's lists");
}

void addGrowthCommands(MorningCommands& group)
{
    addForMorning(group, "lemonade.buyStand", Lemonade::tr("Buy a &larger stand…"), {"L"},
                  &BusinessControls::standWanted)
        .offeredWhen([](BusinessControls& controls) {
            return controls.game().hasTaught(Lesson::Shop) && nextStandOf(controls.game());
        })
        .oncePerPress();
    addForMorning(group, "lemonade.buyOut", Lemonade::tr("Buy out the &rival…"), {},
                  &BusinessControls::buyOutWanted)
        .offeredWhen([](BusinessControls& controls) { return controls.game().rivalsPrice().has_value(); });
}

} // namespace

void addMorningCommands(CommandGroup<BusinessControls>& business, int section)
{
    business.placeIn({Menu::Game, section, Lemonade::tr("S&tock")});
    addMenuCommands(business);
    business.placeIn({Menu::Game, section, Lemonade::tr("&Upgrades")});
    addGrowthCommands(business);
    business.placeIn({Menu::Game, section, Lemonade::tr("Notes, diar&y and people")});
    addPlanningCommands(business);
}

QString commandFor(MorningTab tab)
{
    // These are in MorningTab's order.
    const QStringList names{"Stock", "Recipes", "Notebook", "Site", "Diary", "Upgrades", "People"};
    return "lemonade.show" + names[static_cast<int>(tab)];
}

std::function<bool(BusinessControls&)> onceTaught(Lesson lesson)
{
    return [lesson](BusinessControls& controls) { return controls.game().hasTaught(lesson); };
}

std::function<bool(BusinessControls&)> withTab(MorningTab tab)
{
    return [tab](BusinessControls& controls) { return isTabOffered(tab, controls.game()); };
}

} // namespace gridcade::app
