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
/// Finds, without writing, the reasons for which writeFile is sure to fail. Ask before long work.
Result<void> checkWritable(const QString& path);

/// Stands for a file's content, since its date can change without that, and stay when that changes.
QString stampOf(const QByteArray& bytes);

/// Renames a file that cannot be read, so that nothing overwrites it. Returns the new name.
Result<QString> setAside(const QString& path);

} // namespace gridcade
