#include "app/ui/audio/speaker.h"

#include "app/ui/audio/mixer.h"

#include <condition_variable>
#include <mutex>
#include <optional>
#include <pulse/simple.h>

namespace gridcade::app {
namespace {

using SoundClock = std::chrono::steady_clock;
using ServerStream = std::unique_ptr<pa_simple, decltype(&pa_simple_free)>;

/// An effect that has waited this long for the server no longer belongs to what is on the screen.
constexpr std::chrono::seconds effectsGoStale(1);

/// Returns null if no server answers. Qt's own audio never looks again for a server that was not there at
/// first, which is why this speaks to PulseAudio, or to PipeWire in its place, directly.
pa_simple* connectToServer()
{
    constexpr pa_sample_spec format{PA_SAMPLE_FLOAT32NE, sampleRate, 2};
    constexpr std::uint32_t serversChoice = std::numeric_limits<std::uint32_t>::max();
    constexpr std::uint32_t eightyMilliseconds = 8 * sizeof(Mixer::Block);
    constexpr pa_buffer_attr buffer{serversChoice, eightyMilliseconds, serversChoice, serversChoice,
                                    serversChoice};
    return pa_simple_new(nullptr, "Gridcade", PA_STREAM_PLAYBACK, nullptr, "Gridcade", &format, nullptr,
                         &buffer, nullptr);
}

} // namespace

struct Speaker::Shared {
    struct Request {
        Sound effect;
        SoundClock::time_point time;
    };

    bool hasNews() const { return newMix || !requests.empty() || isStopping; }
    void forgetStaleRequests()
    {
        const SoundClock::time_point oldest = SoundClock::now() - effectsGoStale;
        std::erase_if(requests, [oldest](const Request& request) { return request.time < oldest; });
    }

    std::condition_variable changed;
    /// The mutex guards all that follows, and is never held while talking to the server.
    std::mutex mutex;
    std::optional<Mix> newMix;
    std::vector<Request> requests;
    bool isStopping = false;
    bool hasStopped = false;
};

Speaker::Speaker() : m_shared(std::make_shared<Shared>())
{
    m_thread = std::thread([shared = m_shared] {
        run(*shared);
        const std::scoped_lock lock(shared->mutex);
        shared->hasStopped = true;
        shared->changed.notify_all();
    });
}

void Speaker::setMix(Mix mix)
{
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->newMix = std::move(mix);
    m_shared->changed.notify_all();
}

void Speaker::play(Sound effect)
{
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->forgetStaleRequests();
    m_shared->requests.push_back({effect, SoundClock::now()});
    m_shared->changed.notify_all();
}

bool Speaker::stop()
{
    constexpr std::chrono::milliseconds patience(300);
    std::unique_lock lock(m_shared->mutex);
    if (!m_thread.joinable())
        return m_shared->hasStopped;
    m_shared->isStopping = true;
    m_shared->changed.notify_all();
    const bool hasStopped =
        m_shared->changed.wait_for(lock, patience, [this] { return m_shared->hasStopped; });
    if (hasStopped)
        m_thread.join();
    else
        m_thread.detach();
    return hasStopped;
}

void Speaker::run(Shared& shared)
{
    constexpr int blocksBeforeLettingGo = 2 * Mixer::blocksPerSecond;
    constexpr std::chrono::seconds timeBetweenTries(1);
    Mixer mixer;
    ServerStream stream(nullptr, pa_simple_free);
    int silentBlocks = 0;
    while (true) {
        std::unique_lock lock(shared.mutex);
        if (!stream && !mixer.isSounding())
            shared.changed.wait(lock, [&shared] { return shared.hasNews(); });
        if (shared.isStopping)
            return;
        shared.forgetStaleRequests();
        const std::optional<Mix> mix = std::exchange(shared.newMix, std::nullopt);
        const std::vector<Shared::Request> requests = std::exchange(shared.requests, {});
        lock.unlock();

        if (mix)
            mixer.setMix(*mix);
        for (const Shared::Request& request : requests)
            mixer.play(request.effect);
        silentBlocks = mixer.isSounding() ? 0 : silentBlocks + 1;
        if (silentBlocks > (stream ? blocksBeforeLettingGo : 0)) {
            stream.reset();
            continue;
        }
        if (!stream)
            stream.reset(connectToServer());
        // Writing waits for room in the server's buffer, which sets the pace.
        const Mixer::Block block = mixer.nextBlock();
        if (stream && pa_simple_write(stream.get(), block.data(), sizeof block, nullptr) == 0)
            continue;

        stream.reset();
        mixer.fallSilent();
        lock.lock();
        shared.changed.wait_for(lock, timeBetweenTries, [&shared] { return shared.isStopping; });
    }
}

} // namespace gridcade::app
