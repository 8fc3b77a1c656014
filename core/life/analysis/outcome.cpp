#include "core/life/analysis/outcome.h"

#include "core/life/analysis/clusters.h"
#include "core/life/analysis/library.h"
#include "core/life/engines/engine.h"

namespace gridcade::life {
namespace {

Cells joined(const Cells& one, const Cells& other, Combine how)
{
    return one.combined(other, how).value_or(Cells());
}

Rect widened(const Rect& area, std::int64_t by)
{
    return area.grown(by).intersected(wholePlane);
}

bool isShipCode(const std::string& apgcode)
{
    return apgcode.starts_with("xq");
}

/// One generation of the pattern alone, the piece alone, and the two together.
struct Futures {
    Snapshot pattern;
    Snapshot piece;
    Snapshot together;

    /// Returns what the two would be if they had passed through each other.
    Cells untouched() const { return joined(pattern.cells, piece.cells, Combine::Or); }
    bool haveTouched() const { return together.cells != untouched(); }
};

class FutureRunner {
public:
    explicit FutureRunner(const Futures& start)
        : m_engines{makeEngine(start.pattern, tiles), makeEngine(start.piece, tiles),
                    makeEngine(start.together, tiles)}
    {
    }

    /// Returns nothing if the run was cancelled or has failed.
    std::optional<Futures> advance(int generations, const std::atomic<bool>& cancel)
    {
        for (const auto& engine : m_engines) {
            if (!engine->advance(generations, cancel) || cancel)
                return std::nullopt;
        }
        return Futures{m_engines[0]->snapshot(), m_engines[1]->snapshot(), m_engines[2]->snapshot()};
    }

private:
    static constexpr EngineOptions tiles{.kind = EngineKind::Tiles};
    std::array<std::unique_ptr<Engine>, 3> m_engines;
};

/// Returns the first generation at which the two have touched, or else the last that was looked at.
Futures runToContact(Futures now, int mostGenerations, const std::atomic<bool>& cancel)
{
    constexpr int longStride = 16;
    const std::int64_t last = now.together.generation + mostGenerations;
    for (const int stride : {longStride, 1}) {
        FutureRunner runner(now);
        while (now.together.generation < last) {
            const std::optional<Futures> next = runner.advance(stride, cancel);
            if (!next)
                return now;
            if (!next->haveTouched())
                now = *next;
            else if (stride == 1)
                return *next;
            else
                break;
        }
    }
    return now;
}

/// The objects on each side of a difference.
struct Difference {
    Sighting before;
    Sighting after;

