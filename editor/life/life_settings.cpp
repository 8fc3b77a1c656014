#include "editor/life/life_settings.h"

#include "editor/life/life_document.h"

namespace gridcade::editor {
namespace {

using life::Rule;
using life::Topology;
using Shape = Topology::Shape;

constexpr int largestGridSide = 2'000'000'000;
constexpr std::int64_t usualGridSide = 64;

/// Returns the side of the least grid round the origin that holds these coordinates with some room.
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

const life::Snapshot& patternIn(const Level& level)
{
    return std::get<life::Snapshot>(level.content);
}

/// Every field goes through the rule's text, so that the parser explains whatever cannot be.
Result<QString> setRuleText(Level& level, const QVariant& text)
{
    return life::parseRule(text.toString().toStdString(), life::shelfOf(patternIn(level).rule))
        .map([&](const Rule& rule) { return LifeDocument::setRule(level, rule); });
}

Setting gridSetting(Setting setting, const std::function<std::int64_t(const Topology&)>& get,
                    const std::function<void(Topology&, int value, const life::Cells&)>& set)
{
    setting.get = [get](const Level& level) { return static_cast<int>(get(patternIn(level).rule.topology)); };
    setting.set = [set](Level& level, const QVariant& value) {
        Rule rule = patternIn(level).rule;
        set(rule.topology, value.toInt(), patternIn(level).cells);
        return setRuleText(level, rule.text());
    };
    return setting;
}

Setting gridShapeSetting()
{
    return gridSetting(
        {.label = LifeDocument::tr("Grid"),
         .kind = Setting::Kind::Choice,
         .names = {LifeDocument::tr("Endless"), LifeDocument::tr("Dead edges"), LifeDocument::tr("Torus"),
                   LifeDocument::tr("Klein bottle ↔"), LifeDocument::tr("Klein bottle ↕"),
                   LifeDocument::tr("Cross-surface"), LifeDocument::tr("Sphere")}},
        [](const Topology& grid) { return grid.isEndless() ? 0 : static_cast<int>(grid.shape) + 1; },
        [](Topology& grid, int choice, const life::Cells& cells) {
            setShape(grid, choice, cells.bounds().value_or(Rect{}));
        });
}

Setting gridSideSetting(const QString& label, std::int64_t Topology::*length)
{
    return gridSetting(
        {.label = label, .most = largestGridSide, .names = {LifeDocument::tr("Endless")}},
        [length](const Topology& grid) { return grid.*length; },
        [length](Topology& grid, int side, const life::Cells&) {
            grid.*length = side;
            if (grid.shape == Shape::Sphere)
                grid.width = grid.height = side;
        });
}

Setting gridShiftSetting(const QString& label, std::int64_t Cell::*axis)
{
    return gridSetting(
        {.label = label, .least = -largestGridSide, .most = largestGridSide},
        [axis](const Topology& grid) { return grid.shift.*axis; },
        [axis](Topology& grid, int shift, const life::Cells&) {
            grid.shift = {};
            grid.shift.*axis = shift;
        });
}

} // namespace

std::vector<Setting> lifeSettings(const Rule& rule)
{
    std::vector<Setting> all{
        heading(LifeDocument::tr("Rule and grid")),
        {.label = LifeDocument::tr("Rule"),
         .kind = Setting::Kind::Code,
         .names = {LifeDocument::tr(
             "The numbers of neighbours for a birth and for survival, such as B36/S23.")},
         .get = [](const Level& level) { return patternIn(level).rule.text(); },
         .set = setRuleText},
        gridShapeSetting()};
    if (!rule.topology.isEndless()) {
        all.push_back(gridSideSetting(LifeDocument::tr("Columns"), &Topology::width));
        all.push_back(gridSideSetting(LifeDocument::tr("Rows"), &Topology::height));
    }
    if (rule.topology.shape == Shape::Torus) {
        all.push_back(gridShiftSetting(LifeDocument::tr("Shift across"), &Cell::x));
        all.push_back(gridShiftSetting(LifeDocument::tr("Shift down"), &Cell::y));
    }
    return all;
}

} // namespace gridcade::editor
