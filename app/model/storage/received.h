#pragma once

#include "core/level/import.h"

// The Received shelf keeps what was pasted or dropped, one file for each, in the XDG data folder.
namespace gridcade::app {

bool isReceived(const QString& path);
/// Returns the newest first.
QStringList receivedFiles();

/// Returns the path of the copy. What is on the shelf already only moves to its front.
Result<QString> keepReceived(const Imported& imported);

} // namespace gridcade::app