    bool isExplained() const { return Cells().with(before.rest) == Cells().with(after.rest); }
};

/// Looks only at the clusters in which something differs. It returns nothing if those are very large.
std::optional<Difference> differenceIn(const Futures& now, ObjectSpotter& spotter,
                                       const std::atomic<bool>& cancel)
{
    constexpr Population mostChanged = 3000;
    const Cells untouched = now.untouched();
    const Cells changed = joined(untouched, now.together.cells, Combine::Xor);
    if (changed.population() > mostChanged)
        return std::nullopt;
    Envelope both;
    both.add(untouched);
    both.add(now.together.cells);
    Shape clusters;
    changed.forEachAlive([&](Cell cell) {
        for (const Cell place : both.takeCluster(cell, interactionRange, cancel))
            clusters.push_back({place, 1});
    });
    const Cells mask = Cells().with(clusters);
    const auto spot = [&](const Cells& cells) {
        return spotter.spot({joined(cells, mask, Combine::And), now.together.rule, now.together.generation},
                            cancel);
    };
    return Difference{spot(untouched), spot(now.together.cells)};
}

/// Counts the objects of one side that the other lacks, apart from those in the area to ignore.
std::map<std::string, int> countMissing(const Sighting& side, const Sighting& other,
                                        const std::optional<Rect>& ignored)
{
    std::map<std::string, int> counts;
    for (const StandingObject& object : side.objects) {
        const auto isSame = [&](const StandingObject& twin) {
            return shiftBetween(object.cells, twin.cells) == Cell{};
        };
        const bool isIgnored = ignored && ignored->contains(boundsOf(object.cells));
        if (!isIgnored && std::ranges::none_of(other.objects, isSame))
            ++counts[object.apgcode];
    }
    return counts;
}

/// A reflector in a dense stream is never at rest. It is working if all that cannot be explained stays close
/// to it, and its surroundings come round again.
bool worksSteadily(const Difference& difference, const Rect& surroundings,
                   const std::vector<Cells>& seenThere)
{
    const auto isNear = [&](const CellChange& cell) { return surroundings.contains(cell.at); };
    return std::ranges::all_of(difference.before.rest, isNear) &&
           std::ranges::all_of(difference.after.rest, isNear) && seenThere.front() != seenThere[1] &&
           std::ranges::count(seenThere, seenThere.front()) > 1;
}

void tally(Outcome& outcome, const Difference& difference, const std::optional<Rect>& ignored)
{
    constexpr int mostLeftBehind = 4;
    outcome.lost = countMissing(difference.before, difference.after, ignored);
    outcome.made = countMissing(difference.after, difference.before, ignored);
    int leftBehind = 0;
    for (const auto& [apgcode, count] : outcome.made)
        leftBehind += isShipCode(apgcode) ? 0 : count;
    outcome.kind = leftBehind > mostLeftBehind ? Outcome::Kind::Explodes : Outcome::Kind::Clean;
}

QString listed(const std::map<std::string, int>& counts)
{
    QStringList parts;
    for (const auto& [apgcode, count] : counts)
        parts << counted(apgcode, count);
    const QString last = parts.takeLast();
    return parts.isEmpty() ? last : Text::tr("%1 and %2").arg(parts.join(", "), last);
}

QString describeApart(const Identity& piece)
{
    if (piece.kind == PatternKind::Dies)
        return Text::tr("Touches nothing, and dies out after %1 generations").arg(piece.lifespan);
    if (piece.kind == PatternKind::Settles && piece.lifespan > 0)
        return Text::tr("Touches nothing, and settles after %1 generations").arg(piece.lifespan);
    return Text::tr("Touches nothing");
}

QString describeShips(const Outcome& outcome, const Identity& piece)
{
    const auto& [apgcode, count] = *outcome.lost.begin();
    QString ships = outcome.lost.size() > 1 ? Text::tr("ships") : describeApgcode(apgcode);
    if (outcome.lost.size() == 1 && count > 1)
        ships = Text::tr("%1s").arg(ships);
    ships[0] = ships[0].toUpper();
    QString fate = Text::tr("%1 eaten").arg(ships);
    if (!outcome.made.empty())
        fate = outcome.made.begin()->first == apgcode && outcome.made.size() == 1
                   ? Text::tr("%1 redirected").arg(ships)
                   : Text::tr("%1 turned into %2").arg(ships, listed(outcome.made));
    if (!outcome.pieceSurvives)
        return outcome.made.empty() ? Text::tr("%1 gone without a trace").arg(ships) : fate;
    return Text::tr("%1, %2 survives").arg(fate, piece.name.isEmpty() ? Text::tr("the piece") : piece.name);
}

} // namespace

Ghost ghostOf(const Snapshot& pattern, const Cells& piece, const std::atomic<bool>& cancel)
{
    constexpr int stride = 2;
    constexpr Population mostSearchedForShips = 400;
    Snapshot without = withoutHistory(pattern);
    // Nothing travels faster than the rule reaches, so what lies further off cannot meet the piece's effects.
    const int speed = pattern.rule.wide ? pattern.rule.wide->reach : 1;
    if (!pattern.rule.topology.wraps())
        without.cells = without.cells.clipped(
            widened(piece.bounds().value_or(Rect{}), std::int64_t{2} * speed * Ghost::generations));
    Snapshot with = without;
    with.cells = joined(without.cells, piece, Combine::Or);
    const std::array engines{makeEngine(with, {.kind = EngineKind::Tiles}),
                             makeEngine(without, {.kind = EngineKind::Tiles})};

    Ghost ghost;
    for (int done = 0; done < Ghost::generations && !cancel; done += stride) {
        if (!engines[0]->advance(stride, cancel) || !engines[1]->advance(stride, cancel))
            break;
        with = engines[0]->snapshot();
        ghost.end = joined(with.cells, engines[1]->snapshot().cells, Combine::Without);
        ghost.path = joined(ghost.path, ghost.end, Combine::Or);
    }
    if (ghost.end.population() <= mostSearchedForShips)
        ghost.lanes = lanesOf(ObjectSpotter(with.rule).spot({ghost.end, with.rule, with.generation}, cancel));
    return ghost;
}

bool Outcome::touchesOnlyShips() const
{
    const auto isShip = [](const auto& count) { return isShipCode(count.first); };
    return kind == Kind::Clean && std::ranges::all_of(lost, isShip) && std::ranges::all_of(made, isShip);
}

Outcome outcomeOf(const Snapshot& pattern, const Cells& piece, int mostGenerations,
                  const std::atomic<bool>& cancel)
{
    constexpr int aftermath = 512;
    constexpr int longestWait = 128;
    constexpr std::int64_t reactionRoom = 10;
    const Snapshot plain = withoutHistory(pattern);
    const Futures start{plain,
                        {piece, plain.rule, plain.generation},
                        {joined(plain.cells, piece, Combine::Or), plain.rule, plain.generation}};
    const Futures first = runToContact(start, mostGenerations, cancel);
    Outcome outcome{.lookedTo = first.together.generation};
    if (!first.haveTouched())
        return outcome;
    outcome.kind = Outcome::Kind::Explodes;
    outcome.contact = first.together.generation;

    // An eater may be in the middle of a meal, so this waits for a generation in which every object is whole.
    const Rect surroundings = widened(piece.bounds().value_or(Rect{}), reactionRoom);
    FutureRunner runner(first);
    ObjectSpotter spotter(plain.rule);
    std::optional<Difference> difference;
    std::vector<Cells> seenThere;
    bool wasNearlyWhole = false;
    for (int waited = 0; waited < longestWait; ++waited) {
        const std::optional<Futures> now = runner.advance(waited == 0 ? aftermath : 1, cancel);
        difference = now ? differenceIn(*now, spotter, cancel) : std::nullopt;
        if (!difference)
            break;
        outcome.lookedTo = now->together.generation;
        if (difference->isExplained()) {
            tally(outcome, *difference, std::nullopt);
            const Cells missing = joined(now->piece.cells, now->together.cells, Combine::Without);
            const Cells left = now->piece.cells.clipped(surroundings);
            outcome.pieceSurvives =
                missing.isEmpty() || (!left.isEmpty() && missing.clipped(surroundings).isEmpty());
            return outcome;
        }
        // More than a reaction's worth of loose cells is an explosion that is still going on.
        if (constexpr std::size_t mostLoose = 200;
            difference->after.rest.size() > difference->before.rest.size() + mostLoose)
            return outcome;
        seenThere.push_back(now->together.cells.clipped(surroundings));
        const Cells missing =
            joined(now->piece.cells.clipped(surroundings), seenThere.back(), Combine::Without);
        wasNearlyWhole = wasNearlyWhole || 5 * missing.population() < piece.population();
    }
    outcome.lookedTo = std::max(outcome.lookedTo, outcome.contact + aftermath);
    if (difference && worksSteadily(*difference, surroundings, seenThere)) {
        tally(outcome, *difference, surroundings);
        // A stream that flows over the place where the piece used to be comes round again too.
        outcome.pieceSurvives = wasNearlyWhole;
        const Sighting gone = wasNearlyWhole ? Sighting() : spotter.spot(start.piece, cancel);
        for (const StandingObject& object : gone.objects)
            ++outcome.lost[object.apgcode];
    }
    return outcome;
}

QString describe(const Outcome& outcome, const Identity& piece)
{
    if (outcome.kind == Outcome::Kind::Apart)
        return describeApart(piece);
    if (outcome.kind == Outcome::Kind::Explodes)
        return Text::tr("Explodes at generation %1").arg(outcome.contact);
    if (outcome.lost.empty() && outcome.made.empty())
        return Text::tr("Touches at generation %1, and nothing is harmed").arg(outcome.contact);
    if (outcome.lost.empty())
        return Text::tr("Makes %1").arg(listed(outcome.made));
    if (outcome.touchesOnlyShips())
        return describeShips(outcome, piece);
    if (outcome.made.empty())
        return Text::tr("Destroys %1, and leaves nothing").arg(listed(outcome.lost));
    return Text::tr("Destroys %1, and leaves %2").arg(listed(outcome.lost), listed(outcome.made));
}

} // namespace gridcade::life
