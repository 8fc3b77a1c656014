// A thorough look at an outcome is too slow for thousands of candidates. So each is first run to one late
// generation and given a score, and only the most promising get that look.
#include "core/life/analysis/placement.h"

#include "core/grid/region.h"
#include "core/life/analysis/settling.h"
#include "core/life/engines/engine.h"

#include <cmath>

namespace gridcade::life {
namespace {

constexpr int longestApproach = 1024;

Cells movedTo(const Cells& cells, Cell middle)
{
    return cells.moved(middle - middleOf(cells.bounds().value_or(Rect{}))).value_or(Cells());
}

/// Returns the piece in each distinct orientation and phase, all with the piece's own middle.
std::vector<Cells> formsOf(const Snapshot& piece, const std::atomic<bool>& cancel)
{
    constexpr std::int64_t mostPhases = 64;
    constexpr std::int64_t patience = 600;
    const Identity identity = identify(piece, patience, cancel);
    const bool repeats =
        identity.kind != PatternKind::Settles && identity.period <= mostPhases && !alternates(piece.rule);
    const Cell middle = middleOf(piece.cells.bounds().value_or(Rect{}));
    // On squares all eight are tried, even in a rule that does not treat them alike.
    const std::vector<Orientation> orientations =
        orientationsOf(piece.rule.isHexagonal() ? piece.rule : Rule());
    std::vector<Cells> forms;
    Snapshot phase = piece;
    for (std::int64_t done = 0; done < std::max<std::int64_t>(repeats ? identity.period : 1, 1); ++done) {
        for (const Orientation oriented : orientations) {
            Shape form = shapeOf(movedTo(phase.cells, {}));
            for (CellChange& cell : form)
                cell.at = oriented(cell.at);
            if (const Cells placed = movedTo(Cells().with(form), middle);
                std::ranges::count(forms, placed) == 0)
                forms.push_back(placed);
        }
        phase = advanced(phase, 1, cancel);
    }
    return forms;
}

/// Returns how many generations pass before anything happens in the area, or 0 if nothing does.
std::int64_t quietSpellIn(const Snapshot& pattern, const Rect& area, const std::atomic<bool>& cancel)
{
    constexpr int stride = 15;
    const auto engine = makeEngine(pattern, {.kind = EngineKind::Tiles});
    for (int done = stride; done <= longestApproach && !cancel && engine->advance(stride, cancel);
         done += stride) {
        if (engine->snapshot().cells.clipped(area) != pattern.cells.clipped(area))
            return done;
    }
    return 0;
}

struct Candidate {
    Cells cells;
    /// This is lower the less of the piece is lost and the less is left behind.
    Population score = 0;
    std::int64_t distance = 0;
};

/// Runs candidates to one generation, and compares them with the pattern and the piece running alone.
class Scorer {
public:
    Scorer(const Snapshot& pattern, std::int64_t generations, const std::atomic<bool>& cancel)
        : m_pattern(pattern), m_generations(generations), m_cancel(cancel),
          m_patternLater(later(pattern.cells))
    {
    }

    Cells later(const Cells& cells) const
    {
        const auto engine =
            makeEngine({cells, m_pattern.rule, m_pattern.generation}, {.kind = EngineKind::Tiles});
        return engine->advance(m_generations, m_cancel) ? engine->snapshot().cells : Cells();
    }

