#include "core/lemonade/business/business.h"
#include "core/lemonade/day/weather.h"
#include "tests/support/support.h"

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

class BusinessTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void moneyThatIsNotThereCannotBeSpent()
    {
        Business business(300);
        must(business.buyForPitcher());
        QCOMPARE(business.cash(), 39);
        QCOMPARE(business.cupsLeft(), 12);
        QVERIFY(!business.buyPack(Supply::Sugar));
        QVERIFY(!business.buyForPitcher());
        QCOMPARE(business.cash(), 39);
    }

    void onlyThisMorningsPacksCanBeReturned()
    {
        Business business(1000);
        must(business.buyPack(Supply::Cups));
        business.closeDay();
        business.startNextDay(0);
        must(business.buyPack(Supply::Cups));
        business.returnPack(Supply::Cups);
        business.returnPack(Supply::Cups);
        QCOMPARE(business.stock().amountOf(Supply::Cups), 12);
        QCOMPARE(business.cash(), 952);
    }

    void iceKeepsOneDayAndLemonsThree()
    {
        Business business(1000);
        must(business.buyForPitcher());
        for (const int lemons : {5, 5, 0}) {
            business.closeDay();
            QCOMPARE(business.stock().amountOf(Supply::Ice), 0);
            QCOMPARE(business.stock().amountOf(Supply::Lemons), lemons);
            QCOMPARE(business.books().lemonsSpoiled, 5 - lemons);
            business.startNextDay(0);
        }
    }

    void bankruptcyIsBeingUnableToOpen()
    {
        // Lemons, sugar and cups; lemonade can do without ice.
        QVERIFY(Business(212).isBankrupt());
        Business business(213);
        must(business.buyPack(Supply::Ice));
        QVERIFY(!business.isBankrupt());
        business.closeDay();
        QVERIFY(business.isBankrupt());
    }

    void threeUpgradesFitAndSellForHalfAfterTheFirstMorning()
    {
        Business business(10'000);
        for (const Upgrade upgrade : {Upgrade::Till, Upgrade::Radio, Upgrade::Helper})
            must(business.buyUpgrade(upgrade));
        VERIFY_CONTAINS(messageOf(business.buyUpgrade(Upgrade::Juicer)), "three");
        business.sellUpgrade(Upgrade::Radio);
        const Cents left =
            10'000 - priceOf(Upgrade::Till) - priceOf(Upgrade::Helper) - specOf(Upgrade::Helper).wage;
        QCOMPARE(business.cash(), left);
        business.closeDay();
        business.startNextDay(0);
        QCOMPARE(business.books().spentOn(Cost::Wages), specOf(Upgrade::Helper).wage);
        business.sellUpgrade(Upgrade::Till);
        business.sellUpgrade(Upgrade::Helper);
        QCOMPARE(business.cash(), left + priceOf(Upgrade::Till) / 2);
    }

    void whatCannotBePaidForAgainLapsesOvernight()
    {
        Business business(550);
        must(business.buyUpgrade(Upgrade::Helper));
        must(business.rentSite(1, 200));
        must(business.placeSign({}));
        business.closeDay();
        business.startNextDay(200);
        QVERIFY(business.upgrades().empty() && business.site() == 0 && business.signs().empty());
        QCOMPARE(business.cash(), 50);
    }

    void theRecipeDecidesWhatAPitcherTakes()
    {
        Business business(1000);
        business.setRecipe({.sugar = 8, .ice = 4});
        must(business.buyForPitcher());
        QCOMPARE(business.cash(), 1000 - 125 - 80 - 96 - 48);
        QCOMPARE(costOfCup(business.recipe()), 29);
        business.mixPitcher();
        business.setRecipe({.sugar = 2, .ice = 5});
        QCOMPARE(business.cupsLeft(), 9);
        QVERIFY((business.pourCup() == Recipe{8, 5}));
        must(business.buyEmergencyIce());
        QCOMPARE(business.books().costs(), 349 + 96);
    }

    void eachKindHasItsOwnTaste()
    {
        QCOMPARE(opinionOf(WalkerKind::Commuter, {4, 2}, 24).satisfaction, 1000);
        QCOMPARE(opinionOf(WalkerKind::Child, {4, 2}, 29).satisfaction, 1000 - 480 - 150);
        QCOMPARE(opinionOf(WalkerKind::Child, {4, 2}, 29).verdict, Verdict::TooSour);
        QCOMPARE(opinionOf(WalkerKind::Jogger, {8, 2}, 24).verdict, Verdict::TooSweet);
        QCOMPARE(opinionOf(WalkerKind::Retiree, {6, 0}, 34).verdict, Verdict::TooWarm);
        QCOMPARE(opinionOf(WalkerKind::Retiree, {6, 5}, 14).verdict, Verdict::TooIcy);
    }

    void reputationDriftsOvernightAndSetsWhatPeoplePay()
    {
        Reputation reputation;
        for (int i = 0; i < 20; ++i)
            reputation.hear(1000);
        QCOMPARE(reputation.scale(100), 100);
        reputation.settle();
        QCOMPARE(reputation.scale(100), 120);
        reputation.settle();
        QCOMPARE(reputation.value(), 750);
    }

    void everySeedDealsTheSameHeatAndRainInAnotherOrder()
    {
        const auto week = [](int seed) {
            std::pair<QList<int>, QList<bool>> days;
            for (int day = 1; day <= 7; ++day) {
                days.first << weatherOn(day, {.rainChance = 30}, seed).temperature;
                days.second << weatherOn(day, {.rainChance = 30}, seed).rain;
            }
            return days;
        };
        for (int seed = 1; seed < 30; ++seed) {
            QVERIFY(std::ranges::is_permutation(week(seed).first, week(0).first));
            QVERIFY(week(seed).second.count(true) == 2 && !week(seed).second.first());
        }
        QVERIFY(week(1) != week(0));
    }

    void theForecastIsUsuallyRight()
    {
        int rainy = 0;
        int right = 0;
        for (int day = 1; day <= 1000; ++day) {
            const Weather weather = weatherOn(day, {}, 4);
            const Weather forecast = forecastFor(day, {}, 4);
            QVERIFY(weather.temperature >= 12 && weather.temperature <= 36);
            QVERIFY(std::abs(weather.temperature - forecast.temperature) <= 3);
            rainy += weather.rain ? 1 : 0;
            right += weather.rain == forecast.rain ? 1 : 0;
        }
        QVERIFY(std::abs(rainy - 200) < 45 && std::abs(right - 850) < 45);
    }
};

QTEST_GUILESS_MAIN(BusinessTest)
#include "business_test.moc"
