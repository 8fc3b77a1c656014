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
        QVERIFY(timetableOf(Game(releasedTown("school-square"), 1)).isEmpty());
        game.open();
        Day& day = *game.day();
        VehicleSprites sprites;
        sprites.setTileWidth(64);
        const auto drawnAt = [&](VehiclePart::Level level) {
            const auto parts = sprites.partsIn({-50, -50, 100, 100}, day.town(), day, 1, false);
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

    void trainsRollInFromTheCountryAndOutAgain()
    {
        const Town town = lineTown();
        const Surroundings country(town);
        const Railway railway(town, {3, 4});
        const RailLine& line = railway.lines().front();
        const ShownLine shown(Land(town, &country), line);
        int appearances = 0;
        for (int tick = 1; tick < line.firstTick + 2 * std::ssize(line.round); ++tick) {
            const ShownLine::Train before = shown.trainAt(tick - 1);
            const ShownLine::Train now = shown.trainAt(tick);
            const int pastTheEdge = std::max(-now.place.middle, now.place.middle - line.track.length());
            QVERIFY(std::abs(now.opacity - before.opacity) < 10);
            if (!line.tilesUnder(line.placeAt(tick)).empty())
                QCOMPARE(now.place.middle, line.placeAt(tick).middle);
            if (now.opacity == 0)
                continue;
            QCOMPARE(shown.opacityAt(now.place.middle), 255);
            QVERIFY(now.opacity == 255 || pastTheEdge > 8 * unitsPerTile);
            if (before.opacity == 0)
                ++appearances;
            else
                QVERIFY(std::abs(now.place.middle - before.place.middle) <= unitsPerTile / 7);
        }
        QVERIFY(appearances >= 4);
        // Without rails in the country, a train fades at the edge.
        QCOMPARE(ShownLine(town, line).opacityAt(-1), 0);
    }
};

QTEST_MAIN(TownLifeTest)
#include "town_life_test.moc"
