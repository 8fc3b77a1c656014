#include "core/life/analysis/shape_runner.h"

#include "core/life/engines/engine.h"
#include "core/life/formats/apgcode.h"

#include <map>

namespace gridcade::life {
namespace {

constexpr std::uint64_t widestCoded = 512;

Shape stepByState(const Shape& shape, const StateRule& rule)
{
    std::map<Cell, Surroundings> touched;
    for (const auto& [at, state] : shape) {
        for (int place = 0; place < 9; ++place)
            touched[at - Cell{place % 3 - 1, place / 3 - 1}][place] = state;
    }
    Shape next;
    for (const auto& [at, around] : touched) {
        if (const State state = rule.compute(around); state != 0)
            next.push_back({at, state});
    }
    return next;
}

Shape stepByEngine(const Snapshot& now)
{
    const auto engine = makeEngine(now, {.kind = EngineKind::Tiles});
    const auto stepped = engine->advance(1, false);
    return stepped ? shapeOf(engine->snapshot().cells) : Shape();
}

/// Returns "s", "p" or "q", and the number that goes with it.
std::string kindCode(Population population, std::int64_t period, Cell shift)
{
    if (shift != Cell{})
        return 'q' + std::to_string(period);
    return period > 1 ? 'p' + std::to_string(period) : 's' + toDecimal(population).toStdString();
}

} // namespace

ShapeRunner::ShapeRunner(const Rule& rule)
    : m_rule(rule), m_transitions{rule.storedTransition(0), rule.storedTransition(1)},
      m_alternates(alternates(rule)), m_orientations(orientationsOf(rule))
{
    m_rule.topology = {};
}

Shape ShapeRunner::step(const Shape& shape, std::int64_t generation) const
{
    if (m_rule.stateRule)
        return stepByState(shape, *m_rule.stateRule);
    if (m_rule.isPlain())
        return stepByTransition(shape, generation);
    return stepByEngine({Cells().with(shape), m_rule, generation});
}

Shape ShapeRunner::stepByTransition(const Shape& shape, std::int64_t generation) const
{
    // Three cursors follow the rows above, at and below each place that is next to a live cell.
    const Transition& transition = m_transitions[parityOf(generation)];
    Shape next;
    next.reserve(shape.size() + 8);
    const auto end = shape.end();
    auto first = shape.begin();
    for (std::int64_t y = -2 * reach; first != end; ++y) {
        y = std::max(y, first->at.y - 1);
        std::array<Shape::const_iterator, 4> starts{first};
        for (std::int64_t row = 0; row < 3; ++row)
            starts[row + 1] =
                std::find_if(starts[row], end, [&](const CellChange& cell) { return cell.at.y >= y + row; });
        std::array cursors{starts[0], starts[1], starts[2]};
        unsigned arrangement = 0;
        State eastState = 0;
        for (std::int64_t eastX = 0;; ++eastX) {
            arrangement = arrangement << 1 & 0b110'110'110;
            if (arrangement == 0 && eastState == 0) {
                eastX = INT64_MAX;
                for (std::size_t row = 0; row < 3; ++row)
                    eastX = cursors[row] == starts[row + 1] ? eastX : std::min(eastX, cursors[row]->at.x);
                if (eastX == INT64_MAX)
                    break;
            }
            const std::int64_t x = eastX - 1;
            const State state = std::exchange(eastState, 0);
            for (std::size_t row = 0; row < 3; ++row) {
                if (cursors[row] == starts[row + 1] || cursors[row]->at.x != eastX)
                    continue;
                const State seen = cursors[row]->state;
                ++cursors[row];
                eastState = row == 1 ? seen : eastState;
                arrangement |= seen == 1 ? 64U >> 3 * row : 0;
            }
            if (state <= 1 && transition[arrangement])
                next.push_back({{x, y}, 1});
            else if (state != 0 && state + 1 < m_rule.states)
                next.push_back({{x, y}, static_cast<State>(state + 1)});
        }
        first = starts[1];
    }
    return next;
}

std::optional<Cycle> ShapeRunner::cycleOf(Shape shape, std::int64_t generation, int mostPeriod,
                                          const std::atomic<bool>& cancel) const
{
    constexpr std::size_t mostCellsKept = 4'000'000;
    const std::size_t mostCells = 8 * shape.size() + 200;
    Cycle cycle{.parity = parityOf(generation)};
    for (std::size_t kept = 0; cycle.period() < mostPeriod && kept < mostCellsKept && !cancel;) {
        Shape next = step(shape, generation + cycle.period());
        if (next.empty() || next.size() > mostCells)
            break;
        kept += shape.size();
        cycle.phases.push_back(std::exchange(shape, std::move(next)));
        if (const auto shift = shiftBetween(cycle.phases.front(), shape);
            shift && parityOf(cycle.period()) == 0) {
            cycle.shift = *shift;
            return cycle;
        }
    }
    return std::nullopt;
}

std::string ShapeRunner::apgcodeOf(const Cycle& cycle) const
{
    std::string least;
    for (int phase = cycle.parity; phase < cycle.period(); phase += m_alternates ? 2 : 1) {
        const Rect bounds = boundsOf(cycle.phases[phase]);
        if (std::max(bounds.width(), bounds.height()) > widestCoded)
            continue;
        for (const Orientation oriented : m_orientations) {
            Shape shape = cycle.phases[phase];
            for (CellChange& cell : shape)
                cell.at = oriented(cell.at);
            std::string code = apgcodeShape(shape);
            if (least.empty() || code.size() < least.size() || (code.size() == least.size() && code < least))
                least = std::move(code);
        }
    }
    const std::size_t population = cycle.phases.front().size();
    return least.empty() ? oversizedApgcode(population, cycle.period(), cycle.shift)
                         : 'x' + kindCode(population, cycle.period(), cycle.shift) + '_' + least;
}

std::string oversizedApgcode(Population population, std::int64_t period, Cell shift)
{
    return "ov_" + kindCode(population, period, shift);
}

} // namespace gridcade::life
