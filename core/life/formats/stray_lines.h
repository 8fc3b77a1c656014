#pragma once

#include "core/life/formats/likeness.h"

#include <QStringList>
#include <string_view>

// A pattern may have any words round it. These functions keep a piece of it from being taken for such words.
namespace gridcade::life {

QString strayLineWarning(qint64 number, std::string_view line);

/// The pattern was read from offset `start` to `end` of the text. Names the first line before it, and the
/// first after it, that looks like more of it.
void warnOfStrayLines(std::string_view text, std::size_t start, std::size_t end,
                      Likeness (*likeness)(std::string_view), QStringList& warnings);

} // namespace gridcade::life
