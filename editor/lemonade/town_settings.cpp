#include "editor/lemonade/town_settings.h"

#include "editor/lemonade/town_document.h"

#include <QLocale>

namespace gridcade::editor {
namespace {

using namespace lemonade;
using Kind = Setting::Kind;

/// A town of one kind of ground, with at most one thing on it, has no shape to lose.
bool hasShape(const Town& town)
{
    const auto& ground = town.ground.values();
    return town.objects.size() > 1 || std::ranges::adjacent_find(ground, std::not_equal_to()) != ground.end();
}

/// Everything keeps its column and row, but which tiles touch depends on the layout.
Setting layoutSetting()
{
    const auto get = [](const Level& level) { return townOf(level).layout == Layout::Diamond ? 1 : 0; };
    const auto set = [](Level& level, const QVariant& index) {
        Town& town = townOf(level);
        const Layout before = std::exchange(town.layout, index == 1 ? Layout::Diamond : Layout::ZigzagOdd);
        for (const auto& [cell, object] : std::exchange(town.objects, {}))
            town.objects.put(toLattice(town.layout, toTile(before, cell)), object);
        for (auto& [cell, label] : std::exchange(town.labels, {}))
            town.labels[toLattice(town.layout, toTile(before, cell))] = std::move(label);
        if (!hasShape(town))
            return QString();
        return TownDocument::tr("In the other layout every tile has other neighbours, so streets and shores "
                                "come apart. To keep their shape, copy the town into a new one instead.");
    };
    return {.label = TownDocument::tr("Layout"),
            .kind = Kind::Choice,
            .names = {TownDocument::tr("Zig-zag"), TownDocument::tr("Diamond")},
            .agreement = TownDocument::tr("Change it"),
            .get = get,
            .set = set};
}

Setting scenarioSetting(const QString& label, int Scenario::*field, Kind kind = Kind::Number,
                        const QStringList& names = {})
{
    const int first = kind == Kind::Choice ? keyOf(field).least : 0;
    const auto set = [field, first](Level& level, const QVariant& value) {
        setField(townOf(level).scenario, field, value.toInt() + first);
        return QString();
    };
    return {.label = label,
            .kind = kind,
            .least = keyOf(field).least,
            .most = keyOf(field).most,
            .names = names,
            .get = [field, first](const Level& level) { return townOf(level).scenario.*field - first; },
            .set = set};
}

} // namespace

std::vector<Setting> townSettings(const Scenario& scenario)
{
    QStringList weekdays;
    for (int day = 1; day <= 7; ++day)
        weekdays << QLocale().dayName(day);
    const QStringList automatic{TownDocument::tr("Automatic")};
    std::vector<Setting> settings{
        layoutSetting(),
        heading(TownDocument::tr("Goal")),
        scenarioSetting(TownDocument::tr("Starting cash"), &Scenario::startCash, Kind::Cents),
        scenarioSetting(TownDocument::tr("Days"), &Scenario::days, Kind::Number,
                        {TownDocument::tr("Without end")}),
        scenarioSetting(TownDocument::tr("Beginners' tips"), &Scenario::lessons, Kind::Flag),
        heading(TownDocument::tr("Days and weather")),
        scenarioSetting(TownDocument::tr("First day"), &Scenario::weekday, Kind::Choice, weekdays),
        scenarioSetting(TownDocument::tr("Usual °C"), &Scenario::temperature),
        scenarioSetting(TownDocument::tr("Rainy days (%)"), &Scenario::rainChance),
        scenarioSetting(TownDocument::tr("Event days (%)"), &Scenario::eventChance),
        scenarioSetting(TownDocument::tr("Rival on day"), &Scenario::rivalAfter, Kind::Number,
                        {TownDocument::tr("Never")}),
        heading(TownDocument::tr("Crowd")),
        scenarioSetting(TownDocument::tr("People a day"), &Scenario::walkers),
        scenarioSetting(TownDocument::tr("Children (%)"), &Scenario::children),
        scenarioSetting(TownDocument::tr("Commuters (%)"), &Scenario::commuters),
        scenarioSetting(TownDocument::tr("Joggers (%)"), &Scenario::joggers),
        scenarioSetting(TownDocument::tr("Retirees (%)"), &Scenario::retirees)};
    // Objectives take the place of the cash goals.
    if (scenario.programme.objectives.empty())
        settings.insert(
            std::ranges::find(settings, Kind::Flag, &Setting::kind),
            {scenarioSetting(TownDocument::tr("One star"), &Scenario::goal, Kind::Cents, automatic),
             scenarioSetting(TownDocument::tr("Two stars"), &Scenario::twoStars, Kind::Cents, automatic),
             scenarioSetting(TownDocument::tr("Three stars"), &Scenario::threeStars, Kind::Cents,
                             automatic)});
    return settings;
}

} // namespace gridcade::editor
