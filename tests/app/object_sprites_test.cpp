#include "app/lemonade/drawing/buildings/styles.h"
#include "app/lemonade/drawing/object_sprites.h"
#include "core/lemonade/town/own_picture.h"
#include "core/lemonade/town/places.h"
#include "tests/support/support.h"

#include <QBuffer>

using namespace gridcade;
using namespace gridcade::app;
using namespace gridcade::lemonade;
using namespace gridcade::test;

namespace {

constexpr int tileWidth = 32;

Town meadow()
{
    return {.layout = Layout::Diamond, .ground = {12, 12, Ground::Grass}};
}

ObjectSprite spriteOf(const Town& town, const TownObject& object, bool isDusk = false)
{
    ObjectSprites sprites;
    sprites.setTileWidth(tileWidth);
    sprites.setWindowsLit(isDusk);
    return sprites.sprite(town, {2, 2}, object);
}

QImage imageOf(const Town& town, const TownObject& object, bool isDusk = false)
{
    return spriteOf(town, object, isDusk).picture.toImage();
}

/// The picture is red on the left and blue on the right.
OwnType twoColours(OwnType::Format format)
{
    if (format == OwnType::Format::Svg)
        return must(
            ownTypeFrom("<svg xmlns='http://www.w3.org/2000/svg' viewBox='-3 -3 9 9'><path d='M0 0H1V2H0Z' "
                        "fill='#F00'/><path d='M1 0H2V2H1Z' fill='#00F'/></svg>",
                        "flag"));
    QImage image(2, 2, QImage::Format_RGB32);
    image.fill(Qt::red);
    for (const int y : {0, 1})
        image.setPixelColor(1, y, Qt::blue);
    QBuffer file;
    image.save(&file, "PNG");
    return must(ownTypeFrom(file.data(), "flag"));
}

} // namespace

class ObjectSpritesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void everyLookOfEveryTypeStandsOnAnyFootprint()
    {
        const Town town = meadow();
        ObjectSprites sprites;
        sprites.setTileWidth(tileWidth);
        int turn = 0;
        for (const ObjectType type : objectTypesInPaletteOrder()) {
            for (int look = 1; look <= specOf(type).looks && !isSite(type); ++look) {
                for (const Footprint size : {Footprint{2, 1}, {1, 8}, {3, 4}, {8, 8}}) {
                    const auto [picture, offset] = sprites.sprite(town, {},
                                                                  {.type = type,
                                                                   .facing = static_cast<Facing>(turn % 4),
                                                                   .variant = look,
                                                                   .size = size});
                    const QRect covered(offset, picture.size());
                    const QPoint middle((size.x - size.y) * tileWidth / 4,
                                        (size.x + size.y - 2) * tileWidth / 8);
                    const char* id = specOf(type).id.c_str();
                    QVERIFY2(covered.contains(middle) &&
                                 covered.width() > (size.x + size.y - 2) * tileWidth / 4,
                             id);
                    // A drawing that reached this high would have been cut off.
                    QVERIFY2(covered.top() > -ObjectSprites::tallest * tileWidth, id);
                    ++turn;
                }
                ++turn;
            }
        }
    }

    void buildingsHaveAStyleForEachLookAndLightUpAtDusk()
    {
        for (const ObjectType type : objectTypesInPaletteOrder()) {
            const ObjectSpec& spec = specOf(type);
            if (!spec.drawing.isEmpty() && !buildingStyleOf(type, 1))
                continue;
            QVERIFY2(buildingStyleOf(type, spec.looks) == buildingStyleOf(type, spec.looks + 1),
                     spec.id.c_str());
            QImage previous;
            for (int look = 1; look <= spec.looks; ++look) {
                QVERIFY2(buildingStyleOf(type, look), spec.id.c_str());
                const TownObject object{.type = type, .variant = look, .size = {3, 2}};
                const QImage day = imageOf(meadow(), object);
                QVERIFY2(day != previous && day != imageOf(meadow(), object, true), spec.id.c_str());
                previous = day;
            }
        }
    }

    void theDoorIsDrawnOnTheTileWherePeopleEnter()
    {
        const TownObject school{.type = ObjectType::School, .variant = 2, .size = {5, 2}};
        const QColor doorRed = buildingStyleOf(school.type, school.variant)->accent;
        ObjectSprites sprites;
        sprites.setTileWidth(128);
        for (int tile = 0; tile < school.size.x; ++tile) {
            Town town = meadow();
            town.objects.put({2, 2}, school);
            town.ground[town.slotOf({2 + tile, 4})] = Ground::Pavement;
            QCOMPARE(doorOf(town, {2, 2})->tile, (Cell{2 + tile, 4}));
            const auto [picture, offset] = sprites.sprite(town, {2, 2}, school);
            const QImage image = picture.toImage();
            for (int other = 0; other < school.size.x; ++other) {
                // This line runs along the foot of that tile's wall.
                bool showsDoor = false;
                for (int along = -12; along <= 12; ++along)
                    showsDoor = showsDoor || image.pixelColor(QPoint(64 * other - 88 + along,
                                                                     32 * other + 39 + along / 2) -
                                                              offset) == doorRed;
                QCOMPARE(showsDoor, other == tile);
            }
        }
    }

    void aBuildingThatFacesAClosedSideLooksLikeItsThumbnail()
    {
        const TownObject station{
            .type = ObjectType::Station, .facing = Facing::SouthWest, .variant = 1, .size = {3, 2}};
        Town town = meadow();
        town.objects.put({2, 2}, station);
        town.ground[town.slotOf({1, 2})] = Ground::Pavement;
        for (const int x : {2, 3, 4})
            town.ground[town.slotOf({x, 4})] = Ground::Rails;
        QCOMPARE(doorOf(town, {2, 2})->side, Facing::NorthWest);
        QCOMPARE(imageOf(town, station), imageOf(meadow(), station));
    }

    void ownPicturesAreMirroredToFaceRight()
    {
        for (const auto format : {OwnType::Format::Png, OwnType::Format::Svg}) {
            Town town = meadow();
            town.ownTypes = {twoColours(format)};
            for (const Facing facing : {Facing::SouthWest, Facing::SouthEast}) {
                const auto [picture, offset] =
                    spriteOf(town, {.type = ObjectType::Own, .facing = facing, .ownType = "own:flag"});
                QCOMPARE(picture.toImage().pixelColor(QPoint(-6, -8) - offset),
                         QColor(facing == Facing::SouthWest ? Qt::red : Qt::blue));
            }
        }
    }

    void aChangedPictureIsDrawnAnew()
    {
        Town town = meadow();
        ObjectSprites sprites;
        sprites.setTileWidth(tileWidth);
        for (int red = 0; red < 2 * OwnPictures::mostNumbers; ++red) {
            const QColor colour(red, 0, 0);
            town.ownTypes = {must(ownTypeFrom("<svg viewBox='0 0 1 1'><path d='M0 0H1V1H0Z' fill='" +
                                                  colour.name().toUtf8() + "'/></svg>",
                                              "a"))};
            const auto [picture, offset] =
                sprites.sprite(town, {}, {.type = ObjectType::Own, .ownType = "own:a"});
            QCOMPARE(picture.toImage().pixelColor(QPoint(0, -8) - offset), colour);
        }
    }

    void whatCannotBeDrawnIsACrate()
    {
        const TownObject object{.type = ObjectType::Own, .size = {2, 1}, .ownType = "own:flag"};
        const QImage crate = imageOf(meadow(), object);
        QVERIFY(crate.width() > tileWidth);
        OwnType cutShort = twoColours(OwnType::Format::Png);
        cutShort.picture.chop(30);
        // This one would draw well enough, if it were decoded.
        OwnType refused = twoColours(OwnType::Format::Svg);
        refused.picture.replace("</svg>", "<use href='other.svg'/></svg>");
        const OwnType scribble = must(ownTypeFrom("<svg viewBox='0 0 9 9'><path stroke='red' d='M" +
                                                      QByteArray("0 0 9 9 0 9 ").repeated(200) + "'/></svg>",
                                                  "flag"));
        for (const OwnType& type :
             {cutShort, refused, scribble, must(ownTypeFrom("<svg viewBox='0 0 1 1'/>", "flag"))}) {
            Town town = meadow();
            town.ownTypes = {type};
            QCOMPARE(imageOf(town, object), crate);
        }
    }

    void aThumbnailIsFilledByItsObject()
    {
        for (const Footprint size : {Footprint{1, 1}, {8, 3}}) {
            const QImage image =
                ObjectSprites::thumbnail(meadow(), {.type = ObjectType::Hotel, .size = size}, 48).toImage();
            const QRect painted = paintedPartOf(image);
            QCOMPARE(image.size(), QSize(48, 48));
            QVERIFY(std::max(painted.width(), painted.height()) >= 46);
        }
    }
};

QTEST_MAIN(ObjectSpritesTest)
#include "object_sprites_test.moc"
