#pragma once

#include "app/ui/audio/mix.h"

#include <QtGlobal>
#include <memory>
#include <thread>

namespace gridcade::app {

/// Feeds the sound server from a thread of its own, because a frozen server blocks whoever talks to it. While
/// there is something to play and no server, it looks for one every second. In silence it lets go of it.
class Speaker {
public:
    Speaker();
    ~Speaker() { stop(); }
    Q_DISABLE_COPY_MOVE(Speaker)

    void setMix(Mix mix);
    void play(Sound effect);
    /// Returns false if the thread is stuck in the sound system and had to be left there.
    bool stop();

private:
    struct Shared;
    static void run(Shared& shared);

    /// The thread owns this too, since it may outlive the speaker.
    std::shared_ptr<Shared> m_shared;
    std::thread m_thread;
};

} // namespace gridcade::app
