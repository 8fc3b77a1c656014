#include "app/ui/audio/ogg_stream.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

namespace gridcade::app {
namespace {

std::size_t readOggBytes(void* bytes, std::size_t size, std::size_t count, void* file)
{
    const qint64 read = static_cast<QFile*>(file)->read(static_cast<char*>(bytes), size * count);
    return std::max<qint64>(read, 0) / size;
}

int seekOggBytes(void* source, ogg_int64_t offset, int whence)
{
    auto* file = static_cast<QFile*>(source);
    if (whence == SEEK_CUR)
        offset += file->pos();
    else if (whence == SEEK_END)
        offset += file->size();
    return file->seek(offset) ? 0 : -1;
}

long tellOggPlace(void* file)
{
    return static_cast<QFile*>(file)->pos();
}

} // namespace

OggStream::OggStream(std::string_view name)
    : m_file(QString(":/sounds/%1.ogg").arg(QLatin1StringView(name.data(), std::ssize(name)))),
      m_decoder(std::make_unique<OggVorbis_File>())
{
    const ov_callbacks callbacks{readOggBytes, seekOggBytes, nullptr, tellOggPlace};
    if (m_file.open(QIODevice::ReadOnly) &&
        ov_open_callbacks(&m_file, m_decoder.get(), nullptr, 0, callbacks) == 0)
        return;
    qWarning("The recording %s cannot be opened.", qPrintable(m_file.fileName()));
    m_decoder.reset();
}

OggStream::~OggStream()
{
    if (m_decoder)
        ov_clear(m_decoder.get());
}

std::size_t OggStream::read(std::span<StereoFrame> frames)
{
    std::size_t filled = 0;
    while (m_decoder && filled < frames.size()) {
        float** channels = nullptr;
        const long count =
            ov_read_float(m_decoder.get(), &channels, static_cast<int>(frames.size() - filled), nullptr);
        if (count <= 0)
            break;
        // A recording in mono goes to both ears.
        const float* right = channels[ov_info(m_decoder.get(), -1)->channels > 1 ? 1 : 0];
        for (long index = 0; index < count; ++index)
            frames[filled++] = {channels[0][index], right[index]};
    }
    return filled;
}

void OggStream::readLooping(std::span<StereoFrame> frames)
{
    const std::size_t filled = read(frames);
    if (filled < frames.size() && m_decoder && ov_pcm_seek(m_decoder.get(), 0) == 0)
        read(frames.subspan(filled));
}

} // namespace gridcade::app
