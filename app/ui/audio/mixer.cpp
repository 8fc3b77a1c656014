#include "app/ui/audio/mixer.h"

#include <QAudioSink>
#include <QMediaDevices>
#include <cmath>
#include <cstring>

namespace gridcade::app {

Mixer::Mixer() : m_silence(new QTimer(this))
{
    m_silence->setSingleShot(true);
    m_silence->setInterval(2500);
    connect(m_silence, &QTimer::timeout, this, [this] {
        delete std::exchange(m_sink, nullptr);
        m_voices.clear();
    });
}

Mixer::~Mixer()
{
    // The sink uses this device as it closes, so it cannot wait until QObject deletes its children.
    delete m_sink;
}

bool Mixer::startDevice()
{
    const QAudioDevice device = QMediaDevices::defaultAudioOutput();
    if (device.isNull())
        return false;
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelCount(1);
    format.setSampleFormat(QAudioFormat::Int16);
    if (!isOpen())
        open(QIODevice::ReadOnly | QIODevice::Unbuffered);
    m_sink = new QAudioSink(device, format, this);
    m_sink->setBufferSize(format.bytesForDuration(80'000));
    m_sink->start(this);
    return true;
}

void Mixer::play(const QString& name, float volume)
{
    if (!m_sink && !startDevice())
        return;
    if (m_sounds.empty())
        m_sounds = synthesiseSounds();
    constexpr std::size_t mostVoices = 8;
    if (const auto sound = m_sounds.find(name); sound == m_sounds.end())
        qWarning("There is no sound called %s", qPrintable(name));
    else if (m_voices.size() < mostVoices)
        m_voices.push_back({sound->second, volume});
    m_silence->start();
}

qint64 Mixer::readData(char* data, qint64 size)
{
    Samples mix(static_cast<std::size_t>(size) / sizeof(qint16));
    for (Voice& voice : m_voices) {
        const std::size_t count = std::min(mix.size(), voice.rest.size());
        for (std::size_t i = 0; i < count; ++i)
            mix[i] += voice.rest[i] * voice.volume;
        voice.rest = voice.rest.subspan(count);
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.rest.empty(); });
    for (std::size_t i = 0; i < mix.size(); ++i) {
        // tanh rounds off the peaks when many sounds meet.
        const auto sample = static_cast<qint16>(std::tanh(mix[i]) * 32767);
        std::memcpy(data + i * sizeof sample, &sample, sizeof sample);
    }
    return std::ssize(mix) * qint64{sizeof(qint16)};
}

} // namespace gridcade::app
