#include "app/lemonade/drawing/object_sprites.h"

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

} // namespace

QPixmap ObjectSprites::thumbnail(const Town& town, const TownObject& object, int side)
{
    ObjectSprites sprites;
    sprites.setTileWidth(side / 2);
    return sprites.sprite(town, {}, object).picture;
}

ObjectSprite ObjectSprites::sprite(const Town& town, Cell anchor, const TownObject& object)
{
    const int variant = lookOf(anchor, object);
    Facing facing = object.facing.value_or(Facing::SouthEast);
    if (!object.facing && town.objects.byAnchor().contains(anchor))
        facing = doorSide(town, anchor).value_or(facing);
    const int joins = joinsOf(town, anchor, object.type);
    const auto make = [&] {
        QStringList tags;
        for (std::size_t way = 0; way < facingNames.size(); ++way) {
            if ((joins >> way & 1) != 0)
                tags << "to-" + toQString(facingNames[way]);
        }
        return render(specOf(object.type).drawing + '-' + QString::number(variant), facing, tags);
    };
    return {m_cache.get(make, object.type, variant, facing, joins, m_windowsLit && specOf(object.type).role),
            (-foot * m_cache.scale()).toPoint()};
}

QPixmap ObjectSprites::stand(Facing facing, const std::vector<Upgrade>& upgrades)
{
    QStringList tags;
    int owned = 0;
    for (const Upgrade upgrade : upgrades) {
        tags << toQString(specOf(upgrade).id);
        owned |= 1 << static_cast<int>(upgrade);
    }
    return m_cache.get([&] { return render(specOf(ObjectType::Stand).drawing + "-1", facing, tags); }, facing,
                       owned);
}

QPixmap ObjectSprites::prop(const QString& name, Facing facing)
{
    if (!m_props.contains(name))
        m_props << name;
    return m_cache.get([&] { return render("town/props/" + name, facing, {}); }, m_props.indexOf(name),
                       facing, 0);
}

QPixmap ObjectSprites::render(const QString& name, Facing facing, QStringList tags) const
{
    Pose pose{.tags = tags << toQString(facingNames[static_cast<std::size_t>(facing)])};
    if (m_windowsLit)
        pose.colours = {{"#8FD3EE", "#FFE680"}, {"#62B3DC", "#FFCF4D"}};
    return renderArt(name, m_cache.scale() * 3 / 2, pose);
}

} // namespace gridcade::app
