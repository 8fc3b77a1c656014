#include "core/lemonade/town/own_picture.h"

#include "core/base/deflate.h"
#include "core/base/png.h"
#include "core/lemonade/town/svg_check.h"

#include <QRegularExpression>
#include <QtEndian>

namespace gridcade::lemonade {
namespace {

Result<void> checkPngFile(const QByteArray& png)
{
    constexpr qsizetype firstChunk = 8;
    constexpr qsizetype chunkFrame = 12;
    constexpr qsizetype headerLength = 13;
    const auto numberAt = [&](qsizetype offset) -> qint64 {
        return qFromBigEndian<std::uint32_t>(png.constData() + offset);
    };
    const auto damaged = [] { return fail(Text::tr("The picture is damaged or cut short.")); };
    if (!isPng(png) || png.size() < firstChunk + chunkFrame + headerLength || png.mid(12, 4) != "IHDR")
        return damaged();
    const qint64 width = numberAt(16);
    const qint64 height = numberAt(20);
    if (std::max(width, height) > largestPictureSide)
        return fail(Text::tr("The picture is %1 by %2 pixels; the most is %3 by %3.")
                        .arg(width)
                        .arg(height)
                        .arg(largestPictureSide));

    bool hasPixels = false;
    for (qsizetype offset = firstChunk; offset + chunkFrame <= png.size();) {
        const qsizetype length = numberAt(offset);
        if (length > png.size() - offset - chunkFrame ||
            checksumOf(QByteArrayView(png).sliced(offset + 4, length + 4)) != numberAt(offset + 8 + length))
            break;
        const QByteArray kind = png.mid(offset + 4, 4);
        hasPixels = hasPixels || kind == "IDAT";
        if (kind == "IEND" && hasPixels && width > 0 && height > 0)
            return {};
        offset += chunkFrame + length;
    }
    return damaged();
}

/// Leaves out the chunks that hold text or a colour profile, which a decoder would inflate to any size.
QByteArray withoutPackedNotes(const QByteArray& png)
{
    constexpr qsizetype chunkFrame = 12;
    QByteArray kept = png.left(8);
    for (qsizetype offset = 8; offset + chunkFrame <= png.size();) {
        const qsizetype length = chunkFrame + qFromBigEndian<std::uint32_t>(png.constData() + offset);
        if (const QByteArray kind = png.mid(offset + 4, 4);
            kind != "zTXt" && kind != "iTXt" && kind != "iCCP")
            kept += png.mid(offset, length);
        offset += length;
    }
    return kept;
}

Result<void> checkPictureFile(const QByteArray& bytes, OwnType::Format format)
{
    if (bytes.size() > mostPictureBytes)
        return fail(Text::tr("The picture takes %1 KB; the most is %2 KB.")
                        .arg((bytes.size() + 1023) / 1024)
                        .arg(mostPictureBytes / 1024));
    return format == OwnType::Format::Png ? checkPngFile(bytes) : checkSvg(bytes);
}

QString ownIdFor(const QString& name)
{
    static const QRegularExpression others("[^a-z0-9]+");
    const QString words = name.toLower().split(others, Qt::SkipEmptyParts).join('-').left(40);
    return QString::fromUtf8(ownTypePrefix.data(), std::ssize(ownTypePrefix)) +
           (words.isEmpty() ? QString("picture") : words);
}

} // namespace

Result<void> checkPicture(const OwnType& type)
{
    const bool isEncoded = type.format == OwnType::Format::Png;
    return checkPictureFile(isEncoded ? QByteArray::fromBase64(type.picture) : type.picture, type.format);
}

QByteArray pictureFileOf(const OwnType& type)
{
    if (type.format == OwnType::Format::Svg)
        return type.picture;
    return withoutPackedNotes(QByteArray::fromBase64(type.picture));
}

Result<OwnType> ownTypeFrom(const QByteArray& fileBytes, const QString& name)
{
    const bool isPixels = isPng(fileBytes);
    if (!isPixels && !fileBytes.contains("<svg"))
        return fail(Text::tr("The file is neither a PNG nor an SVG picture."));
    const OwnType::Format format = isPixels ? OwnType::Format::Png : OwnType::Format::Svg;
    if (const auto checked = checkPictureFile(fileBytes, format); !checked)
        return fail(checked.error());
    return OwnType{.id = ownIdFor(name),
                   .name = name,
                   .format = format,
                   .picture = isPixels ? fileBytes.toBase64() : fileBytes};
}

} // namespace gridcade::lemonade
