#include "core/level/results/result_export.h"

#include "core/base/files.h"
#include "core/base/png.h"
#include "core/level/sharing/export.h"
#include "core/level/sharing/share_line.h"
#include "core/level/sharing/sketch.h"

#include <QFileInfo>

namespace gridcade {

Result<QByteArray> resultToLine(const SharedResult& result)
{
    return toShareLine(resultToJson(result));
}

Result<QByteArray> resultInPicture(const QByteArray& png, const SharedResult& result)
{
    return resultToLine(result).map(
        [&](const QByteArray& line) { return withPngText(png, pictureKeyword, line); });
}

bool canHoldResult(const QString& path)
{
    return QStringList{"json", "txt", "png"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

Result<QStringList> exportResult(const SharedResult& result, const QString& path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    QStringList warnings;
    Result<QByteArray> bytes = resultToJson(result);
    if (suffix == "txt") {
        bytes = resultToLine(result).map([&](const QByteArray& line) {
            warnings << warningAboutLine(line);
            return line + '\n';
        });
    } else if (suffix == "png") {
        warnings << warningAboutPictures();
        bytes = resultInPicture(sketchOf(result.level), result);
    }
    warnings.removeAll({});
    return bytes.and_then([&](const QByteArray& content) { return writeFile(path, content); }).map([&] {
        return warnings;
    });
}

} // namespace gridcade
