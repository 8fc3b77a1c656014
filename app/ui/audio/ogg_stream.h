#pragma once

#include "app/ui/audio/sound.h"

#include <QFile>
#include <memory>
#include <span>

struct OggVorbis_File;

namespace gridcade::app {

constexpr int sampleRate = 44'100;

/// One sample for each ear.
struct StereoFrame {
    float left = 0;
    float right = 0;
};

/// Decodes one of the app's Ogg Vorbis files as it is played, so that none is ever held whole.
class OggStream {
public:
    /// A recording that cannot be opened is reported, and is empty.
    explicit OggStream(std::string_view name);
    ~OggStream();
    Q_DISABLE_COPY_MOVE(OggStream)

    /// Fills the frames, and returns how many it has filled. That is fewer only at the end.
    std::size_t read(std::span<StereoFrame> frames);
    /// Fills the frames, going on from the start when it comes to the end.
    void readLooping(std::span<StereoFrame> frames);

private:
    QFile m_file;
    std::unique_ptr<OggVorbis_File> m_decoder;
};

} // namespace gridcade::app
