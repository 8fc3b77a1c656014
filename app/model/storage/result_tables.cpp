#include "app/model/storage/result_tables.h"

#include "app/model/storage/records.h"
#include "core/base/files.h"
#include "core/level/import.h"

#include <QDir>
#include <QDirIterator>

namespace gridcade::app {
namespace {

/// The name of any other result's file is a hexadecimal number.
constexpr auto ownResultPrefix = "own";

QString folderOfTables()
{
    return dataFolder() + "/results";
}

/// Results on a level that has since been mended cannot be compared with new ones, so the content is the key.
QDir tableFolderOf(const Level& level)
{
    return folderOfTables() + '/' + Records::contentKeyOf(level);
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
    return areComparable(first.score, second.score) && !second.score.beats(first.score) &&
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
    std::vector<TableEntry> ranked;
    ranked.reserve(entries.size());
    for (const Placing& placing : placingsIn(entries))
        ranked.push_back(std::move(entries[placing.index]));
    return ranked;
}

} // namespace

std::vector<TableEntry> resultsFor(const Level& level)
{
    return entriesOf(level, {});
}

std::vector<Placing> placingsIn(const std::vector<TableEntry>& entries)
{
    std::vector<Score> scores;
    scores.reserve(entries.size());
    for (const TableEntry& entry : entries)
        scores.push_back(entry.result.score());
    return placingsOf(scores);
}

QStringList filesOfAllTables()
{
    QStringList paths;
    QDirIterator files(folderOfTables(), {"*.json"}, QDir::Files, QDirIterator::Subdirectories);
    while (files.hasNext())
        paths << files.next();
    return paths;
}

bool hasResultFiles(const Level& level)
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
