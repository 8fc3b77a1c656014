#pragma once

#include "core/level/level.h"

namespace gridcade {

/// A level with unsaved changes, as it is kept in case the app dies.
struct RecoveryCopy {
    Level level;
    /// These are the level's own file, if it has one, and the hash of that file's last known content.
    QString path;
    QString stamp;

    bool operator==(const RecoveryCopy&) const = default;
};

Result<RecoveryCopy> readRecoveryCopy(const QByteArray& bytes);
QByteArray writeRecoveryCopy(const RecoveryCopy& copy);

} // namespace gridcade
