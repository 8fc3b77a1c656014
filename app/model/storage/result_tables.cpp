#include "app/model/storage/result_tables.h"

#include "app/model/storage/records.h"
#include "core/base/files.h"
#include "core/level/import.h"

#include <QDir>

namespace gridcade::app {
namespace {

constexpr auto ownResultFile = "own.json";

/// Results on a level that has since been mended cannot be compared with new ones, so the content is the key.
QDir tableFolderOf(const Level& level)
{
    return dataFolder() + "/results/" + Records::contentKeyOf(level);
}

std::optional<SharedResult> readResultAt(const QString& path)
{
    auto imported = importFile(path);
    return imported ? std::move(imported->result) : std::nullopt;
}

Result<void> writeResultAs(const QString& name, const SharedResult& result)
{
    const QDir table = tableFolderOf(result.level);
    table.mkpath(".");
    return writeFile(table.filePath(name), resultToJson(result));
}

} // namespace

std::vector<TableEntry> resultsFor(const Level& level)
{
    std::vector<TableEntry> entries;
    // Of two equal results, the earlier stays ahead.
    for (const QFileInfo& file :
         tableFolderOf(level).entryInfoList({"*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        if (auto result = readResultAt(file.filePath()))
            entries.push_back({std::move(*result), file.fileName() == ownResultFile, file.filePath()});
    }
    std::ranges::stable_sort(entries, [](const TableEntry& first, const TableEntry& second) {
        return first.result.score().beats(second.result.score());
    });
    return entries;
}

bool hasResults(const Level& level)
{
    return !tableFolderOf(level).entryList({"*.json"}, QDir::Files).isEmpty();
}

std::optional<SharedResult> ownBestOn(const Level& level)
{
    return readResultAt(tableFolderOf(level).filePath(ownResultFile));
}

Result<void> enterResult(const SharedResult& result)
{
    for (const TableEntry& entry : resultsFor(result.level)) {
        if (entry.result.performance == result.performance && entry.result.player == result.player)
            return {};
    }
    return writeResultAs(stampOf(resultToJson(result)).left(24) + ".json", result);
}

Result<void> enterOwnResult(const SharedResult& result)
{
    if (const auto earlier = ownBestOn(result.level); earlier && earlier->score().beats(result.score()))
        return {};
    return writeResultAs(ownResultFile, result);
}

} // namespace gridcade::app
