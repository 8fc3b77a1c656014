#include "core/base/deflate.h"

#include "core/base/files.h"

#include <QScopeGuard>
#define ZLIB_CONST
#include <zlib.h>

namespace gridcade {
namespace {

/// zlib's way of asking for a gzip header and the largest window.
constexpr int gzipWindow = 16 + MAX_WBITS;

z_stream streamFrom(const QByteArray& bytes)
{
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.constData());
    stream.avail_in = static_cast<uInt>(bytes.size());
    return stream;
}

/// Calls `take` with each piece; returns how many bytes there were.
template <typename Take>
Result<qint64> unpack(const QByteArray& bytes, const Take& take)
{
    z_stream stream = streamFrom(bytes);
    const auto cleanUp = qScopeGuard([&] { inflateEnd(&stream); });
    std::vector<Bytef> piece(1 << 18);
    qint64 total = 0;
    int status = inflateInit2(&stream, gzipWindow);
    while (status == Z_OK) {
        stream.next_out = piece.data();
        stream.avail_out = static_cast<uInt>(piece.size());
        status = inflate(&stream, Z_NO_FLUSH);
        const auto size = static_cast<qsizetype>(piece.size() - stream.avail_out);
        total += size;
        if (total > largestFile)
            return fail(Text::tr("unpacked, the file passes the limit of %1 MB").arg(largestFile >> 20));
        take(QByteArrayView(piece.data(), size));
        // Gzipped files that were joined end to end are one file.
        if (status == Z_STREAM_END && isGzipped(bytes.mid(bytes.size() - stream.avail_in, 2)))
            status = inflateReset(&stream);
    }
    if (status != Z_STREAM_END)
        return fail(status == Z_BUF_ERROR ? Text::tr("the gzipped file is cut short")
                                          : Text::tr("the gzipped file is damaged"));
    return total;
}

} // namespace

bool isGzipped(const QByteArray& bytes)
{
    return bytes.startsWith("\x1F\x8B");
}

Result<QByteArray> gunzip(const QByteArray& bytes)
{
    // Measured first, so that a file that is too large never takes the memory.
    return unpack(bytes, [](QByteArrayView) {}).map([&](qint64 size) {
        QByteArray whole;
        whole.reserve(size);
        unpack(bytes, [&](QByteArrayView piece) { whole.append(piece); });
        return whole;
    });
}

Result<QByteArray> gzip(const QByteArray& bytes)
{
    constexpr int usualMemoryLevel = 8;
    z_stream stream = streamFrom(bytes);
    const auto cleanUp = qScopeGuard([&] { deflateEnd(&stream); });
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipWindow, usualMemoryLevel,
                 Z_DEFAULT_STRATEGY);
    QByteArray packed(static_cast<qsizetype>(deflateBound(&stream, stream.avail_in)), Qt::Uninitialized);
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    if (bytes.size() > UINT32_MAX || deflate(&stream, Z_FINISH) != Z_STREAM_END)
        return fail(Text::tr("the file is too large to be gzipped"));
    return packed.chopped(stream.avail_out);
}

} // namespace gridcade
