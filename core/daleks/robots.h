#pragma once

#include "core/daleks/board.h"

#include <span>

// The kinds of robot are the rows of resources/catalogues/robots.json. A new kind also needs a Square and a
// place in `squareLetters`.
namespace gridcade::daleks {

/// One row of the catalogue.
struct RobotSpec {
    std::string id;
    /// The square that has the row's letter.
    Square square = Square::Dalek;
    QString name;
    QString description;
    /// The path in resources/art, without ".svg".
    QString drawing;
    /// How many steps the robot takes in a turn. The rules and the solver know one and two.
    int speed = 1;
    /// What wrecking the robot scores.
    int points = 0;
    /// It never steps diagonally.
    bool isOnRails = false;
    /// When it is wrecked, it destroys all that stands on its square and the eight round it.
    bool explodes = false;
    /// It pushes scrap ahead of it, if the scrap can move.
    bool pushes = false;
    /// An armoured robot is not wrecked, but turns into this kind.
    std::optional<Square> becomes;
};

/// Returns every kind of robot, in Square's order.
std::span<const RobotSpec> allRobots();

/// The square must hold a robot.
inline const RobotSpec& specOf(Square robot)
{
    return allRobots()[static_cast<std::size_t>(robot) - static_cast<std::size_t>(Square::Dalek)];
}

/// Returns whether the robot takes a second step in each turn. The square must hold a robot.
inline bool isFast(Square robot)
{
    return specOf(robot).speed > 1;
}

} // namespace gridcade::daleks
