#pragma once

#include "app/ui/audio/mix.h"
#include "core/level/level.h"

#include <QTimer>

namespace gridcade::app {

class Preferences;
class Speaker;

/// Returns the volumes that the user has set, which are all 0 while the sound is muted.
Volumes volumesIn(const Preferences& preferences);

/// Plays effects, music and the sound of a town, without ever blocking the window. The sound system is first
/// touched when there is something to hear, and to have none is no error. Music and the town fade away while
/// another program is in front.
class Audio {
public:
    Audio();
    ~Audio();
    Q_DISABLE_COPY_MOVE(Audio)

    void setVolumes(const Volumes& volumes);
    void play(Sound effect);
    /// Fades to this game's music, or to none.
    void playMusicOf(std::optional<GameId> game);
    /// Fades to these layers, or to none.
    void playTown(std::vector<Loop> layers);
    /// Makes a channel heard for a moment, so that its volume can be judged.
    void playSampleOf(Channel channel);
    /// Returns the loops that are wanted just now, whatever the volumes.
    std::vector<Loop> loops() const;
    /// Returns false if the thread is stuck in the sound system and had to be left there.
    bool shutDown();

private:
    void passMixOn();

    Volumes m_volumes;
    std::optional<GameId> m_game;
    std::vector<Loop> m_town;
    bool m_isInBackground = false;
    std::optional<Channel> m_sampled;
    QTimer m_sampleTimer;
    std::unique_ptr<Speaker> m_speaker;
};

} // namespace gridcade::app
