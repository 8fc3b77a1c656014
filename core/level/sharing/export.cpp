#include "core/level/sharing/export.h"

#include "core/base/files.h"
#include "core/base/png.h"
#include "core/level/sharing/share_line.h"
#include "core/level/sharing/sketch.h"
#include "core/level/tiled/tiled_writer.h"

#include <QFileInfo>
#include <QLocale>

namespace gridcade {

Result<QByteArray> levelToLine(const Level& level, const std::optional<SavedGame>& game)
{
    return toShareLine(levelToJson(level, game));
}

Result<QByteArray> levelInPicture(const QByteArray& png, const Level& level,
                                  const std::optional<SavedGame>& game)
{
    return levelToLine(level, game).map([&](const QByteArray& line) {
        return withPngText(png, pictureKeyword, line);
    });
}

QString warningAboutLine(const QByteArray& line)
{
    if (line.size() <= longestChatMessage)
        return {};
    return Text::tr(
               "The line has %1 characters, and many chats cut a message at %2. Send the level as a file "
               "or a picture instead.")
        .arg(QLocale().toString(line.size()), QLocale().toString(longestChatMessage));
}

QString warningAboutPictures()
{
    return Text::tr(
        "Some chats and sites shrink a picture and strip the level from it, so send it as a file.");
}

Result<QStringList> exportLevel(const Level& level, const QString& path, const std::optional<SavedGame>& game)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    QStringList warnings;
    Result<void> written;
    if (suffix == "txt") {
        written = levelToLine(level, game).and_then([&](const QByteArray& line) {
            warnings << warningAboutLine(line);
            return writeFile(path, line + '\n');
        });
    } else if (suffix == "png") {
        warnings << warningAboutPictures();
        written = levelInPicture(sketchOf(level), level, game).and_then([&](const QByteArray& png) {
            return writeFile(path, png);
        });
    } else if (suffix == "tmj") {
        if (game)
            warnings << Text::tr("A Tiled map holds the town, but not the saved game.");
        written = tiled::saveMap(level, path);
    } else if (const auto named = checkSaveName(level.game(), path); !named) {
        const QString shared =
            level.game() == GameId::Lemonade ? Text::tr(".txt, .png or .tmj") : Text::tr(".txt or .png");
        written = fail(Text::tr("%1, and shared as %2").arg(named.error().cause, shared));
    } else {
        written = saveLevel(level, path, game);
    }
    if (!written)
        return fail(written.error(), written.error().file.isEmpty() ? path : QString());
    warnings.removeAll({});
    return warnings;
}

} // namespace gridcade
