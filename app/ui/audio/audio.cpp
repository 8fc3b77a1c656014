#include "app/ui/audio/audio.h"

#include "app/model/storage/preferences.h"
#include "app/ui/audio/speaker.h"

#include <QGuiApplication>
#include <QLoggingCategory>

namespace gridcade::app {
namespace {

Q_LOGGING_CATEGORY(effectsLog, "gridcade.effects", QtInfoMsg)

Sound musicOf(GameId game)
{
    switch (game) {
    case GameId::Life: return Sound("music/life");
    case GameId::Daleks: return Sound("music/daleks");
    case GameId::Lemonade: break;
    }
    return Sound("music/lemonade");
}

} // namespace

Volumes volumesIn(const Preferences& preferences)
{
    if (preferences[preference::muted])
        return {};
    const auto percent = [&](Preference<int> volume) { return std::clamp(preferences[volume], 0, 100); };
    return {percent(preference::volume), percent(preference::musicVolume), percent(preference::townVolume)};
}

Audio::Audio()
{
    m_sampleTimer.setSingleShot(true);
    m_sampleTimer.setInterval(3000);
    m_sampleTimer.callOnTimeout([this] {
        m_sampled.reset();
        passMixOn();
    });
    // It is the program's state that counts, so that the music goes on under a dialog.
    QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, &m_sampleTimer,
                     [this](Qt::ApplicationState state) {
                         m_isInBackground = state != Qt::ApplicationActive;
                         passMixOn();
                     });
}

Audio::~Audio() = default;

void Audio::setVolumes(const Volumes& volumes)
{
    m_volumes = volumes;
    passMixOn();
}

void Audio::play(Sound effect)
{
    qCDebug(effectsLog, "%.*s", static_cast<int>(effect.name.size()), effect.name.data());
    if (m_volumes.effects == 0)
        return;
    if (!m_speaker) {
        m_speaker = std::make_unique<Speaker>();
        passMixOn();
    }
    m_speaker->play(effect);
}

void Audio::playMusicOf(std::optional<GameId> game)
{
    m_game = game;
    passMixOn();
}

void Audio::playTown(std::vector<Loop> layers)
{
    m_town = std::move(layers);
    passMixOn();
}

void Audio::playSampleOf(Channel channel)
{
    if (channel == Channel::Effects) {
        play(Sound("lemonade/sale"));
        return;
    }
    m_sampled = channel;
    m_sampleTimer.start();
    passMixOn();
}

std::vector<Loop> Audio::loops() const
{
    if (m_isInBackground)
        return {};
    std::vector<Loop> loops = m_town;
    if (loops.empty() && m_sampled == Channel::Town)
        loops = {{Sound("town/murmur"), Channel::Town, 0.7F}, {Sound("town/birds"), Channel::Town, 0.5F}};
    if (m_game || m_sampled == Channel::Music)
        loops.push_back({musicOf(m_game.value_or(GameId::Lemonade)), Channel::Music});
    return loops;
}

void Audio::passMixOn()
{
    Mix mix{m_volumes, loops()};
    if (!m_speaker &&
        std::ranges::any_of(mix.loops, [&mix](const Loop& loop) { return mix.isAudible(loop); }))
        m_speaker = std::make_unique<Speaker>();
    if (m_speaker)
        m_speaker->setMix(std::move(mix));
}

bool Audio::shutDown()
{
    return !m_speaker || m_speaker->stop();
}

} // namespace gridcade::app
