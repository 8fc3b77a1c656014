#pragma once

#include "core/base/error.h"

#include <QByteArray>

// The two wrappings of deflate: zlib streams inside other formats, and gzip for whole files.
namespace gridcade {

QByteArray deflated(const QByteArray& bytes);
/// Takes either wrapping. A result past `mostBytes` is refused before it takes the memory.
Result<QByteArray> inflated(const QByteArray& bytes, qsizetype mostBytes);

bool isGzipped(const QByteArray& bytes);
/// Within the limit on a file's size.
Result<QByteArray> gunzip(const QByteArray& bytes);
Result<QByteArray> gzip(const QByteArray& bytes);

std::uint32_t checksumOf(QByteArrayView bytes);

} // namespace gridcade
