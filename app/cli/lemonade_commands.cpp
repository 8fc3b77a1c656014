#include "app/cli/command.h"
#include "core/base/text.h"
#include "core/lemonade/routes.h"

namespace gridcade::cli {
namespace {

Result<Cell> cellAt(const Arguments& arguments, const QString& option, const lemonade::Town& town)
{
    return arguments.text(option).and_then([&](const QString& text) -> Result<Cell> {
        const auto column = parseInteger(text.section(',', 0, 0).toStdString());
        const auto row = parseInteger(text.section(',', 1).toStdString());
        if (!column || !row)
            return fail(
                Text::tr("--%1 takes a column and a row, such as 3,5, not %2").arg(option, quoted(text)));
        if (!town.ground.contains({*column, *row})) {
            const QString cause = Text::tr("--%1 %2 is off the map, which has %3 columns and %4 rows")
                                      .arg(option, text)
                                      .arg(town.ground.width())
                                      .arg(town.ground.height());
            return fail(Error{.cause = cause}, arguments.file());
        }
        return town.cellOf({*column, *row});
    });
}

Result<Answer> route(const Arguments& arguments)
{
    const auto mover = arguments.choice("mover", {"person", "car"});
    if (!mover)
        return fail(mover.error());
    const auto level = arguments.level(GameId::Lemonade);
    if (!level)
        return fail(level.error());
    const auto& town = std::get<lemonade::Town>(level->content);
    const auto from = cellAt(arguments, "from", town);
    const auto to = cellAt(arguments, "to", town);
    if (!from || !to)
        return fail(from ? to.error() : from.error());

    const auto found = lemonade::Router(town, static_cast<lemonade::Mover>(*mover)).find(*from, *to);
    std::vector<Json> steps;
    steps.reserve(found.steps.size());
    for (const Cell cell : found.steps)
        steps.push_back(Json::list({town.slotOf(cell).x, town.slotOf(cell).y}));
    const Json cost = found.status == lemonade::Route::Status::Found ? Json(found.cost) : Json();
    return Answer{JsonObject().add("cost", cost).add("steps", Json::list(steps))};
}

} // namespace

std::vector<Command> lemonadeCommands()
{
    return {{"lemonade route",
             Text::tr("Find a cheapest route between two tiles of a town."),
             {"FILE"},
             {{"from", Text::tr("The first tile's column and row, counted from 0."), "C,R"},
              {"to", Text::tr("The last tile's."), "C,R"},
              {"mover", Text::tr("person (the default) or car."), "WHO", "person"}},
             route}};
}

} // namespace gridcade::cli
