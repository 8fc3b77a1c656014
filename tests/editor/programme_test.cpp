// A town's programme in the editor: the advice on it, and all that it has to survive.
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/lemonade/people/cast.h"
#include "core/lemonade/players/rating.h"
#include "core/lemonade/town/advice.h"
#include "core/level/import.h"
#include "core/level/sharing/export.h"
#include "editor/lemonade/inspection.h"
#include "tests/editor/bench.h"

#include <QJsonDocument>

using namespace gridcade;
using namespace gridcade::editor;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

constexpr Cell greenCell{1, 0};
constexpr Cell gateCell{4, 0};

Town streetWithTwoSites()
{
    Town town = townFrom({"HSggPH", "pppppp", "gggggg"});
    town.objects.put(greenCell, {.type = ObjectType::Stand, .name = "Park"});
    town.objects.put(gateCell, {.type = ObjectType::Pitch, .name = "Gate"});
    town.scenario.days = 3;
    town.scenario.walkers = 40;
    return town;
}

Town townWithEveryKey()
{
    const Product drink = every<Product>().back();
    const CastMember neighbour = every<CastMember>().front();
    Town town = streetWithTwoSites();
    town.scenario.programme = {
        .objectives = {{.target = 5, .drink = drink}, {Objective::Kind::Favour, 60, WalkerKind::Jogger}},
        .kit = {.stand = StandType::Cart,
                .upgrades = {Upgrade::Till},
                .products = {drink},
                .friends = {{neighbour, requestsPerStory}}},
        .shop = {},
        .largestStand = StandType::Van,
        .rival = {true, {drink}, {Upgrade::Radio}},
        .moments = 2,
        .orderChance = 10,
        .wealth = 120,
        .sweetTooth = {1, -1, 0, 2},
        .twists = {Twist::Gulls},
        .rushes = {{.name = "Tea time", .from = Purpose::Home}},
        .cast = {{neighbour, 2}},
        .calendar = {{2,
                      Weather{30, true},
                      PinnedEvent{"Gate", WalkerKind::Retiree, "Fête"},
                      {PinnedMoment()},
                      Order{.day = 2, .product = drink},
                      15,
                      "Say \"hello\"\n<b>twice</b>",
                      {Lesson::Signs}}}};
    return town;
}

QString adviceWith(const Programme& programme)
{
    Town town = streetWithTwoSites();
    town.scenario.programme = programme;
    QStringList sentences;
    for (const Problem& advice : adviceOn(town))
        sentences << advice.text;
    return sentences.join('\n');
}

} // namespace

class ProgrammeTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void whatCannotWorkGetsAdvice()
    {
        const Product unknown = every<Product>().back();
        QCOMPARE(adviceWith(townWithEveryKey().scenario.programme), "");
        QCOMPARE(adviceWith({.calendar = {{.day = 4, .lessons = {Lesson::Signs}}}}), "");
        VERIFY_CONTAINS(adviceWith({.twists = {Twist::Tide}}), "no shore");
        VERIFY_CONTAINS(adviceWith({.twists = {Twist::Delays}}), "none stops here");
        VERIFY_CONTAINS(adviceWith({.rushes = {{.from = Purpose::School}}}), "the town lacks");
        VERIFY_CONTAINS(adviceWith({.objectives = {{.drink = unknown}}}), "nobody here can make");
        VERIFY_CONTAINS(adviceWith({.calendar = {{.order = Order{.product = unknown}}}}),
                        "nobody here can make");
        VERIFY_CONTAINS(adviceWith({.calendar = {{.day = 4, .message = "Late"}}}), "after the last day");
        VERIFY_CONTAINS(adviceWith({.cast = {{.fromDay = 4}}}), "after the last day");
        VERIFY_CONTAINS(adviceWith({.calendar = {{.event = PinnedEvent{"Pier"}}}}),
                        "no site in use has that name");
        VERIFY_CONTAINS(adviceWith({.calendar = {{.event = PinnedEvent()}}}), "without a name");
        VERIFY_CONTAINS(adviceWith({.calendar = {{.contestHour = latestHour}}}), "outside opening hours");
    }

    void aDrinkThatTheCastTeachesCanBeMade()
    {
        const std::vector<CastMember> cast = every<CastMember>();
        const CastMember teacher = *std::ranges::find(cast, Reward::Kind::Recipe,
                                                      [](CastMember who) { return specOf(who).reward.kind; });
        QCOMPARE(adviceWith({.objectives = {{.drink = specOf(teacher).reward.product}}, .cast = {{teacher}}}),
                 "");
    }

    void eventsFollowTheirSiteThroughARenaming()
    {
        Town town = streetWithTwoSites();
        town.scenario.programme.calendar = {{.day = 1, .event = PinnedEvent{"Park"}},
                                            {.day = 2, .event = PinnedEvent{"Gate"}}};
        TownDocument document({town});
        Inspection inspection(document);
        inspection.inspect(Inspection::Subject{gateCell});
        // On its way, the name is empty and then that of the other site.
        for (const char* typed : {"", "Park", "Park Gate"})
            must(inspection.setName(typed));
        const Programme& programme = document.town().scenario.programme;
        QCOMPARE(must(programme.pinnedTo(1).event).site, "Park");
        QCOMPARE(must(programme.pinnedTo(2).event).site, "Park Gate");
        document.undoStack().undo();
        QVERIFY(document.town() == town);
    }

    void everyKeySurvivesEveryWayOfSharing()
    {
        const Level level{townWithEveryKey()};
        const QTemporaryDir folder;
        for (const char* name : {"a.town.json", "a.txt", "a.png", "a.tmj"}) {
            must(exportLevel(level, folder.filePath(name)));
            const LoadedLevel loaded = must(importFile(folder.filePath(name))).loaded;
            QVERIFY2(townOf(loaded.level).scenario == townOf(level).scenario && loaded.warnings.isEmpty(),
                     name);
        }
        must(writeFile(folder.filePath("pack.json"), packToJson({.levels = {level}})));
        QVERIFY(must(must(importFile(folder.filePath("pack.json"))).pack).levels.at(0) == level);
    }

    void everyKeySurvivesCroppingTurningAndCopying()
    {
        const Town town = townWithEveryKey();
        const TownDocument document({town});
        Level cropped = document.level();
        must(document.crop(cropped, Region(rectBetween({0, 0}, {2, 1}))));
        QVERIFY(townOf(cropped).scenario == town.scenario);
        const Cutting all = must(cutFrom(document, document.area()));
        const Level turned = must(document.levelAround(*document.pieceOf(all)));
        QVERIFY(townOf(turned).scenario == town.scenario);
        const Level copied = must(parseLevel(document.textOf(all))).level;
        QVERIFY(townOf(copied).scenario == town.scenario);
    }

    void anUnknownKeyInsideAnyOfThemGetsAWarning()
    {
        const QByteArray json = levelToJson({townWithEveryKey()});
        for (const QByteArray key : {"kind", "stand", "roams", "child", "people", "fromDay", "teaches",
                                     "rain", "draws", "id", "cups"}) {
            QByteArray changed = json;
            changed.insert(json.lastIndexOf('"' + key + "\":"), "\"colour\": 1, ");
            const QStringList warnings = must(parseLevel(changed)).warnings;
            QVERIFY2(warnings.size() == 1 && warnings.front().contains("colour"), key.constData());
        }
    }

    void theSchemaKnowsEveryRowOfTheCatalogues()
    {
        const auto isListed = [](const char* name, std::span<const std::string_view> ids) {
            const QJsonArray listed =
                readJson("resources/level.schema.json")["$defs"][name]["enum"].toArray();
            return std::ranges::all_of(ids,
                                       [&](std::string_view id) { return listed.contains(toQString(id)); });
        };
        QVERIFY(isListed("drink", idsOf<Product>()) && isListed("upgrade", idsOf<Upgrade>()));
        QVERIFY(isListed("stand", idsOf<StandType>()) && isListed("castMember", idsOf<CastMember>()));
        QVERIFY(isListed("moment", idsOf<Moment>()));
    }

    void anEstimateComesBeforeAnySearchAndTheRatingCanStopThere()
    {
        std::stop_source stop;
        const auto stopAtEstimate = [&](const Rating& soFar) {
            if (soFar.hasEstimate())
                stop.request_stop();
        };
        const Rating rating =
            rateTown(streetWithTwoSites(), usualRatingSeeds, stopAtEstimate, stop.get_token());
        QVERIFY(rating.hasEstimate() && rating.of(BuiltIn::Blind).empty());

        Town town = streetWithTwoSites();
        setFairObjectives(town, stop.get_token());
        QVERIFY(town == streetWithTwoSites());

        town.scenario.programme.objectives = {{Objective::Kind::Loved}};
        makeFair(town.scenario, rating);
        QCOMPARE(town.scenario.programme.objectives.size(), objectivesPerTown);
        QCOMPARE(town.scenario.programme.objectives.front().kind, Objective::Kind::Loved);
    }
};

QTEST_GUILESS_MAIN(ProgrammeTest)
#include "programme_test.moc"
