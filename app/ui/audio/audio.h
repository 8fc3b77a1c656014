#pragma once

#include <QString>

class QThread;

namespace gridcade::app {

class Mixer;

/// Plays short sounds without ever blocking the window. The sound system is first touched by the first sound,
/// on a thread of its own, because a frozen sound server blocks whoever asks it. No device is no error.
class Audio {
public:
    Audio() = default;
    ~Audio() { shutDown(); }
    Q_DISABLE_COPY_MOVE(Audio)

    /// The volume runs from 0, which is silence, to 100.
    void setVolume(int percent) { m_volume = percent; }
    /// Plays the sound with this name in resources/sounds/sounds.json.
    void play(const QString& name);
    /// Returns false if the thread is stuck in the sound system and had to be left there.
    bool shutDown();

private:
    int m_volume = 0;
    QThread* m_thread = nullptr;
    Mixer* m_mixer = nullptr;
};

} // namespace gridcade::app
