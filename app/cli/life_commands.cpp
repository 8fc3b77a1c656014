#include "app/cli/command.h"
#include "core/life/engines/engine.h"

namespace gridcade::cli {
namespace {

Json boundsOf(const life::Cells& cells)
{
    const auto bounds = cells.bounds();
    if (!bounds)
        return {};
    const auto size = [](std::uint64_t side) {
        return side > INT64_MAX ? Json(std::to_string(side))
                                : Json::wideInteger(static_cast<std::int64_t>(side));
    };
    return Json::list({Json::wideInteger(bounds->left), Json::wideInteger(bounds->top), size(bounds->width()),
                       size(bounds->height())});
}

Result<Answer> run(const Arguments& arguments)
{
    const auto generations = arguments.integer("generations", 0, life::farthest);
    if (!generations)
        return fail(generations.error());
    if (const auto engine = arguments.choice("engine", {"auto", "tiles"}); !engine)
        return fail(engine.error());
    const auto output = arguments.text("output");
    if (const auto named = output ? checkSaveName(GameId::Life, *output) : Result<void>(); !named)
        return fail(named.error());
    auto level = arguments.level(GameId::Life);
    if (!level)
        return fail(level.error());

    auto& snapshot = std::get<life::Snapshot>(level->content);
    const auto engine = life::makeTileEngine(snapshot);
    if (const auto advanced = engine->advance(*generations, false); !advanced)
        return fail(advanced.error(), arguments.file());
    snapshot = engine->snapshot();
    if (const auto saved = output ? saveLevel(*level, *output) : Result<void>(); !saved)
        return fail(saved.error());
    return Answer{JsonObject()
                      .add("generation", std::to_string(snapshot.generation))
                      .add("population", life::toDecimal(snapshot.cells.population()))
                      .add("bounds", boundsOf(snapshot.cells))
                      .add("rule", snapshot.rule.text())};
}

} // namespace

std::vector<Command> lifeCommands()
{
    return {{"life run",
             Text::tr("Run a Life level or an RLE pattern."),
             {"FILE"},
             {{"generations", Text::tr("How many further generations to compute."), "N"},
              {"engine", Text::tr("auto or tiles."), "NAME", "auto"},
              {"output", Text::tr("Save the result, as .json, .rle or .cells."), "OUT"}},
             run}};
}

} // namespace gridcade::cli
