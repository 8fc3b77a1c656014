#pragma once

#include "core/base/error.h"
#include "core/lemonade/town/own_type.h"

// A user's picture comes with a level, perhaps a stranger's, so it is checked before anything decodes it.
namespace gridcade::lemonade {

constexpr qsizetype mostPictureBytes = qsizetype{512} * 1024;
/// This is the greatest width and height of a PNG, in pixels.
constexpr int largestPictureSide = 2048;
/// An SVG's elements, and the numbers in its outlines, count once for each time that they are used.
constexpr int mostSvgElements = 5000;
constexpr int mostSvgNumbers = 50'000;
/// Each dash is an outline of its own, so an SVG with dashed lines may have fewer numbers.
constexpr int mostDashedSvgNumbers = 2000;
/// A reference counts as one more level.
constexpr int deepestSvgNesting = 32;

/// Says why the type's picture must not be decoded: it is damaged, is past a limit, or needs something from
/// outside itself.
Result<void> checkPicture(const OwnType& type);

/// Returns the PNG or SVG file to decode, once checkPicture() has passed it.
QByteArray pictureFileOf(const OwnType& type);

/// Makes a type of one tile, without a role, from a PNG or SVG file. Its id comes from its name, so a town
/// may already have that id.
Result<OwnType> ownTypeFrom(const QByteArray& fileBytes, const QString& name);

} // namespace gridcade::lemonade
