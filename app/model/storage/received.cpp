#include "app/model/storage/received.h"

#include "app/model/storage/records.h"
#include "core/base/files.h"

#include <QDateTime>
#include <QDir>

namespace gridcade::app {
namespace {

QDir receivedFolder()
{
    // Open levels know their files with links resolved.
    const QString path = dataFolder() + "/received";
    const QString resolved = QFileInfo(path).canonicalFilePath();
    return resolved.isEmpty() ? path : resolved;
}

} // namespace

bool isReceived(const QString& path)
{
    return QFileInfo(path).dir() == receivedFolder();
}

QStringList receivedFiles()
{
    QStringList paths;
    for (const QFileInfo& file : receivedFolder().entryInfoList({"*.json"}, QDir::Files, QDir::Time))
        paths << file.filePath();
    return paths;
}

Result<QString> keepReceived(const Imported& imported)
{
    const QByteArray json = importedToJson(imported);
    QDir().mkpath(receivedFolder().path());
    const QString path = receivedFolder().filePath(stampOf(json).left(24) + ".json");
    // A pack is edited in place, so the copy that is there may hold the user's work.
    if (QFile kept(path); kept.open(QIODevice::ReadOnly)) {
        kept.setFileTime(QDateTime::currentDateTime(), QFileDevice::FileModificationTime);
        return path;
    }
    return writeFile(path, json).map([&] { return QString(path); });
}

} // namespace gridcade::app
