#include "core/level/results/authors_clear.h"

#include "core/base/text.h"
#include "core/level/results/verification.h"

#include <QCryptographicHash>

namespace gridcade {
namespace {

constexpr std::string_view clearKey = "authorsClear";

struct StoredClear {
    QString contentHash;
    Performance performance;
};

/// Anything else under that key is the user's own, and is left alone.
std::optional<StoredClear> storedClearOf(const Level& level)
{
    const std::string* text = findExtra(level.extras, clearKey);
    if (!text)
        return std::nullopt;
    JsonReader reader(*text);
    const JsonValue root = reader.root();
    StoredClear clear{root.required("of").text(), readPerformance(root, level.game())};
    return reader.error() ? std::nullopt : std::optional(std::move(clear));
}

} // namespace

QString contentHashOf(const Level& level)
{
    const QByteArray json = levelToJson({.content = level.content, .challenge = level.challenge});
    return QCryptographicHash::hash(json, QCryptographicHash::Sha256).toHex().left(24);
}

std::optional<Performance> authorsClearOf(const Level& level)
{
    const std::optional<StoredClear> clear = storedClearOf(level);
    if (!clear || clear->contentHash != contentHashOf(level))
        return std::nullopt;
    return clear->performance;
}

Level withAuthorsClear(Level level, const std::optional<Performance>& clear)
{
    if (storedClearOf(level) && (clear || !authorsClearOf(level)))
        std::erase_if(level.extras,
                      [](const auto& extra) { return equalIgnoringCase(extra.first, clearKey); });
    if (clear && !findExtra(level.extras, clearKey)) {
        JsonObject json;
        writePerformance(*clear, json.add("of", contentHashOf(level)));
        addExtra(level.extras, clearKey, json.line());
    }
    return level;
}

bool isProved(const Level& level, const std::stop_token& stop)
{
    if (level.challenge)
        return level.challenge->solution && problems(level).empty();
    const std::optional<Performance> clear = authorsClearOf(level);
    return clear && clear->score.isWon && verify(level, *clear, stop).isValid();
}

} // namespace gridcade
