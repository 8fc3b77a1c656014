#include "app/shell/dropped_picture.h"

#include "app/shell/level_tab.h"
#include "core/base/files.h"
#include "core/base/png.h"
#include "core/level/sharing/export.h"
#include "core/level/sharing/share_line.h"

#include <QFileInfo>
#include <QMimeData>
#include <QTimer>
#include <QUrl>

namespace gridcade::app {
namespace {

bool hasLevelInside(const QByteArray& file)
{
    if (!isPng(file))
        return false;
    const auto line = pngText(file, pictureKeyword, 2 * largestSharedLevel);
    return line && !line->isEmpty();
}

/// The editor says why it cannot use the kinds other than PNG and SVG.
bool isNamedAsPicture(const QFileInfo& file)
{
    const QStringList suffixes{"png", "svg", "svgz", "jpg", "jpeg", "gif", "webp", "bmp"};
    return suffixes.contains(file.suffix(), Qt::CaseInsensitive);
}

} // namespace

bool offerDroppedPicture(LevelTab& tab, const QMimeData& data)
{
    if (!tab.takesPictures() || data.urls().size() > 1)
        return false;
    const QFileInfo file(data.urls().value(0).toLocalFile());
    QByteArray bytes;
    if (file.filePath().isEmpty())
        bytes = data.data("image/png");
    else if (file.isFile() && isNamedAsPicture(file))
        bytes = readFile(file.filePath()).value_or(QByteArray());
    if (bytes.isEmpty() || hasLevelInside(bytes))
        return false;
    // The program that the picture came from waits until the drop has returned.
    QTimer::singleShot(0, &tab,
                       [&tab, bytes, name = file.completeBaseName()] { tab.takePicture(bytes, name); });
    return true;
}

} // namespace gridcade::app
