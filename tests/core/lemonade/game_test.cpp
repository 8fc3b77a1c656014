#include "core/lemonade/players/plan.h"
#include "tests/support/days.h"

#include <set>

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

/// Two streets, joined only at their western ends, each with a site.
Town twoStreets(const Scenario& scenario = {.rainChance = 0, .eventChance = 0})
{
    Town town = townFrom({"HHHHHHHSHHHHHHH", "ppppppppppppppp", "ppppppppppppppp", "pgggggggggggggg",
                          "pgggggggggggggg", "pTTTTTTTTTTTTTT", "pTTTTTTTTTTTTTT", "pHHHHHHPHHHHHHH",
                          "ppppppppppppppp", "ppppppppppppppp"});
    town.scenario = scenario;
    return town;
}

Books playDay(Game& game, const Plan& plan = {.price = 50, .pitchers = 6})
{
    carryOut(plan, game);
    game.open();
    run(*game.day());
    const Books books = game.business().books();
    game.goToNextMorning();
    return books;
}

int prospects(const Books& books)
{
    return books.sold + std::accumulate(books.lost.begin(), books.lost.end(), 0);
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void rentAndSignsArePaidAtOnceAndComeBackUntilOpening()
    {
        Game game(atlasOf(twoStreets({.startCash = 350})), 1);
        must(game.rentSite(1));
        must(game.toggleSign({5, 8}));
        QCOMPARE(game.business().cash(), 350 - usualRent - signPrice);
        VERIFY_CONTAINS(messageOf(game.toggleSign({4, 8})), "enough money");
        VERIFY_CONTAINS(messageOf(game.toggleSign({4, 7})), "open ground");
        VERIFY_CONTAINS(messageOf(game.toggleSign({14, 1})), "too far");
        VERIFY_CONTAINS(messageOf(game.toggleSign({-9, 1})), "open ground");
        must(game.rentSite(0));
        QCOMPARE(game.business().cash(), 350);
        QVERIFY(game.business().signs().empty());
        QVERIFY(!Game(atlasOf(twoStreets({.startCash = usualRent - 1})), 1).rentSite(1));
    }

    void aSignReachesOnlyThoseWhoPassIt()
    {
        const auto prospectsWith = [](std::optional<Cell> sign) {
            Town town = townFrom({"TTTTTTTTTTTTTTT", "TggggggSTTTTTTT", "TgTTTTTpTTTTTTT", "TTTTTTTpTTTTTTT",
                                  "TTTTTTTpTTTTTTT", "TTTTTTTpTTTTTTT", "TTTTTTTpppTTTTT", "TTTTTTTpTTTTTTT",
                                  "TTTTTTTpTTTTTTT", "ppppppppppppppp", "TTTTTTTTTTTTTTT"});
            town.objects.put({7, 1}, {town.objects.at({7, 1}).type, Facing::SouthWest});
            Game game(atlasOf(town), 3);
            must(game.morning().buyForPitcher());
            if (sign)
                must(game.toggleSign(*sign));
            game.open();
            run(*game.day());
            return prospects(game.business().books());
        };
        QCOMPARE(prospectsWith(std::nullopt), 0);
        QCOMPARE(prospectsWith(Cell{9, 6}), 0);
        QVERIFY(prospectsWith(Cell{7, 8}) > 30);
    }

    void aRivalComesOnTheSecondDayAtASiteAndServesRealPeople()
    {
        Game game(atlasOf(twoStreets()), 1);
        QCOMPARE(playDay(game).lostTo(Loss::Rival), 0);
        carryOut({.price = 50, .pitchers = 6}, game);
        Game moved = game;
        game.open();
        Day& day = *game.day();
        const Site rival = must(day.rival());
        int servedThere = 0;
        run(day, [&] {
            for (const Walker& walker : day.walkers()) {
                require(walker.motion.tile() != rival.at, "nobody walks through the cart");
                if (walker.vendor == Vendor::Rival && walker.activity == Activity::BeingServed) {
                    require(walker.motion.tile() == rival.door() && walker.agreedPrice == 45,
                            "served there, for nine tenths");
                    ++servedThere;
                }
            }
            return false;
        });
        QVERIFY(servedThere > 0 && day.business().books().lostTo(Loss::Rival) > 5);
        QCOMPARE(playDay(moved, {.site = 1}).lostTo(Loss::Rival), 0);
        QCOMPARE(playDay(moved).lostTo(Loss::Rival), 0);
    }

    void weekendsChangeWhoIsOutAndWhere()
    {
        const SharedAtlas atlas = shippedTown("junction");
        const auto station =
            std::ranges::find(atlas->sites(), "Station Steps", &Site::name) - atlas->sites().begin();
        const auto commuters = [&](bool weekend) {
            return atlas->survey(station, weekend).passers(Service().noticeSteps).byKind[1];
        };
        QVERIFY(commuters(false) > 3 * commuters(true));
        QVERIFY(!isWeekend(5, {}) && isWeekend(6, {}) && isWeekend(7, {}) && !isWeekend(8, {}) &&
                isWeekend(1, {.weekday = 7}));
    }

    void anEventNearlyDoublesThoseWhoPassItsSite()
    {
        const auto passers = [](int eventChance) {
            Game game(atlasOf(twoStreets({.walkers = 600, .rainChance = 0, .eventChance = eventChance})), 2);
            const std::size_t site = must(occasionOn(1, {.eventChance = 100}, 2, 2)).site;
            must(game.rentSite(site));
            game.open(false);
            std::set<int> near;
            run(*game.day(), [&] {
                for (const Walker& walker : game.day()->walkers()) {
                    if (game.day()->isPassingWithin(walker, Service().noticeSteps))
                        near.insert(walker.id);
                }
                return false;
            });
            return static_cast<double>(near.size());
        };
        const double ratio = passers(100) / passers(0);
        QVERIFY2(ratio > 1.7 && ratio < 2.1, qPrintable(QString::number(ratio)));
    }

    void regularsFollowTheStandAndLeaveWhenLetDown()
    {
        Game game(atlasOf(twoStreets({.walkers = 300, .rainChance = 0, .eventChance = 0, .rivalAfter = 0})),
                  1);
        playDay(game);
        const std::vector<Regular> first = game.business().regulars();
        QVERIFY(first.size() >= 2);
        playDay(game, {.site = 1, .price = 50, .pitchers = 9});
        QVERIFY(std::ranges::any_of(game.business().regulars(),
                                    [](const Regular& regular) { return regular.cups == 2; }));
        for (int day = 0; day < 12 && !game.business().regulars().empty(); ++day)
            playDay(game, {.price = highestPrice, .recipe = {.ice = 0}, .pitchers = 1});
        QVERIFY(game.business().regulars().empty());
    }

    void eachUpgradeEasesItsOwnBottleneck()
    {
        const auto booksWith = [](const std::vector<Upgrade>& upgrades, const Scenario& scenario) {
            Game game(atlasOf(twoStreets(scenario)), 4);
            return playDay(game, {.price = 30, .pitchers = 14, .upgrades = upgrades});
        };
        const Scenario crush{.startCash = 9000, .walkers = 700, .rainChance = 0, .eventChance = 0};
        const Books plain = booksWith({}, crush);
        for (const Upgrade faster : {Upgrade::Juicer, Upgrade::Till, Upgrade::Helper})
            QVERIFY(booksWith({faster}, crush).sold > plain.sold);
        const Scenario wet{.startCash = 9000, .rainChance = 100, .eventChance = 0};
        const Books quiet = booksWith({}, wet);
        QVERIFY(booksWith({Upgrade::Awning}, wet).sold > quiet.sold &&
                booksWith({Upgrade::Radio}, wet).sold > quiet.sold);
        QVERIFY(quiet.iceMelted > 0 && booksWith({Upgrade::Cooler}, wet).iceMelted == 0);
    }

    void theLastDayDecidesTheStarsAndPlayCanGoOn()
    {
        const auto starsFor = [](int goal, int two, int three) {
            Game game(atlasOf(twoStreets(
                          {.rainChance = 0, .days = 1, .goal = goal, .twoStars = two, .threeStars = three})),
                      1);
            require(game.stars() == 0, "no stars before the end");
            playDay(game);
            require(game.phase() == Phase::Over, "it ends");
            const std::pair result(game.stars(), static_cast<int>(game.business().books().openingCash));
            game.playOn();
            playDay(game, {.price = 0});
            require(game.phase() == Phase::Morning && game.stars() == result.first,
                    "it goes on, and keeps its stars");
            return result;
        };
        const int cash = starsFor(1, 2, 3).second;
        QCOMPARE(starsFor(cash + 1, cash + 2, cash + 3).first, 0);
        QCOMPARE(starsFor(cash, cash + 1, cash + 2).first, 1);
        QCOMPARE(starsFor(cash - 1, cash, cash + 1).first, 2);
        QCOMPARE(starsFor(1, 2, cash).first, 3);
    }

    void givingItAwayEndsInBankruptcyAndAnyMorningCanBeRetried()
    {
        Game game(atlasOf(twoStreets()), 1);
        playDay(game);
        const Books second = playDay(game);
        while (game.phase() != Phase::Over && game.business().day() < 30)
            playDay(game, {.price = 0, .pitchers = 6});
        QVERIFY(game.business().isBankrupt());
        game.retry(2);
        QCOMPARE(game.business().day(), 2);
        QVERIFY(playDay(game) == second);
        QCOMPARE(game.dawns().size(), 3);
    }

    void nonsenseInAScenarioIsANamedProblemAndIsKept()
    {
        const auto levelWith = [](const QJsonObject& scenario) {
            return levelFrom(
                {{"format", "gridcade"},
                 {"version", 1},
                 {"game", "lemonade"},
                 {"layout", "diamond"},
                 {"ground", QJsonArray{"ppp"}},
                 {"scenario", scenario},
                 {"objects", QJsonArray{QJsonObject{{"type", "stand"}, {"at", QJsonArray{0, 0}}}}}});
        };
        const std::vector<std::pair<QJsonObject, QString>> cases{
            {{{"walkers", -5}}, "walkers"},
            {{{"Days", "lots"}}, "days"},
            {{{"temperature", 1e30}}, "temperature"},
            {{{"goal", QJsonArray{1}}}, "goal"},
            {{{"startCash", 0}}, "one pitcher"},
            {{{"goal", 900}, {"twoStars", 100}}, "less for more stars"},
            {{{"children", 0}, {"commuters", 0}, {"joggers", 0}, {"retirees", 0}}, "no children"}};
        for (const auto& [scenario, cause] : cases) {
            const Level level = levelWith(scenario);
            QCOMPARE(problems(level).size(), 1);
            VERIFY_CONTAINS(problems(level).front().text, cause);
            QVERIFY(must(parseLevel(levelToJson(level))).level == level);
        }
        Level mended = levelWith({{"WALKERS", 0}});
        setField(std::get<Town>(mended.content).scenario, &Scenario::walkers, 50);
        QVERIFY(problems(mended).empty());
    }
};

QTEST_GUILESS_MAIN(GameTest)
#include "game_test.moc"
