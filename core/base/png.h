#pragma once

#include "core/base/error.h"
#include "core/grid/grid.h"

#include <QByteArray>
#include <span>

// This is as much of PNG as the command line needs, since it does without Qt's image classes.
namespace gridcade {

bool isPng(const QByteArray& bytes);

/// Each pixel is an index into `palette`, whose colours are 0xRRGGBB.
QByteArray encodePng(const Grid<std::uint8_t>& pixels, std::span<const std::uint32_t> palette);

/// `png` must be a whole picture, and `text` ASCII.
QByteArray withPngText(QByteArray png, const QByteArray& keyword, const QByteArray& text);
/// Returns the text stored under a keyword, or an empty one if there is none. It reads all three kinds of
/// text chunk, since programs that save a picture again choose their own.
Result<QByteArray> pngText(const QByteArray& png, const QByteArray& keyword, qsizetype mostBytes);

} // namespace gridcade
