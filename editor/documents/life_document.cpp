#include "editor/documents/life_document.h"

#include "core/base/files.h"
#include "core/life/formats/rle_body.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace gridcade::editor {
namespace {

std::vector<Cell> centredCells(const QString& rle)
{
    const auto cells = life::readRleBody(rle.toStdString(), 0, {}).value_or(life::Cells());
    const Cell middle = floorDivide(cells.bounds().value_or(Rect{}).bottomRight(), 2);
    std::vector<Cell> centred;
    cells.forEachAlive([&](Cell cell) { centred.push_back(cell - middle); });
    return centred;
}

Result<QString> setRule(Level& level, const QVariant& text)
{
    return life::parseRule(text.toString().toStdString()).map([&](const life::Rule& rule) {
        auto& snapshot = std::get<life::Snapshot>(level.content);
        const life::Population before = snapshot.cells.population();
        snapshot.cells = life::restated(snapshot.cells, snapshot.rule, rule).clipped(rule.grid());
        snapshot.rule = rule;
        const life::Population cut = before - snapshot.cells.population();
        return cut == 0 ? QString()
                        : LifeDocument::tr("Cells cut off by the new edges: %1. Undo brings them back.")
                              .arg(life::toDecimal(cut));
    });
}

} // namespace

LifeDocument::LifeDocument(Level level)
    : Document(std::move(level)), m_lastEdit(snapshot()), m_shown(snapshot())
{
    connect(this, &Document::changed, this, [this] {
        if (snapshot() != m_shown)
            m_lastEdit = m_shown = snapshot();
    });
}

std::vector<PaletteEntry> LifeDocument::palette() const
{
    constexpr Paint alive{0, 1};
    std::vector<PaletteEntry> entries{{tr("Cell"), alive}};
    const QJsonArray starters =
        QJsonDocument::fromJson(readFile(":/patterns/starters.json").value_or("")).array();
    for (const QJsonValue starter : starters)
        entries.push_back({.name = starter["name"].toString(),
                           .paint = alive,
                           .stamp = centredCells(starter["rle"].toString()),
                           .note = starter["note"].toString()});
    return entries;
}

std::vector<Setting> LifeDocument::settings() const
{
    return {
        {.label = tr("Rule"),
         .kind = Setting::Kind::Code,
         .names = {tr(
             "Births and survivals, such as B36/S23. Add :P40,30 for a grid of that size with dead edges.")},
         .get = [](const Level& level) { return std::get<life::Snapshot>(level.content).rule.text(); },
         .set = setRule}};
}

void LifeDocument::write(const Patch& patch)
{
    std::vector<life::CellChange> changes(patch.size());
    std::ranges::transform(patch, changes.begin(), [](const Change& change) {
        return life::CellChange{change.at, static_cast<life::State>(change.after)};
    });
    std::get<life::Snapshot>(mutableLevel().content).cells = snapshot().cells.with(changes);
}

} // namespace gridcade::editor
