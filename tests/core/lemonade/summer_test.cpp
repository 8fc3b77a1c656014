#include "core/base/files.h"
#include "core/lemonade/summer/summer.h"
#include "tests/support/street.h"

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

/// A town of two days, in which any sales earn this many stars.
SharedAtlas townWorth(int stars)
{
    Scenario scenario = calmScenario(40);
    scenario.startCash = 2000;
    scenario.days = 2;
    scenario.programme.kit.stand = StandType::Cart;
    for (int star = 0; star < 3; ++star)
        scenario.programme.objectives.push_back({.target = star < stars ? 1 : mostCents});
    return atlasOf(twoStreets(scenario));
}

void stayIn(std::size_t town, const SharedAtlas& atlas, Summer& summer)
{
    must(summer.travelTo(town));
    Game game = summer.gameIn(atlas);
    while (game.phase() != Phase::Over)
        playWholeDay(game, lemonadePlan(0, 50, 1));
    must(summer.leaveTown(game));
}

} // namespace

class SummerTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void eachObjectiveMeasuresItsOwnThing()
    {
        using enum Objective::Kind;
        const Tally tally{1, 2, 3, {4, 5}, {6, 7}, 8, 9, 10, 11, 12, {139, 140, 150, 160}, 17};
        const std::vector<std::pair<Objective, int>> cases{{{Cups}, 1},
                                                           {{Takings}, 2},
                                                           {{BestDay}, 3},
                                                           {{.drink = static_cast<Product>(1)}, 5},
                                                           {{.who = WalkerKind::Commuter}, 7},
                                                           {{Loved}, 8},
                                                           {{Called}, 9},
                                                           {{Orders}, 10},
                                                           {{Contest}, 11},
                                                           {{Outsell}, 12},
                                                           {{Favour}, 13},
                                                           {{.kind = Favour, .who = WalkerKind::Jogger}, 15},
                                                           {{Regulars}, 17}};
        for (auto [objective, progress] : cases) {
            QCOMPARE(progressOf(objective, tally), progress);
            objective.target = progress;
            QVERIFY(isMet(objective, tally));
            ++objective.target;
            QVERIFY(!isMet(objective, tally));
        }
    }

    void aStarComesAtOnceAndDaysAfterTheLastCountForNothing()
    {
        Game game(townWorth(2), 1);
        act(game, {"price 20", "stock 24", "open"});
        QCOMPARE(game.stars(), 0);
        run(*game.day(), [&] { return game.business().books().sold == 1; });
        QCOMPARE(game.stars(), 2);
        act(game, {"wait 1000", "next"});
        const Books first = game.business().yesterday();
        const Books second = playWholeDay(game);
        act(game, {"playon"});
        QVERIFY(playWholeDay(game).sold > 0);
        const Tally tally = game.judgedBusiness().tally();
        QCOMPARE(tally.cups, first.sold + second.sold);
        QCOMPARE(tally.takings, first.revenue + second.revenue);
        QCOMPARE(tally.mostCupsInADay, std::max(first.sold, second.sold));
    }

    void theNightTakesNoStarAway()
    {
        Business business;
        business.regulars().push_back({.fondness = 0});
        business.reputation(WalkerKind::Child).shift(200);
        business.reputation(WalkerKind::Child).hear(0);
        const Tally byDay = business.tally();
        business.closeDay();
        business.startNextDay({0});
        QVERIFY(business.regulars().empty() && business.tally() == byDay);
    }

    void starsOpenTheTownsUpToTheEnding()
    {
        Summer summer(1);
        QVERIFY(summerTowns().size() >= 9 && summer.isOpen(0));
        VERIFY_CONTAINS(messageOf(summer.travelTo(1)), "not open");
        for (std::size_t town = 0; town < summerTowns().size(); ++town) {
            QVERIFY(!summer.isFinished() &&
                    QFile::exists(sourcePath("resources" + levelPathOf(summerTowns()[town]).mid(1))));
            stayIn(town, townWorth(2), summer);
        }
        QVERIFY(summer.isFinished());
        QCOMPARE(summer.stars(), 2 * std::ssize(summerTowns()));
        QCOMPARE(summer.days(), 2 * std::ssize(summerTowns()));
    }

    void aTownCountsWithItsBestStay()
    {
        Summer summer(1);
        for (const int stars : {1, 3, 0})
            stayIn(0, townWorth(stars), summer);
        QVERIFY(summer.stars() == 3 && summer.townsVisited() == 1 && summer.stays().size() == 3);
    }

    void theCompanyTravelsAndATownCanBeRetriedFromArrival()
    {
        const SharedAtlas atlas = townWorth(3);
        Summer summer(1);
        must(summer.travelTo(0));
        Game game = summer.gameIn(atlas);
        VERIFY_CONTAINS(messageOf(summer.leaveTown(game)), "not over");
        game.morning().meetRequest(CastMember());
        game.morning().books().revenue = 5000;
        act(game, {"upgrade helper", "site 1", "stock 12", "open", "wait 1000", "next", "repeat", "open",
                   "wait 1000"});
        const Business evening = game.business();
        act(game, {"next"});
        VERIFY_CONTAINS(messageOf(attempt(game, "playon")), "another town");
        VERIFY_CONTAINS(messageOf(summer.leaveTown(Game(atlas, 1))), "no part");
        must(summer.leaveTown(resumed(saved(game))));
        QVERIFY(!summer.owns(game) && !summer.leaveTown(game));

        must(summer.travelTo(1));
        Game next = summer.gameIn(atlas);
        const Business arrival = next.business();
        QCOMPARE(arrival.books().openingCash, evening.cash());
        QVERIFY(arrival.has(Upgrade::Helper) && arrival.menu() == evening.menu() &&
                arrival.friendship(CastMember()));
        QVERIFY(arrival.notebook() == evening.notebook().forNextTown() && arrival.tally().cups == 0);
        const Books once = playWholeDay(next);
        must(summer.travelTo(1));
        Game again = summer.gameIn(atlas);
        QVERIFY(again.business() == arrival && playWholeDay(again) == once);
    }

    void ruinIsNoDeadEnd()
    {
        const SharedAtlas atlas = townWorth(0);
        Summer summer(1);
        must(summer.travelTo(0));
        Game game = summer.gameIn(atlas);
        must(game.morning().pay(Cost::Sundries, game.business().cash()));
        game.open();
        act(game, {"wait 1000", "next"});
        QVERIFY(game.business().isBankrupt());
        must(summer.leaveTown(game));
        must(summer.travelTo(0));
        QCOMPARE(summer.gameIn(atlas).business().cash(), atlas->scenario().startCash);
    }

    void aSummerSurvivesItsFileAndABadOneIsRefused()
    {
        Summer summer(UINT64_MAX);
        QVERIFY(must(readSummer(writeSummer(summer))) == summer);
        stayIn(0, townWorth(3), summer);
        must(summer.travelTo(1));
        const QByteArray bytes = writeSummer(summer);
        QVERIFY(must(readSummer(bytes)) == summer);
        const QString sample = sourcePath("tests/data/saves/version-2/sample.summer.json");
        QCOMPARE(must(readFile(sample).and_then(readSummer)).stars(), 3);

        const auto edited = [&](const char* from, const char* to) {
            return readSummer(QByteArray(bytes).replace(from, to));
        };
        const auto newer = edited(R"("version": 1)", R"("version": 2)");
        QVERIFY(!newer && newer.error().isFromNewerVersion);
        QVERIFY(!edited("gridcade-summer", "gridcade") && !edited(summerTowns()[1].id.c_str(), "atlantis"));
        QVERIFY(!edited(R"("stars": 3)", R"("stars": 4)") && !edited("lemonade", "limeade"));
        for (qsizetype size = 0; size < bytes.size() - 2; size += 7)
            QVERIFY(!readSummer(bytes.left(size)));
    }
};

QTEST_GUILESS_MAIN(SummerTest)
#include "summer_test.moc"
