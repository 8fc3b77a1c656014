#include "core/lemonade/business/business.h"
#include "core/lemonade/day/weather.h"
#include "tests/support/street.h"

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

Cents packPrice(Supply supply)
{
    return specOf(supply).price;
}

Cents pitcherPrice()
{
    return packPrice(Supply::Lemons) + packPrice(Supply::Sugar) + packPrice(Supply::Ice) +
           packPrice(Supply::Cups);
}

Opinion opinionAt(WalkerKind kind, const Recipe& cup, int temperature)
{
    return opinionOf(Product::Lemonade, cup, {usualSugar[rowOf(kind)], temperature});
}

Game gameWith(StandType stand, Cents cash = ampleCash)
{
    Scenario scenario = calmScenario(60);
    scenario.programme.largestStand = StandType::Van;
    return {atlasOf(twoStreets(scenario)), 1, false,
            Company{cash, {.stand = stand, .products = every<Product>()}}};
}

} // namespace

class BusinessTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void moneyThatIsNotThereCannotBeSpent()
    {
        Business business(pitcherPrice() + 39);
        must(business.buyForPitcher(Product::Lemonade));
        QCOMPARE(business.cash(), 39);
        QCOMPARE(business.cupsLeft(), 12);
        QVERIFY(!business.buyPack(Supply::Lemons));
        QVERIFY(!business.buyForPitcher(Product::Lemonade));
        QCOMPARE(business.cash(), 39);
    }

    void onlyThisMorningsPacksCanBeReturned()
    {
        Business business(1000);
        must(business.buyPack(Supply::Cups));
        business.closeDay();
        business.startNextDay({0});
        must(business.buyPack(Supply::Cups));
        business.returnPack(Supply::Cups);
        business.returnPack(Supply::Cups);
        QCOMPARE(business.stock().amountOf(Supply::Cups), 12);
        QCOMPARE(business.cash(), 1000 - packPrice(Supply::Cups));
    }

    void iceKeepsOneDayAndLemonsThree()
    {
        Business business(1000);
        must(business.buyForPitcher(Product::Lemonade));
        for (const int lemons : {5, 5, 0}) {
            business.closeDay();
            QCOMPARE(business.stock().amountOf(Supply::Ice), 0);
            QCOMPARE(business.stock().amountOf(Supply::Lemons), lemons);
            QCOMPARE(business.books().lemonsSpoiled, 5 - lemons);
            business.startNextDay({0});
        }
    }

    void bankruptcyIsBeingUnableToOpen()
    {
        // Lemons, sugar and cups; lemonade can do without ice.
        const Cents least = pitcherPrice() - packPrice(Supply::Ice);
        QVERIFY(Business(least - 1).isBankrupt());
        Business business(least);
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
        VERIFY_CONTAINS(messageOf(business.buyUpgrade(Upgrade::Juicer)), "no room");
        business.sellUpgrade(Upgrade::Radio);
        const Cents left =
            10'000 - priceOf(Upgrade::Till) - priceOf(Upgrade::Helper) - specOf(Upgrade::Helper).wage;
        QCOMPARE(business.cash(), left);
        business.closeDay();
        business.startNextDay({0});
        QCOMPARE(business.books().spentOn(Cost::Wages), specOf(Upgrade::Helper).wage);
        business.sellUpgrade(Upgrade::Till);
        business.sellUpgrade(Upgrade::Helper);
        QCOMPARE(business.cash(), left + priceOf(Upgrade::Till) / 2);
    }

    void whatCannotBePaidForAgainLapsesOvernight()
    {
        Business business(priceOf(Upgrade::Helper) + specOf(Upgrade::Helper).wage + 200 + signPrice + 50);
        must(business.buyUpgrade(Upgrade::Helper));
        must(business.rentSite(1, 200));
        must(business.placeSign({}));
        business.closeDay();
        business.startNextDay({0, 200});
        QVERIFY(business.upgrades().empty() && business.site() == 0 && business.signs().empty());
        QCOMPARE(business.cash(), 50);
    }

    void theRecipeDecidesWhatAPitcherTakes()
    {
        Business business(1000);
        business.setDrink({.recipe = {.sugar = 8, .ice = 4}});
        must(business.buyForPitcher(Product::Lemonade));
        const Cents cost = pitcherPrice() + packPrice(Supply::Sugar) + packPrice(Supply::Ice);
        QCOMPARE(business.cash(), 1000 - cost);
        QCOMPARE(costOfCup(business.menu().front()), (cost + 6) / cupsPerPitcher);
        business.stock().mixPitcher(business.menu().front());
        business.setDrink({.recipe = {.sugar = 2, .ice = 5}});
        QCOMPARE(business.cupsLeft(), 9);
        QVERIFY((business.stock().pourCup(business.menu().front()) == Recipe{8, 5}));
        must(business.buyEmergencyIce());
        QCOMPARE(business.books().costs(), cost + emergencyIcePrice());
    }

    void aMenuHoldsWhatTheStandHasRoomFor()
    {
        Game game = gameWith(StandType::Table);
        act(game, {"add tea"});
        QCOMPARE(game.business().menu(), std::vector{usualDrink(rowNamed<Product>("tea"))});
        VERIFY_CONTAINS(messageOf(attempt(game, "drop tea")), "at least one");
        VERIFY_CONTAINS(messageOf(attempt(game, "price 50 lemonade")), "not on the menu");
        act(game, {"stand cart", "add cocoa", "price 95 cocoa"});
        QCOMPARE(game.business().menu().back().price, 95);
        VERIFY_CONTAINS(messageOf(attempt(game, "add mint")), "full");
        VERIFY_CONTAINS(messageOf(attempt(game, "add tea")), "already");
        VERIFY_CONTAINS(messageOf(attempt(game, "ice 1 cocoa")), "no ice");
        act(game, {"stand van"});
        QCOMPARE(game.business().cash(), ampleCash - specOf(StandType::Van).price);
        VERIFY_CONTAINS(messageOf(Business(1000).addDrink(rowNamed<Product>("tea"))), "do not know");
    }

    void stockBuysAndGivesBackForSeveralDrinks()
    {
        Game game = gameWith(StandType::Cart);
        const Business& business = game.business();
        const auto tea = rowNamed<Product>("tea");
        const Cents teaPitcher = pitcherPrice() - packPrice(Supply::Lemons) + packPrice(specOf(tea).madeOf);
        act(game, {"add tea", "stock 36", "stock 24 tea"});
        QCOMPARE(business.cupsLeft(Product::Lemonade), 36);
        QCOMPARE(business.cupsLeft(tea), 24);
        QCOMPARE(business.cupsLeft(), 60);
        QCOMPARE(business.books().costs(), 3 * pitcherPrice() + 2 * teaPitcher);
        act(game, {"stock 12", "pitcher tea"});
        QCOMPARE(business.cupsLeft(), 48);
        QCOMPARE(business.books().costs(), pitcherPrice() + 3 * teaPitcher);
        act(game, {"drop tea", "stock 0"});
        QCOMPARE(business.cash(), ampleCash);
    }

    void repeatStocksYesterdaysCupsAsFarAsTheCashGoes()
    {
        Game game = gameWith(StandType::Cart);
        act(game, {"add tea", "stock 36", "stock 24 tea", "open", "wait 1000", "next"});
        QCOMPARE(game.business().cupsLeft(), 0);
        act(game, {"repeat"});
        QCOMPARE(game.business().cupsLeft(Product::Lemonade), 36);
        QCOMPARE(game.business().cupsLeft(rowNamed<Product>("tea")), 24);
        const Business once = game.business();
        act(game, {"repeat"});
        QVERIFY(game.business() == once);

        Business poor(2 * pitcherPrice() + 1, {.menu = {{.wanted = 60}}});
        QVERIFY(!poor.stockUp(Product::Lemonade, 36));
        poor.restock();
        QCOMPARE(poor.cupsLeft(), 24);
        QCOMPARE(poor.cash(), 1);
    }

    void whatCannotBeGivenBackCannotRuinTheBusiness()
    {
        Game game = gameWith(StandType::Table, specOf(StandType::Cart).price);
        VERIFY_CONTAINS(messageOf(attempt(game, "stand cart")), "too little");
        QCOMPARE(game.phase(), Phase::Morning);
        VERIFY_CONTAINS(messageOf(Business(5000).buyRival(5000)), "too little");
        must(Business(5000 + pitcherPrice()).buyRival(5000));
    }

    void allInTheNotebookIsTrueAndSamplesFindTheVerySugar()
    {
        constexpr WalkerKind kind = WalkerKind::Jogger;
        for (int ideal = leastSugar; ideal <= mostSugar; ++ideal) {
            for (int sugar = leastSugar; sugar <= mostSugar; ++sugar) {
                Notebook notebook;
                const Notebook::Page& page = notebook.page(kind);
                notebook.noteRemark(kind, Product::Lemonade, sugar, ideal);
                QVERIFY(page.sugarFrom <= ideal && ideal <= page.sugarTo && !(notebook == Notebook()));
                for (int sample = 0; sample < 4; ++sample)
                    notebook.noteSample(kind, Product::Lemonade, (page.sugarFrom + page.sugarTo) / 2, ideal);
                QVERIFY(page.knowsSugar() && notebook.guessSugar(kind) == ideal);
                const Notebook next = notebook.forNextTown();
                QVERIFY(!next.page(kind).knowsSugar() && next.page(kind).tasted == page.tasted);
            }
        }
    }

    void eachKindHasItsOwnTaste()
    {
        QCOMPARE(opinionAt(WalkerKind::Commuter, {4, 2}, 24).satisfaction, 1000);
        QCOMPARE(opinionAt(WalkerKind::Child, {4, 2}, 29).satisfaction, 1000 - 480 - 150);
        QCOMPARE(opinionAt(WalkerKind::Child, {4, 2}, 29).verdict, Verdict::TooSour);
        QCOMPARE(opinionAt(WalkerKind::Jogger, {8, 2}, 24).verdict, Verdict::TooSweet);
        QCOMPARE(opinionAt(WalkerKind::Retiree, {6, 0}, 34).verdict, Verdict::TooWarm);
        QCOMPARE(opinionAt(WalkerKind::Retiree, {6, 5}, 14).verdict, Verdict::TooIcy);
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
