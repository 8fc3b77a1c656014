#include "editor/documents/stamp_folder.h"

#include "core/base/files.h"
#include "editor/documents/cutting.h"

#include <QUrl>

namespace gridcade::editor {

QFileInfoList StampFolder::files() const
{
    return QDir(m_path).entryInfoList(QDir::Files, QDir::Name | QDir::IgnoreCase);
}

QString StampFolder::stampName(const QFileInfo& file)
{
    return QUrl::fromPercentEncoding(file.completeBaseName().toUtf8());
}

QString StampFolder::pathFor(const QString& name, const QString& suffix) const
{
    return QDir(m_path).filePath(QString::fromLatin1(QUrl::toPercentEncoding(name, " ", ".")) + '.' + suffix);
}

Result<QString> StampFolder::keep(const Document& document, const Cutting& cutting) const
{
    const QByteArray text = document.textOf(cutting);
    const QString suffix = text.startsWith('{') ? "json" : "rle";
    int number = 1;
    while (QFile::exists(pathFor(tr("Stamp %1").arg(number), suffix)))
        ++number;
    const QString path = pathFor(tr("Stamp %1").arg(number), suffix);
    QDir(m_path).mkpath(".");
    const auto kept =
        readCutting(document, text).and_then([&](const Cutting&) { return writeFile(path, text); });
    if (!kept)
        return fail(tr("The stamp was not kept: %1.").arg(kept.error().message()));
    return path;
}

Result<QString> StampFolder::rename(const QString& path, const QString& name) const
{
    const QString wanted = pathFor(name.simplified(), QFileInfo(path).suffix());
    if (wanted != path && (name.simplified().isEmpty() || !QFile::rename(path, wanted)))
        return fail(tr("A stamp needs a short name that no other has."));
    return wanted;
}

} // namespace gridcade::editor
