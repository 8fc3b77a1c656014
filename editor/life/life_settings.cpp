// The Level page of a pattern: its rule and its grid.
#include "editor/life/life_document.h"

namespace gridcade::editor {
namespace {

using life::Rule;
using life::Topology;
using Shape = Topology::Shape;

constexpr int largestGridSide = 2'000'000'000;
constexpr std::int64_t usualGridSide = 64;

/// The side of the least grid round the origin that holds these coordinates with some room.
std::int64_t sideHolding(std::int64_t least, std::int64_t most)
{
    const std::int64_t reach = std::min<std::int64_t>(std::max(-least, most), largestGridSide / 2 - 8);
    return std::max(usualGridSide, 2 * reach + 16);
}

/// Choice 0 is the endless plane, and the others follow Shape.
void setShape(Topology& grid, int choice, const Rect& pattern)
{
    if (choice == 0) {
        grid = {};
        return;
    }
    grid = {static_cast<Shape>(choice - 1),
            grid.width != 0 ? grid.width : sideHolding(pattern.left, pattern.right),
            grid.height != 0 ? grid.height : sideHolding(pattern.top, pattern.bottom)};
    if (grid.shape == Shape::Sphere)
        grid.width = grid.height = std::max(grid.width, grid.height);
}

} // namespace

std::vector<Setting> LifeDocument::settings() const
{
    // Every field goes through the rule's text, so that the parser explains whatever cannot be.
    const auto setText = [](Level& level, const QVariant& text) {
        return life::parseRule(text.toString().toStdString()).map([&](const Rule& rule) {
            return setRule(level, rule);
        });
    };
    const auto ruleOf = [](const Level& level) { return std::get<life::Snapshot>(level.content).rule; };
    const auto gridSetting = [&](Setting setting, auto get, auto set) {
        setting.get = [=](const Level& level) { return static_cast<int>(get(ruleOf(level).topology)); };
        setting.set = [=](Level& level, const QVariant& value) {
            Rule rule = ruleOf(level);
            set(rule.topology, value.toInt());
            return setText(level, rule.text());
        };
        return setting;
    };
    const auto side = [&](const QString& label, std::int64_t Topology::*length) {
        return gridSetting(
            {.label = label, .most = largestGridSide, .names = {tr("Endless")}},
            [length](const Topology& grid) { return grid.*length; },
            [length](Topology& grid, int cells) {
                grid.*length = cells;
                if (grid.shape == Shape::Sphere)
                    grid.width = grid.height = cells;
            });
    };

    std::vector<Setting> all{
        heading(tr("Rule and grid")),
        {.label = tr("Rule"),
         .kind = Setting::Kind::Code,
         .names = {tr("The numbers of neighbours for a birth and for survival, such as B36/S23.")},
         .get = [=](const Level& level) { return ruleOf(level).text(); },
         .set = setText},
        gridSetting(
            {.label = tr("Grid"),
             .kind = Setting::Kind::Choice,
             .names = {tr("Endless"), tr("Dead edges"), tr("Torus"), tr("Klein bottle ↔"),
                       tr("Klein bottle ↕"), tr("Cross-surface"), tr("Sphere")}},
            [](const Topology& grid) { return grid.isEndless() ? 0 : static_cast<int>(grid.shape) + 1; },
            [this](Topology& grid, int choice) {
                setShape(grid, choice, snapshot().cells.bounds().value_or(Rect{}));
            })};
    const Topology& now = snapshot().rule.topology;
    if (!now.isEndless())
        all.insert(all.end(), {side(tr("Columns"), &Topology::width), side(tr("Rows"), &Topology::height)});
    const auto shift = [&](const QString& label, std::int64_t Cell::*axis) {
        return gridSetting(
            {.label = label, .least = -largestGridSide, .most = largestGridSide},
            [axis](const Topology& grid) { return grid.shift.*axis; },
            [axis](Topology& grid, int cells) {
                grid.shift = {};
                grid.shift.*axis = cells;
            });
    };
    if (now.shape == Shape::Torus)
        all.insert(all.end(), {shift(tr("Shift across"), &Cell::x), shift(tr("Shift down"), &Cell::y)});
    return all;
}

} // namespace gridcade::editor
