#include "app/model/storage/result_to_beat.h"

#include "core/base/files.h"
#include "core/base/text.h"

namespace gridcade::app {
namespace {

constexpr std::string_view resultToBeatKey = "resultToBeat";

} // namespace

QString nameInTable(const SharedResult& result)
{
    return stampOf(result.player.toUtf8() + QByteArray::fromStdString(result.performance.play));
}

std::optional<TableEntry> findInTable(const Level& level, const QString& name)
{
    for (TableEntry& entry : resultsFor(level)) {
        if (nameInTable(entry.result) == name)
            return std::move(entry);
    }
    return std::nullopt;
}

Level withResultToBeat(Level level, const QString& name)
{
    addExtra(level.extras, resultToBeatKey, Json(name));
    return level;
}

std::optional<SharedResult> takeResultToBeat(Level& level)
{
    const std::string* text = findExtra(level.extras, resultToBeatKey);
    if (!text)
        return std::nullopt;
    const QString name = JsonReader(*text).root().text();
    std::erase_if(level.extras,
                  [](const auto& extra) { return equalIgnoringCase(extra.first, resultToBeatKey); });
    const std::optional<TableEntry> entry = findInTable(level, name);
    return entry ? std::optional(entry->result) : std::nullopt;
}

} // namespace gridcade::app
