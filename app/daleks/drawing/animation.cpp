#include "app/daleks/drawing/animation.h"

#include <QEasingCurve>

namespace gridcade::app {
namespace {

using daleks::Beat;

constexpr std::array<int, 8> ringCounts{1, 2, 3, 4, 3, 2, 1, 0};
constexpr int ringMs = 60;

int lengthOf(const Beat& beat)
{
    switch (beat.kind) {
    case Beat::Kind::Step: return 80;
    case Beat::Kind::Blast: return ringMs * ringCounts.size();
    case Beat::Kind::Teleport: return 360;
    case Beat::Kind::Gadget: return 280;
    case Beat::Kind::Belt: return 170;
    case Beat::Kind::Explosion: return 220;
    case Beat::Kind::Chase: break;
    }
    return 100;
}

/// The robots move in silence.
std::optional<Sound> soundAtStartOf(const Beat& beat)
{
    switch (beat.kind) {
    case Beat::Kind::Step: return beat.motions.size() > 1 ? Sound("daleks/push") : Sound("daleks/step");
    case Beat::Kind::Blast: return Sound("daleks/blast");
    case Beat::Kind::Explosion: return Sound("daleks/explosion");
    case Beat::Kind::Teleport: return Sound("daleks/teleport");
    case Beat::Kind::Gadget: return Sound("daleks/gadget");
    case Beat::Kind::Belt: return Sound("daleks/belt");
    case Beat::Kind::Chase: break;
    }
    return std::nullopt;
}

Sound soundOfKillsIn(const Beat& beat)
{
    const bool allFall =
        !beat.crashes.empty() && std::ranges::all_of(beat.crashes, [](const Beat::Crash& crash) {
            return crash.kind == Beat::Crash::Kind::Fall;
        });
    return allFall ? Sound("daleks/fall") : Sound("daleks/crash");
}

Animation::Wreck wreckOf(const Beat::Crash& crash, const Beat& beat)
{
    Animation::Wreck wreck{crash.at, crash.points};
    if (crash.kind != Beat::Crash::Kind::Fall)
        return wreck;
    const auto arrival = std::ranges::find(beat.motions, crash.at, &Beat::Motion::to);
    wreck.faller = arrival == beat.motions.end() ? daleks::Square::Pile : arrival->piece;
    return wreck;
}

/// Of all gadgets, only the decoy is aimed at a square and changes nothing.
bool throwsDecoy(const Beat& beat)
{
    return beat.kind == Beat::Kind::Gadget && !beat.spots.empty() && beat.motions.empty() &&
           beat.crashes.empty();
}

} // namespace

void Animation::reset(const daleks::Board& board)
{
    *this = {};
    m_board = board;
    m_pip = daleks::findDoctor(m_board);
}

void Animation::start(std::vector<Beat> beats, const daleks::Board& after)
{
    finish();
    m_beats.assign(std::make_move_iterator(beats.begin()), std::make_move_iterator(beats.end()));
    m_after = after;
    m_chain = {};
    beginBeat();
}

void Animation::beginBeat()
{
    m_elapsedMs = 0;
    m_progress = 0;
    if (isPlaying()) {
        if (const auto sound = soundAtStartOf(*beat()))
            m_sounds.push_back(*sound);
    } else {
        m_board = m_after;
        m_decoy.reset();
    }
    m_pip = daleks::findDoctor(m_board);
}

void Animation::endBeat()
{
    const Beat& ended = m_beats.front();
    ended.applyTo(m_board);
    for (const Beat::Crash& crash : ended.crashes)
        m_wrecks.push_back(wreckOf(crash, ended));
    if (ended.kills > 0)
        m_chain = {m_chain.kills + ended.kills};
    if (throwsDecoy(ended))
        m_decoy = ended.spots.front();
    if (ended.kills > 0)
        m_sounds.push_back(soundOfKillsIn(ended));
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
    m_chain.ageMs += tickMs;
    std::erase_if(m_wrecks, [](const Wreck& wreck) { return wreck.ageMs >= smokeMs; });
    if (!isPlaying())
        return;
    m_elapsedMs += tickMs;
    const double fraction = static_cast<double>(m_elapsedMs) / lengthOf(*beat());
    m_progress = QEasingCurve(QEasingCurve::InOutSine).valueForProgress(fraction);
    if (fraction >= 1)
        endBeat();
}

std::span<const Beat::Motion> Animation::motions() const
{
    if (!isPlaying())
        return {};
    return beat()->motions;
}

int Animation::rings() const
{
    return isPlaying() && beat()->kind == Beat::Kind::Blast ? ringCounts[m_elapsedMs / ringMs] : 0;
}

} // namespace gridcade::app
