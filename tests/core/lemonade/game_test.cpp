#include "core/lemonade/players/plan.h"
#include "tests/support/street.h"

#include <set>

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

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
            must(game.morning().buyForPitcher(Product::Lemonade));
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

    void signsComeBackAfterBrowsingSites()
    {
        Game game(atlasOf(twoStreets()), 1);
        act(game, {"sign 5,1", "sign 9,2"});
        const Business before = game.business();
        act(game, {"site 1", "sign 5,8", "site 0"});
        QCOMPARE(game.business().signs(), before.signs());
        QCOMPARE(game.business().cash(), before.cash());
        act(game, {"clearsigns", "site 1"});
        QCOMPARE(game.business().signs(), (std::vector<Cell>{{5, 8}}));
        QCOMPARE(game.business().cash(), ampleCash - usualRent - signPrice);
        act(game, {"site 0"});
        QVERIFY(game.business().signs().empty());
    }

    void weekendsChangeWhoIsOutAndWhere()
    {
        const SharedAtlas atlas = releasedTown("junction");
        const auto station =
            std::ranges::find(atlas->sites(), "Station Steps", &Site::name) - atlas->sites().begin();
        const auto commuters = [&](bool weekend) {
            return atlas->survey(station, weekend).passers(Service().noticeSteps).byKind[1];
        };
        QVERIFY(commuters(false) > 3 * commuters(true));
        QVERIFY(!isWeekend(5, {}) && isWeekend(6, {}) && isWeekend(7, {}) && !isWeekend(8, {}) &&
                isWeekend(1, {.weekday = 7}));
    }

    void anEventAboutDoublesThoseWhoPassItsSite()
    {
        const auto passers = [](int eventChance) {
            Game game(atlasOf(twoStreets({.walkers = 600, .rainChance = 0, .eventChance = eventChance})), 2);
            const std::size_t site =
                must(agendaFor(1, *atlasOf(twoStreets({.eventChance = 100})), 2).occasion).site;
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
        // Some of the visitors watch from the far side of the stage, and never come near the stand.
        const double extra = occasionExtraPercent / 100.0;
        QVERIFY2(ratio > 1 + 0.6 * extra && ratio < 1 + 1.1 * extra, qPrintable(QString::number(ratio)));
    }

    void regularsFollowTheStandAndLeaveWhenLetDown()
    {
        Game game(atlasOf(twoStreets(calmScenario(300))), 1);
        playWholeDay(game);
        const std::vector<Regular> first = game.business().regulars();
        QVERIFY(first.size() >= 2);
        playWholeDay(game, lemonadePlan(1, 50, 9));
        QVERIFY(std::ranges::any_of(game.business().regulars(),
                                    [](const Regular& regular) { return regular.cups == 2; }));
        for (int day = 0; day < 12 && !game.business().regulars().empty(); ++day)
            playWholeDay(game, lemonadePlan(0, highestPrice, 1));
        QVERIFY(game.business().regulars().empty());
    }

    void eachUpgradeEasesItsOwnBottleneck()
    {
        const auto booksWith = [](const std::vector<Upgrade>& upgrades, const Scenario& scenario) {
            Game game(atlasOf(twoStreets(scenario)), 4);
            Plan plan = lemonadePlan(0, 30, 14);
            plan.upgrades = upgrades;
            return playWholeDay(game, plan);
        };
        const Scenario crush{.startCash = 9000, .walkers = 700, .rainChance = 0, .eventChance = 0};
        const Books plain = booksWith({}, crush);
        for (const Upgrade faster : {Upgrade::Juicer, Upgrade::Till, Upgrade::Helper})
            QVERIFY(booksWith({faster}, crush).sold > plain.sold);
        const Scenario wet{.startCash = 9000, .walkers = 400, .rainChance = 100, .eventChance = 0};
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
            playWholeDay(game);
            require(game.phase() == Phase::Over, "it ends");
            const std::pair result(game.stars(), static_cast<int>(game.business().books().openingCash));
            game.playOn();
            playWholeDay(game, lemonadePlan(0, 0, 3));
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
        Game game(atlasOf(twoStreets({.rainChance = 0, .eventChance = 0})), 1);
        playWholeDay(game);
        const Books second = playWholeDay(game);
        while (game.phase() != Phase::Over && game.business().day() < 30)
            playWholeDay(game, lemonadePlan(0, 0, 6));
        QVERIFY(game.business().isBankrupt());
        game.retry(2);
        QCOMPARE(game.business().day(), 2);
        QVERIFY(playWholeDay(game) == second);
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

    void aVersion1TownWithKeysNamedLikeLaterOnesKeepsItsMeaning()
    {
        Level level = levelFrom(
            {{"game", "lemonade"},
             {"layout", "diamond"},
             {"ground", QJsonArray{"ppp"}},
             {"scenario",
              QJsonObject{{"moments", 4}, {"Wealth", 200}, {"rival", "Bob"}, {"twists", QJsonArray{"tide"}}}},
             {"objects", QJsonArray{QJsonObject{{"type", "stand"}, {"at", QJsonArray{0, 0}}}}}});
        Scenario& scenario = std::get<Town>(level.content).scenario;
        QVERIFY(scenario.programme == Programme() && problems(level).empty());
        VERIFY_CONTAINS(levelToJson(level), "\"version\": 1");
        QVERIFY(must(parseLevel(levelToJson(level))).level == level);
        QVERIFY(resumed(saved(Game(atlasOf(std::get<Town>(level.content)), 1))).atlas().scenario() ==
                scenario);

        scenario.programme.orderChance = 10;
        const QByteArray later = levelToJson(level);
        VERIFY_CONTAINS(later, "\"rival (version 1)\": \"Bob\"");
        QVERIFY(std::get<Town>(must(parseLevel(later)).level.content).scenario.programme ==
                scenario.programme);
    }
};

QTEST_GUILESS_MAIN(GameTest)
#include "game_test.moc"
