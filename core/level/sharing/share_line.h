#pragma once

#include "core/base/error.h"

#include <QByteArray>

// A level's JSON as one line of text. Only letters and digits count in it, so nothing that a chat adds for
// wrapping, quoting or emphasis changes it, and it states its own length, so words may stand round it.
namespace gridcade {

constexpr int shareLineVersion = 1;
/// This is the lowest limit among the usual chat services, in characters.
constexpr qsizetype longestChatMessage = 2000;
/// This limits the size of the JSON. It is lower than for files, because a line comes from strangers and is
/// small enough to look harmless.
constexpr qsizetype largestSharedLevel = qsizetype{32} << 20;

Result<QByteArray> toShareLine(const QByteArray& json);

/// Returns whether a shared line begins near the start of the text. It may still be damaged.
bool holdsShareLine(std::string_view text);
/// Returns the JSON of the first whole line in the text. `whenDamaged` takes the place of the usual cause for
/// a line that is cut short or altered.
Result<QByteArray> fromShareLine(std::string_view text, const QString& whenDamaged = {});

} // namespace gridcade
