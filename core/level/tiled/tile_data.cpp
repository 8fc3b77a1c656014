#include "core/level/tiled/tile_data.h"

#include "core/base/deflate.h"

#include <QtEndian>
#include <map>
#include <zstd.h>
#include <zstd_errors.h>

namespace gridcade::tiled {
namespace {

/// Unpacking in one step needs no memory beyond the result, whatever window the data asks for.
Result<QByteArray> unpackedZstd(const QByteArray& packed, qsizetype mostBytes)
{
    QByteArray bytes(mostBytes, Qt::Uninitialized);
    const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.constData(), packed.size());
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall)
        return fail(Text::tr("unpacked, it has more tiles than its size asks for"));
    if (ZSTD_isError(size) != 0)
        return fail(Text::tr("its compressed data is damaged"));
    bytes.truncate(static_cast<qsizetype>(size));
    return bytes;
}

} // namespace

Result<std::vector<std::uint32_t>> unpackGids(const QByteArray& base64, const QString& compression,
                                              std::int64_t count)
{
    constexpr qsizetype gidBytes = sizeof(std::uint32_t);
    const QString method = compression.trimmed().toLower();
    Result<QByteArray> bytes = QByteArray::fromBase64(base64);
    if (method == "zlib" || method == "gzip")
        bytes = inflated(*bytes, count * gidBytes);
    else if (method == "zstd")
        bytes = unpackedZstd(*bytes, count * gidBytes);
    else if (!method.isEmpty())
        return fail(Text::tr("tiles packed with %1 are not supported; in Tiled's map properties, set Tile "
                             "Layer Format to CSV")
                        .arg(quoted(compression)));
    if (!bytes)
        return fail(Text::tr("the layer cannot be read: %1").arg(bytes.error().cause));
    std::vector<std::uint32_t> gids(bytes->size() / gidBytes);
    if (!gids.empty())
        qFromLittleEndian<std::uint32_t>(bytes->constData(), std::ssize(gids), gids.data());
    return gids;
}

Result<void> checkTileCount(std::int64_t found, std::int64_t count)
{
    if (found != count)
        return fail(Text::tr("the layer has %1 tiles, but its size asks for %2").arg(found).arg(count));
    return {};
}

QString commonestTerrain(const std::vector<int>& corners, const QStringList& names)
{
    std::map<int, int> counts;
    for (const int terrain : corners) {
        if (terrain >= 0 && terrain < names.size())
            ++counts[terrain];
    }
    const auto commonest = std::ranges::max_element(counts, {}, &std::pair<const int, int>::second);
    return commonest == counts.end() ? QString() : names[commonest->first];
}

} // namespace gridcade::tiled
