#include "core/base/deflate.h"

#include <QLocale>
#include <QScopeGuard>
#define ZLIB_CONST
#include <zlib.h>

namespace gridcade {

QByteArray deflated(const QByteArray& bytes)
{
    // The best level is slow, and only matters for what could fit into a chat message.
    constexpr qsizetype small = 100'000;
    // Qt puts the length in front of the stream.
    return qCompress(bytes, bytes.size() < small ? Z_BEST_COMPRESSION : Z_DEFAULT_COMPRESSION).mid(4);
}

Result<QByteArray> inflated(const QByteArray& bytes, qsizetype mostBytes)
{
    // qUncompress has no limit, so a small stream could take all the memory.
    constexpr int eitherHeader = 32 + MAX_WBITS;
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.constData());
    stream.avail_in = static_cast<uInt>(bytes.size());
    const auto cleanUp = qScopeGuard([&] { inflateEnd(&stream); });
    std::array<Bytef, 1 << 14> piece{};
    QByteArray whole;
    int status = inflateInit2(&stream, eitherHeader);
    while (status == Z_OK) {
        stream.next_out = piece.data();
        stream.avail_out = static_cast<uInt>(piece.size());
        status = inflate(&stream, Z_NO_FLUSH);
        const auto size = static_cast<qsizetype>(piece.size() - stream.avail_out);
        if (whole.size() + size > mostBytes)
            return fail(
                Text::tr("unpacked, it passes the limit of %1")
                    .arg(QLocale::c().formattedDataSize(mostBytes, 0, QLocale::DataSizeTraditionalFormat)));
        whole.append(QByteArrayView(piece.data(), size));
    }
    if (status != Z_STREAM_END)
        return fail(Text::tr("its packed data is damaged"));
    return whole;
}

std::uint32_t checksumOf(QByteArrayView bytes)
{
    return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

} // namespace gridcade
