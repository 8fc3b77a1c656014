#pragma once

#include "core/level/results/shared_result.h"

// A result travels in the same forms as a level.
namespace gridcade {

Result<QByteArray> resultToLine(const SharedResult& result);
/// Returns the same PNG with the result inside.
Result<QByteArray> resultInPicture(const QByteArray& png, const SharedResult& result);

/// Returns whether the name ends in .json, .txt or .png.
bool canHoldResult(const QString& path);
/// The ending picks the form. Returns what the sender should know.
Result<QStringList> exportResult(const SharedResult& result, const QString& path);

} // namespace gridcade
