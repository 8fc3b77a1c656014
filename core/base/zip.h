#pragma once

#include "core/base/error.h"

#include <QByteArray>
#include <vector>

namespace gridcade {

struct ZipEntry {
    /// This is the path inside the archive. It is only ever shown, and never opened.
    QString name;
    QByteArray bytes;
};

bool isZip(const QByteArray& bytes);
/// Unpacks the archive's files into memory. Together they may be as large as one file.
Result<std::vector<ZipEntry>> unzip(const QByteArray& bytes);

} // namespace gridcade
