#include "app/daleks/animation.h"

namespace gridcade::app {
namespace {

using daleks::Beat;

constexpr std::array<int, 8> ringCounts{1, 2, 3, 4, 3, 2, 1, 0};
constexpr int ringMs = 60;

int lengthOf(const Beat& beat)
{
    // In Beat::Kind's order.
    constexpr std::array<int, 4> lengths{80, ringMs * ringCounts.size(), 360, 100};
    return lengths[static_cast<std::size_t>(beat.kind)];
}

} // namespace

void Animation::reset(const daleks::Board& board)
{
    *this = {};
    m_board = board;
}

void Animation::start(std::vector<Beat> beats, const daleks::Board& after)
{
    finish();
    m_beats.assign(std::make_move_iterator(beats.begin()), std::make_move_iterator(beats.end()));
    m_after = after;
    beginBeat();
}

void Animation::beginBeat()
{
    m_elapsedMs = 0;
    if (!isPlaying())
        m_board = m_after;
    else if (beat()->kind != Beat::Kind::Chase)
        m_sounds << (beat()->kind == Beat::Kind::Blast      ? "blast"
                     : beat()->kind == Beat::Kind::Teleport ? "teleport"
                                                            : "step");
}

void Animation::endBeat()
{
    const Beat& ended = m_beats.front();
    ended.applyTo(m_board);
    for (const Beat::Crash& crash : ended.crashes)
        m_wrecks.push_back({crash.at});
    if (ended.kills > 0 && !m_sounds.contains("crash"))
        m_sounds << "crash";
    m_beats.pop_front();
    beginBeat();
}

void Animation::finish()
{
    while (isPlaying())
        endBeat();
}

void Animation::tick()
{
    for (Wreck& wreck : m_wrecks)
        wreck.ageMs += tickMs;
    std::erase_if(m_wrecks, [](const Wreck& wreck) { return wreck.ageMs >= smokeMs; });
    m_elapsedMs += tickMs;
    if (isPlaying() && m_elapsedMs >= lengthOf(*beat()))
        endBeat();
}

double Animation::progress() const
{
    return isPlaying() ? static_cast<double>(m_elapsedMs) / lengthOf(*beat()) : 0;
}

int Animation::rings() const
{
    return isPlaying() && beat()->kind == Beat::Kind::Blast ? ringCounts[m_elapsedMs / ringMs] : 0;
}

} // namespace gridcade::app
