#include "core/level/sharing/pack_export.h"

#include "core/base/files.h"
#include "core/base/png.h"
#include "core/level/sharing/export.h"
#include "core/level/sharing/share_line.h"
#include "core/level/sharing/sketch.h"

#include <QFileInfo>

namespace gridcade {
namespace {

Result<QByteArray> packToLine(const LevelPack& pack)
{
    const QByteArray json = packToJson(pack);
    if (json.size() > largestSharedLevel)
        return fail(Text::tr("the pack passes the limit of %1 MB for a line or a picture; send it as a file")
                        .arg(largestSharedLevel >> 20));
    return toShareLine(json);
}

} // namespace

Result<QByteArray> packInPicture(const QByteArray& png, const LevelPack& pack)
{
    return packToLine(pack).map(
        [&](const QByteArray& line) { return withPngText(png, pictureKeyword, line); });
}

Result<QStringList> exportPack(const LevelPack& pack, const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    QStringList warnings;
    Result<QByteArray> bytes = fail(Text::tr("a pack is saved as .json, and shared as .txt or .png"));
    if (suffix == "json") {
        bytes = packToJson(pack);
    } else if (suffix == "png") {
        warnings << warningAboutPictures();
        bytes = packInPicture(sketchOfPack(pack), pack);
    } else if (suffix == "txt") {
        bytes = packToLine(pack).map([&](const QByteArray& line) -> QByteArray {
            warnings << warningAboutLine(line);
            return line + '\n';
        });
    }
    if (!bytes)
        return fail(bytes.error(), path);
    warnings.removeAll({});
    return writeFile(path, *bytes).map([&] { return warnings; });
}

} // namespace gridcade
