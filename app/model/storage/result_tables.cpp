#include "app/model/storage/result_tables.h"

#include "app/model/storage/records.h"
#include "core/base/files.h"
#include "core/level/import.h"

#include <QDir>

namespace gridcade::app {
namespace {

/// The name of any other result's file is a hexadecimal number.
constexpr auto ownResultPrefix = "own";

/// Results on a level that has since been mended cannot be compared with new ones, so the content is the key.
QDir tableFolderOf(const Level& level)
{
    return dataFolder() + "/results/" + Records::contentKeyOf(level);
}

/// Returns the file's path.
Result<QString> writeIntoTable(const SharedResult& result, const QString& prefix)
{
    const QDir table = tableFolderOf(result.level);
    table.mkpath(".");
    const QByteArray json = resultToJson(result);
    const QString path = table.filePath(prefix + stampOf(json).left(24) + ".json");
    return writeFile(path, json).map([&] { return QString(path); });
}

/// Returns whether the second adds nothing to the first: it is no better, and it had no less help.
bool makesNeedless(const Performance& first, const Performance& second)
{
    return first.score.kind == second.score.kind && !second.score.beats(first.score) &&
           (second.hadHelp || !first.hadHelp);
}

std::vector<TableEntry> entriesOf(const Level& level, const QString& prefix)
{
    std::vector<TableEntry> entries;
    // Of two equal results, the earlier stays ahead.
    for (const QFileInfo& file :
         tableFolderOf(level).entryInfoList({prefix + "*.json"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        if (auto imported = importFile(file.filePath()); imported && imported->result)
            entries.push_back(
                {std::move(*imported->result), file.fileName().startsWith(ownResultPrefix), file.filePath()});
    }
    std::ranges::stable_sort(entries, [](const TableEntry& first, const TableEntry& second) {
        const Score& one = first.result.score();
        const Score& other = second.result.score();
        return one.kind == other.kind ? one.beats(other) : one.kind < other.kind;
    });
    return entries;
}

} // namespace

std::vector<TableEntry> resultsFor(const Level& level)
{
    return entriesOf(level, {});
}

bool hasResults(const Level& level)
{
    return !tableFolderOf(level).entryList({"*.json"}, QDir::Files).isEmpty();
}

std::optional<SharedResult> ownBestOn(const Level& level)
{
    const std::vector<TableEntry> own = entriesOf(level, ownResultPrefix);
    return own.empty() ? std::nullopt : std::optional(own.front().result);
}

Result<void> enterResult(const SharedResult& result)
{
    for (const TableEntry& entry : resultsFor(result.level)) {
        if (entry.result.performance == result.performance && entry.result.player == result.player)
            return {};
    }
    return writeIntoTable(result, {}).map([](const QString&) {});
}

Result<void> enterOwnResult(const SharedResult& result)
{
    const Performance& latest = result.performance;
    const std::vector<TableEntry> own = entriesOf(result.level, ownResultPrefix);
    // Of two that are as good as each other, the later stays, since it may have been signed meanwhile.
    for (const TableEntry& entry : own) {
        const Performance& earlier = entry.result.performance;
        if (makesNeedless(earlier, latest) && !makesNeedless(latest, earlier))
            return {};
    }
    return writeIntoTable(result, ownResultPrefix).map([&](const QString& path) {
        for (const TableEntry& entry : own) {
            if (entry.path != path && makesNeedless(latest, entry.result.performance))
                QFile::remove(entry.path);
        }
    });
}

} // namespace gridcade::app
