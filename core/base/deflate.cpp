#include "core/base/deflate.h"

#include "core/base/files.h"

#include <QLocale>
#include <QScopeGuard>
#define ZLIB_CONST
#include <zlib.h>

namespace gridcade {
namespace {

/// zlib selects the kind of header by an offset to the window size. Both use the largest window.
constexpr int gzipHeader = 16 + MAX_WBITS;
constexpr int eitherHeader = 32 + MAX_WBITS;

z_stream streamFrom(const QByteArray& bytes)
{
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.constData());
    stream.avail_in = static_cast<uInt>(bytes.size());
    return stream;
}

/// Calls `take` with each unpacked piece, and returns the total size. Error messages call the data `subject`.
template <typename Take>
Result<qsizetype> forEachPiece(const QByteArray& bytes, qsizetype mostBytes, const QString& subject,
                               const Take& take)
{
    z_stream stream = streamFrom(bytes);
    const auto cleanUp = qScopeGuard([&] { inflateEnd(&stream); });
    std::array<Bytef, 1 << 16> piece;
    qsizetype total = 0;
    int status = inflateInit2(&stream, eitherHeader);
    while (status == Z_OK) {
        stream.next_out = piece.data();
        stream.avail_out = static_cast<uInt>(piece.size());
        status = inflate(&stream, Z_NO_FLUSH);
        const auto size = static_cast<qsizetype>(piece.size() - stream.avail_out);
        total += size;
        if (total > mostBytes)
            return fail(Text::tr("unpacked, %1 passes the limit of %2")
                            .arg(subject, QLocale::c().formattedDataSize(
                                              mostBytes, 0, QLocale::DataSizeTraditionalFormat)));
        take(QByteArrayView(piece.data(), size));
        // Gzipped files that were joined end to end are one file.
        if (status == Z_STREAM_END && isGzipped(bytes.mid(bytes.size() - stream.avail_in, 2)))
            status = inflateReset(&stream);
    }
    if (status != Z_STREAM_END)
        return fail(
            (status == Z_BUF_ERROR ? Text::tr("%1 is cut short") : Text::tr("%1 is damaged")).arg(subject));
    return total;
}

Result<QByteArray> unpacked(const QByteArray& bytes, qsizetype mostBytes, const QString& subject)
{
    // The size is measured first, so that an oversized result is never allocated.
    return forEachPiece(bytes, mostBytes, subject, [](QByteArrayView) {}).map([&](qsizetype size) {
        QByteArray whole;
        whole.reserve(size);
        forEachPiece(bytes, mostBytes, subject, [&](QByteArrayView piece) { whole.append(piece); });
        return whole;
    });
}

} // namespace

QByteArray deflated(const QByteArray& bytes)
{
    // The best level is slow, and only matters for what could fit into a chat message.
    constexpr qsizetype small = 100'000;
    // Qt puts the length in front of the stream.
    return qCompress(bytes, bytes.size() < small ? Z_BEST_COMPRESSION : Z_DEFAULT_COMPRESSION).mid(4);
}

Result<QByteArray> inflated(const QByteArray& bytes, qsizetype mostBytes)
{
    return unpacked(bytes, mostBytes, Text::tr("its compressed data"));
}

bool isGzipped(const QByteArray& bytes)
{
    return bytes.startsWith("\x1F\x8B");
}

Result<QByteArray> gunzip(const QByteArray& bytes)
{
    return unpacked(bytes, largestFile, Text::tr("the gzipped file"));
}

Result<QByteArray> gzip(const QByteArray& bytes)
{
    constexpr int usualMemoryLevel = 8;
    z_stream stream = streamFrom(bytes);
    const auto cleanUp = qScopeGuard([&] { deflateEnd(&stream); });
    deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipHeader, usualMemoryLevel,
                 Z_DEFAULT_STRATEGY);
    QByteArray packed(static_cast<qsizetype>(deflateBound(&stream, stream.avail_in)), Qt::Uninitialized);
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    if (bytes.size() > UINT32_MAX || deflate(&stream, Z_FINISH) != Z_STREAM_END)
        return fail(Text::tr("the file is too large to be gzipped"));
    return packed.chopped(stream.avail_out);
}

std::uint32_t checksumOf(QByteArrayView bytes)
{
    return crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

} // namespace gridcade
