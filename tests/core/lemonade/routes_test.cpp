#include "core/lemonade/town/routes.h"
#include "tests/support/support.h"

#include <QJsonDocument>

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

class RoutesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void cases_data()
    {
        QTest::addColumn<QJsonObject>("wanted");
        const QJsonArray routes = readJson("tests/data/routes.json").array();
        QCOMPARE(routes.size(), 40);
        for (int i = 0; i < routes.size(); ++i)
            QTest::addRow("%d", i) << routes[i].toObject();
    }

    void cases()
    {
        QFETCH(const QJsonObject, wanted);
        const auto town = std::get<Town>(levelFrom(wanted["level"].toObject()).content);
        const auto cell = [&](const char* key) {
            return town.cellOf({wanted[key][0].toInt(), wanted[key][1].toInt()});
        };
        Router router(town, wanted["mover"] == "car" ? Mover::Car : Mover::Person);
        router.find(cell("to"), cell("from")); // An earlier search must leave no trace.
        const Route route = router.find(cell("from"), cell("to"));
        if (wanted["cost"].isNull()) {
            QCOMPARE(route.status, Route::Status::None);
            return;
        }
        QCOMPARE(route.cost, wanted["cost"].toInteger());
        QVERIFY(route.steps.front() == cell("from") && route.steps.back() == cell("to"));
        std::int64_t sum = 0;
        for (std::size_t i = 1; i < route.steps.size(); ++i) {
            const std::int64_t length = squaredLength(route.steps[i] - route.steps[i - 1]);
            QVERIFY(length == 1 || length == 2);
            sum += std::int64_t{router.terrain().factor(route.steps[i])} *
                   (length == 1 ? edgeStepCost : cornerStepCost);
        }
        QCOMPARE(sum, route.cost);
    }

    void nobodySqueezesBetweenTwoHouses()
    {
        QCOMPARE(Router(townFrom({"pH", "Hp"}), Mover::Person).find({0, 0}, {1, 1}).status,
                 Route::Status::None);
        QCOMPARE(Router(townFrom({"pH", "pp"}), Mover::Person).find({0, 0}, {1, 1}).cost, 216);
        QCOMPARE(Router(townFrom({"pp", "pp"}), Mover::Person).find({0, 0}, {1, 1}).cost, 208);
    }

    void oneMayStartWhereOneCannotEnter()
    {
        Router router(townFrom({"Hgw"}), Mover::Person);
        QCOMPARE(router.find({0, 0}, {1, 0}).cost, 216);
        QCOMPARE(router.find({2, 0}, {2, 0}).status, Route::Status::Found);
        QCOMPARE(router.find({1, 0}, {2, 0}).status, Route::Status::None);
    }

    void hittingTheCapIsNotTheSameAsNoRoute()
    {
        QCOMPARE(Router(townFrom({"pppppppp"}), Mover::Person).find({0, 0}, {7, 0}, 3).status,
                 Route::Status::HitCap);
    }
};

QTEST_GUILESS_MAIN(RoutesTest)
#include "routes_test.moc"
