#pragma once

#include "core/base/error.h"

#include <QByteArray>

// Deflate comes in two wrappings: zlib streams inside other formats, and gzip for whole files.
namespace gridcade {

QByteArray deflated(const QByteArray& bytes);
/// Accepts either wrapping. Refuses a result larger than `mostBytes` before allocating it.
Result<QByteArray> inflated(const QByteArray& bytes, qsizetype mostBytes);

bool isGzipped(const QByteArray& bytes);
/// Refuses a result that is larger than `largestFile`.
Result<QByteArray> gunzip(const QByteArray& bytes);
Result<QByteArray> gzip(const QByteArray& bytes);

/// Returns the CRC-32 of the bytes.
std::uint32_t checksumOf(QByteArrayView bytes);

} // namespace gridcade
