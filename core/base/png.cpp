#include "core/base/png.h"

#include "core/base/deflate.h"

#include <QtEndian>

namespace gridcade {
namespace {

constexpr QByteArrayView signature("\x89PNG\r\n\x1A\n");
/// The bytes that a chunk's length, type and checksum take.
constexpr qsizetype chunkOverhead = 12;

QByteArray bigEndian(std::uint32_t number)
{
    QByteArray bytes(4, '\0');
    qToBigEndian(number, bytes.data());
    return bytes;
}

QByteArray chunk(const char* type, const QByteArray& data)
{
    const QByteArray body = type + data;
    return bigEndian(data.size()) + body + bigEndian(checksumOf(body));
}

qsizetype lengthAt(const QByteArray& png, qsizetype offset)
{
    return qFromBigEndian<std::uint32_t>(png.constData() + offset);
}

/// `data` is what follows the keyword.
Result<QByteArray> textIn(const QByteArray& type, const QByteArray& data, qsizetype mostBytes)
{
    if (type == "tEXt")
        return data;
    if (type == "zTXt")
        return inflated(data.mid(1), mostBytes);
    // An iTXt chunk starts with a compression flag and a method. A language and a translated keyword follow,
    // which each end in a zero.
    const QByteArray text = data.mid(data.indexOf('\0', data.indexOf('\0', 2) + 1) + 1);
    return data.startsWith('\1') ? inflated(text, mostBytes) : text;
}

} // namespace

bool isPng(const QByteArray& bytes)
{
    return bytes.startsWith(signature);
}

QByteArray encodePng(const Grid<std::uint8_t>& pixels, std::span<const std::uint32_t> palette)
{
    QByteArray colours;
    for (const std::uint32_t colour : palette)
        colours += bigEndian(colour).mid(1);
    QByteArray rows;
    pixels.forEach([&](Cell cell, std::uint8_t pixel) {
        if (cell.x == 0)
            rows += '\0'; // No filter.
        rows += static_cast<char>(pixel);
    });
    const QByteArray eightBitsIndexed("\x08\x03\0\0\0", 5);
    return signature.toByteArray() +
           chunk("IHDR", bigEndian(pixels.width()) + bigEndian(pixels.height()) + eightBitsIndexed) +
           chunk("PLTE", colours) + chunk("IDAT", deflated(rows)) + chunk("IEND", {});
}

QByteArray withPngText(QByteArray png, const QByteArray& keyword, const QByteArray& text)
{
    const qsizetype afterHeader = signature.size() + chunkOverhead + lengthAt(png, signature.size());
    png.insert(afterHeader, chunk("tEXt", keyword + '\0' + text));
    return png;
}

Result<QByteArray> pngText(const QByteArray& png, const QByteArray& keyword, qsizetype mostBytes)
{
    for (qsizetype offset = signature.size(); offset + chunkOverhead <= png.size();) {
        const qsizetype length = lengthAt(png, offset);
        const QByteArray type = png.mid(offset + 4, 4);
        if (type == "IEND")
            return {};
        if (length > png.size() - offset - chunkOverhead)
            break;
        if (type == "tEXt" || type == "zTXt" || type == "iTXt") {
            if (const QByteArray data = png.mid(offset + 8, length); data.startsWith(keyword + '\0'))
                return textIn(type, data.mid(keyword.size() + 1), mostBytes);
        }
        offset += chunkOverhead + length;
    }
    return fail(Text::tr("the picture is damaged or cut short"));
}

} // namespace gridcade
