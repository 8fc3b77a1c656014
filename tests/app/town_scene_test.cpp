#include "app/lemonade/drawing/map_label.h"
#include "app/lemonade/drawing/morning_items.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/lemonade_screen.h"
#include "tests/support/app.h"
#include "tests/support/days.h"

#include <QBitmap>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

Camera cameraOn(QPointF middle, int tileWidth, QSize size = {640, 480})
{
    Camera camera;
    camera.setView(size, 1);
    camera.setLimits({.least = 0.25, .most = 256, .quantum = 4});
    camera.fit({}, {middle, QSizeF(1e-6, 1e-6)}, tileWidth);
    return camera;
}

QImage pictureOf(TownPainter& painter, const Camera& camera)
{
    QImage picture(camera.view().size(), QImage::Format_RGB32);
    QPainter pen(&picture);
    painter.paint(pen, camera);
    pen.end();
    return picture;
}

QImage pictureOf(const Town& town, const Camera& camera)
{
    TownPainter painter(town);
    return pictureOf(painter, camera);
}

QImage pictureWithWalker(const SharedAtlas& atlas, const Camera& camera, std::optional<Point> at)
{
    DayPlan plan;
    if (at) {
        Walker& walker = plan.arrivals.emplace_back().walker;
        walker.motion.placeAt(*at);
        walker.motion.travelled = 1000;
        walker.motion.follow({*at + Cell{1, 0}, *at + Cell{900, 0}, {}});
    }
    Day day(atlas, Business(), plan);
    day.tick();
    TownPainter painter(day.town());
    painter.show(day, 0);
    return pictureOf(painter, camera);
}

std::vector<QPoint> differences(const QImage& one, const QImage& other)
{
    std::vector<QPoint> pixels;
    for (int y = 0; y < one.height(); ++y) {
        for (int x = 0; x < one.width(); ++x) {
            if (one.pixel(x, y) != other.pixel(x, y))
                pixels.emplace_back(x, y);
        }
    }
    return pixels;
}

Town plaza(int side)
{
    Town town{.layout = Layout::Diamond, .ground = {side, side, Ground::Pavement}};
    town.objects.put({0, 0}, {ObjectType::Stand});
    return town;
}

TownObject schoolOf(Footprint size)
{
    return {.type = ObjectType::School, .facing = Facing::SouthWest, .variant = 1, .size = size};
}

/// Returns the pixels that an object covers fully.
QRegion solidPartOf(const Town& town, Cell anchor, const Camera& camera)
{
    ObjectSprites sprites;
    sprites.setTileWidth(static_cast<int>(camera.scale()));
    const ObjectSprite sprite = sprites.sprite(town, anchor, town.objects.at(anchor));
    const QImage image = sprite.picture.toImage();
    QRegion solid;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0, start = 0; x <= image.width(); ++x) {
            if (x < image.width() && qAlpha(image.pixel(x, y)) == 255)
                continue;
            solid += QRect(start, y, x - start, 1);
            start = x + 1;
        }
    }
    return solid.translated(camera.toView(projectCentre(anchor)).toPoint() + sprite.offset);
}

Canvas& boardOf(const Session& app)
{
    return app.window.currentTab()->canvas();
}

template <typename Item>
std::vector<Item*> visibleItems(const Session& app)
{
    std::vector<Item*> shown;
    for (QGraphicsItem* item : boardOf(app).items()) {
        if (auto* wanted = dynamic_cast<Item*>(item); wanted && item->isVisible())
            shown.push_back(wanted);
    }
    return shown;
}

const EdgeMarker* markerSaying(const Session& app, const QString& start)
{
    for (const EdgeMarker* marker : visibleItems<EdgeMarker>(app)) {
        if (marker->sight().text.startsWith(start))
            return marker;
    }
    return nullptr;
}

bool sees(const Session& app, Cell cell)
{
    const Camera& camera = boardOf(app).camera();
    return camera.view().contains(camera.toView(projectCentre(cell)).toPoint());
}

