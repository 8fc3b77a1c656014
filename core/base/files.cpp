#include "core/base/files.h"

#include <QCryptographicHash>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace gridcade {
namespace {

tl::unexpected<Error> refuseToSave(const QString& path, const QString& cause)
{
    return fail(Error{.cause = Text::tr("cannot be saved: %1").arg(cause)}, path);
}

bool writeAll(QFileDevice& file, const QByteArray& bytes)
{
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush();
}

} // namespace

Result<QByteArray> readFile(const QString& path)
{
    const auto refuse = [&](const QString& cause) { return fail(Error{.cause = cause}, path); };
    if (path.isEmpty())
        return refuse(Text::tr("the name of the file is empty"));
    if (QFileInfo(path).isDir())
        return refuse(Text::tr("this is a folder, not a file"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return refuse(Text::tr("cannot be opened: %1").arg(file.errorString()));

    // A pipe has no size, so the limit is also checked while reading.
    QByteArray bytes;
    while (std::max(file.size(), qint64{bytes.size()}) <= largestFile) {
        const QByteArray chunk = file.read(std::max<qint64>(file.bytesAvailable(), 1 << 14));
        if (file.error() != QFile::NoError)
            return refuse(Text::tr("cannot be read: %1").arg(file.errorString()));
        if (chunk.isEmpty())
            return bytes;
        bytes += chunk;
    }
    return refuse(Text::tr("the file is larger than the limit of %1 MB").arg(largestFile >> 20));
}

bool isPipeOrDevice(const QString& path)
{
    const QFileInfo file(path);
    return file.exists() && !file.isFile() && !file.isDir();
}

Result<void> writeFile(const QString& path, const QByteArray& bytes)
{
    if (bytes.size() > largestFile)
        return refuseToSave(path, Text::tr("it would pass the limit of %1 MB").arg(largestFile >> 20));
    if (isPipeOrDevice(path)) {
        QFile stream(path);
        return writeAll(stream, bytes) ? Result<void>() : refuseToSave(path, stream.errorString());
    }
    QSaveFile file(path);
    // commit() alone reports success on a full disk and leaves an empty file, so writeAll flushes first.
    if (writeAll(file, bytes) && file.commit())
        return {};
    return refuseToSave(path, file.errorString());
}

Result<void> checkWritable(const QString& path)
{
    // Opening a pipe would wait for its reader, and closing it again would end the reader's input.
    if (isPipeOrDevice(path))
        return {};
    if (const QString folder = QFileInfo(path).path(); !QFileInfo(folder).isDir())
        return refuseToSave(path, Text::tr("there is no folder %1").arg(folder));
    // Until it is committed, a QSaveFile touches only a scratch file of its own.
    if (QSaveFile trial(path); !trial.open(QIODevice::WriteOnly))
        return refuseToSave(path, trial.errorString());
    return {};
}

QString stampOf(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toHex();
}

Result<QString> setAside(const QString& path)
{
    QString aside = path + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number)
        aside = path + ".damaged-" + QString::number(number);
    if (QFile file(path); !file.rename(aside))
        return fail(Error{.cause = file.errorString()}, path);
    return aside;
}

} // namespace gridcade
