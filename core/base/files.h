#pragma once

#include "core/base/error.h"

#include <QByteArray>

namespace gridcade {

constexpr qint64 largestFile = qint64{256} << 20;

Result<QByteArray> readFile(const QString& path);

bool isPipeOrDevice(const QString& path);

/// Replaces the file in one step. On any failure the old file is left whole. A pipe or a device is written
/// to, and never replaced.
Result<void> writeFile(const QString& path, const QByteArray& bytes);
/// Checks, without writing, for anything that is sure to make writeFile fail. Call it before long work.
Result<void> checkWritable(const QString& path);

/// Returns a hash of a file's content. A file's date would not do: it can change while the content stays the
/// same, and the reverse.
QString stampOf(const QByteArray& bytes);

/// Renames a file that cannot be read, so that nothing overwrites it. Returns the new name.
Result<QString> setAside(const QString& path);

} // namespace gridcade
