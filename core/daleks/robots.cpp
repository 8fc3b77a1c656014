#include "core/daleks/robots.h"

#include "core/base/catalogue.h"

namespace gridcade::daleks {
namespace {

Square readRobotLetter(const JsonValue& value)
{
    const std::string letter = value.text().toStdString();
    const std::size_t index = squareLetters.find(letter);
    if (letter.size() == 1 && index != std::string_view::npos && isDalek(static_cast<Square>(index)))
        return static_cast<Square>(index);
    value.refuse(Text::tr("%1 is not the letter of a robot").arg(quoted(value.text())));
    return Square::Dalek;
}

RobotSpec readRobotSpec(const JsonValue& row)
{
    return {.id = row.required("id").text().toStdString(),
            .square = readRobotLetter(row.required("letter")),
            .name = shownText(row.required("name")),
            .description = shownText(row.required("description")),
            .drawing = row.required("drawing").text(),
            .speed = row.required("speed").smallInteger(1, 2, 1),
            .points = row.required("points").smallInteger(1, 1000, 1),
            .isOnRails = row["onRails"].flag(false),
            .explodes = row["explodes"].flag(false),
            .pushes = row["pushes"].flag(false),
            .becomes =
                row["becomes"].exists() ? std::optional(readRobotLetter(row["becomes"])) : std::nullopt};
}

} // namespace

std::span<const RobotSpec> allRobots()
{
    static const Catalogue<RobotSpec> catalogue("robots", readRobotSpec);
    return catalogue.rows();
}

} // namespace gridcade::daleks
