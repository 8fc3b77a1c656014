#include "core/base/files.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace gridcade {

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
        const QByteArray chunk = file.read(1 << 20);
        if (file.error() != QFile::NoError)
            return refuse(Text::tr("cannot be read: %1").arg(file.errorString()));
        if (chunk.isEmpty())
            return bytes;
        bytes += chunk;
    }
    return refuse(Text::tr("the file is larger than the limit of %1 MB").arg(largestFile >> 20));
}

Result<void> writeFile(const QString& path, const QByteArray& bytes)
{
    const auto refuse = [&](const QString& cause) {
        return fail(Error{.cause = Text::tr("cannot be saved: %1").arg(cause)}, path);
    };
    if (bytes.size() > largestFile)
        return refuse(Text::tr("it would pass the limit of %1 MB").arg(largestFile >> 20));
    QSaveFile file(path);
    // commit() alone reports success on a full disk and leaves an empty file, so flush first.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return {};
    return refuse(file.errorString());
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
