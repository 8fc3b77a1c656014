#pragma once

#include "core/base/error.h"

#include <QByteArray>

// The zlib streams inside other formats. gzip.h is for whole files.
namespace gridcade {

QByteArray deflated(const QByteArray& bytes);
/// Takes a zlib or a gzip header, and stops as soon as the result would pass `mostBytes`.
Result<QByteArray> inflated(const QByteArray& bytes, qsizetype mostBytes);

std::uint32_t checksumOf(QByteArrayView bytes);

} // namespace gridcade