/// Returns a town that can be played, with a pitch called Far End a long way from the stand.
Town spreadTown()
{
    Town town = plaza(70);
    town.objects.put({3, 0}, {ObjectType::House});
    town.objects.put({0, 3}, {ObjectType::Shop});
    town.objects.put({40, 20}, {.type = ObjectType::Pitch, .name = "Far End"});
    return town;
}

void play(App& app, const Town& town)
{
    app.open({town});
    QVERIFY(QTest::qWaitFor([&] { return app.session<LemonadeSession>().hasGame(); }));
    QApplication::processEvents();
}

} // namespace

class TownSceneTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void aLargeBuildingHidesWhatIsBehindItAndNothingInFront_data()
    {
        QTest::addColumn<int>("x");
        QTest::addColumn<int>("y");
        QTest::newRow("long in x") << 5 << 1;
        QTest::newRow("long in y") << 2 << 4;
    }

    void aLargeBuildingHidesWhatIsBehindItAndNothingInFront()
    {
        QFETCH(int, x);
        QFETCH(int, y);
        const Cell anchor{5, 5};
        const TownObject school = schoolOf({static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y)});
        const Rect cells = school.cellsFrom(anchor);
        const Town bare = plaza(14);
        Town built = bare;
        built.objects.put(anchor, school);
        const Camera camera = cameraOn(projectCentre(anchor), 48, {340, 260});
        const QRegion solid = solidPartOf(built, anchor, camera);
        const QImage empty = pictureOf(bare, camera);
        const QImage alone = pictureOf(built, camera);
        const SharedAtlas bareAtlas = atlasOf(bare);
        const SharedAtlas builtAtlas = atlasOf(built);
        const QImage emptyDay = pictureWithWalker(bareAtlas, camera, {});
        const QImage aloneDay = pictureWithWalker(builtAtlas, camera, {});

        std::array<int, 2> overlaps{};
        const auto check = [&](Cell cell, const QImage& thing, const QImage& without, const QImage& both,
                               const QImage& building) {
            const bool isInFront = cell.x > cells.right || cell.y > cells.bottom;
            int shared = 0;
            int shown = 0;
            for (const QPoint pixel : differences(thing, without)) {
                shared += solid.contains(pixel) ? 1 : 0;
                shown += solid.contains(pixel) && both.pixel(pixel) != building.pixel(pixel) ? 1 : 0;
            }
            overlaps[isInFront ? 1 : 0] += shared;
            // The faintest edge of a thing may leave a pixel as it was.
            const bool isRight = isInFront ? shown >= shared * 9 / 10 : shown == 0;
            QVERIFY2(isRight,
                     qPrintable(QString("%1, %2: %3 of %4").arg(cell.x).arg(cell.y).arg(shown).arg(shared)));
        };
        forEachCell({cells.left - 1, cells.top - 1, cells.right + 1, cells.bottom + 1}, [&](Cell cell) {
            const bool isBeside = (cell.x < cells.left && cell.y > cells.bottom) ||
                                  (cell.x > cells.right && cell.y < cells.top);
            if (cells.contains(cell) || isBeside)
                return;
            check(cell, pictureWithWalker(bareAtlas, camera, centreOfTile(cell)), emptyDay,
                  pictureWithWalker(builtAtlas, camera, centreOfTile(cell)), aloneDay);
            std::array towns{bare, built};
            for (Town& town : towns)
                town.objects.put(cell, {ObjectType::Tree});
            check(cell, pictureOf(towns[0], camera), empty, pictureOf(towns[1], camera), alone);
        });
        QVERIFY(overlaps[0] > 100 && overlaps[1] > 100);
    }

    void aLargeBuildingIsFoundWhereverItIsDrawn()
    {
        Town town = plaza(20);
        town.objects.put({5, 5}, schoolOf({8, 3}));
        const Camera camera = cameraOn(projectCentre({8, 6}), 64);
        TownPainter painter(town);
        const QRegion solid = solidPartOf(town, {5, 5}, camera);
        QVERIFY(solid.boundingRect().width() > 200);
        for (const QRect& part : solid)
            QCOMPARE(painter.topCellAt(camera, part.topLeft()), (Cell{5, 5}));
        QCOMPARE(painter.topCellAt(camera, camera.toView(projectCentre({10, 11}))), (Cell{10, 11}));
    }

    void aPatchedPictureIsTheSameAsANewOne()
    {
        Town town{.ground = {12, 30, Ground::Water}};
        TownPainter painter(town);
        Camera camera = cameraOn({9, 2}, 24, {300, 220});
        Random random(5);
        for (int edit = 0; edit < 60; ++edit) {
            const Cell cell = town.cellOf({random.below(12), random.below(30)});
            if (edit % 3 == 0) {
                town.objects.clearArea(Rect::around(cell, 2));
                town.objects.put(cell, {.type = ObjectType::School, .size = {3, 2}});
            } else {
                const Cell way = fourWays[random.below(4)];
                const auto ground = static_cast<Ground>(random.below(static_cast<int>(groundLetters.size())));
                for (int step = 0; step < 7 && town.contains(cell + way * step); ++step)
                    town.ground[town.slotOf(cell + way * step)] = ground;
            }
            camera.pan(QPointF(random.between(-9, 9), random.between(-9, 9)));
            painter.showEdited(town, 0, nullptr);
            const QImage patched = pictureOf(painter, camera);
            if (edit % 6 != 5)
                continue;
            TownPainter fresh(town);
            fresh.showEdited(town, 0, nullptr);
            QCOMPARE(differences(patched, pictureOf(fresh, camera)).size(), std::size_t{0});
        }
    }

    void aPannedPictureIsLitLikeANewOne()
    {
        constexpr QRgb dusk = 0xFF9080C0;
        QPoint origin;
        const auto paint = [&](QPainter& painter, const QRect& area) {
            painter.fillRect(area, Qt::darkGreen);
            painter.fillRect(QRect(origin + QPoint(-5, 20), QSize(70, 9)), Qt::gray);
            return std::vector<Standing>();
        };
        Backdrop panned;
        for (const QPoint step : {QPoint(), QPoint(7, 3), QPoint(-11, 5), QPoint(2, -13)}) {
            origin += step;
            Backdrop fresh;
            panned.update({60, 50}, origin, paint);
            fresh.update({60, 50}, origin, paint);
            QCOMPARE(panned.frameWith({}, dusk), fresh.frameWith({}, dusk));
        }
    }

    void noWaterShowsThroughADeckAtAnyZoom()
    {
        const Town town{.layout = Layout::Diamond, .ground = {60, 60, Ground::RoadBridge}};
        for (const int tileWidth : {16, 20, 44, 100, 256}) {
            const QImage picture = pictureOf(town, cameraOn({0.3, 15.1}, tileWidth, {160, 100}));
            QImage plain = picture;
            plain.fill(0xFF5B6270);
            QCOMPARE(differences(picture, plain).size(), std::size_t{0});
        }
    }

    void aFootbridgeRisesSmoothlyFromBothBanks()
    {
        const Town town = townFrom({"ggwwwgg", "ppbbbpp", "ggwwwgg"});
        double before = 0;
        for (int step = 0; step < 140; ++step) {
            const double height = deckHeightAt(town, project(step / 20.0, 1.3));
            QVERIFY(std::abs(height - before) < 0.02);
            QCOMPARE(height > 0, step > 40 && step < 100);
            before = height;
        }
    }

    void aStreetLooksTheSameOverWaterOfAnyShape_data()
    {
        QTest::addColumn<Town>("town");
        QTest::newRow("square") << townFrom({"gggwwggg", "pppbbppp", "rrrvvrrr", "pppbbppp", "gggwwggg"});
        QTest::newRow("skew") << townFrom({"gwwggggg", "ppbbpppp", "rrrvvrrr", "ppppbbpp", "gggggwwg"});
        QTest::newRow("narrow") << townFrom({"gggwgggg", "pppbpppp", "rrrvrrrr", "pppbpppp", "gggwgggg"});
        QTest::newRow("bend") << townFrom({"gwgggggg", "pbpppppp", "rvvvvvvr", "ppppppbp", "ggggggwg"});
    }

    void aStreetLooksTheSameOverWaterOfAnyShape()
    {
        QFETCH(const Town, town);
        const Town dry = townFrom({"gggggggg", "pppppppp", "rrrrrrrr", "pppppppp", "gggggggg"});
        const Camera camera = cameraOn(projectCentre({4, 2}), 64);
        const QImage bridged = pictureOf(town, camera);
        const QImage plain = pictureOf(dry, camera);
        // This takes in the road and both kerbs, and keeps clear of the railings.
        for (int along = 20; along < 140; ++along) {
            for (int across = 35; across < 65; ++across) {
                const QPointF point = project(along / 20.0, across / 20.0);
                const QPoint pixel = camera.toView(point).toPoint();
                QCOMPARE(deckHeightAt(town, point), 0.0);
                QCOMPARE(bridged.pixel(pixel), plain.pixel(pixel));
            }
        }
    }

    void aDeckHidesBoatsButNotPeople()
    {
        const auto square = [](Qt::GlobalColor colour) {
            QImage image(1, 1, QImage::Format_ARGB32_Premultiplied);
            image.fill(colour);
            return QPixmap::fromImage(image);
        };
        Backdrop backdrop;
        backdrop.update({1, 1}, {}, [&](QPainter&, const QRect&) {
            return std::vector<Standing>{{deckLevel + 100, {}, square(Qt::red)}};
        });
        const auto shows = [&](int depth, bool isAfloat) {
            return backdrop.frameWith({{depth, {}, square(Qt::blue), 255, isAfloat}}, whiteLight)
                       .pixel(0, 0) == 0xFF0000FF;
        };
        QVERIFY(shows(50, false) && !shows(50, true) && shows(150, true));
    }

    void railsCarryOnEvenIfTheyBendJustBeforeTheEdge()
    {
        Town town{.layout = Layout::Diamond, .ground = {10, 10}};
        for (const Cell cell : {Cell{8, 2}, {8, 3}, {8, 4}, {8, 5}, {9, 5}})
            town.ground[cell] = Ground::Rails;
        QCOMPARE(Surroundings(town).groundAt({12, 5}), Ground::Rails);
    }

    void roadsRailsAndRiversCarryOnPastTheEdge()
    {
        for (const Layout layout : {Layout::ZigzagOdd, Layout::ZigzagEven, Layout::Diamond}) {
            for (const Ground ground : {Ground::Road, Ground::Rails, Ground::Water}) {
                for (const Cell way : fourWays) {
                    Town town{.layout = layout, .ground = {15, 27}};
                    Cell end = town.cellOf({7, 13});
                    for (; town.contains(end); end = end + way)
                        town.ground[town.slotOf(end)] = ground;
                    const Surroundings country(town);
                    int near = 0;
                    forEachCell(Rect::around(end, 1), [&](Cell cell) {
                        near += !town.contains(cell) && country.groundAt(cell) == ground ? 1 : 0;
                    });
                    QVERIFY(near > 0);
                    for (int step = 0; step < 100 && ground != Ground::Water; ++step) {
                        QCOMPARE(country.groundAt(end + way * step), ground);
                        QVERIFY(!country.sceneryAt(end + way * step));
                    }
                }
            }
        }
        const Surroundings sea(Town{.ground = {1, 1, Ground::Water}});
        QCOMPARE(sea.groundAt({-500, -500}), Ground::Water);
    }

    void theEditorHazesAllOfTheCountryAlike()
    {
        // Past the edge, the river winds under the street and behind the houses.
        const Town town = townFrom({"gggggg", "wwwwww", "pppppp", "rrrrrr", "pppppp", "gggggg"});
        const Camera camera = cameraOn(projectCentre({13, 3}), 48, {240, 200});
        QImage expected = pictureOf(town, camera);
        QPainter(&expected).fillRect(expected.rect(), QColor(226, 234, 240, 165));
        TownPainter painter(town);
        painter.showEdited(town, 0, nullptr);
        const QImage edited = pictureOf(painter, camera);
        const auto isClose = [](uchar one, uchar other) { return std::abs(one - other) <= 6; };
        QVERIFY(std::equal(edited.bits(), edited.bits() + edited.sizeInBytes(), expected.bits(), isClose));
    }

    void theCountryFillsTheViewAtAnyZoom()
    {
        const Town town = releasedTown("junction")->town();
        for (const int tileWidth : {1, 4, 8, 16, 256}) {
            const QImage picture = pictureOf(town, cameraOn({0, 0}, tileWidth, {200, 120}));
            QImage sky = picture;
            sky.fill(0xFFBFE3EE);
            QCOMPARE(differences(picture, sky).size(), std::size_t{200} * 120);
        }
    }

    void aSmallerWindowNeverZoomsTheEditorIn()
    {
        for (const int side : {8, 24, 48, 200}) {
            const Town town = plaza(side);
            TownPainter painter(town);
            painter.showEdited(town, 0, nullptr);
            Camera camera;
            camera.setLimits(painter.limits());
            double before = camera.limits().most;
            for (int width = 3000; width >= 700; width -= 100) {
                camera.setView({width, width * 7 / 10}, 1);
                painter.fit(camera);
                QVERIFY(camera.scale() <= before);
                before = camera.scale();
            }
            const QRectF view(camera.pointAt({}), camera.pointAt(camera.view().bottomRight()));
            QCOMPARE(view.contains(painter.limits().area), side <= 24);
        }
    }

    void namesFollowStreetsAndThinOutFromAfar()
    {
        Town town = townFrom({"gggrgggg", "rrrrrrrr", "gggrgggg", "gggrgggg", "gggrgggg", "gggrgggg"});
        town.labels = {{{6, 1}, {"<b>High</b>"}}, {{3, 5}, {"Low"}}, {{7, 5}, {"Green"}}};
        const std::vector<Lettering> all{
            {{6, 1}, "<b>High</b>", Cell{1, 0}}, {{3, 5}, "Low", Cell{0, -1}}, {{7, 5}, "Green"}};
        QVERIFY(letteringsInView(town, cameraOn(projectCentre({5, 3}), 96)) == all);
        QCOMPARE(letteringsInView(town, cameraOn(projectCentre({5, 3}), 16)).size(), std::size_t{1});
    }

    void labelsAndNamesShowInPlayAndInTheEditor()
    {
        Town town = spreadTown();
        town.labels[{2, 2}] = {"Market Square"};
        town.objects.put({1, 0}, {.type = ObjectType::House, .name = "Rose Cottage"});
        App app;
        play(app, town);
        for (int mode = 0; mode < 2; ++mode) {
            QCOMPARE(visibleItems<MapLabel>(app).size(), std::size_t{1});
            Q_EMIT boardOf(app).moved(boardOf(app).camera().toView(projectCentre({1, 0}) - QPointF(0, 0.3)));
            QCOMPARE(visibleItems<NameTag>(app).at(0)->text(), "Rose Cottage");
            Q_EMIT boardOf(app).pointerLeft();
            QVERIFY(visibleItems<NameTag>(app).empty());
            app.press(Qt::Key_F5);
            QApplication::processEvents();
        }
    }

    void playStartsCloseAndOneKeyShowsTheWholeTown()
    {
        App app;
        play(app, spreadTown());
        const Camera& camera = boardOf(app).camera();
        QVERIFY(sees(app, {0, 0}) && !sees(app, {40, 20}));
        for (const WalkerKind kind : {WalkerKind::Commuter, WalkerKind::Jogger, WalkerKind::Retiree}) {
            CrowdSprites sprites;
            sprites.setTileWidth(static_cast<int>(camera.scale()));
            Walker walker;
            walker.kind = kind;
            QVERIFY(QRegion(sprites.walker(walker, 0).mask()).boundingRect().height() >= 48);
        }

        boardOf(app).panBy({-70, -30});
        const QPointF chosen = camera.toView(QPointF(3, 3));
        app.press(Qt::Key_W);
        QVERIFY(sees(app, {0, 0}) && sees(app, {69, 0}) && sees(app, {0, 69}) && sees(app, {69, 69}));
        QVERIFY(visibleItems<EdgeMarker>(app).empty());
        app.press(Qt::Key_W);
        QCOMPARE(camera.toView(QPointF(3, 3)), chosen);

        app.press({Qt::Key_B, Qt::Key_Return});
        QTRY_VERIFY(app.session<LemonadeSession>().isStandOpen());
        QCOMPARE(camera.toView(QPointF(3, 3)), chosen);
    }

    void theFormsOfPeopleWhoHaveLeftAreNotAllKept()
    {
        CrowdSprites sprites;
        sprites.setTileWidth(256);
        Walker walker;
        qsizetype drawn = 0;
        for (std::size_t kind = 0; kind < kindCount; ++kind) {
            for (int form = 0; form < 48; ++form) {
                sprites.beginFrame(10);
                walker.kind = static_cast<WalkerKind>(kind);
                walker.looks = form / 2;
                walker.hasCup = form % 2 == 0;
                const QPixmap sprite = sprites.walker(walker, 0);
                drawn += qsizetype{sprite.width()} * sprite.height();
                QCOMPARE(sprites.walker(walker, 0).cacheKey(), sprite.cacheKey());
            }
        }
        QVERIFY(drawn > 2'000'000 && sprites.pixelsKept() <= 2'000'000);
    }

    void noGroundHasBlackInItsThumbnail()
    {
        const Town town = spreadTown();
        for (std::size_t ground = 0; ground < groundSpecs.size(); ++ground) {
            const editor::PaletteEntry entry{.paint = {0, static_cast<int>(ground)}};
            const QImage picture = TownPainter(town).thumbnail(entry, 52).toImage();
            const QColor middle = picture.pixelColor(26, 22);
            QVERIFY2(middle.alpha() == 255 && middle.value() > 50, groundSpecs[ground].id.data());
        }
    }

    void aMarkerNeverCoversTheLabelOfASite()
    {
        App app;
        Town town = spreadTown();
        town.objects.put({10, 5}, {.type = ObjectType::Pitch, .name = "On the Way"});
        play(app, town);
        int compared = 0;
        // The nearer site crosses the edge of the view just where the far one's marker would be.
        for (int step = 0; step <= 40; ++step) {
            boardOf(app).glideTo(projectCentre({10, 5}) * step / 40, true);
            for (const SiteTag* tag : visibleItems<SiteTag>(app)) {
                for (const EdgeMarker* marker : visibleItems<EdgeMarker>(app)) {
                    QVERIFY(tag->opacity() == 0 || !marker->box().intersects(tag->box()));
                    ++compared;
                }
            }
        }
        QVERIFY(compared > 0);
    }

    void markersLeadToWhatIsOutOfView()
    {
        App app;
        play(app, spreadTown());
        QVERIFY(!markerSaying(app, "Your stand"));
        const EdgeMarker* marker = markerSaying(app, "Far End");
        QVERIFY(marker && QRectF(boardOf(app).camera().view()).contains(marker->box()));
        QTest::mouseClick(boardOf(app).viewport(), Qt::LeftButton, {}, marker->box().center().toPoint());
        QTRY_VERIFY(sees(app, {40, 20}));
        QCOMPARE(app.session<LemonadeSession>().businessGame()->business().site(), 1);
        // Renting a site by key takes the view along.
        app.press(Qt::Key_V);
        QTRY_VERIFY(sees(app, {0, 0}));

        boardOf(app).glideTo(projectCentre({40, 20}), true);
        QVERIFY(markerSaying(app, "Your stand"));
        app.press(Qt::Key_H);
        QTRY_VERIFY(sees(app, {0, 0}));
        // So does opening the stand.
        boardOf(app).glideTo(projectCentre({40, 20}), true);
        app.press({Qt::Key_B, Qt::Key_Return});
        QTRY_VERIFY(sees(app, {0, 0}));
    }
};

QTEST_MAIN(TownSceneTest)
#include "town_scene_test.moc"
