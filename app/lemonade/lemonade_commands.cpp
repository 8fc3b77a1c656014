#include "app/lemonade/lemonade_commands.h"

#include "app/lemonade/business_controls.h"
#include "app/lemonade/day_commands.h"
#include "app/lemonade/editing/town_aids.h"
#include "app/lemonade/editing/town_panel.h"
#include "app/lemonade/morning_commands.h"
#include "app/lemonade/retro_controls.h"
#include "app/lemonade/summer/summer_controls.h"
#include "app/lemonade/town_camera.h"
#include "app/lemonade/words.h"
#include "app/model/lemonade/steps.h"
#include "app/ui/commands/command_group.h"
#include "core/base/text.h"

namespace gridcade::app {

using namespace lemonade;

namespace {

using PlayCommands = CommandGroup<PlayControls>;
using BusinessCommands = CommandGroup<BusinessControls>;

/// The sections of the game's menu.
enum Section : std::uint8_t { GoingOn, Choices, Trading, Watching, WholeGame };

// A command has a situation only if it shares its key with one in another.
constexpr auto inTheMorning = "morning";
constexpr auto inTheDay = "day";
constexpr auto inTheEvening = "evening";
constexpr auto in1979 = "morning of 1979";

/// This is for a command whose key means something else on the summer's map.
CommandBuilder<PlayControls> inEveryPhase(CommandBuilder<PlayControls> command)
{
    return command.inSituation(inTheMorning)
        .inSituation(inTheDay)
        .inSituation(inTheEvening)
        .inSituation(in1979);
}

bool isMorning(PlayControls& controls)
{
    return controls.session().canShop();
}

bool isDay(PlayControls& controls)
{
    return controls.session().isStandOpen();
}

bool isEvening(PlayControls& controls)
{
    return controls.session().phase() == Phase::Evening;
}

bool canChangeOffer(PlayControls& controls)
{
    return controls.session().canChangeOffer();
}

QString onlyInTheMorning()
{
    return Lemonade::tr("That is for the morning.");
}

/// Returns a command's work that is always the same action.
auto performing(const lemonade::Action& action)
{
    return [action](BusinessControls& controls) { controls.perform(action); };
}

auto shoppingFor(const lemonade::Action& action)
{
    return [action](BusinessControls& controls) { controls.performOn(MorningTab::Stock, action); };
}

void addStockCommands(BusinessCommands& business)
{
    business.placeIn({Menu::Game, Choices, Lemonade::tr("S&tock")});
    business
        .add("lemonade.showStock", Lemonade::tr("&Show the menu"), {"Alt+T"},
             [](BusinessControls& controls) { controls.setMorningTab(MorningTab::Stock); })
        .enabledWhen(isMorning)
        .inSituation(inTheMorning);
    business
        .add("lemonade.buyPitcher", Lemonade::tr("&Buy for %1 more cups").arg(cupsPerPitcher), {"B"},
             [](BusinessControls& controls) { controls.morning().changePitchers(1); })
        .enabledWhen(isMorning, onlyInTheMorning())
        .withIcon("cart");

    for (const Supply supply : every<Supply>()) {
        const bool isIce = supply == Supply::Ice;
        business
            .add(commandToBuy(supply), Lemonade::tr("Buy %1").arg(specOf(supply).name.toLower()),
                 isIce ? QStringList{"I"} : QStringList(), shoppingFor(actionOn(Verb::Buy, supply)))
            .enabledWhen(isIce ? canChangeOffer : isMorning, onlyInTheMorning());
    }
    for (const Supply supply : every<Supply>()) {
        business
            .add(commandToReturn(supply), Lemonade::tr("Take back %1").arg(specOf(supply).name.toLower()), {},
                 shoppingFor(actionOn(Verb::Return, supply)))
            .enabledWhen(isMorning, onlyInTheMorning());
    }
}

void addOfferCommands(PlayCommands& play, BusinessCommands& business)
{
    const MenuPlace place{Menu::Game, Choices, Lemonade::tr("&Price and recipe")};
    play.placeIn(place);
    play.add("lemonade.raisePrice", Lemonade::tr("&Raise the price"), {"+", "="},
             [](PlayControls& controls) { controls.changePrice(1); })
        .enabledWhen(canChangeOffer, onlyInTheMorning());
    play.add("lemonade.lowerPrice", Lemonade::tr("&Lower the price"), {"-"},
             [](PlayControls& controls) { controls.changePrice(-1); })
        .enabledWhen(canChangeOffer, onlyInTheMorning());

    business.placeIn(place);
    business
        .add("lemonade.nextDrink", Lemonade::tr("Select the next &drink"), {"D"},
             &BusinessControls::selectNextDrink)
        .offeredWhen([](BusinessControls& controls) { return controls.game().business().menu().size() > 1; })
        .enabledWhen(canChangeOffer);
    const auto add = [&](const QString& id, const QString& text, const QString& key, auto step, int steps) {
        const auto run = [=](BusinessControls& controls) {
            controls.performOn(MorningTab::Stock, step(controls.selectedDrink(), steps));
        };
        return business.add(id, text, {key}, run)
            .offeredWhen(onceTaught(Lesson::Recipe))
            .enabledWhen(canChangeOffer, onlyInTheMorning());
    };
    // The sugar's keys are the signs' in 1979.
    add("lemonade.moreSugar", Lemonade::tr("More &sugar"), "]", stepSugar, 1)
        .inSituation(inTheMorning)
        .inSituation(inTheDay);
    add("lemonade.lessSugar", Lemonade::tr("Less s&ugar"), "[", stepSugar, -1)
        .inSituation(inTheMorning)
        .inSituation(inTheDay);
    add("lemonade.moreIce", Lemonade::tr("More &ice in a cup"), ".", stepIce, 1);
    add("lemonade.lessIce", Lemonade::tr("Less i&ce in a cup"), ",", stepIce, -1);
}

void addSiteCommands(BusinessCommands& business)
{
    business.placeIn({Menu::Game, Choices, Lemonade::tr("S&ite and signs")});
    const auto stepping = [](int step) {
        return [step](BusinessControls& controls) {
            controls.performOn(MorningTab::Site, stepSite(controls.game(), step));
        };
    };
    business
        .add("lemonade.showSite", Lemonade::tr("Show the &site"), {"Alt+S"},
             [](BusinessControls& controls) { controls.setMorningTab(MorningTab::Site); })
        .offeredWhen(withTab(MorningTab::Site))
        .enabledWhen(isMorning);
    business.add("lemonade.nextSite", Lemonade::tr("&Next site"), {"V"}, stepping(1))
        .offeredWhen(onceTaught(Lesson::Sites))
        .enabledWhen(isMorning, onlyInTheMorning())
        .inSituation(inTheMorning);
    business.add("lemonade.previousSite", Lemonade::tr("Pre&vious site"), {}, stepping(-1))
        .offeredWhen(onceTaught(Lesson::Sites))
        .enabledWhen(isMorning, onlyInTheMorning());
    business
        .add("lemonade.placeSigns", Lemonade::tr("&Place signs"), {"P"},
             [](BusinessControls& controls) { controls.setPlacingSigns(!controls.isPlacingSigns()); })
        .offeredWhen(onceTaught(Lesson::Signs))
        .enabledWhen(isMorning, onlyInTheMorning())
        .checkedWhen(&BusinessControls::isPlacingSigns);
    business
        .add("lemonade.clearSigns", Lemonade::tr("Take up &all signs"), {}, performing({Verb::ClearSigns}))
        .offeredWhen(onceTaught(Lesson::Signs))
        .enabledWhen(isMorning, onlyInTheMorning());
    business
        .add("lemonade.toggleSign", Lemonade::tr("Place or &take up the sign at the cursor"), {"Space"},
             &BusinessControls::toggleSignAtCursor)
        .offeredWhen(onceTaught(Lesson::Signs))
        .enabledWhen(&BusinessControls::isPlacingSigns)
        .inSituation(inTheMorning);

    using Direction = BusinessControls::Direction;
    const auto addMove = [&](const QString& id, const QString& text, const QString& key,
                             Direction direction) {
        business
            .add(id, text, {key},
                 [direction](BusinessControls& controls) { controls.moveSignCursor(direction); })
            .offeredWhen(onceTaught(Lesson::Signs))
            .enabledWhen(&BusinessControls::isPlacingSigns)
            .inSituation(inTheMorning);
    };
    addMove("lemonade.signUp", Lemonade::tr("Move the sign cursor &up"), "Up", Direction::Up);
    addMove("lemonade.signDown", Lemonade::tr("Move the sign cursor &down"), "Down", Direction::Down);
    addMove("lemonade.signLeft", Lemonade::tr("Move the sign cursor &left"), "Left", Direction::Left);
    addMove("lemonade.signRight", Lemonade::tr("Move the sign cursor &right"), "Right", Direction::Right);
}

void addUpgradeCommands(BusinessCommands& business)
{
    const auto showsUpgrades = [](BusinessControls& controls) {
        return isMorning(controls) && controls.morningTab() == MorningTab::Upgrades;
    };
    business.placeIn({Menu::Game, Choices, Lemonade::tr("&Upgrades")});
    business
        .add("lemonade.showUpgrades", Lemonade::tr("Show the &shop"), {"U", "Alt+U"},
             [=](BusinessControls& controls) {
                 controls.setMorningTab(showsUpgrades(controls) ? MorningTab::Stock : MorningTab::Upgrades);
             })
        .offeredWhen(onceTaught(Lesson::Shop))
        .enabledWhen(isMorning, onlyInTheMorning())
        .checkedWhen(showsUpgrades);
    for (const Upgrade upgrade : every<Upgrade>()) {
        constexpr int highestDigit = 9;
        const int number = static_cast<int>(upgrade) + 1;
        const QStringList keys =
            number <= highestDigit ? QStringList{QString::number(number)} : QStringList();
        const auto toggle = [upgrade](BusinessControls& controls) {
            controls.perform(toggleUpgrade(controls.game().business(), upgrade));
        };
        // The digits are the day's speeds too, so they spend money only while the upgrades are in view.
        business.add(commandFor(upgrade), Lemonade::tr("Buy or sell: %1").arg(nameOf(upgrade)), keys, toggle)
            .offeredWhen([upgrade](BusinessControls& controls) {
                return controls.game().hasTaught(Lesson::Shop) && isInShop(upgrade, controls.game());
            })
            .enabledWhen(showsUpgrades)
            .checkedWhen(
                [upgrade](BusinessControls& controls) { return controls.game().business().has(upgrade); })
            .inSituation(inTheMorning);
    }
}

void addOrderCommands(CommandGroup<RetroControls>& retro)
{
    retro.placeIn({Menu::Game, Choices, Lemonade::tr("&Order by the 1979 rules")});
    const auto add = [&](const QString& id, const QString& text, const QString& key, int RetroOrder::*number,
                         int step) {
        retro.add(id, text, {key}, [=](RetroControls& controls) { controls.changeOrder(number, step); })
            .enabledWhen(isMorning)
            .inSituation(in1979);
    };
    add("lemonade.moreGlasses", Lemonade::tr("One glass &more"), "Up", &RetroOrder::glasses, 1);
    add("lemonade.fewerGlasses", Lemonade::tr("One glass &fewer"), "Down", &RetroOrder::glasses, -1);
    add("lemonade.tenMoreGlasses", Lemonade::tr("&Ten glasses more"), "PgUp", &RetroOrder::glasses, 10);
    add("lemonade.tenFewerGlasses", Lemonade::tr("T&en glasses fewer"), "PgDown", &RetroOrder::glasses, -10);
    add("lemonade.moreSigns", Lemonade::tr("One &sign more"), "]", &RetroOrder::signs, 1);
    add("lemonade.fewerSigns", Lemonade::tr("One s&ign fewer"), "[", &RetroOrder::signs, -1);

    retro.placeIn({Menu::Game, GoingOn});
    retro.add("lemonade.finish1979Game", Lemonade::tr("&End the game here"), {}, &RetroControls::finish)
        .enabledWhen(&RetroControls::canFinish, Lemonade::tr("That is for the evening."))
        .withIcon("flag");
}

void addWatchingCommands(PlayCommands& play)
{
    const auto hasPace = [](Pace pace) {
        return [pace](PlayControls& controls) { return controls.session().pace() == pace; };
    };
    const auto addPace = [&](const QString& id, const QString& text, const QString& key, Pace pace) {
        return play.add(id, text, {key}, [pace](PlayControls& controls) { controls.session().setPace(pace); })
            .enabledWhen(isDay)
            .checkedWhen(hasPace(pace))
            .inSituation(inTheDay);
    };
    play.placeIn({Menu::Game, Watching, Lemonade::tr("Spee&d")});
    play.add("lemonade.pause", Lemonade::tr("&Pause"), {"Space"},
             [](PlayControls& controls) { controls.session().togglePause(); })
        .enabledWhen(isDay)
        .checkedWhen(hasPace(Pace::Paused))
        .inSituation(inTheDay);
    addPace("lemonade.normalSpeed", Lemonade::tr("&Normal speed"), "1", Pace::Normal);
    addPace("lemonade.fast", Lemonade::tr("&Twice as fast"), "2", Pace::Fast);
    addPace("lemonade.fastest", Lemonade::tr("&Five times as fast"), "3", Pace::Fastest);
    addPace("lemonade.skip", Lemonade::tr("&Skip to the evening"), "4", Pace::Skipping);

    play.placeIn({Menu::Game, Watching});
    play.add("lemonade.followNext", Lemonade::tr("&Follow the next person"), {"N"},
             &PlayControls::followNextWalker)
        .enabledWhen(isDay);
    inEveryPhase(play.add("lemonade.dismiss", Lemonade::tr("Stop fo&llowing or placing signs"), {"Esc"},
                          &PlayControls::dismiss))
        .enabledWhen(&PlayControls::canDismiss);
}

void addCameraCommands(CommandGroup<TownCamera>& camera)
{
    camera.placeIn({Menu::View, 10});
    camera
        .add("lemonade.wholeTown", Lemonade::tr("Show the &whole town"), {"W"}, &TownCamera::toggleWholeTown)
        .checkedWhen(&TownCamera::showsWholeTown)
        .oncePerPress();
    camera.add("lemonade.goToStand", Lemonade::tr("Go to the s&tand"), {"H"}, &TownCamera::goToStand);
}

void addEveningCommands(BusinessCommands& business)
{
    business.placeIn({Menu::Game, Watching, Lemonade::tr("&Evening reports")});
    const auto addTab = [&](const QString& id, const QString& text, const QString& key, EveningTab tab) {
        business.add(id, text, {key}, [tab](BusinessControls& controls) { controls.setEveningTab(tab); })
            .enabledWhen(isEvening)
            .inSituation(inTheEvening);
    };
    addTab("lemonade.showBooks", Lemonade::tr("Show the &books"), "Alt+B", EveningTab::Books);
    addTab("lemonade.showOpinions", Lemonade::tr("Show the &opinions"), "Alt+O", EveningTab::Opinions);
    addTab("lemonade.showTrends", Lemonade::tr("Show the &trends"), "Alt+T", EveningTab::Trends);
    business
        .add("lemonade.showPaper", Lemonade::tr("Read the &paper"), {"Space"}, &BusinessControls::togglePaper)
        .enabledWhen(isEvening)
        .checkedWhen(&BusinessControls::showsPaper)
        .inSituation(inTheEvening)
        .oncePerPress();
    business
        .add("lemonade.showFootfall", Lemonade::tr("Show where people &walked"), {"M"},
             &BusinessControls::toggleFootfall)
        .enabledWhen(isEvening, Lemonade::tr("That is for the evening."))
        .inSituation(inTheEvening)
        .checkedWhen(&BusinessControls::showsFootfall);
}

void addWholeGameCommands(PlayCommands& play, BusinessCommands& business)
{
    business.placeIn({Menu::Game, WholeGame});
    business.add("lemonade.retry", Lemonade::tr("&Retry a morning…"), {}, &BusinessControls::retryMenuWanted)
        .withIcon("reset");
    play.placeIn({Menu::Game, WholeGame});
    play.add("lemonade.playOn", Lemonade::tr("Play on &without end"), {}, &PlayControls::playOn)
        .enabledWhen([](PlayControls& controls) { return controls.session().canPlayOn(); })
        .withIcon("calendar");

    play.placeIn({Menu::Game, WholeGame, Lemonade::tr("&New game")});
    play.add("lemonade.newGame", Lemonade::tr("New game for the &goal"), {},
             [](PlayControls& controls) { controls.startBusiness(false); })
        .enabledWhen([](PlayControls& controls) { return controls.session().atlas().scenario().days > 0; })
        .withIcon("star");
    play.add("lemonade.newEndlessGame", Lemonade::tr("New game without &end"), {},
             [](PlayControls& controls) { controls.startBusiness(true); })
        .withIcon("calendar");
    for (int players = 1; players <= retroMostPlayers; ++players) {
        const QString text = players == 1
                                 ? Lemonade::tr("New game by the 1979 rules, &1 player")
                                 : Lemonade::tr("New game by the 1979 rules, &%1 players").arg(players);
        play.add(commandToStartRetro(players), text, {},
                 [players](PlayControls& controls) { controls.startRetro(players); })
            .withIcon("dice");
    }

    play.placeIn({Menu::Game, WholeGame});
    play.add("lemonade.gameMenu", Lemonade::tr("G&ame menu, with earlier mornings"), {"G"},
             &PlayControls::gameMenuWanted)
        .withIcon("flag")
        .oncePerPress();
}

} // namespace

QString commandFor(Upgrade upgrade)
{
    return "lemonade.upgrade." + toQString(specOf(upgrade).id);
}

QString commandToBuy(Supply supply)
{
    return "lemonade.buy." + toQString(idsOf<Supply>()[static_cast<std::size_t>(supply)]);
}

QString commandToReturn(Supply supply)
{
    return "lemonade.return." + toQString(idsOf<Supply>()[static_cast<std::size_t>(supply)]);
}

QString commandToStartRetro(int players)
{
    return QString("lemonade.new1979Game.%1").arg(players);
}

void registerLemonadeCommands(CommandRegistry& registry)
{
    const CommandScope playing{Lemonade::tr("Lemonade Stand"), GameId::Lemonade, CommandScope::Mode::Playing};
    PlayCommands play(registry, playing);
    BusinessCommands business(registry, playing);
    CommandGroup<RetroControls> retro(registry, playing);
    CommandGroup<TownCamera> camera(registry, playing);

    play.placeIn({Menu::Game, GoingOn});
    inEveryPhase(play.add("lemonade.moveOn", Lemonade::tr("Open the stand, or &go on"), {"Return"},
                          &PlayControls::moveOn))
        .withIcon("play")
        .oncePerPress();
    addStockCommands(business);
    addOfferCommands(play, business);
    addSiteCommands(business);
    addUpgradeCommands(business);
    addMorningCommands(business, Choices);
    addOrderCommands(retro);
    registerDayCommands(registry, playing, Trading);
    addWatchingCommands(play);
    addCameraCommands(camera);
    addEveningCommands(business);
    addWholeGameCommands(play, business);
    registerSummerCommands(registry);
    registerTownAidCommands(registry);
    registerTownPanelCommands(registry);
}

} // namespace gridcade::app
