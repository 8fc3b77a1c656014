#include "app/lemonade/drawing/buildings/styles.h"

#include "core/base/catalogue.h"

#include <QFile>

namespace gridcade::app {
namespace {

constexpr std::array<std::string_view, 4> roofShapeNames{"gable", "hip", "flat", "vault"};
constexpr std::array<std::string_view, 3> porchNames{"none", "canopy", "portico"};
constexpr std::array<std::string_view, 4> sportNames{"none", "football", "tennis", "athletics"};

QColor readStyleColour(const JsonValue& value)
{
    const QColor colour(value.text());
    if (value.exists() && !colour.isValid())
        value.refuse(Text::tr("this is not a colour"));
    return colour;
}

QString readPartName(const JsonValue& value, const QString& folder = {})
{
    if (value.exists() && !QFile::exists(":/art/town/" + folder + value.text() + ".svg"))
        value.refuse(Text::tr("there is no such drawing"));
    return value.text();
}

QStringList readPartNames(const JsonValue& list)
{
    QStringList names;
    for (const JsonValue& item : list.items())
        names << readPartName(item);
    return names;
}

BuildingStyle readBuildingStyle(const JsonValue& row)
{
    constexpr int mostStoreys = 8;
    constexpr int anyLength = lemonade::largestFootprintSide;
    BuildingStyle style{.id = row.required("id").text().toStdString(),
                        .sport = row["sport"].choice<Sport>(sportNames),
                        .groundFloor = readStyleColour(row["groundFloor"]),
                        .roof = readStyleColour(row.required("roof")),
                        .accent = readStyleColour(row.required("accent")),
                        .groundFloorHeight = row["groundFloorHeight"].smallInteger(36, 64, 42),
                        .longestPart = row["longestPart"].smallInteger(1, anyLength, anyLength),
                        .isStepped = row["stepped"].flag(false),
                        .hasCourt = row["court"].flag(false),
                        .hasTerrace = row["terrace"].flag(false),
                        .roofShape = row["roofShape"].choice<RoofShape>(roofShapeNames),
                        .showsGableEnd = row["gableEnd"].flag(false),
                        .hasRoofLights = row["roofLights"].flag(false),
                        .hasDormers = row["dormers"].flag(false),
                        .hasChimneys = row["chimneys"].flag(false),
                        .hasAwnings = row["awnings"].flag(false),
                        .hasBalconies = row["balconies"].flag(false),
                        .hasCornerStones = row["cornerStones"].flag(false),
                        .porch = row["porch"].choice<Porch>(porchNames),
                        .door = readPartName(row["door"], "panels/"),
                        .lowerWindow = readPartName(row["lowerWindow"], "panels/"),
                        .upperWindow = readPartName(row["upperWindow"], "panels/"),
                        .emblem = readPartName(row["emblem"], "panels/"),
                        .towerFace = readPartName(row["tower"], "panels/"),
                        .crown = readPartName(row["crown"]),
                        .onRoof = readPartNames(row["onRoof"]),
                        .inYard = readPartNames(row["inYard"])};
    for (const JsonValue& wall : row.required("walls").items())
        style.walls.push_back(readStyleColour(wall));
    if (style.walls.empty())
        row.refuse(Text::tr("the walls need a colour"));
    if (row["storeys"].exists()) {
        const auto [least, most] = row["storeys"].pair(1, mostStoreys);
        style.leastStoreys = static_cast<int>(least);
        style.mostStoreys = static_cast<int>(most);
    }
    return style;
}

SceneryStyle readSceneryStyle(const JsonValue& row)
{
    return {.id = row.required("id").text().toStdString(),
            .largestScale = row["largestPercent"].smallInteger(100, 300, 100) / 100.0,
            .isLandmark = row["landmark"].flag(false),
            .growsWild = row["wild"].flag(false)};
}

} // namespace

const BuildingStyle* buildingStyleOf(lemonade::ObjectType type, int look)
{
    static const Catalogue<BuildingStyle> catalogue("buildings", readBuildingStyle);
    const std::string& id = specOf(type).id;
    const BuildingStyle* found = nullptr;
    int seen = 0;
    for (const BuildingStyle& style : catalogue.rows()) {
        if (style.id == id && seen < look) {
            found = &style;
            ++seen;
        }
    }
    return found;
}

SceneryStyle sceneryStyleOf(lemonade::ObjectType type)
{
    static const Catalogue<SceneryStyle> catalogue("scenery", readSceneryStyle);
    const auto rows = catalogue.rows();
    const auto found = std::ranges::find(rows, specOf(type).id, &SceneryStyle::id);
    return found == rows.end() ? SceneryStyle() : *found;
}

} // namespace gridcade::app
