#include "core/lemonade/town/place_names.h"
#include "tests/support/days.h"

#include <set>

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

class PlacesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void buildingsDrawPeopleInProportionToTheirArea()
    {
        const QString grass(31, 'g');
        Town town = townFrom({grass, grass, grass, 'g' + QString(29, 'p') + 'g', grass});
        town.objects.put({15, 4}, {ObjectType::House});
        town.objects.put({2, 2}, {ObjectType::School});
        town.objects.put({26, 1}, {.type = ObjectType::School, .size = {3, 2}});
        const Crowd crowd({placesIn(town)}, town.scenario, false, {});
        double small = 0;
        double large = 0;
        for (std::uint64_t person = 0; person < 30'000; ++person) {
            const Arrival arrival = crowd.townsperson(Random(1, {person}));
            const Place& place = arrival.walker.destination;
            const bool isFromHouse = arrival.walker.motion.tile() == Cell{15, 4};
            if (isFromHouse && arrival.walker.kind == WalkerKind::Child && place.purpose == Purpose::School)
                ++(place.door.x < 15 ? small : large);
        }
        QVERIFY2(large / small > 5.3 && large / small < 6.7, qPrintable(QString::number(large / small)));
    }

    void enlargingTheOnlySchoolBringsMoreChildren()
    {
        const auto childrenWith = [](Footprint size) {
            Town town = townFrom({"gggggggH", "gggggggg", "pppppppp", "ggggSggg"});
            town.objects.put({0, 2 - size.y}, {.type = ObjectType::School, .size = size});
            const Crowd crowd({placesIn(town)}, town.scenario, false, {});
            int children = 0;
            for (std::uint64_t seed = 0; seed < 2000; ++seed)
                children += crowd.townsperson(Random(seed)).walker.kind == WalkerKind::Child ? 1 : 0;
            return children;
        };
        // Their share goes from 26 in 100 to 39 in 113, which is a third more.
        QVERIFY(childrenWith({3, 2}) > childrenWith({1, 1}) * 6 / 5);
    }

    void peopleStrollToTheEndOfAPierAndComeInOverBridgesButNotOnRails()
    {
        const auto places = placesIn(townFrom({"gggwwww", "gpjjjjw", "gggwwww", "ypppbbb", "gggwwww"}));
        QCOMPARE(places.size(), 2);
        QVERIFY(places[0].purpose == Purpose::Leisure && places[0].door == Cell(5, 1));
        QVERIFY(places[1].purpose == Purpose::OutOfTown && places[1].inside == Cell(7, 3));
    }

    void carsDriveOverBridges()
    {
        Traffic traffic(townFrom({"ggwwgw", "rrvvrv", "ggwwgw"}), 1);
        std::set<std::int64_t> columns;
        for (int tick = 0; tick < 900; ++tick) {
            traffic.tick();
            for (const Car& car : traffic.cars()) {
                QCOMPARE(car.motion.tile().y, 1);
                columns.insert(car.motion.tile().x);
            }
        }
        QVERIFY(columns.size() >= 6);
    }

    void aPlaceIsCalledByItsNameElseItsTypeElseTheNearestLabel()
    {
        Town town = townFrom({QString(40, 'g'), QString(40, 'g'), QString(40, 'p')});
        town.objects.put({0, 0}, {.type = ObjectType::School, .name = " Riverside\nSchool", .size = {3, 2}});
        town.objects.put({4, 0}, {ObjectType::Shop});
        town.objects.put({5, 0}, {.type = ObjectType::Own, .ownType = "own:kiosk"});
        town.objects.put({6, 0}, {.name = QString(500, 'a')});
        town.ownTypes.push_back({.id = "own:kiosk", .name = "Kiosk"});
        town.labels = {{{8, 2}, {"Mill Lane"}}, {{16, 0}, {"The Green"}}, {{10, 2}, {" "}}};
        QCOMPARE(placeNameAt(town, {2, 1}), "Riverside School");
        QCOMPARE(placeNameAt(town, {4, 0}), "Shop");
        QCOMPARE(placeNameAt(town, {5, 0}), "Kiosk");
        QCOMPARE(placeNameAt(town, {6, 0}).size(), 41);
        QCOMPARE(placeNameAt(town, {10, 2}), "Mill Lane");
        QCOMPARE(placeNameAt(town, {14, 1}), "The Green");
        QCOMPARE(placeNameAt(town, {39, 1}), "");
        QVERIFY(must(labelNear(town, {8, 1})).isStreet && !must(labelNear(town, {16, 1})).isStreet);
    }

    void boatsKeepToOpenWaterAndPassUnderBridges()
    {
        const Town town =
            townFrom({"wwwbvwwggggggww", "gggprgwggggggww", "gggprgwwjwwgggg", "gggprgwwwwuwwww"});
        const auto waterways = waterwaysIn(town, {});
        QCOMPARE(waterways.size(), 1);
        std::set<Ground> grounds;
        for (int tick = 0; tick < duskTick; ++tick) {
            const Motion boat = waterways.front().boatAt(0, tick);
            QVERIFY(town.contains(boat.tile()));
            grounds.insert(town.groundAt(boat.tile()));
            QVERIFY(stepsBetween(boat.position, boat.previous) <= 20);
        }
        QVERIFY(grounds ==
                std::set({Ground::Water, Ground::Footbridge, Ground::RoadBridge, Ground::RailBridge}));
    }
};

QTEST_GUILESS_MAIN(PlacesTest)
#include "places_test.moc"
