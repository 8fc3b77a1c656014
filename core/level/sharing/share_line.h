#pragma once

#include "core/base/error.h"

#include <QByteArray>

// A level's JSON as one line of text. Only letters and digits count in it, so nothing that a chat adds for
// wrapping, quoting or emphasis changes it, and it states its own length, so words may stand round it.
namespace gridcade {

constexpr int shareLineVersion = 1;
/// In characters; the lowest limit among the usual chat services.
constexpr qsizetype longestChatMessage = 2000;
/// Of the JSON. Lower than for files, because a line comes from strangers and is small enough to look
/// harmless.
constexpr qsizetype largestSharedLevel = qsizetype{32} << 20;

Result<QByteArray> toShareLine(const QByteArray& json);

/// Whether one begins near the start of the text. It may still be damaged.
bool holdsShareLine(std::string_view text);
/// The JSON of the first whole line in the text.
Result<QByteArray> fromShareLine(std::string_view text);

} // namespace gridcade
