#include "editor/life/life_palette.h"

#include "core/life/analysis/library.h"
#include "core/life/engines/engine.h"
#include "editor/life/life_document.h"

namespace gridcade::editor {
namespace {

using life::Rule;

std::vector<Cell> centred(const life::Cells& cells)
{
    const Cell middle = middleOf(cells.bounds().value_or(Rect{}));
    std::vector<Cell> list;
    cells.forEachAlive([&](Cell cell) { list.push_back(cell - middle); });
    return list;
}

QString nameOfState(const Rule& rule, int state)
{
    const std::map<int, QString>& names = life::looksOf(rule).names;
    if (const auto named = names.find(state); named != names.end() && !named->second.isEmpty())
        return named->second;
    if (rule.file)
        return LifeDocument::tr("State %1").arg(state);
    return state == 1 ? LifeDocument::tr("Cell") : LifeDocument::tr("Fading %1").arg(state - 1);
}

/// Returns whether the pattern does in this rule what it is known for in Conway's.
bool worksIn(const Rule& rule, const life::LibraryPattern& pattern)
{
    if (rule.actsAsConways())
        return true;
    // Trying a dozen patterns at a great range would keep the editor waiting.
    if (rule.wide && rule.wide->reach > 1)
        return false;
    const auto laterIn = [&](const Rule& tried) {
        const auto engine = life::makeEngine({pattern.cells, tried}, {.kind = life::EngineKind::Tiles});
        // Two periods are long enough for a gun's glider to get away.
        const auto advanced = engine->advance(2 * pattern.period, false);
        return advanced ? life::restated(engine->snapshot().cells, tried, {}) : life::Cells();
    };
    return pattern.period > 0 && laterIn(rule) == laterIn({});
}

} // namespace

std::vector<PaletteEntry> lifePalette(const Rule& rule)
{
    std::vector<PaletteEntry> entries;
    for (int state = 1; state < rule.states; ++state)
        entries.push_back({nameOfState(rule, state), {0, state}});
    entries.front().note = LifeDocument::tr("A stroke that starts on a cell like it erases.");

    // Each has its name in the library, and one that is short enough to stand under a picture.
    const std::vector<std::pair<QString, QString>> starters{
        {"glider", LifeDocument::tr("Glider")},
        {"lightweight spaceship", LifeDocument::tr("Spaceship")},
        {"Gosper glider gun", LifeDocument::tr("Glider gun")},
        {"block", LifeDocument::tr("Block")},
        {"beehive", LifeDocument::tr("Beehive")},
        {"blinker", LifeDocument::tr("Blinker")},
        {"toad", LifeDocument::tr("Toad")},
        {"beacon", LifeDocument::tr("Beacon")},
        {"pulsar", LifeDocument::tr("Pulsar")},
        {"pentadecathlon", LifeDocument::tr("Period 15")},
        {"R-pentomino", LifeDocument::tr("R-shape")},
        {"acorn", LifeDocument::tr("Acorn")}};
    const auto& library = life::builtInLibrary().patterns;
    for (const auto& [name, label] : starters) {
        const auto pattern = std::ranges::find(library, name, &life::LibraryPattern::name);
        if (pattern != library.end() && worksIn(rule, *pattern))
            entries.push_back({label, {0, 1}, centred(pattern->cells), pattern->description});
    }
    return entries;
}

} // namespace gridcade::editor
