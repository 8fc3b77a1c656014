#include "app/cli/command.h"
#include "app/cli/lemonade_view.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/lemonade/players/rating.h"
#include "core/lemonade/town/town_generator.h"
#include "core/level/sharing/export.h"

#include <QTextStream>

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
    if (!from)
        return fail(from.error());
    if (!to)
        return fail(to.error());

    const auto found = lemonade::Router(town, static_cast<lemonade::Mover>(*mover)).find(*from, *to);
    std::vector<Json> steps;
    steps.reserve(found.steps.size());
    for (const Cell cell : found.steps)
        steps.push_back(Json::list({town.slotOf(cell).x, town.slotOf(cell).y}));
    const Json cost = found.status == lemonade::Route::Status::Found ? Json(found.cost) : Json();
    return Answer{JsonObject().add("cost", cost).add("steps", Json::list(steps))};
}

/// Has the adaptive player set up this morning.
Result<void> planThisMorning(lemonade::Seat& seat)
{
    const lemonade::View view = seat.view();
    if (view.phase != lemonade::Phase::Morning)
        return fail(Text::tr("That is for the morning."));
    const int length = usualLength(view.atlas->scenario());
    carryOut(planMorning(view, {view.business.day() <= length ? length : lemonade::mostDays}), seat);
    return {};
}

JsonObject answerTo(const QString& line, lemonade::Game& game)
{
    lemonade::Seat seat(game);
    const QString request = line.trimmed().toLower();
    Result<void> done;
    if (request == "plan")
        done = planThisMorning(seat);
    else if (!request.isEmpty() && request != "look")
        done = lemonade::parseAction(line).and_then([&](const auto& action) { return seat.act(action); });

    JsonObject answer;
    answer.add("ok", done.has_value());
    if (!done)
        answer.add("why", done.error().cause);
    std::vector<Json> actions;
    for (const lemonade::Action& action : seat.actions())
        actions.emplace_back(textOf(action));
    answer.add("did", Json::list(actions));
    addView(seat.view(), answer);
    return answer;
}

Result<Answer> playTown(const Arguments& arguments)
{
    const auto seed = arguments.text("seed").and_then(parseSeed);
    if (!seed)
        return fail(seed.error());
    const auto town = arguments.playableTown();
    if (!town)
        return fail(town.error());
    lemonade::Game game(*town, *seed);
    QTextStream input(stdin);
    for (QString line = input.readLine(); !line.isNull(); line = input.readLine()) {
        const std::string answer = answerTo(line, game).line().text() + '\n';
        const auto printed = printToStandardOutput(QByteArray::fromStdString(answer));
        if (!printed)
            return fail(printed.error());
    }
    return Answer{};
}

/// Returns the columns and the rows.
Result<std::pair<int, int>> sizeToGenerate(const Arguments& arguments)
{
    using namespace lemonade;
    if (!arguments.has("size"))
        return std::pair(usualGeneratedColumns, usualGeneratedRows);
    return arguments.text("size").and_then([](const QString& text) -> Result<std::pair<int, int>> {
        const std::int64_t columns = parseInteger(text.section(',', 0, 0).toStdString()).value_or(0);
        const std::int64_t rows = parseInteger(text.section(',', 1).toStdString()).value_or(0);
        if (std::min(columns, rows) < smallestGeneratedSide || std::max(columns, rows) > largestTownSide)
            return fail(Text::tr("--size takes columns and rows from %1 to %2, such as 20,52, not %3")
                            .arg(smallestGeneratedSide)
                            .arg(largestTownSide)
                            .arg(quoted(text)));
        return std::pair(static_cast<int>(columns), static_cast<int>(rows));
    });
}

Result<Answer> generate(const Arguments& arguments)
{
    QStringList styles;
    for (const std::string_view name : lemonade::townStyleNames)
        styles << toQString(name);
    const auto style = arguments.choice("style", styles);
    if (!style)
        return fail(style.error());
    const auto seed = arguments.text("seed").and_then(parseSeed);
    if (!seed)
        return fail(seed.error());
    const auto size = sizeToGenerate(arguments);
    if (!size)
        return fail(size.error());
    const auto layout = arguments.choice("layout", {"zigzag-odd", "zigzag-even", "diamond"});
    if (!layout)
        return fail(layout.error());
    if (const auto writable = checkWritable(arguments.file()); !writable)
        return fail(writable.error());

    const lemonade::TownPlan plan{*seed, size->first, size->second, static_cast<Layout>(*layout),
                                  static_cast<lemonade::TownStyle>(*style)};
    lemonade::Town town = lemonade::generateTown(plan);
    setFairObjectives(town);
    const Level level{std::move(town), {.title = lemonade::townNameOf(plan)}};
    return exportLevel(level, arguments.file()).map([&](const QStringList& warnings) {
        printWarnings(arguments.file(), warnings);
        return Answer{JsonObject()
                          .add("game", nameOf(level.game()))
                          .add("title", level.credits.title)
                          .add("size", Json::list({plan.columns, plan.rows}))};
    });
}

} // namespace

std::vector<Command> lemonadeCommands()
{
    return {
        {"lemonade generate",
         Text::tr("Make a town that is ready to play, and save it as convert does."),
         {"OUT"},
         {{"style", Text::tr("Required. village, river, seaside or downtown."), "NAME"},
          {"seed", Text::tr("Required. The same number gives the same town."), "N"},
          {"size", Text::tr("Each from 6 to 1024; by default 20,52."), "COLUMNS,ROWS"},
          {"layout", Text::tr("zigzag-odd (the default), zigzag-even or diamond."), "NAME", "zigzag-odd"}},
         generate},
        {"lemonade route",
         Text::tr("Find a cheapest route between two tiles of a town."),
         {"FILE"},
         {{"from", Text::tr("The first tile's column and row, counted from 0."), "C,R"},
          {"to", Text::tr("The last tile's."), "C,R"},
          {"mover", Text::tr("person (the default) or car."), "WHO", "person"}},
         route},
        {"lemonade play",
         Text::tr("Play a town: read one action a line, and answer each with one line of JSON."),
         {"FILE"},
         {{"seed", Text::tr("Required. The same number gives the same weather and people."), "N"}},
         playTown}};
}

} // namespace gridcade::cli
