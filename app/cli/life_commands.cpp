#include "app/cli/batch.h"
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

Result<life::EngineOptions> engineOptions(const Arguments& arguments)
{
    const auto kind = arguments.choice("engine", {"auto", "tiles", "hash"});
    if (!kind)
        return fail(kind.error());
    const auto threads = arguments.threads();
    const auto megabytes = arguments.integer("memory", 1, 1 << 24);
    if (!threads)
        return fail(threads.error());
    if (!megabytes)
        return fail(megabytes.error());
    return life::EngineOptions{static_cast<life::EngineKind>(*kind), static_cast<int>(*threads),
                               static_cast<std::size_t>(*megabytes) << 20};
}

Result<void> advanceWithProgress(life::Engine& engine, std::int64_t generations)
{
    if (generations > life::farthest - engine.generation())
        return fail(life::tooManyGenerations());
    const std::int64_t start = engine.generation();
    Progress progress(Text::tr("generations"), generations);
    Heartbeat heartbeat;
    for (std::int64_t done = 0; done < generations; done = engine.generation() - start) {
        progress.setCount(done);
        heartbeat.isDue = false;
        auto advanced = engine.advance(generations - done, heartbeat.isDue);
        if (!advanced)
            return advanced;
    }
    return {};
}

Result<Answer> run(const Arguments& arguments)
{
    const auto generations = arguments.integer("generations", 0, life::farthest);
    if (!generations)
        return fail(generations.error());
    const auto options = engineOptions(arguments);
    if (!options)
        return fail(options.error());
    const auto output = arguments.text("output");
    const auto named = output ? checkSaveName(GameId::Life, *output) : Result<void>();
    if (!named)
        return fail(named.error());
    if (const auto writable = arguments.checkOutput("output"); !writable)
        return fail(writable.error());
    auto level = arguments.level(GameId::Life);
    if (!level)
        return fail(level.error());

    auto& snapshot = std::get<life::Snapshot>(level->content);
    if (options->kind == life::EngineKind::Hash && !snapshot.rule.topology.isEndless())
        printWarnings(arguments.file(), {Text::tr("HashLife does not run bounded grids, so tiles does")});
    const auto engine = life::makeEngine(snapshot, *options);
    snapshot.cells = {};
    const auto advanced = advanceWithProgress(*engine, *generations);
    if (!advanced)
        return fail(Error{.cause = Text::tr("stopped at generation %1: %2")
                                       .arg(engine->generation())
                                       .arg(advanced.error().cause)},
                    arguments.file());
    snapshot = engine->snapshot();
    // A challenge is about the pattern as it began.
    level->challenge.reset();
    if (output) {
        const auto saved = saveLevel(*level, *output);
        if (!saved)
            return fail(saved.error());
    }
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
             Text::tr("Run a Life level or pattern."),
             {"FILE"},
             {{"generations", Text::tr("How many further generations to compute."), "N"},
              {"engine", Text::tr("auto, tiles or hash."), "NAME", "auto"},
              {"threads", Text::tr("How many threads to use; by default one for each core."), "N"},
              {"memory", Text::tr("The memory limit in megabytes."), "MB",
               QString::number(life::memoryLimit >> 20)},
              {"output", Text::tr("Save the result, as .json, .rle, .mc or .cells."), "OUT"}},
             run}};
}

} // namespace gridcade::cli
