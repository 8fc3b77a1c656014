#pragma once

#include "app/ui/audio/synth.h"

#include <QIODevice>
#include <QTimer>
#include <span>

class QAudioSink;

namespace gridcade::app {

/// Mixes sounds into one stream that the device pulls; QSoundEffect would cut short ones off.
/// It lives on the audio thread, and lets go of the device in silence so that it costs nothing.
class Mixer final : public QIODevice {
public:
    Mixer();
    ~Mixer() override;

    void play(const QString& name, float volume);

    bool isSequential() const override { return true; }
    qint64 bytesAvailable() const override { return sampleRate; }

private:
    struct Voice {
        std::span<const float> rest;
        float volume;
    };
    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char*, qint64) override { return -1; }
    bool startDevice();

    std::map<QString, Samples> m_sounds;
    std::vector<Voice> m_voices;
    QAudioSink* m_sink = nullptr;
    QTimer* m_silence;
};

} // namespace gridcade::app
