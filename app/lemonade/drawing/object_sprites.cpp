#include "app/lemonade/drawing/object_sprites.h"

#include "app/lemonade/drawing/buildings/building.h"
#include "app/lemonade/drawing/buildings/scenery.h"
#include "app/lemonade/drawing/buildings/sports_ground.h"
#include "app/lemonade/drawing/festoons.h"
#include "app/lemonade/drawing/projection.h"
#include "core/base/text.h"
#include "core/lemonade/town/places.h"

namespace gridcade::app {
namespace {

using namespace lemonade;

/// Bit n is set where a fence or a hedge goes on in fourWays[n].
int joinsOf(const Town& town, Cell cell, ObjectType type)
{
    if (!specOf(type).joinsUp)
        return 0;
    int joins = 0;
    for (std::size_t way = 0; way < fourWays.size(); ++way) {
        if (const TownObject* next = town.objectAt(cell + fourWays[way]); next && next->type == type)
            joins |= 1 << way;
    }
    return joins == 0 ? 0b1010 : joins;
}

/// Returns the door that the town gives the object, or the middle of the side that it faces. An object keeps
/// the facing that was chosen for it even if that side is closed, as a station's is when it faces the rails.
Entrance entranceOf(const Town& town, Cell anchor, const TownObject& object)
{
    const auto placed = town.objects.byAnchor().find(anchor);
    const bool isPlaced = placed != town.objects.end() && placed->second.size == object.size &&
                          placed->second.facing == object.facing;
    auto door = isPlaced ? doorOf(town, anchor) : std::nullopt;
    if (door && object.facing && door->side != *object.facing)
        door.reset();
    Entrance entrance{door ? door->side : object.facing.value_or(Facing::SouthEast)};
    const Cell within =
        door ? door->inside() - anchor : Cell{(object.size.x - 1) / 2, (object.size.y - 1) / 2};
    entrance.tile = static_cast<int>(entrance.isOnSideAlongX() ? within.x : within.y);
    return entrance;
}

Facing shownFacingOf(const Town& town, Cell anchor, const TownObject& object)
{
    return object.facing ? *object.facing : entranceOf(town, anchor, object).side;
}

} // namespace

QPixmap ObjectSprites::thumbnail(const Town& town, const TownObject& object, int side)
{
    // It is drawn too large and scaled down, since only the drawing tells how tall it is.
    const Town empty{.ground = {1, 1}, .ownTypes = town.ownTypes};
    ObjectSprites sprites;
    sprites.setTileWidth(std::max(8, 4 * side / (object.size.x + object.size.y)));
    const QImage whole = sprites.sprite(empty, {}, object).picture.toImage();
    const QImage painted = whole.copy(paintedPartOf(whole));
    // Something small, such as a bench, stays smaller than a house.
    const QSize size =
        painted.size().scaled(QSize(side, side).boundedTo(painted.size() * 0.7), Qt::KeepAspectRatio);
    QPixmap square(side, side);
    square.fill(Qt::transparent);
    QPainter painter(&square);
    painter.drawImage((side - size.width()) / 2, (side - size.height()) / 2,
                      painted.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    painter.end();
    return square;
}

void ObjectSprites::setTileWidth(int width)
{
    if (width != m_cache.scale()) {
        m_fitted.clear();
        m_parts.clear();
    }
    m_cache.setScale(width);
}

ObjectSprite ObjectSprites::sprite(const Town& town, Cell anchor, const TownObject& object)
{
    if (object.type == ObjectType::Own)
        return ownSprite(town, object);
    const bool isOneTile = object.size == Footprint() || isSite(object.type);
    if (isOneTile && !specOf(object.type).drawing.isEmpty())
        return oneTile(town, anchor, object);

    const int type = static_cast<int>(object.type);
    const int look = lookOf(anchor, object);
    if (const BuildingStyle* style = buildingStyleOf(object.type, look)) {
        const Entrance entrance = entranceOf(town, anchor, object);
        const auto paint = style->sport == Sport::None ? paintBuilding : paintSportsGround;
        return fitted({type, look, static_cast<int>(entrance.side), entrance.tile, m_windowsLit}, object.size,
                      [&](QPainter& painter) {
                          paint({painter, m_parts, m_windowsLit}, *style, object.size, entrance);
                      });
    }
    const Facing facing = shownFacingOf(town, anchor, object);
    return fitted({type, look, static_cast<int>(facing), 0, m_windowsLit}, object.size,
                  [&](QPainter& painter) {
                      paintScenery({painter, m_parts, m_windowsLit}, object.type, look, object.size, facing);
                  });
}

ObjectSprite ObjectSprites::oneTile(const Town& town, Cell anchor, const TownObject& object)
{
    const ObjectSpec& spec = specOf(object.type);
    const int variant = lookOf(anchor, object);
    const Facing facing = shownFacingOf(town, anchor, object);
    const int joins = joinsOf(town, anchor, object.type);
    const auto make = [&] {
        QStringList tags{toQString(facingNames[rowOf(facing)])};
        for (std::size_t way = 0; way < facingNames.size(); ++way) {
            if ((joins >> way & 1) != 0)
                tags << "to-" + toQString(facingNames[way]);
        }
        return render(spec.drawing + '-' + QString::number(variant), tags);
    };
    return {
        m_cache.get(make, object.type, variant, facing, joins, m_windowsLit && (spec.role || spec.hasFront)),
        (-foot * m_cache.scale()).toPoint()};
}

ObjectSprite ObjectSprites::ownSprite(const Town& town, const TownObject& object)
{
    const OwnType* type = town.ownTypeOf(object);
    const int edition = m_ownPictures.edition();
    const int number = type ? m_ownPictures.numberOf(*type) : OwnPictures::mostNumbers;
    if (m_ownPictures.edition() != edition)
        m_fitted.clear();
    const bool isMirrored = object.facing == Facing::SouthEast || object.facing == Facing::NorthEast;
    return fitted(
        {static_cast<int>(ObjectType::Own), number, isMirrored, 0, 0}, object.size, [&](QPainter& painter) {
            const bool isShown = type && m_ownPictures.paint(painter, number, object.size, isMirrored);
            if (!isShown)
                paintCrate({painter, m_parts, false}, object.size);
        });
}

ObjectSprite ObjectSprites::fitted(std::array<int, 5> key, Footprint size,
                                   const std::function<void(QPainter&)>& paint)
{
    quint64 packed = size.x << 8 | size.y;
    for (const int part : key)
        packed = packed << 8 | static_cast<quint8>(part);
    if (const ObjectSprite* found = m_fitted.object(packed))
        return *found;

    const double width = m_cache.scale();
    const QRect frame = QRectF(QPointF(-size.y / 2.0 - 0.25, -tallest) * width,
                               QPointF(size.x / 2.0 + 0.25, (size.x + size.y) / 4.0 - 0.125) * width)
                            .toRect();
    QImage image(frame.size().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.translate(-frame.left(), -frame.top() - width / 4);
    painter.scale(width / artTileWidth, width / artTileWidth);
    paint(painter);
    painter.end();

    const QRect painted = paintedPartOf(image);
    const ObjectSprite made{QPixmap::fromImage(image.copy(painted)), frame.topLeft() + painted.topLeft()};
    m_fitted.insert(packed, new ObjectSprite(made), qsizetype{made.picture.width()} * made.picture.height());
    return made;
}

QPixmap ObjectSprites::stand(StandType type, const std::vector<Upgrade>& upgrades, SellerPose seller)
{
    std::uint32_t owned = 0;
    for (const Upgrade upgrade : upgrades)
        owned |= 1U << rowOf(upgrade);
    const auto make = [&] {
        constexpr std::array sellerTags{"se", "calling", "mixing", ""};
        QStringList tags{sellerTags[rowOf(seller)]};
        for (const Upgrade upgrade : upgrades)
            tags << toQString(specOf(upgrade).id);
        return render(type == StandType::Kiosk ? specOf(ObjectType::Stand).drawing + "-1"
                                               : "town/stands/" + toQString(idOf(type)),
                      tags);
    };
    return m_cache.get(make, type, seller, m_windowsLit, owned >> 24, owned >> 16, owned >> 8, owned);
}

QPixmap ObjectSprites::prop(const QString& drawing, bool showsSeller)
{
    if (!m_props.contains(drawing))
        m_props << drawing;
    return m_cache.get([&] { return render("town/" + drawing, {showsSeller ? "se" : ""}); },
                       m_props.indexOf(drawing), showsSeller);
}

QPixmap ObjectSprites::festoon(Cell span)
{
    return m_cache.get([&] { return renderFestoon(span, m_cache.scale()); }, span.x, span.y, 0);
}

QPixmap ObjectSprites::render(const QString& name, const QStringList& tags) const
{
    Pose pose = poseWithWindows(m_windowsLit);
    pose.tags = tags;
    return renderArt(name, m_cache.scale() * 3 / 2, pose);
}

} // namespace gridcade::app
