#include "core/base/zip.h"

#include "core/base/files.h"

#include <QScopeGuard>
#include <memory>
#include <zip.h>

namespace gridcade {
namespace {

constexpr zip_int64_t mostZipEntries = 10'000;

tl::unexpected<Error> zipFault(zip_error_t* error)
{
    return fail(
        Text::tr("the zip archive cannot be read: %1").arg(QString(zip_error_strerror(error)).toLower()));
}

Result<ZipEntry> unpackEntry(zip_t* archive, const zip_stat_t& about)
{
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive, about.index, 0),
                                                                  zip_fclose);
    if (!file)
        return zipFault(zip_get_error(archive));
    // Asking for a byte too many reaches the end, where the checksum is compared.
    QByteArray bytes(static_cast<qsizetype>(about.size) + 1, Qt::Uninitialized);
    const zip_int64_t size = zip_fread(file.get(), bytes.data(), bytes.size());
    char more = 0;
    if (size < 0 || zip_fread(file.get(), &more, 1) < 0)
        return zipFault(zip_file_get_error(file.get()));
    if (std::cmp_not_equal(size, about.size))
        return fail(
            Text::tr("the zip archive is damaged: %1 is not as long as it says").arg(quoted(about.name)));
    bytes.resize(size);
    return ZipEntry{about.name, bytes};
}

} // namespace

bool isZip(const QByteArray& bytes)
{
    return bytes.startsWith("PK\x03\x04") || bytes.startsWith("PK\x05\x06");
}

Result<std::vector<ZipEntry>> unzip(const QByteArray& bytes)
{
    zip_error_t error;
    zip_error_init(&error);
    const auto cleanUp = qScopeGuard([&] { zip_error_fini(&error); });
    zip_source_t* source = zip_source_buffer_create(bytes.constData(), bytes.size(), 0, &error);
    const std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        zip_open_from_source(source, ZIP_RDONLY, &error), zip_discard);
    if (!archive) {
        zip_source_free(source);
        return zipFault(&error);
    }
    const zip_int64_t count = zip_get_num_entries(archive.get(), 0);
    if (count > mostZipEntries)
        return fail(Text::tr("the zip archive passes the limit of %1 files").arg(mostZipEntries));

    std::vector<zip_stat_t> listed(count);
    zip_uint64_t room = largestFile;
    for (zip_int64_t index = 0; index < count; ++index) {
        if (zip_stat_index(archive.get(), index, 0, &listed[index]) != 0)
            return zipFault(zip_get_error(archive.get()));
        if (listed[index].size > room)
            return fail(
                Text::tr("unpacked, the zip archive passes the limit of %1 MB").arg(largestFile >> 20));
        room -= listed[index].size;
    }
    std::vector<ZipEntry> entries;
    for (const zip_stat_t& about : listed) {
        auto entry = unpackEntry(archive.get(), about);
        if (!entry)
            return fail(entry.error());
        entries.push_back(std::move(*entry));
    }
    return entries;
}

} // namespace gridcade
