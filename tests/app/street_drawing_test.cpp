#include "app/lemonade/drawing/effects.h"
#include "app/lemonade/drawing/projection.h"
#include "app/lemonade/drawing/sights.h"
#include "app/lemonade/drawing/town_painter.h"
#include "app/lemonade/people_words.h"
#include "app/lemonade/words.h"
#include "core/lemonade/people/cast.h"
#include "tests/support/app.h"
#include "tests/support/days.h"

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

constexpr Cell standTile{4, 1};

Town beachTown(std::vector<Twist> twists = {})
{
    Town town =
        townFrom({"gggggggggg", "gHggSgggHg", "pppppppppp", "pppppppppp", "ssssssssss", "wwwwwwwwww"});
    town.scenario.programme.twists = std::move(twists);
    return town;
}

Business stockedBusiness()
{
    Business business(5000);
    must(business.stockUp(Product::Lemonade, 3 * cupsPerPitcher));
    return business;
}

/// Returns a day with only these people in it, who stand in the street.
Day dayOf(std::vector<Walker> people, DayPlan plan = {}, const Town& town = beachTown(),
          const Business& business = stockedBusiness())
{
    for (int id = 0; Walker & walker : people) {
        walker.id = id++;
        walker.activity = Activity::Standing;
        walker.standsFor = duskTick;
        walker.motion.placeAt(centreOfTile({3 + id, 3}));
        walker.motion.travelled = unitsPerTile;
        plan.arrivals.push_back({0, walker});
    }
    Day day(atlasOf(town), business, std::move(plan));
    day.tick();
    return day;
}

void playTo(Day& day, int tick)
{
    while (day.ticks() < tick && !day.isOver())
        day.tick();
}

Camera streetCamera()
{
    Camera camera;
    camera.setView({480, 360}, 1);
    camera.setLimits({.least = 4, .most = 256, .quantum = 4});
    camera.fit({}, {projectCentre({4, 2}), QSizeF(1e-6, 1e-6)}, 64);
    return camera;
}

template <typename Paint>
QImage painted(const Paint& paint)
{
    QImage picture(streetCamera().view().size(), QImage::Format_RGB32);
    picture.fill(Qt::gray);
    QPainter pen(&picture);
    paint(pen, streetCamera());
    pen.end();
    return picture;
}

QImage effectsIn(Effects& effects, const Day& day)
{
    return painted([&](QPainter& pen, const Camera& camera) { effects.paint(pen, camera, day, 1); });
}

QImage townIn(TownPainter& painter, const Day& day)
{
    painter.show(day, 1, {.stand = standTile});
    return painted([&](QPainter& pen, const Camera& camera) { painter.paint(pen, camera); });
}

QImage townIn(const Day& day)
{
    TownPainter painter(day.town());
    return townIn(painter, day);
}

QRgb colourAt(const QImage& picture, Cell tile)
{
    return picture.pixel(streetCamera().toView(projectCentre(tile)).toPoint());
}

QStringList symbolsOver(Effects& effects, const Day& day, int walker)
{
    QStringList symbols;
    for (const Bubble& bubble : effects.bubbles(streetCamera(), day, 1)) {
        if (bubble.walker == walker)
            symbols << bubble.caption.symbol;
    }
    return symbols;
}

} // namespace

class StreetDrawingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyEventAndPropHasItsDrawing()
    {
        const auto exists = [](const QString& name) { return QFile::exists(":/art/town/" + name + ".svg"); };
        for (int kind = 0; kind <= static_cast<int>(Event::Kind::GullsScared); ++kind) {
            for (const Product product : every<Product>()) {
                const QString symbol =
                    captionOf({.kind = static_cast<Event::Kind>(kind), .product = product}).symbol;
                QVERIFY2(exists("symbols/" + symbol), qPrintable(symbol));
            }
        }
        for (const Moment moment : every<Moment>())
            QVERIFY2(exists("props/" + specOf(moment).prop), specOf(moment).id.c_str());
        QVERIFY(captionOf({.isLoved = true}) != captionOf({.isLoved = false}));
    }

    void eachStandAndEachPoseLooksDifferent()
    {
        ObjectSprites sprites;
        sprites.setTileWidth(64);
        QList<QImage> seen;
        for (const StandType type : every<StandType>()) {
            for (const auto pose :
                 {SellerPose::Serving, SellerPose::Calling, SellerPose::Mixing, SellerPose::Away}) {
                const QImage picture = sprites.stand(type, {}, pose).toImage();
                QVERIFY(!seen.contains(picture));
                seen << picture;
            }
        }
        for (const Upgrade upgrade : every<Upgrade>())
            QVERIFY(!seen.contains(sprites.stand(StandType::Van, {upgrade}, SellerPose::Serving).toImage()));
    }

    void theSellerIsRedrawnAsTheirWorkChanges()
    {
        Day day = dayOf({});
        TownPainter painter(day.town());
        QVERIFY(day.isMixing());
        const QImage mixing = townIn(painter, day);
        must(day.act({Verb::Call}));
        const QImage calling = townIn(painter, day);
        QVERIFY(calling != mixing);
        QCOMPARE(calling, townIn(day));
    }

    void theBoardShowsPricesAndPitchers()
    {
        Day day = dayOf({});
        QCOMPARE(slateOf(day.street().own()).lines.at(0).pitchers.value_or(std::array{1, 1}).at(0), 0);
        playTo(day, day.service().mixingTicks + 1);
        must(day.act({Verb::Price, 85}));
        const Slate::Line line{Product::Lemonade, 85, std::array{cupsPerPitcher, 0}};
        QVERIFY(slateOf(day.street().own()).lines == std::vector{line});
    }

    void noEffectOutlivesItsDay()
    {
        Day day = dayOf({}, {.dusk = ticksPerSecond, .gullTicks = {1}});
        playTo(day, ticksPerSecond / 2);
        must(day.act({Verb::Call}));
        Effects effects;
        effects.tick({{Event::Kind::Sold, 0, 60}, {Event::Kind::GullsScared, Event::nobody}});
        const QImage blank = painted([](QPainter&, const Camera&) {});
        QVERIFY(effectsIn(effects, day) != blank);
        playTo(day, duskTick);
        QVERIFY(day.isOver() && day.isCalling());
        QCOMPARE(effectsIn(effects, day), blank);
        QVERIFY(sightsOfStreet(day, 1).empty());
    }

    void wordOfMouthArrivesBeforeItsBubble()
    {
        const Day day = dayOf({{.hasCup = true, .aftertaste = -ticksPerSecond}, {}});
        Effects effects;
        effects.tick({{.kind = Event::Kind::Tempted, .walker = 1, .other = 0}});
        QCOMPARE(symbolsOver(effects, day, 0), QStringList{"grimace"});
        QVERIFY(symbolsOver(effects, day, 1).isEmpty());
        for (int tick = 0; tick < ticksPerSecond; ++tick)
            effects.tick({});
        QCOMPARE(symbolsOver(effects, day, 1), QStringList{"thirsty"});
    }

    void guestsAreMarkedAndPointedTo()
    {
        const CastMember who{};
        Business business = stockedBusiness();
        business.meet(who);
        const Day day =
            dayOf({{.cast = who, .hasRequest = true}, {.role = Role::Judge}, {.role = Role::Actor}},
                  {.moments = {{Moment{}}}}, beachTown(), business);
        Effects effects;
        QCOMPARE(symbolsOver(effects, day, 0), QStringList{"request"});
        QCOMPARE(symbolsOver(effects, day, 1), QStringList{"rosette"});
        QCOMPARE(symbolsOver(effects, day, 2), QStringList{"question"});
        QStringList texts;
        for (const Sight& sight : sightsOfStreet(day, 1))
            texts << sight.text;
        QCOMPARE(texts, (QStringList{specOf(Moment{}).name, specOf(who).name, "The judges"}));
        QCOMPARE(thoughtsOf(day.walkers()[0], day), specOf(who).requests[0].asks);
        VERIFY_CONTAINS(introduce(day.walkers()[0], day), specOf(who).name);
    }

    void theTideComesAndGoes()
    {
        constexpr HighTide tide{6 * ticksPerSecond, 8 * ticksPerSecond};
        Day day = dayOf({}, {.agenda = {.tide = tide}}, beachTown({Twist::Tide}));
        const auto isSea = [&] {
            const QRgb colour = colourAt(townIn(day), {4, 4});
            return qBlue(colour) > qRed(colour);
        };
        QVERIFY(!isSea());
        for (double before = 0; day.ticks() < 2 * tide.to; day.tick()) {
            const double level = tideLevelOf(day, 0);
            QVERIFY(std::abs(level - std::exchange(before, level)) < 0.05);
            QVERIFY(!day.isTideIn() || level == 1);
            QVERIFY(day.ticks() != tide.from || isSea());
        }
        QVERIFY(!isSea());
    }

    void aNightMarketIsDarkExceptByItsLights()
    {
        Day night = dayOf({}, {}, beachTown({Twist::Night}));
        QCOMPARE(daylightOf(night, Clouds::None), whiteLight);
        playTo(night, tickAtHour(nightfallHour + 1, night.atlas().scenario()));
        QVERIFY(areLightsOn(night, Clouds::None));
        const QImage picture = townIn(night);
        QVERIFY(qGray(colourAt(picture, {8, 3})) < 100);
        QVERIFY(qGray(colourAt(picture, {4, 2})) > qGray(colourAt(picture, {8, 3})) + 30);
    }

    void aSiteIsLabelledWithTodaysRent()
    {
        Town town = beachTown({Twist::Auction});
        town.objects.put({6, 1}, {ObjectType::Pitch});
        const Game game(atlasOf(town), 1);
        QVERIFY(labelOfSite(game, 1).endsWith(money(game.rents().at(1))));
    }

    void peopleHaveNamesOfTheirOwn()
    {
        QSet<QString> names;
        for (std::uint32_t name = 0; name < firstNameCount; ++name)
            names << nameOfPerson(name * 256);
        QCOMPARE(names.size(), firstNameCount);
        for (const CastMember who : every<CastMember>()) {
            for (const QString& word : nameOfPerson(0, who).split(' '))
                QVERIFY2(!names.contains(word), qPrintable(word));
        }
        QCOMPARE(namesOf({{.looks = 1}, {.looks = 2}}), QLocale().createSeparatedList({"Ada B.", "Ada M."}));
    }

    void aStrangerKeepsTheirBudgetToThemselves()
    {
        const Day day = dayOf({});
        QCOMPARE(thoughtsOf({.mostPaid = 50, .wantsADrink = true}, day),
                 thoughtsOf({.mostPaid = 300, .wantsADrink = true}, day));
    }
};

QTEST_MAIN(StreetDrawingTest)
#include "street_drawing_test.moc"
