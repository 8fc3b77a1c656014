#include "core/life/engines/engine.h"

#include "core/life/engines/auto_engine.h"
#include "core/life/engines/cycle_skipper.h"
#include "core/life/engines/hash_engine.h"
#include "core/life/engines/tile_engine.h"
#include "core/life/engines/wide/wide_engine.h"

namespace gridcade::life {

QString tooManyGenerations()
{
    return Text::tr("the generation would pass the limit of 2^62");
}

std::unique_ptr<Engine> makeEngine(const Snapshot& start, const EngineOptions& options)
{
    if (start.rule.wide)
        return makeWideEngine(start, options);
    if (options.kind == EngineKind::Tiles)
        return std::make_unique<TileEngine>(start, options);
    if (!start.rule.topology.isEndless())
        return makeCycleSkipper(start, options);
    if (options.kind == EngineKind::Hash)
        return std::make_unique<HashEngine>(start, options);
    return makeAutoEngine(start, options);
}

} // namespace gridcade::life
