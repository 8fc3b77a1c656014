#pragma once

#include "core/level/import.h"

namespace gridcade {

/// Reads the Life patterns in a zip archive, with the rules in it. One pattern opens as a level, and several
/// as a pack. Nothing in it is run or written anywhere.
Result<Imported> importArchive(const QByteArray& bytes, ImportOptions options);

} // namespace gridcade
