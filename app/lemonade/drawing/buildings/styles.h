#pragma once

#include "core/lemonade/town/object_types.h"

#include <QColor>
#include <QStringList>
#include <vector>

// These are the rows of resources/catalogues/buildings.json and scenery.json. docs/art.md explains each key.
namespace gridcade::app {

enum class RoofShape : std::uint8_t { Gable, Hip, Flat, Vault };
enum class Porch : std::uint8_t { None, Canopy, Portico };
enum class Sport : std::uint8_t { None, Football, Tennis, Athletics };

/// One look of a type that is built to fit its footprint.
struct BuildingStyle {
    std::string id;
    /// With a sport, this is a field and no building.
    Sport sport = Sport::None;

    /// The parts of a long front take these in turn.
    std::vector<QColor> walls;
    QColor groundFloor;
    QColor roof;
    QColor accent;

    int leastStoreys = 1;
    int mostStoreys = 1;
    int groundFloorHeight = 0;
    /// A longer front is built in several parts. It is counted in tiles.
    int longestPart = 0;
    bool isStepped = false;
    bool hasCourt = false;
    bool hasTerrace = false;

    RoofShape roofShape = RoofShape::Gable;
    bool showsGableEnd = false;
    bool hasRoofLights = false;
    bool hasDormers = false;
    bool hasChimneys = false;
    bool hasAwnings = false;
    bool hasBalconies = false;
    bool hasCornerStones = false;
    Porch porch = Porch::None;

    // These name drawings in town/panels.
    QString door;
    QString lowerWindow;
    QString upperWindow;
    QString emblem;
    QString towerFace;

    // These name drawings in town that have the view box of an object.
    QString crown;
    QStringList onRoof;
    QStringList inYard;
};

/// Says how a drawing of one tile fills a larger footprint.
struct SceneryStyle {
    std::string id;
    double largestScale = 1;
    /// There is only ever one, in the middle of a square.
    bool isLandmark = false;
    /// Copies differ in size, and do not stand in rows.
    bool growsWild = false;
};

/// Returns null if the type is not built to fit. Looks count from 1.
const BuildingStyle* buildingStyleOf(lemonade::ObjectType type, int look);
SceneryStyle sceneryStyleOf(lemonade::ObjectType type);

} // namespace gridcade::app
