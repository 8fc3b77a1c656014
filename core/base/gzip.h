#pragma once

#include "core/base/error.h"

#include <QByteArray>

namespace gridcade {

bool isGzipped(const QByteArray& bytes);
/// Stops as soon as the result would pass the limit on a file's size.
Result<QByteArray> gunzip(const QByteArray& bytes);
Result<QByteArray> gzip(const QByteArray& bytes);

} // namespace gridcade