    /// Returns nothing for a piece that lies on the pattern's cells, or that never touches them.
    std::optional<Population> scoreOf(const Cells& piece, const Cells& pieceLater) const
    {
        constexpr Population weightOfPiece = 4;
        const Cells start = m_pattern.cells.combined(piece, Combine::Or).value_or(Cells());
        if (start.population() != m_pattern.cells.population() + piece.population())
            return std::nullopt;
        const Cells together = later(start);
        const Cells untouched = m_patternLater.combined(pieceLater, Combine::Or).value_or(Cells());
        if (together == untouched)
            return std::nullopt;
        const auto countBeyond = [](const Cells& cells, const Cells& other) {
            return cells.combined(other, Combine::Without).value_or(Cells()).population();
        };
        return weightOfPiece * countBeyond(pieceLater, together) + countBeyond(together, untouched);
    }

private:
    Snapshot m_pattern;
    std::int64_t m_generations;
    const std::atomic<bool>& m_cancel;
    Cells m_patternLater;
};

std::vector<Candidate> candidatesFor(const Snapshot& pattern, const Cells& piece,
                                     const std::atomic<bool>& cancel)
{
    constexpr double mostCandidates = 4000;
    constexpr std::int64_t furthest = 8;
    constexpr std::int64_t reactionTime = 200;
    constexpr Population mostRunWhole = 1500;
    constexpr std::int64_t neighbourhood = 128;
    const std::vector<Cells> forms = formsOf({piece, pattern.rule, pattern.generation}, cancel);
    const std::int64_t reach = std::clamp<std::int64_t>(
        std::llround(std::sqrt(mostCandidates / static_cast<double>(forms.size())) / 2), 1, furthest);
    const Rect bounds = piece.bounds().value_or(Rect{});

    Snapshot near = pattern;
    if (near.cells.population() > mostRunWhole)
        near.cells = near.cells.clipped(bounds.grown(neighbourhood));
    const std::int64_t ownContact = outcomeOf(near, piece, longestApproach, cancel).contact - near.generation;
    const Scorer scorer(
        near, std::max(ownContact, quietSpellIn(near, bounds.grown(reach + 2), cancel)) + reactionTime,
        cancel);

    std::vector<Candidate> candidates;
    for (const Cells& form : forms) {
        const Cells formLater = scorer.later(form);
        forEachCell(Rect::around({}, reach), [&](Cell offset) {
            const Cells cells = form.moved(offset).value_or(Cells());
            if (cancel || !pattern.rule.grid().contains(cells.bounds().value_or(Rect{})))
                return;
            // On a grid with edges, the piece's future depends on where it is.
            const bool isEndless = pattern.rule.topology.isEndless();
            const Cells later = isEndless ? formLater.moved(offset).value_or(Cells()) : scorer.later(cells);
            if (const auto score = scorer.scoreOf(cells, later))
                candidates.push_back({cells, *score, squaredLength(offset)});
        });
    }
    std::ranges::stable_sort(candidates, {},
                             [](const Candidate& one) { return std::pair(one.score, one.distance); });
    return candidates;
}

/// The lower the rank, the likelier that it is what a builder wants.
int rankOf(const Outcome& outcome)
{
    if (outcome.pieceSurvives && outcome.touchesOnlyShips())
        return 0;
    return outcome.made.empty() ? 1 : 2;
}

} // namespace

std::vector<Placement> findPlaces(const Snapshot& pattern, const Cells& piece,
                                  const std::atomic<bool>& cancel)
{
    constexpr std::size_t mostExamined = 48;
    constexpr std::size_t mostOffered = 12;
    if (piece.isEmpty())
        return {};
    const Snapshot plain = withoutHistory(pattern);
    const std::vector<Candidate> candidates = candidatesFor(plain, piece, cancel);
    std::vector<Placement> places;
    for (std::size_t index = 0; index < std::min(candidates.size(), mostExamined) && !cancel; ++index) {
        const Outcome outcome = outcomeOf(plain, candidates[index].cells, longestApproach, cancel);
        if (outcome.kind == Outcome::Kind::Clean)
            places.push_back({candidates[index].cells, outcome});
    }
    const Cell middle = middleOf(*piece.bounds());
    std::ranges::stable_sort(places, {}, [middle](const Placement& place) {
        return std::pair(rankOf(place.outcome), squaredLength(middleOf(*place.cells.bounds()) - middle));
    });
    // Nobody who has a working eater wants to be offered a broken one.
    if (!places.empty() && rankOf(places.front().outcome) == 0)
        std::erase_if(places, [](const Placement& place) { return rankOf(place.outcome) > 0; });
    places.resize(std::min(places.size(), mostOffered));
    return places;
}

} // namespace gridcade::life
