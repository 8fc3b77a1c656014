#include "app/lemonade/drawing/vehicle_sprites.h"
#include "app/lemonade/people_words.h"
#include "app/lemonade/train_words.h"
#include "tests/support/app.h"
#include "tests/support/days.h"

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

Town lineTown()
{
    Town town =
        townFrom({"wwwwwwwwwwwwww", "tttttttttttttt", "gggggggggggggg", "pppppppppppppp", "gHgSgggggggggg"});
    town.objects.put({6, 2}, {.type = ObjectType::Station, .size = {3, 1}});
    return town;
}

} // namespace

class TownLifeTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void errandsNamePlaces()
    {
        Town town = lineTown();
        town.objects.put({9, 4}, {.type = ObjectType::School, .name = "Riverside %2 School"});
        town.objects.put({11, 4}, {.type = ObjectType::Own, .ownType = "own:mill"});
        town.ownTypes.push_back({.id = "own:mill", .name = "Old Mill", .role = Purpose::Work});
        const auto errandTo = [&](Cell anchor) {
            return errandOf({.destination = must(placeOf(town, anchor))}, town);
        };
        QCOMPARE(errandTo({1, 4}), "On the way home");
        QCOMPARE(errandTo({9, 4}), "On the way to Riverside %2 School");
        QCOMPARE(errandTo({11, 4}), "Going to work at the Old Mill");
        town.labels = {{{4, 3}, {"Mill Lane"}}};
        QCOMPARE(errandTo({1, 4}), "Going home to Mill Lane");
        QCOMPARE(errandTo({6, 2}), "Catching a train at the station on Mill Lane");
        QCOMPARE(errandTo({9, 4}), "On the way to Riverside %2 School on Mill Lane");
    }

    void theTrainIsAnnouncedAndDrawn()
    {
        Game game(atlasOf(lineTown()), 1);
        VERIFY_CONTAINS(timetableOf(game), "trains bring");
        QVERIFY(timetableOf(Game(shippedTown("school-square"), 1)).isEmpty());
        game.open();
        Day& day = *game.day();
        VehicleSprites sprites;
        sprites.setTileWidth(64);
        const auto drawnAt = [&](VehiclePart::Level level) {
            const auto parts = sprites.partsIn({-50, -50, 100, 100}, day, 1, false);
            return std::ranges::count_if(
                parts, [&](const VehiclePart& part) { return part.level == level && !part.sprite.isNull(); });
        };
        QCOMPARE(drawnAt(VehiclePart::Level::Ground), 0);
        QCOMPARE(drawnAt(VehiclePart::Level::Water), 2);
        const TrainCall call = day.trainloads().front().call;
        run(day, [&] { return day.ticks() == call.tick - 30; });
        QCOMPARE(drawnAt(VehiclePart::Level::Air), 1);
        run(day, [&] { return day.ticks() == call.tick + 60; });
        QCOMPARE(nextTrainOf(day), "Now");
        QCOMPARE(drawnAt(VehiclePart::Level::Ground), 4);
    }
};

QTEST_MAIN(TownLifeTest)
#include "town_life_test.moc"
