#include "core/base/files.h"
#include "core/base/text.h"
#include "core/lemonade/people/cast.h"
#include "core/lemonade/summer/summer.h"
#include "core/level/import.h"
#include "core/level/tiled/tiled_writer.h"
#include "core/level/tiled/tileset_pictures.h"
#include "tests/support/days.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace gridcade;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

QStringList listOf(std::span<const std::string_view> ids)
{
    QStringList list;
    for (const std::string_view id : ids)
        list << toQString(id);
    return list;
}

QString artFile(const QString& drawing)
{
    return sourcePath("resources/art/" + drawing + ".svg");
}

/// Returns a street with a stand, and with an object of this type at `{4, 0}`.
Town streetWith(ObjectType type)
{
    Town town = townFrom({"HpSpp", "ppppp"});
    town.objects.put({4, 0}, {type});
    return town;
}

} // namespace

/// Reading a catalogue checks its keys and the range of each figure. These tests check all else.
class CataloguesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void idsAreUniqueLowerCaseWords()
    {
        // Tiled maps name grounds and objects in one vocabulary.
        QStringList grounds;
        for (const GroundSpec& ground : groundSpecs)
            grounds << QString::fromUtf8(ground.id);
        for (QStringList ids : {grounds + listOf(objectNames()), listOf(idsOf<Upgrade>()),
                                listOf(idsOf<Supply>()), listOf(idsOf<Product>()), listOf(idsOf<StandType>()),
                                listOf(idsOf<CastMember>()), listOf(idsOf<Moment>())}) {
            QCOMPARE(ids.filter(QRegularExpression("^[a-z][a-z-]*$")), ids);
            QCOMPARE(ids.removeDuplicates(), 0);
        }
        // An ObjectType is one byte, and the stand's sprite is cached by one bit of an int for each upgrade.
        QVERIFY(objectNames().size() <= 256 && idsOf<Upgrade>().size() <= 31);
    }

    /// A row's number is its tile in the Tiled tileset or its key in the shop, so new rows go at the end.
    void releasedRowsKeepTheirPlaces()
    {
        QCOMPARE(
            listOf(objectNames()).mid(0, tiled::kindsInPicture - tiled::firstObjectKind).join(' '),
            "stand pitch house shop office school station tree bench fountain lamp fence hedge flowers "
            "palm parasol playground bandstand statue hut lighthouse sandcastle boat rock tent stage "
            "wheel flag town-hall market-hall hotel sports-ground apartments library cafe barn windmill");
        QCOMPARE(listOf(idsOf<Upgrade>()).mid(0, 6).join(' '), "juicer till cooler awning radio helper");
    }

    void namesInCodeMeanTheirRows()
    {
        using enum ObjectType;
        QStringList ids;
        for (const ObjectType type :
             {Stand,    Pitch, House,      Shop,  Office,  School, Station, Tree,       Bench,
              Fountain, Lamp,  Fence,      Hedge, Flowers, Palm,   Parasol, Playground, Bandstand,
              Statue,   Hut,   Sandcastle, Boat,  Rock,    Tent,   Stage,   Wheel,      Flag})
            ids << toQString(specOf(type).id);
        QCOMPARE(ids.join(' '),
                 "stand pitch house shop office school station tree bench fountain lamp fence hedge flowers "
                 "palm parasol playground bandstand statue hut sandcastle boat rock tent stage wheel flag");
        ids.clear();
        for (const Upgrade upgrade : {Upgrade::Juicer, Upgrade::Till, Upgrade::Cooler, Upgrade::Awning,
                                      Upgrade::Radio, Upgrade::Helper})
            ids << toQString(specOf(upgrade).id);
        QCOMPARE(ids.join(' '), "juicer till cooler awning radio helper");
    }

    void theSchemaListsEveryObjectType()
    {
        const QJsonValue objects =
            readJson("resources/level.schema.json")["$defs"]["lemonade"]["properties"]["objects"];
        QCOMPARE(objects["items"]["properties"]["type"]["else"]["enum"].toVariant().toStringList(),
                 listOf(objectNames()));
    }

    void everyObjectTypeIsDrawnAndHasItsOwnName()
    {
        QStringList names;
        for (const ObjectType type : objectTypesInPaletteOrder()) {
            const ObjectSpec& spec = specOf(type);
            // A type without a drawing is built from a style, which the app's tests check.
            for (int look = 1; look <= spec.looks + 1 && !spec.drawing.isEmpty(); ++look)
                QVERIFY2(QFile::exists(artFile(spec.drawing + '-' + QString::number(look))) ==
                             (look <= spec.looks),
                         spec.id.c_str());
            QVERIFY2(!spec.name.isEmpty() && !names.contains(spec.name), spec.id.c_str());
            if (spec.joinsUp)
                QVERIFY2(must(readFile(artFile(spec.drawing + "-1"))).contains("to-ne"), spec.id.c_str());
            names << spec.name;
        }
        QCOMPARE(names.size(), std::ssize(objectNames()));
    }

    void everyObjectTypeSurvivesALevelFileAndATiledMap()
    {
        const QTemporaryDir folder;
        const QString map = folder.filePath("street.tmj");
        for (const ObjectType type : objectTypesInPaletteOrder()) {
            const Level level{streetWith(type)};
            QVERIFY2(must(parseLevel(levelToJson(level))).level == level, specOf(type).id.c_str());
            must(tiled::saveMap(level, map));
            QVERIFY2(must(importFile(map)).loaded.level == level, specOf(type).id.c_str());
        }
    }

    void peopleWalkToExactlyTheObjectsThatHaveARole()
    {
        for (const ObjectType type : objectTypesInPaletteOrder()) {
            std::optional<Purpose> errand;
            for (const Place& place : placesIn(streetWith(type))) {
                if (place.inside == Cell{4, 0})
                    errand = place.purpose;
            }
            QVERIFY2(errand == specOf(type).role, specOf(type).id.c_str());
        }
    }

    void everyUpgradeIsDrawnDescribedAndDoesSomething()
    {
        QStringList stands;
        for (const StandType stand : every<StandType>()) {
            // The kiosk is the stand that towns show.
            const QString drawing = stand == StandType::Kiosk ? specOf(ObjectType::Stand).drawing + "-1"
                                                              : "town/stands/" + toQString(idOf(stand));
            stands << QString::fromUtf8(must(readFile(artFile(drawing))));
        }
        for (const Upgrade upgrade : every<Upgrade>()) {
            const UpgradeSpec& spec = specOf(upgrade);
            const char* id = spec.id.c_str();
            QVERIFY2(QFile::exists(artFile("town/symbols/" + spec.symbol)), id);
            QVERIFY2(stands.filter(QString("data-when=\"%1\"").arg(id)) == stands, id);
            QVERIFY2(!spec.name.isEmpty() && spec.description.endsWith('.') && spec.price + spec.wage > 0,
                     id);
            QVERIFY2(spec.service != Service() && serviceWith({upgrade}) == spec.service, id);
            QVERIFY2(must(parseAction(QString("upgrade ") + id)) == actionOn(Verb::Upgrade, upgrade), id);
        }
    }

    void everyRowHasItsDrawings()
    {
        QStringList drawings;
        for (const Supply supply : every<Supply>())
            drawings << "symbols/" + specOf(supply).symbol;
        for (const std::string_view id : idsOf<Product>())
            drawings << "symbols/drink-" + toQString(id);
        for (const std::string_view id : idsOf<StandType>())
            drawings << "symbols/stand-" + toQString(id);
        for (const std::string_view id : idsOf<CastMember>())
            drawings << "portraits/" + toQString(id) << "people/cast/" + toQString(id);
        for (const Moment moment : every<Moment>())
            drawings << "props/" + specOf(moment).prop;
        for (const SummerTown& town : summerTowns())
            drawings << "symbols/" + town.symbol;
        for (const QString& drawing : std::as_const(drawings))
            QVERIFY2(QFile::exists(artFile("town/" + drawing)), qPrintable(drawing));
    }

    void theRowsFitTheRoomThatCodeHasForThem()
    {
        QVERIFY(every<Product>().size() <= mostProducts);
        QCOMPARE(listOf(idsOf<Supply>()).mid(0, 4).join(' '), "lemons sugar ice cups");
        QCOMPARE(listOf(idsOf<StandType>()).join(' '), "table cart kiosk van");
        QCOMPARE(toQString(idOf(Product::Lemonade)), "lemonade");
        for (const StandType stand : every<StandType>()) {
            const StandSpec& spec = specOf(stand);
            QVERIFY(spec.drinks <= mostDrinks && spec.upgrades <= mostUpgrades &&
                    spec.branches <= mostBranches);
        }
        // Saved games of release 1 may have three upgrades.
        QVERIFY(specOf(Kit().stand).upgrades >= 3);
    }

    void everyDrinkIsTaughtBySomeoneWhoLivesInTheSummer()
    {
        std::vector<Product> taught{Product::Lemonade};
        std::vector<CastMember> met;
        for (const SummerTown& town : summerTowns()) {
            const SharedAtlas atlas = shippedTown(QString::fromStdString(town.id));
            for (const Resident& resident : atlas->scenario().programme.cast) {
                met.push_back(resident.who);
                if (specOf(resident.who).reward.kind == Reward::Kind::Recipe)
                    taught.push_back(specOf(resident.who).reward.product);
            }
        }
        for (const Product product : every<Product>())
            QVERIFY2(isAmong(product, taught), specOf(product).id.c_str());
        for (const CastMember who : every<CastMember>())
            QVERIFY2(isAmong(who, met), specOf(who).id.c_str());
    }
};

QTEST_GUILESS_MAIN(CataloguesTest)
#include "catalogues_test.moc"
