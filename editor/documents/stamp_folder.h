#pragma once

#include "editor/documents/document.h"

#include <QDir>

namespace gridcade::editor {

/// The folder in which the user's stamps for one game are kept, a file each. A stamp's name is its file's.
class StampFolder {
    Q_DECLARE_TR_FUNCTIONS(StampFolder)
public:
    explicit StampFolder(QString path) : m_path(std::move(path)) {}

    QFileInfoList files() const;
    static QString stampName(const QFileInfo& file);

    /// These two return the stamp's path, or a sentence on why nothing was done.
    Result<QString> keep(const Document& document, const Cutting& cutting) const;
    Result<QString> rename(const QString& path, const QString& name) const;

private:
    QString pathFor(const QString& name, const QString& suffix) const;

    QString m_path;
};

} // namespace gridcade::editor
