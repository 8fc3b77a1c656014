#pragma once

#include "core/base/error.h"

#include <QByteArray>

namespace gridcade {

constexpr qint64 largestFile = qint64{256} << 20;

Result<QByteArray> readFile(const QString& path);

/// Replaces the file in one step. On any failure the old file is left whole.
Result<void> writeFile(const QString& path, const QByteArray& bytes);

/// Renames a file that cannot be read, so that nothing overwrites it. Returns the new name.
Result<QString> setAside(const QString& path);

} // namespace gridcade
