#pragma once

#include "core/base/credits.h"

#include <QStringList>
#include <string_view>

// The #N, #O and #C lines, in which RLE and macrocell files keep their credits.
namespace gridcade::life {

/// Takes the title or the author from a line that starts with #, or else adds its words to `comments`.
void readComment(std::string_view line, Credits& credits, QStringList& comments);
QByteArray writeComments(const Credits& credits);

} // namespace gridcade::life
