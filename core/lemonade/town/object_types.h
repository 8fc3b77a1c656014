#pragma once

#include <QString>
#include <array>
#include <optional>
#include <span>
#include <string>
#include <vector>

// The types of object that a town can hold are the rows of resources/catalogues/objects.json. docs/art.md
// says how to add one.
namespace gridcade::lemonade {

/// The number of a row in the catalogue. Every row is a valid ObjectType. Only the stand, the pitch and the
/// types that the town generator places have a name here.
enum class ObjectType : std::uint8_t {
    Stand,
    Pitch,
    House,
    Shop,
    Office,
    School,
    Station,
    Tree,
    Bench,
    Fountain,
    Lamp,
    Fence,
    Hedge,
    Flowers,
    Palm,
    Parasol,
    Playground,
    Bandstand,
    Statue,
    Hut,
    Sandcastle = 21,
    Boat,
    Rock,
    Tent,
    Stage,
    Wheel,
    Flag,
    TownHall,
    MarketHall,
    Hotel,
    SportsGround,
    Apartments,
    Library,
    Cafe,
    Barn,
    Windmill,
    /// This is no row. It stands for a type that the user has made, or one that nobody knows.
    Own = 255,
};
constexpr ObjectType lastTypeOfVersion1 = ObjectType::Flag;

constexpr int largestFootprintSide = 8;

/// How many cells of the lattice an object covers along x and along y.
struct Footprint {
    std::uint8_t x = 1;
    std::uint8_t y = 1;

    int area() const { return x * y; }
    Footprint turned() const { return {y, x}; }
    bool operator==(const Footprint&) const = default;
};

/// The reason why someone walks to a place. No object is out of town; those places are at the map's edge.
enum class Purpose : std::uint8_t { Home, Work, School, Station, Shopping, Leisure, Play, OutOfTown };
constexpr std::array<std::string_view, 8> purposeNames{"home",     "work",    "school", "station",
                                                       "shopping", "leisure", "play",   "outOfTown"};

/// Returns the names of the purposes that an object can have as its role.
inline std::span<const std::string_view> roleNames()
{
    return std::span(purposeNames).first(static_cast<std::size_t>(Purpose::OutOfTown));
}

/// One row of the catalogue.
struct ObjectSpec {
    /// Level files and Tiled maps call the type by this name.
    std::string id;
    QString name;
    QString description;
    /// The path in resources/art, without the number of the variant that ends each file's name.
    QString drawing;
    /// How many drawings there are to choose from.
    int looks = 1;
    /// The footprint that the palette gives a new object that faces south-west. A file's default is one tile.
    Footprint size;
    /// The heading under which the palette shows the type.
    QString group;
    /// The editor's palette shows lower numbers first.
    int paletteOrder = 0;
    /// Why people walk to the object. Scenery has no role.
    std::optional<Purpose> role;
    /// An object with a front is turned toward the pavement when it is placed.
    bool hasFront = false;
    bool standsInWater = false;
    /// The drawing connects to neighbours of the same type, as a fence does.
    bool joinsUp = false;
    /// The object lights the ground around it at dusk.
    bool givesLight = false;
};

/// For the type Own, it returns a row that stands in for any such object.
const ObjectSpec& specOf(ObjectType type);
/// Returns the id of every type, in ObjectType's order.
std::span<const std::string_view> objectNames();
std::vector<ObjectType> objectTypesInPaletteOrder();

/// Returns whether the player's stand can be on such an object.
constexpr bool isSite(ObjectType type)
{
    return type == ObjectType::Stand || type == ObjectType::Pitch;
}

} // namespace gridcade::lemonade
