#include "app/ui/audio/audio.h"

#include "app/ui/audio/mixer.h"

#include <QThread>

namespace gridcade::app {

void Audio::play(const QString& name)
{
    if (m_volume == 0)
        return;
    if (!m_thread) {
        m_thread = new QThread;
        m_mixer = new Mixer;
        m_mixer->moveToThread(m_thread);
        QObject::connect(m_thread, &QThread::finished, m_mixer, &QObject::deleteLater);
        m_thread->start();
    }
    // Loudness is heard roughly as the square root of amplitude.
    const float volume = static_cast<float>(m_volume * m_volume) / 10'000;
    QMetaObject::invokeMethod(m_mixer, [mixer = m_mixer, name, volume] { mixer->play(name, volume); });
}

bool Audio::shutDown()
{
    QThread* thread = std::exchange(m_thread, nullptr);
    if (!thread)
        return true;
    thread->quit();
    if (!thread->wait(300))
        return false;
    delete thread;
    return true;
}

} // namespace gridcade::app
